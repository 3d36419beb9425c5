import html
import re

import pytest

from dotgrid.render.braille.cells import BRF_CELLS
from tests.support import brf
from tests.support.browsing import HOSTILE, printed, visit
from tests.support.puzzles import make
from tests.support.sheets import CLUB, FLOOD, book, job, sheet
from tests.support.web import axe_violations, scrolls_sideways

DOT_BITS = {(0, 0): 1, (0, 3): 2, (0, 6): 4, (3, 0): 8, (3, 3): 16, (3, 6): 32}
DOT_BITS |= {(0, 9): 64, (3, 9): 128}
LINE = re.compile(r'<p>(?:<svg [^>]*--indent:(\d+).*? d="(.*?)"/></svg>)?(.*)</p>')


def drawn_pages(data):
    """Each line as the dots that are drawn in each cell, and its print."""
    pages = []
    for section in data.decode().split("<section>")[1:]:
        pages.append([])
        for indent, path, words in LINE.findall(section.partition('class="braille"')[2]):
            cells = {}
            for x, y in re.findall(r"M(\d+) (\d+)h0", path):
                cell = int(indent) + int(x) // 8
                cells[cell] = cells.get(cell, 0) + DOT_BITS[int(x) % 8, int(y)]
            dots = [cells.get(cell, 0) for cell in range(max(cells, default=-1) + 1)]
            pages[-1].append((dots, html.unescape(words)))
    return pages


def as_brf(dots):
    return "".join(BRF_CELLS[cell] for cell in dots)


@pytest.mark.parametrize("options", [{}, {"page": "28x27", "interpoint": True}, {"key": True}])
def test_the_dots_are_those_of_the_brf(options):
    club = job(book(CLUB), **options)
    drawn = [[as_brf(dots) for dots, _ in page] for page in drawn_pages(club.render("proof"))]
    assert [page or [""] for page in drawn] == brf.pages(club.render("brf"))


def test_every_line_has_all_its_print_and_every_page_its_number():
    club = job(book(CLUB))
    for drawn, page in zip(drawn_pages(club.render("proof")), club.braille_pages, strict=True):
        sources = [line.source.split() for line in page.lines]
        sources[-1].append(str(page.number))
        assert [words.split() for _, words in drawn] == sources


@pytest.mark.parametrize("options", [{}, {"key": True}, {"page": "32x10"}, {"table": "es-g1"}])
@pytest.mark.parametrize("source", ["club.md", "sudoku-starter"])
def test_every_line_of_dots_has_a_caption(source, options):
    book(CLUB)
    lines = [line for page in drawn_pages(sheet(source, "proof", **options)) for line in page]
    assert all(words.strip() for dots, words in lines if dots)


def test_the_signs_on_the_pages_are_explained_and_no_others():
    def explained(source, **options):
        return " ".join(re.findall("<dd>(.*)</dd>", sheet(source, "proof", **options).decode()))

    assert all(x in explained("sudoku-starter") for x in ("capital", "number", "side of a box"))
    assert not any(x in explained("flood-starter", grade=1) for x in ("box", "hole", "shortened"))


def test_a_link_leads_to_each_grid(page):
    visit(page, book(CLUB), "proof")
    assert page.locator("nav a").count() == 5
    page.get_by_role("link", name="Main course").click()
    assert "1FFFGG" in page.locator("section:has(:target)").text_content().replace(" ", "")


def test_the_print_is_the_source_and_not_a_back_translation():
    (page, *_) = drawn_pages(sheet(make("flood", ["AB"], title="Café “B1” 5×5"), "proof"))
    assert page[0][1].split() == ["Café", "“B1”", "5×5"]


def test_a_letter_of_a_grid_stands_under_its_cell(page):
    visit(page, make("flood", ["A" * 16 + "Q"] * 10), "proof")
    line = page.locator(".braille p", has_text=re.compile(r"^10 +A"))
    line.scroll_into_view_if_needed()
    dots, letter = line.evaluate("""line => {
        const range = new Range(), words = line.lastChild;
        range.setStart(words, words.length - 1);
        range.setEnd(words, words.length);
        return [line.querySelector("path"), range].map(x => x.getBoundingClientRect().toJSON());
    }""")
    assert letter["left"] < dots["right"] < letter["right"] + 2
    assert dots["bottom"] < letter["top"] < dots["bottom"] + 10


def test_eight_dots_are_drawn_and_not_masked():
    (page, *_) = drawn_pages(sheet("flood-starter", "proof", table="en-us-comp8.ctb"))
    assert next(filter(None, page[0][0])) == 1 + 8 + 64


@pytest.mark.parametrize("media", [{}, {"color_scheme": "dark"}, {"forced_colors": "active"}])
def test_axe_is_content_and_the_dots_show_on_a_phone(page, media):
    page.emulate_media(**media)
    assert visit(page, "flood-starter", "proof", key=True, interpoint=True) == []
    assert page.inner_text("main").startswith("Keep separate")
    assert axe_violations(page) == []
    assert not scrolls_sideways(page)
    dots = page.locator(".braille path").first.evaluate("x => getComputedStyle(x).stroke")
    assert dots == page.evaluate("getComputedStyle(document.body).color")


def test_a_hostile_title_stays_text(page):
    assert visit(page, make("flood", ["AB"], title=HOSTILE), "proof") == []
    assert page.title() == page.inner_text("h1") == f"Braille proof: {HOSTILE}"
    assert page.locator("img, script").count() == 0


@pytest.mark.parametrize(("size", "paper"), [("40x25", "A4"), ("28x27", "Letter")])
def test_one_braille_page_prints_on_one_sheet(page, size, paper):
    visit(page, "lits-starter", "proof", page=size)
    count = len(brf.pages(sheet("lits-starter", page=size)))
    headings = [re.findall(r"Page (\d+)", text) for text in printed(page, paper)]
    assert headings == [[], *([str(number + 1)] for number in range(count))]


def test_a_book_of_200_puzzles_opens_to_its_last_page(page):
    visit(page, book("# Many\n\n" + FLOOD * 200), "proof")
    last = page.locator(".braille p").last
    last.scroll_into_view_if_needed()
    assert int(last.text_content().split()[-1]) == page.locator("section").count() > 200
