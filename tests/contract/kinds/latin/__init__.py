"""Latin square: a toy kind, which shows that a kind needs nothing outside its folder."""

from dotgrid.puzzles.filling.building import Boards
from dotgrid.puzzles.filling.rules import check
from dotgrid.puzzles.kind import Kind, Starter
from dotgrid.words import say

BOARDS = Boards({3: None, 4: None})

KIND = Kind(
    name="latin",
    title=say("Latin square"),
    family="filling",
    marks=BOARDS.marks,
    starter=Starter(
        rows=("1.3.", "34.2", ".1.3", "4..1"),
        answer="B1 2, D1 4, C2 1, A3 2, C3 4, B4 3, C4 2",
        players=say("1"),
        time=say("5 minutes"),
        materials=say("a pencil"),
    ),
    board=BOARDS.from_marks,
    faults=BOARDS.faults,
    an_answer=say("each blank with its digit, like B1 2"),
    check=check,
)
