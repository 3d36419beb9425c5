"""A kind's tutorial, as data: `LESSONS` in its folder's `tutorial.py`."""

from typing import NamedTuple

from dotgrid.grid import Labels
from dotgrid.words import Text


class Step(NamedTuple):
    text: Text
    """What it teaches."""
    line: str
    """What does the step, in keywords. Any other way to the same board does it too."""
    free: bool = False
    """The player is not told the line, and may try anything on the way."""


class Lesson(NamedTuple):
    rows: Labels
    steps: tuple[Step, ...]
