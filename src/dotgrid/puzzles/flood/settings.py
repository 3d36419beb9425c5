"""What may be asked of a new flood board."""

from dotgrid.grid import ALPHABET, MAX_SIDE
from dotgrid.puzzles.kind import Setting
from dotgrid.puzzles.wish import DIFFICULTIES
from dotgrid.words import say

DEFAULT_SIDE = 4
DEFAULT_LETTERS = 4

SETTINGS = (
    Setting("size", say("Squares along a side."), DEFAULT_SIDE, least=1, most=MAX_SIDE),
    Setting("difficulty", say("How hard it is."), None, choices=DIFFICULTIES),
    Setting("letters", say("Different letters."), DEFAULT_LETTERS, least=2, most=len(ALPHABET)),
)
