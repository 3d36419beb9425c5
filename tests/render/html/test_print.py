"""What Chromium really prints, read back from its PDF."""

import random
import re
from itertools import product
from pathlib import Path

import pdfplumber
import pytest

import dotgrid
from dotgrid.grid import MAX_SIDE, Size, column_index
from dotgrid.render.drawing import BoxLines
from dotgrid.render.large_print.paper import Paper
from tests.support.browsing import AWKWARD, WALLED, printed, smallest_type, visit
from tests.support.puzzles import make, published
from tests.support.sheets import CLUB, book, credited, twelve_floods
from tests.support.sudokus import CLASSIC, sudoku

ROWS = re.compile(r"(?:^ *\d+ *[A-Z][A-Z ]*\n+)+", re.MULTILINE)
PART = re.compile(r"([A-Z]+)(\d+) to ([A-Z]+)(\d+)\s+[A-Z ]+\n+$")


def squares_on(pages, size):
    """Every printed square of the grids of this size. A grid or a part must be whole."""
    for page in pages:
        for rows in ROWS.finditer(page):
            lines = re.findall(r"(\d+)([A-Z]+)", rows[0].replace(" ", ""))
            left, top, right, bottom = 0, 1, size.columns - 1, size.rows
            if part := PART.search(page[: rows.start()]):
                left, right = column_index(part[1]), column_index(part[3])
                top, bottom = int(part[2]), int(part[4])
            assert [int(number) for number, _ in lines] == list(range(top, bottom + 1))
            for number, marks in lines:
                for column, mark in zip(range(left, right + 1), marks, strict=True):
                    yield int(number) - 1, column, mark


def assert_prints_whole(page, puzzle, paper, copies, points=18):
    visit(page, puzzle, brief=True, type_size=points)
    pages = printed(page, paper)
    squares = [(*at, puzzle.rows[at.row][at.column]) for at in puzzle.board.size.squares()]
    assert sorted(squares_on(pages, puzzle.board.size)) == sorted(squares * copies)
    assert smallest_type() == min(points, 36), "only the foot of the page may be smaller"


@pytest.mark.parametrize(
    ("columns", "rows", "paper"),
    [
        (20, 21, "Letter"),
        (21, 22, "Letter"),
        (27, 23, "Letter"),
        (3, 50, "A4"),
    ],
)
def test_a_grid_and_its_working_copy_print_whole_at_18_point(page, columns, rows, paper):
    letters = random.Random(columns)
    puzzle = make("flood", ["".join(letters.choices("WMIAB", k=columns)) for _ in range(rows)])
    assert_prints_whole(page, puzzle, paper, copies=2)


@pytest.mark.parametrize("points", [18, 72])
def test_a_published_17_by_17_prints_whole(page, points):
    puzzle = next(puzzle for puzzle in published("lits") if puzzle.board.size == (17, 17))
    assert_prints_whole(page, puzzle, "A4", copies=1, points=points)


@pytest.mark.parametrize("points", [11, 18, 28, 47, 72])
def test_every_size_is_covered_by_parts_that_fit_both_papers(points):
    sides = [1, 2, 9, 10, 20, 21, 26, 27, 61, MAX_SIDE]
    for size, room in product(map(Size._make, product(sides, repeat=2)), [-20, 60, 180]):
        parts, side, label, is_overleaf = Paper(points).fit(size, room)
        assert sorted(x for part in parts for x in part.squares()) == list(size.squares())
        assert side > points * 0.47
        assert label + side * max(len(part.columns) for part in parts) < 181
        assert side * max(len(part.rows) for part in parts) < 245
        assert is_overleaf or side * len(parts[0].rows) < room + 0.01


@pytest.mark.parametrize(("points", "most"), [(None, 27), (28, 40)])
def test_twelve_floods_have_each_grid_under_its_title_and_no_log_alone(page, points, most):
    visit(page, twelve_floods(), type_size=points)
    pages = printed(page)
    assert len(pages) <= most
    opening = [text for text in pages if text.lstrip().startswith("Puzzle")]
    assert [len(list(squares_on([text], Size(8, 8)))) for text in opening] == [64] * 12
    feet = [re.match(r"Puzzle (\d+)", x.strip().split("\n")[-1]) for x in pages]
    named = [int(foot[1]) for foot in feet[pages.index(opening[0]) :]]
    assert named == sorted([*range(1, 13)] * (len(named) // 12))
    assert all("Working copy" in x or "The region starts" in x for x in pages if "New size" in x)
    with pdfplumber.open("sheet.pdf") as pdf:
        words = pdf.pages[pages.index(opening[0])].extract_words()
    first, last = (next(x for x in words if x["text"] == name)["x0"] for name in "AH")
    assert (last - first) * 8 / 7 > 0.85 * (612 - 2 * 40)


def test_a_sudoku_keeps_to_one_page_at_28_point(page):
    visit(page, sudoku(CLASSIC), type_size=28, brief=True)
    (text,) = printed(page)
    assert text.count("Sudoku") == 2, "its title, and the foot of the page"
    assert "for the digits 1 to 9" in page.inner_text("main")


@pytest.mark.parametrize("points", [40, 48, 60, 72])
def test_a_sudoku_is_cut_between_its_boxes(points):
    lines = frozenset({3, 6})
    parts = Paper(points).fit(Size(9, 9), 170, boxes=BoxLines(lines, lines)).parts
    assert len(parts) > 1
    assert {edge for part in parts for edge in part.first} <= {0, 3, 6}


def test_a_book_gives_no_page_to_region_lists_unless_asked(page):
    visit(page, credited(), brief=True)
    pages = printed(page)
    assert len(pages) <= 13, "the first grid shares its page with the book's title"
    assert all("Time: 20 minutes" in text for text in pages[1:])
    assert page.inner_text("main").count("Your tries") == 12
    visit(page, credited(), brief=True, region_lists=True)
    assert sum("Your tries" in text for text in printed(page)) == 12


def test_a_title_at_the_foot_stays_words(page):
    visit(page, make("flood", ["AB"], title='</style>"; \\ é'))
    assert all('</style>"; \\ é' in text.strip().split("\n")[-1] for text in printed(page))


def test_a_key_is_in_ordinary_type_with_a_page_for_each(page):
    path = Path("key.html").absolute()
    path.write_bytes(dotgrid.sheet(twelve_floods(), format="html", key=True))
    page.goto(path.as_uri())
    pages = printed(page)
    assert len(pages) == 12
    for words in ("Keep separate", "Puzzle grid", "First hints", "Move 1:"):
        assert all(words in text for text in pages)
    assert smallest_type() == 11


@pytest.mark.parametrize(
    ("colours", "ink", "paper"),
    [
        ("black-on-white", (0, 0, 0), (255, 255, 255)),
        ("white-on-black", (255, 255, 255), (0, 0, 0)),
        ("yellow-on-black", (255, 255, 0), (0, 0, 0)),
        ("black-on-yellow", (0, 0, 0), (255, 255, 0)),
    ],
)
def test_the_chosen_colours_are_the_only_ones_on_screen_and_on_paper(page, colours, ink, paper):
    page.emulate_media(color_scheme="dark")
    visit(page, "flood-starter", colours=colours, brief=True)
    look = "x => [getComputedStyle(x).color, getComputedStyle(x).backgroundColor]"
    assert page.locator("html").evaluate(look) == [f"rgb{ink}", f"rgb{paper}"]
    printed(page)
    with pdfplumber.open("sheet.pdf") as pdf:
        picture = pdf.pages[0].to_image(resolution=40).original.convert("RGB")
    common = [colour for count, colour in sorted(picture.getcolors(1 << 24), reverse=True)]
    assert common[:2] == [paper, ink]
    assert picture.getpixel((2, 2)) == paper


def test_nothing_in_a_book_shrinks_the_page_or_falls_off_it(page):
    visit(page, book(AWKWARD))
    words = "".join("".join(printed(page, "A4")).split())
    assert smallest_type() >= 18
    assert "W" * 200 in words
    assert (words.count("Wednesday"), words.count("deep"), words.count("code")) == (12, 9, 60)


def test_each_puzzle_of_a_book_starts_a_page_and_links_show_their_address(page):
    visit(page, book(CLUB))
    pages = printed(page)
    assert [text.split("\n")[0] for text in pages if text.startswith("Puzzle")] == [
        "Puzzle 1: Warm up",
        "Puzzle 2: Main course",
        "Puzzle 3: Dessert",
    ]
    assert "(https://example.org/club)" in pages[0]
    assert sum("Move log" in text for text in pages) == 2
    assert smallest_type() >= 18


def test_a_key_takes_a_given_size_and_every_page_says_keep_separate(page):
    visit(page, WALLED, key=True, type_size=18)
    pages = printed(page)
    assert len(pages) > 1
    assert all("Keep separate" in text for text in pages)
    assert smallest_type() >= 18
