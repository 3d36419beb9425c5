"""What may be asked of a new LITS puzzle."""

from dotgrid.puzzles.kind import NewOption
from dotgrid.puzzles.wish import DIFFICULTIES, Difficulty
from dotgrid.words import say

DEFAULT_SIDE = 6
LONGEST_SIDE = 25
DEFAULT_DIFFICULTY: Difficulty = "easy"

SETTINGS = (
    NewOption("size", say("Squares along a side."), DEFAULT_SIDE, least=1, most=LONGEST_SIDE),
    NewOption("difficulty", say("How hard it is."), DEFAULT_DIFFICULTY, choices=DIFFICULTIES),
)
