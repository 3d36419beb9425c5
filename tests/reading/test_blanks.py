"""A kind of digits and blanks, whose marks look like row numbers, bullets and full stops."""

from io import BytesIO

import pytest
from openpyxl import Workbook

from dotgrid import puzzles
from tests.support.outside import ROOT
from tests.support.sudokus import CLASSIC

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


ROWS = [CLASSIC[n : n + 9] for n in range(0, 81, 9)]


def boxed(form, rule, between=" "):
    rows = [form.format(*(between.join(row[n : n + 3]) for n in (0, 3, 6))) for row in ROWS]
    return "\n".join([*rows[:3], rule, *rows[3:6], rule, *rows[6:]])


@pytest.mark.parametrize(
    "text",
    [
        *(CLASSIC.replace(".", blank) for blank in ".0_-*x"),
        f"Can you do {CLASSIC}? Jo",
        f"{CLASSIC[:72]}\n{CLASSIC[72:]}",
        "/".join(ROWS),
        "```csv\n"
        + "\n".join(",".join(f"{it}.0" for it in row).replace("..0", "") for row in ROWS),
        "\n".join(CLASSIC),
        "Grid 01\n" + "\n".join(ROWS).replace(".", "0"),
        boxed("{} | {} | {}", "------+-------+------"),
        boxed(" {} | {} | {}", "-------|-------|-------"),
        boxed("{}|{}|{}", "-----------", ""),
        boxed("{}!{}!{}", "---!---!---", ""),
        boxed("{}  {}  {}", ""),
        boxed("║ {} │ {} │ {} ║", "╟───────┼───────┼───────╢"),
        boxed("| {} : {} : {} |", ":-------:-------:-------:"),
        *("\n".join(it.join(row).replace(".", "") for row in ROWS) for it in ",;\t"),
        "\n".join(f"Row {n}: {', '.join(row)}" for n, row in enumerate(ROWS, 1)).replace(
            ".", "blank"
        ),
    ],
)
def test_a_sudoku_in_each_form(load, text):
    puzzle = load(text, "grid.sudoku")
    assert (list(map("".join, puzzle.rows)), puzzle.doubts) == (ROWS, ())


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (CLASSIC[1:], "80 squares"),
        ("#REF!,,3,\n,4,,2\n2,,4,\n,3,,1", "has a word in it"),
        ("\n".join(ROWS[1:]), "9 by 8"),
        ("\n".join(ROWS[:4]), "9 by 4"),
        ("\n".join([ROWS[0][:-1], "." + ROWS[1], *ROWS[2:]]), "Row 1 has 8 squares"),
        ("\n".join(ROWS).replace("1", "l", 1), "D2"),
    ],
)
def test_a_miscopied_sudoku_is_refused(refusal, text, words):
    assert words in refusal(text, "grid.sudoku")


def test_a_table_that_lost_its_empty_edge_is_doubted(load):
    puzzle = load("1\t\t3\n\t4\t\n2\t\t4\n\t3\t", "grid.sudoku")
    assert puzzle.doubts[0].code == "edge-unclear"
