"""Shapes to feel and pieces to cut out, measured in the PDF."""

from collections import Counter

import pytest

from tests.support import swell
from tests.support.sheets import LITS, book, sheet
from tests.support.sudokus import CLASSIC, rows_of, sudoku

SHAPES = {
    "L": ["#.", "#.", "##"],
    "I": ["####"],
    "T": ["###", ".#."],
    "S": [".##", "##."],
}
PLAY = 1


def felt(source, **options):
    return swell.pages(sheet(source, "tactile", grade=1, **options))


def side_of(page):
    return round(next(page.squares())[-1])


def outlines(lines):
    """The lines that meet end to end, gathered."""
    found = []
    for line in lines:
        ends = {(round(line.left), round(line.top)), (round(line.right), round(line.bottom))}
        met = [outline for outline in found if outline[0] & ends]
        found = [outline for outline in found if outline not in met]
        found.append((ends.union(*(x for x, _ in met)), [line, *(y for _, x in met for y in x)]))
    return [lines for _, lines in found]


def drawing(outline, side, inset=0):
    """The squares inside an outline, which must span whole squares."""
    left, top = min(x.left for x in outline) - inset, min(x.top for x in outline) - inset
    columns = (max(x.right for x in outline) + inset - left) / side
    rows = (max(x.bottom for x in outline) + inset - top) / side
    assert (columns, rows) == pytest.approx((round(columns), round(rows)), abs=0.001)

    def mark(row, column):
        x, y = left + (column + 0.5) * side, top + (row + 0.5) * side
        return ".#"[sum(line.left < x and line.top < y < line.bottom for line in outline) % 2]

    return ["".join(mark(y, x) for x in range(round(columns))) for y in range(round(rows))]


def test_each_shape_is_raised_under_its_letter():
    _, page, _ = felt("lits-starter")
    drawn = {}
    for outline in outlines(line for line in page.lines if line.width == 2):
        left, top = min(x.left for x in outline), min(x.top for x in outline)
        drawn[page.centred(left + 6.5, top - 5 - 3.06)] = drawing(outline, 13)
    assert drawn == SHAPES


def test_the_pieces_fit_the_squares_and_come_both_ways_round():
    grid, _, page = felt("lits-starter")
    cut = Counter(tuple(drawing(x, side_of(grid), PLAY)) for x in outlines(page.cuts))
    both_ways = {tuple(row[::way] for row in rows) for rows in SHAPES.values() for way in (1, -1)}
    assert cut == dict.fromkeys(both_ways, 2)


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_a_whole_set_of_tiles_fits_the_bare_squares(paper):
    *_, grid, page = felt(sudoku(CLASSIC), paper=paper)
    digits = Counter()
    for outline in outlines(page.cuts):
        assert drawing(outline, side_of(grid), PLAY) == ["#"]
        left, right = min(x.left for x in outline), max(x.right for x in outline)
        top, bottom = min(x.top for x in outline), max(x.bottom for x in outline)
        dots = page.dots_in(left, top, right, bottom)
        (bar,) = [x for x in page.lines if left < x.left < right and top < x.top < bottom]
        assert bar.top - max(dot.bottom for dot in dots) > 3
        digits[page.centred((left + right) / 2, min(dot.top for dot in dots) + 3.06)] += 1
    assert digits == dict.fromkeys("ABCDEFGHI", 9)


def test_one_set_fits_every_grid_of_a_book():
    digits = "\n".join(rows_of(CLASSIC))
    pages = felt(book(f"# Mixed\n\n{LITS}\n```sudoku\n{digits}\n```\n"))
    (side,) = {side_of(page) for page in pages if page.has_grid}
    pieces, tiles = (outlines(page.cuts) for page in pages if page.cuts)
    assert {"".join(drawing(x, side, PLAY)).count("#") for x in pieces} == {4}
    assert {"".join(drawing(x, side, PLAY)) for x in tiles} == {"#"}


@pytest.mark.parametrize("options", [{"brief": True}, {"key": True}])
def test_a_brief_sheet_and_a_key_have_the_grid_alone(options):
    assert [page.has_grid for page in felt("lits-starter", **options)] == [True]
