"""Each size, as a puzzle and as an answer, read out of every format by position."""

import re
from functools import cache
from io import BytesIO
from pathlib import Path

import docx
import pytest

import dotgrid
from tests.contract.test_sheets import DIGIT_CELLS, IN_BRAILLE, IN_PRINT
from tests.support import swell
from tests.support.sudokus import line_of, made


def from_docx(data):
    for table in docx.Document(BytesIO(data)).tables:
        yield [[cell.text or "-" for cell in row.cells[1:]] for row in table.rows[1:]]


def from_swell_key(data, puzzle):
    """There a clue, and nothing else, has a second cell of dot 3."""
    (page,) = [page for page in swell.pages(data) if page.has_grid]
    rows = [list(row) for row in puzzle.rows]
    for (row, column), x, y, _ in page.squares():
        is_clue = (row, column) in puzzle.board.clues
        rows[row][column], *sign = page.centred(x, y, cells=1 + is_clue)
        assert sign == (["'"] if is_clue else [])
    yield rows


READERS = IN_PRINT | IN_BRAILLE | {"docx": from_docx}


@cache
def puzzle_of(size):
    return made(size, "easy", 1)[0]


@pytest.mark.parametrize("format", READERS)
@pytest.mark.parametrize("size", [4, 6, 9])
@pytest.mark.parametrize("key", [False, True])
def test_the_grid_reads_back(format, size, key):
    puzzle = puzzle_of(size)
    rows = dotgrid.solve(puzzle)[0].details["answer"] if key else puzzle.rows
    wanted = line_of(rows).replace(".", "-").translate(DIGIT_CELLS if format in IN_BRAILLE else {})
    data = dotgrid.sheet(puzzle, format=format, key=key)
    grids = from_swell_key(data, puzzle) if key and format == "tactile" else READERS[format](data)
    assert (size, wanted) in [(len(grid), line_of(grid)) for grid in grids]


@pytest.mark.parametrize("size", [4, 6, 9])
def test_the_games_board_reads_back_and_takes_a_digit_by_touch(browser, size):
    puzzle, path = puzzle_of(size), Path("game.html").absolute()
    path.write_bytes(dotgrid.sheet(puzzle, format="game"))
    with browser.new_context(has_touch=True) as context:
        page = context.new_page()
        page.goto(path.as_uri())
        squares = page.locator("#board td button")
        tree = page.locator("#board").aria_snapshot().replace("blank", ".")
        heard = re.findall(r'button "([A-I][1-9]: .)', tree)
        marks = zip(puzzle.board.size.squares(), line_of(puzzle.rows), strict=True)
        assert heard == [f"{square}: {mark}" for square, mark in marks]
        squares.nth(line_of(puzzle.rows).index(".")).tap()
        page.get_by_role("button", name=str(size), exact=True).tap()
        assert page.inner_text("#reply").startswith(f"{puzzle.board.blanks[0]}: {size}.")
