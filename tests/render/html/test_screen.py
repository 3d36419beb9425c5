import re
from dataclasses import replace

import pytest
from hypothesis import given, settings

from dotgrid.document import Heading, Paragraph
from dotgrid.grid import Square
from dotgrid.render.html import blocks_markup
from dotgrid.words import Link, Text, say
from tests.support.browsing import AWKWARD, HOSTILE, WALLED, visit
from tests.support.puzzles import floods, lits_boards, make
from tests.support.sheets import CLUB, book, sheet
from tests.support.web import axe_violations, scrolls_sideways

SHEETS = {
    "flood": lambda page: visit(page, "flood-starter"),
    "eight letters": lambda page: visit(page, make("flood", ["ABCDEFGH" * 2] * 2)),
    "key": lambda page: visit(page, WALLED, key=True),
    "book": lambda page: visit(page, book(CLUB)),
    "awkward book": lambda page: visit(page, book(AWKWARD)),
}
SQUARES = """table => [...table.querySelectorAll("tbody td")].map(cell => {
    const style = getComputedStyle(cell);
    const sides = [style.borderTop, style.borderRight, style.borderBottom, style.borderLeft];
    return [cell.textContent, sides.map(side => parseFloat(side) >= 3)];
})"""
STEPS = {"above": (-1, 0), "right": (0, 1), "below": (1, 0), "left": (0, -1)}


@pytest.mark.parametrize("name", SHEETS)
def test_axe_is_content_and_a_phone_needs_no_sideways_scrolling(page, name):
    assert SHEETS[name](page) == []
    assert axe_violations(page) == []
    assert not scrolls_sideways(page)
    page.emulate_media(color_scheme="dark")
    assert axe_violations(page) == []


def test_forced_colours_keep_borders_holes_and_shading(page):
    page.emulate_media(forced_colors="active")
    visit(page, WALLED, key=True)
    assert axe_violations(page) == []
    look = "cell => getComputedStyle(cell).backgroundColor"
    cells = [page.get_by_role("cell", name=name) for name in ("A1", "B1", "A5")]
    assert len({cell.evaluate(look) for cell in cells}) == 3
    widths = "cell => ['Left', 'Right'].map(x => getComputedStyle(cell)[`border${x}Width`])"
    assert page.get_by_role("cell", name="C1").evaluate(widths) == ["1px", "4px"]


@settings(max_examples=8)
@given(lits_boards(most=8))
def test_borders_are_drawn_and_said_where_regions_meet(page, puzzle):
    visit(page, puzzle)
    size = puzzle.board.size
    owner = {square: region for region in puzzle.board.regions for square in region.squares}
    cells = page.get_by_role("table", name="Puzzle grid").evaluate(SQUARES)
    for square, (words, thick) in zip(size.squares(), cells, strict=True):
        mark = puzzle.rows[square.row][square.column].replace("@", "hole")
        assert re.match(rf"{square}: {mark}[,.]", words)
        for (side, (down, along)), is_thick in zip(STEPS.items(), thick, strict=True):
            other = Square(square.row + down, square.column + along)
            is_border = size.holds(other) and owner.get(square) != owner.get(other)
            assert (side in words) == is_border
            assert is_thick == (is_border or not size.holds(other))


@settings(max_examples=5)
@given(floods())
def test_a_flood_reads_back_with_its_starting_region(page, puzzle):
    visit(page, puzzle)
    start = puzzle.board.start.region
    cells = page.get_by_role("table", name="Puzzle grid").evaluate(SQUARES)
    assert [words for words, _ in cells] == [
        f"{square}: {puzzle.rows[square.row][square.column]}"
        f"{', starting region' * (square in start)}."
        for square in puzzle.board.size.squares()
    ]


def test_a_key_says_its_shading_walls_and_holes(page):
    visit(page, WALLED, key=True)
    assert page.inner_text("main").startswith("Keep separate")
    grid = page.get_by_role("table", name="Answer grid, 5 by 5")
    said = [words for words, _ in grid.evaluate(SQUARES)]
    assert "C3: L, shaded, border right." in said
    assert "A2: empty, wall below." in said
    assert "A5: hole, border above and right." in said
    assert grid.get_by_role("columnheader", name="Column E").count() == 1
    assert grid.get_by_role("rowheader", name="Row 5").count() == 1


def test_the_screen_has_a_log_to_type_in_and_no_working_copy(page):
    visit(page, "flood-starter")
    assert page.get_by_role("textbox", name="Move 2, New size").is_editable()
    assert "Working copy" not in page.inner_text("main")
    page.get_by_text("The rows in words").last.click()
    assert "Row 2: A, C, B, B." in page.inner_text("main")


def test_a_book_keeps_its_structure_and_its_contents_lead_to_its_headings(page):
    visit(page, book(CLUB))
    assert page.locator("ul ul ol li").inner_text() == "windfall"
    assert page.locator("blockquote").inner_text() == "Quoted words."
    assert page.locator("pre").inner_text() == "indented code"
    assert page.get_by_role("cell", name="Hall").count() == 1
    assert page.get_by_role("link", name="our page").get_attribute("href").endswith("/club")
    links = page.get_by_role("navigation").get_by_role("link").all()
    assert "Puzzle 3: Dessert" in [link.inner_text() for link in links]
    for link in links:
        assert page.locator(link.get_attribute("href")).inner_text() == link.inner_text()


def test_a_hostile_title_stays_text(page):
    puzzle = replace(WALLED, about=WALLED.about._replace(title=HOSTILE + "\x1b", author=HOSTILE))
    assert visit(page, puzzle) == []
    assert page.title() == page.inner_text("h1") == HOSTILE
    assert page.locator("img, script").count() == 0


@pytest.mark.parametrize("address", ["javascript:alert(1)", " JavaScript:x", "data:text/html,x"])
def test_an_address_that_runs_is_shown_but_not_linked(address):
    markup = blocks_markup([Paragraph(Text([Link(say("here"), address)]))])
    assert f"<p>here ({address})</p>" in markup


def test_an_address_cannot_leave_its_attribute():
    markup = blocks_markup([Paragraph(Text([Link(say("here"), 'https://a.example/" id="x')]))])
    assert '<a href="https://a.example/&quot; id=&quot;x">' in markup


def test_no_heading_level_is_skipped():
    markup = blocks_markup(Heading(level, say("Words")) for level in (2, 5, 6, 5, 3, 2))
    assert re.findall("<h(.)", markup) == list("234332")


def test_the_bytes_repeat():
    assert sheet(book(CLUB), "html") == sheet(book(CLUB), "html")
