"""A kind of digits and blanks, whose marks look like row numbers, bullets and full stops."""

from io import BytesIO

import pytest
from openpyxl import Workbook

from dotgrid import puzzles
from tests.support.outside import ROOT

GRIDS = ["1234 2... 3... 4...", "1... 2... 3... 4...", ".12. .2.. .... ...1", ".1.. .2.. .3.. .4.."]


@pytest.fixture(autouse=True)
def toy(monkeypatch):
    monkeypatch.setattr(
        puzzles, "__path__", [*puzzles.__path__, str(ROOT / "tests/contract/kinds")]
    )


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("above", ["", "Week 3\n"])
@pytest.mark.parametrize(
    ("between", "blank"),
    [(" ", "."), (" ", "0"), (" ", "-"), ("", "."), ("", "0"), ("", "-"), (",", ""), ("\t", "")],
)
def test_typed_rows(rows, grid, above, between, blank):
    text = "\n".join(between.join(row).replace(".", blank) for row in grid.split())
    assert rows(above + text, "grid.latin") == grid


def test_a_workbooks_empty_cells(rows):
    grid = "1..4 .... .3.. 4..."
    book = Workbook()
    for row in grid.split():
        book.active.append([None if mark == "." else int(mark) for mark in row])
    book.save(saved := BytesIO())
    assert rows(saved.getvalue(), "grid.xlsx", "latin") == grid


def test_a_short_row_is_refused(refusal):
    assert "line 2: Row 2 has 3 squares" in refusal("1 . 3 .\n3 . 2\n. 1 . 3\n4 . . 1", "a.latin")
