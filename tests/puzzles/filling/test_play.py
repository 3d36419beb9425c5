"""The filling engine, on a 9 by 9 board with boxes."""

import random
from dataclasses import replace

import pytest

import dotgrid
from dotgrid import Game, puzzles
from dotgrid.grid import Size
from dotgrid.puzzles.filling.board import Board
from tests.support.outside import ROOT

ROWS = "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1 7...2...6 .6....28. ...419..5 ....8..79"
ANSWER = "534678912 672195348 198342567 859761423 426853791 713924856 961537284 287419635 345286179"
BOARD = Board(tuple(map(tuple, ROWS.split())), Size(3, 3))
ENTRIES = [f"{each} {ANSWER.split()[each.row][each.column]}" for each in BOARD.blanks]


@pytest.fixture
def puzzle(monkeypatch):
    monkeypatch.setattr(
        puzzles, "__path__", [*puzzles.__path__, str(ROOT / "tests/contract/kinds")]
    )
    return replace(dotgrid.load("latin-starter"), board=BOARD, answer=None)


@pytest.fixture
def game(puzzle):
    return Game(puzzle)


@pytest.mark.parametrize(
    "line",
    [
        "c1 4",
        "C1: 4",
        "c1=4",
        "c 1 4",
        "1c 4",
        "charlie one four",
        "can 1 is 4",
        "put c1 4",
        "Put 4 in C1.",
        "four into charlie one",
    ],
)
def test_an_entry_in_any_form(game, line):
    assert game.send(line) == "C1: 4. 50 blanks left."


@pytest.mark.parametrize(
    ("lines", "reply"),
    [
        (["row 1"], "Row 1: 5, 3, 2 blanks, 7, 4 blanks."),
        (["c1 4", "row 1"], "Row 1: 5, 3, 4, blank, 7, 4 blanks. Yours: C1."),
        (["names compact", "row 1"], "Row 1: 53- -7- ---."),
        (["a1"], "A1: 5, clue. Box 1."),
        (["c1", "4", "at"], "C1: 4, yours. Box 1."),
        (["note b2 7 2", "b2"], "B2: blank, noted 2, 7. Box 1."),
        (["c1 7"], "C1: 7. Row clash: C1 and E1."),
        (["a3 4"], "A3: 4. Column clash: A3 and A5."),
        (["b2 8"], "B2: 8. Box clash: B2 and C3."),
        (["b2 9"], "B2: 9. Row clash: B2 and E2. More in check."),
        (["c1 4, d1 6", "clear a1 to i1"], "Cleared C1, D1. 51 blanks left."),
        (["c1 4", "c1 2", "undo"], "Undone. C1: 4, yours. 50 blanks left."),
        (["box 1"], "Box 1, A1 to C3: 5, 3, blank; 6, 2 blanks; blank, 9, 8."),
        (["missing row 2"], "Missing from row 2: 2, 3, 4, 7, 8. Blank: B2, C2, G2 to I2."),
        (["missing column e"], "Missing from column E: 3, 4, 5. Blank: E3, E5, E7."),
        (["missing box nine"], "Missing from box 9: 1, 3, 4, 6. Blank: I7, G8, H8, G9."),
        (
            ["g3 5", "find five"],
            "Digit 5, 4 squares: A1, F2, G3, I8. Yours: G3. Not in box 4, 5, 6, 7 or 8.",
        ),
        (["where are the 9s?"], "Digit 9, 4 squares: E2, B3, F8, I9. Not in box 3, 4, 5, 6 or 7."),
        (["what is missing in column e?"], "Missing from column E: 3, 4, 5. Blank: E3, E5, E7."),
        (
            ["missing e3"],
            "Missing from row 3: 1, 2, 3, 4, 5, 7.\nMissing from column E: 3, 4, 5.\n"
            "Missing from box 2: 2, 3, 4, 6, 8.",
        ),
        (["fits c1"], "C1 can take 1, 2 or 4."),
        (["e3 3, d3 4, e7 5", "candidates e5"], "No digit fits E5."),
        (["fits a1"], "A1: 5, clue."),
        (
            ["options"],
            "Column E: 3 blanks. Column A: 4 blanks. Column I: 4 blanks. Box 1: 4 blanks.",
        ),
        (["note d1 2 6, c1 1", "notes"], "C1: noted 1.\nD1: noted 2, 6."),
        (["note d1 2 6", "row 1"], "Row 1: 5, 3, 2 blanks, 7, 4 blanks. Noted: D1."),
    ],
)
def test_replies(game, lines, reply):
    assert list(map(game.send, lines))[-1] == reply


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("a1 2", "A1 is a clue, and cannot be changed."),
        ("d1 6, a1 2", "A1 is a clue, and cannot be changed."),
        ("clear a1", "A1 is a clue, and cannot be changed."),
        ("note c1 2", "C1 holds 4. Clear it before you note it."),
        ("c1 4", "Already there. Nothing changed."),
        ("clear d1", "Already blank. Nothing changed."),
        ("d1 0", "Name a digit from 1 to 9."),
        ("d1 6 f1", "Name a digit from 1 to 9."),
        ("d1 26", "A square takes one digit. To keep several, type note first."),
        ("j1 2", "J1 is off the grid, which ends at square I9."),
        ("box 10", "Name a box from 1 to 9."),
        ("mising", 'Unknown word "mising". Did you mean missing?'),
    ],
)
def test_a_refusal_changes_nothing(game, line, reply):
    game.send("c1 4")
    assert game.send(line) == reply
    assert game.send("log") == "Move 1: enter C1, 4."


def test_a_full_board_is_a_win_only_without_a_clash(game):
    game.send("c1 7")
    assert game.send(", ".join(ENTRIES[1:])).startswith("Changed 50 squares.")
    assert "problems: type check" in game.send("status")
    assert game.send(ENTRIES[0]) == "C1: 4. Solved. Every rule holds."
    assert game.verdict.status == "solved"


@pytest.mark.parametrize("names", ["letters", "words"])
def test_replies_to_moves_are_short_and_the_moves_replay(puzzle, game, names):
    pick = random.Random(1).choice
    game.send(f"names {names}")
    for _ in range(200):
        square, digit = pick(BOARD.blanks), pick(BOARD.digits)
        lines = (f"{square} {digit}", f"note {square} 1 2 3 4 5 6 7 8 9", "clear a4-i4", "undo")
        assert len(game.send(pick(lines)).split()) <= 12
    game.send("names letters")
    assert dotgrid.check(puzzle, game.send("log")).details == game.verdict.details
