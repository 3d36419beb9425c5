"""What may be asked of a new flood board."""

from dotgrid.grid import ALPHABET, MAX_SIDE
from dotgrid.puzzles.kind import NewOption
from dotgrid.puzzles.wish import DIFFICULTIES
from dotgrid.words import say

DEFAULT_SIDE = 4
DEFAULT_LETTERS = 4

SETTINGS = (
    NewOption("size", say("Squares along a side."), DEFAULT_SIDE, least=1, most=MAX_SIDE),
    NewOption("difficulty", say("How hard it is."), None, choices=DIFFICULTIES),
    NewOption("letters", say("Different letters."), DEFAULT_LETTERS, least=2, most=len(ALPHABET)),
)
