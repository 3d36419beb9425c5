"""Sudoku."""

from dotgrid.puzzles.filling.rules import check, marked
from dotgrid.puzzles.kind import Foreign, Kind, Starter
from dotgrid.puzzles.sudoku.board import from_marks
from dotgrid.puzzles.sudoku.settings import SETTINGS
from dotgrid.puzzles.sudoku.sizes import BOARDS
from dotgrid.words import say

KIND = Kind(
    name="sudoku",
    title=say("Sudoku"),
    family="filling",
    marks=BOARDS.marks,
    starter=Starter(
        rows=("2.43", ".3..", "..2.", "12.4"),
        answer="B1 1, A2 4, C2 1, D2 2, A3 3, B3 4, D3 1, C4 3",
        players=say("1 or 2"),
        time=say("5 to 10 minutes"),
        materials=say("a pencil, or digit tiles"),
    ),
    board=from_marks,
    faults=BOARDS.faults,
    an_answer=say("the whole grid, or entries like B3 5"),
    check=check,
    marked=marked,
    settings=SETTINGS,
    file=Foreign("pzprv3", r"pzprv3[.0-9]*[\s/]+sudoku"),
    link=Foreign(
        "puzz.link address",
        # A game ID is Solo's where a letter or an underscore follows its first number.
        r"sudoku\w*/\S{0,20}\d/\d+/|\d+(?:x\d|j)\w*:[1-9]?\d?[a-z_]|solo\.html#\w+",
        game="Solo",
    ),
)
