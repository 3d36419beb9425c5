import random
from itertools import combinations
from math import dist

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dotgrid.errors import InputError, MissingComponentError
from dotgrid.grid import Square
from tests.support import swell
from tests.support.browsing import WALLED
from tests.support.puzzles import lits_boards, make, published
from tests.support.sheets import CLUB, FLOOD, book, sheet

PAPERS = {"letter": (215.9, 279.4), "a4": (210, 297)}


def felt(source, **options):
    """In grade 1, so that a test can spell the words, and without the shapes and pieces."""
    return swell.pages(sheet(source, "tactile", **{"grade": 1, "brief": True} | options))


def flood(columns, rows, **fields):
    letters = random.Random(columns)
    marks = ["".join(letters.choices("ABLQWYZ", k=columns)) for _ in range(rows)]
    return make("flood", marks, **fields)


def gap(dot, line):
    x, y = dot.middle
    nearest = (min(max(x, line.left), line.right), min(max(y, line.top), line.bottom))
    return dist((x, y), nearest) - swell.DOT / 2 - line.width / 2


@pytest.mark.parametrize("paper", PAPERS)
def test_the_dots_the_ruler_and_the_paper_are_true_to_scale(paper):
    (page,) = felt("lits-starter", paper=paper)
    assert page.size == PAPERS[paper]
    sizes = {(round(x.right - x.left, 2), round(x.bottom - x.top, 2)) for x in page.dots}
    assert sizes == {(1.44, 1.44)}
    assert min(round(dist(a.middle, b.middle), 2) for a, b in combinations(page.dots, 2)) == 2.34
    assert page.read(10, 10, 200) == ",LINKED TETROMINO REGIONS"
    assert sorted(tick.left - 10 for tick in page.ruler if tick.left == tick.right) == [
        *range(0, 51, 10)
    ]
    assert page.read(65, page.size[1] - 23, 120) == "#E CM"
    assert (page.corner.top, page.corner.right) == (10, pytest.approx(page.size[0] - 10))


def test_lines_of_braille_are_10_mm_apart():
    (page,) = felt("lits-starter", key=True)
    assert [page.read(10, top, 200)[:5] for top in (10, 20)] == [",KEEP", ",KEY3"]


@settings(max_examples=8)
@given(lits_boards(most=14), st.sampled_from(list(PAPERS)))
def test_a_board_and_its_borders_read_back(puzzle, paper):
    pages = felt(puzzle, paper=paper)
    assert swell.grid(pages) == puzzle.rows
    size = puzzle.board.size
    owner = {square: region for region in puzzle.board.regions for square in region.squares}
    for page in pages:
        for (row, column), x, y, side in page.squares():
            for down, along in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                other = Square(row + down, column + along)
                is_thick = not size.holds(other) or owner.get(other) != owner.get((row, column))
                line = page.line_at(x + along * side / 2, y + down * side / 2)
                assert line.width == (2 if is_thick else 0.5)


@pytest.mark.parametrize(("columns", "rows"), [(1, 1), (11, 14), (100, 2), (2, 100), (29, 15)])
def test_a_large_grid_is_tiled_and_never_shrunk_or_crowded(columns, rows):
    puzzle = flood(columns, rows)
    pages = felt(puzzle, paper="a4")
    parts = [page for page in pages if page.lines]
    assert swell.grid(pages) == puzzle.rows
    (side,) = {round(side, 2) for page in parts for *_, side in page.squares()}
    assert side >= 15
    for number, page in enumerate(parts, start=1):
        if len(parts) > 1:
            places = [Square(*place) for place, *_ in page.squares()]
            assert f"Part {number} of {len(parts)}: {places[0]} to {places[-1]}" in page.print
            assert " PART #" in page.text()
        for mark in (*page.dots, *page.lines):
            assert 9.9 < mark.left <= mark.right < 200.1
            assert 9.9 < mark.top <= mark.bottom < 287
    lines = [*parts[0].lines, *parts[0].ruler]
    assert min(gap(dot, line) for dot in parts[0].dots for line in lines) >= 3


def test_a_published_17_by_17_and_its_key_read_back():
    puzzle = next(puzzle for puzzle in published("lits") if puzzle.board.size == (17, 17))
    assert swell.grid(felt(puzzle)) == puzzle.rows
    key = swell.grid(felt(puzzle, key=True))
    assert {x for x in puzzle.board.size.squares() if key[x.row][x.column] != "-"} == puzzle.answer


def test_a_key_stripes_its_shaded_squares_and_a_wall_is_a_broken_line():
    (page,) = felt(WALLED, key=True)
    assert list(map("".join, swell.grid([page]))) == ["-L---", "-L-I-", "-LLI-", "---I-", "@--I-"]
    middles = {str(Square(*place)): (x, y) for place, x, y, _ in page.squares()}
    striped = {min(middles, key=lambda name: dist(middles[name], x.middle)) for x in page.stripes}
    assert striped == set(map(str, WALLED.answer))
    walls = [line for line in page.lines if line.is_broken]
    beside = [{name for name in middles if dist(middles[name], x.middle) < 12} for x in walls]
    assert beside == [{"A2", "A3"}, {"B4", "C4"}]
    assert all(words in page.text() for words in ("BROKEN LINE3 WALL", "HOLE", "STRIPES3 SHADED"))


def test_the_players_sheet_has_no_stripes_and_outlines_a_floods_start():
    assert felt(WALLED)[0].stripes == []
    (page,) = felt("flood-starter")
    frame = 16
    assert sum(line.width == 2 for line in page.lines) == frame + 4


def test_a_key_with_no_answer_to_draw_gives_it_in_words():
    assert "#C MOVES3 C1 D1 B4" in felt("flood-starter", key=True)[0].text()
    (page,) = felt(make("lits", ["AAAA"]), key=True)
    assert "THERE IS NO KEY" in page.text()


def test_a_book_has_a_diagram_for_each_puzzle_and_none_for_the_examples():
    title, *puzzles = felt(book(CLUB))
    assert title.text().startswith(",TUESDAY CLUB")
    assert [page.text() for page in puzzles] == [
        ",PUZZLE #A3 ,WARM UP",
        ",PUZZLE #B3 ,MAIN COURSE",
        ",PUZZLE #C3 ,DESSERT",
    ]
    assert [swell.grid([page])[-1] for page in puzzles] == [*map(tuple, ["CDDD", "FFFGG", "CDDD"])]


def test_every_page_of_a_key_says_keep_separate_in_braille_and_print():
    pages = felt(book(CLUB), key=True)
    assert len(pages) == 4
    for page in pages:
        assert page.text().startswith(",KEEP SEPARATE4 ,KEY3")
        assert page.print.startswith("Keep separate")


def test_a_handout_says_that_it_has_no_grid():
    notices = []
    (page,) = felt(book("# News\n\nWords alone."), notify=notices.append)
    assert "NO GRID" in page.text()
    assert "has no grid" in notices[-1]


def test_the_print_has_no_black_ink_and_keeps_clear_of_the_braille():
    (page,) = felt(flood(3, 3, title="Zoë Dvořák 规"))
    assert page.print.startswith("Zoë Dvorák ?")
    lowest = max(dot.bottom for dot in page.dots)
    assert all(letter["top"] * swell.MM > lowest + 3 for letter in page.letters)
    assert {letter["non_stroking_color"][3] for letter in page.letters} == {0}


def test_a_very_long_title_keeps_both_ends_and_is_told():
    notices = []
    title = f"Start {'word ' * 100}end"
    pages = felt(flood(12, 12, title=title), notify=notices.append)
    for page in pages:
        first, gap, _, last = (page.read(10, top, 200) for top in (10, 20, 30, 40))
        assert (first[:6], gap, last[-3:]) == (",START", "444", "END")
        assert "..." in page.print
    assert ["too long" in notice for notice in notices] == [True]


def test_the_grid_is_the_same_in_another_language():
    assert swell.grid(felt(WALLED, table="fr-bfu-g2.ctb")) == WALLED.rows


def test_eight_dots_are_refused():
    with pytest.raises(InputError, match="eight-dot"):
        felt(WALLED, table="en-us-comp8.ctb")


def test_it_needs_liblouis(monkeypatch):
    monkeypatch.setenv("DOTGRID_LIBLOUIS", "absent")
    with pytest.raises(MissingComponentError):
        felt(WALLED)


def test_the_bytes_repeat():
    assert sheet(book(FLOOD), "tactile") == sheet(book(FLOOD), "tactile")
