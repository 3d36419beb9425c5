"""What may be asked of a new Sudoku."""

from dotgrid.puzzles.kind import NewOption
from dotgrid.puzzles.sudoku.sizes import BOXES
from dotgrid.puzzles.wish import DIFFICULTIES, Difficulty
from dotgrid.words import say

DEFAULT_SIDE = 9
DEFAULT_DIFFICULTY: Difficulty = "easy"

SETTINGS = (
    NewOption("size", say("Squares along a side."), DEFAULT_SIDE, choices=tuple(BOXES)),
    NewOption("difficulty", say("How hard it is."), DEFAULT_DIFFICULTY, choices=DIFFICULTIES),
)
