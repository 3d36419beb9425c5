"""Where a puzzle's text came from, so that every report can give the place."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from dotgrid.errors import InputError, Notify, Place, Report, doubt
from dotgrid.grid import Square
from dotgrid.words import Text, plain, say
from dotgrid.words.language import Language, current_language

PADDING = " \t,;"
"""What a spreadsheet puts round a line to fill the empty columns."""
_QUOTED_CELL = r'(?<![^,;\t])"((?:[^"]|"")*+)"(?![^,;\t])'


class Line(NamedTuple):
    number: int
    text: str
    cells: tuple[str, ...] = ()
    """Those of a workbook's row, which need no splitting."""

    @property
    def unpadded(self) -> str:
        """Free text as it stood in a spreadsheet's cells."""
        text = self.text
        if '"' in text and not self.cells:
            text = re.sub(_QUOTED_CELL, lambda cell: cell[1].replace('""', '"'), text.rstrip())
        return text.strip().strip(PADDING)


class Origin(NamedTuple):
    name: str
    notify: Notify
    start: int = 0
    """The line of the fence, for a puzzle in a book."""
    is_workbook: bool = False
    places: Sequence[str] = ()
    """What to call each line of a Word file, which shows no line numbers."""

    def place(self, line: int = 0) -> str:
        """Line 0 is the whole file or fence."""
        line = line or self.start
        if not line:
            return self.name
        if self.places:
            return ", ".join(
                filter(None, [self.name, self.places[min(line, len(self.places)) - 1]])
            )
        words = _named(line, self.is_workbook, current_language())
        return Place.of(f"{self.name}, {words}" if self.name else words, line)

    def error(self, line: int, code: str, text: Text, squares: Iterable[Square] = ()) -> InputError:
        return InputError(text, self.place(line), code=code, squares=squares)

    def tell(self, line: int, code: str, text: Text) -> None:
        self.notify(Report(code, text, self.place(line)))

    def doubt(self, line: int, code: str, text: Text, squares: Iterable[Square] = ()) -> None:
        self.notify(doubt(code, text, self.place(line), squares=squares))

    def at(self, line: int) -> Notify:
        """For a kind, whose notices have no place."""
        return lambda report: self.notify(report.at(self.place(line)))


@lru_cache(maxsize=64)
def _named(line: int, is_row: bool, language: Language) -> str:
    """A puzzle asks for its place several times, and a book has thousands of puzzles."""
    return plain(say("row {n}", n=line) if is_row else say("line {n}", n=line))


def quoted(words: str) -> str:
    """A user's words, short enough for a message."""
    words = " ".join(words[:200].split())
    return f'"{words}"' if len(words) <= 40 else f'"{words[:37]}..."'
