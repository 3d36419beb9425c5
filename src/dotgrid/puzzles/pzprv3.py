"""What all pzprv3 files share. puzz.link saves a puzzle to one."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice
from typing import NamedTuple

from dotgrid.errors import InputError, Notify, Place, Report
from dotgrid.grid import MAX_SIDE, Size, Square
from dotgrid.puzzles import kinds
from dotgrid.words import Text, all_of, joined, say

_USE_THE_LINK = say("Open the puzzle on puzz.link and give dotgrid its link instead.")


class _Line(NamedTuple):
    place: Place
    text: str


class Reader:
    """Takes a file's parts in order, after the version and the kind. A `mark` is a pattern."""

    def __init__(self, text: str, kind: str) -> None:
        first, *others = lines = _lines(text)
        self.version = first.text.lower()
        if self.version not in ("pzprv3", "pzprv3.1"):
            fault = say('dotgrid reads pzprv3 and pzprv3.1, not "{word}".', word=first.text[:40])
            raise damaged(first.place, fault)
        if others and others[0].text.lower() != kind:
            fault = say(
                'This is a "{word}" puzzle, and from such a file dotgrid reads {kinds}.',
                word=others[0].text[:40],
                kinds=all_of(each.name for each in kinds() if each.file),
            )
            raise InputError(joined([fault, _USE_THE_LINK]), others[0].place, code="unknown-kind")
        self._left, self._end = lines[2:], lines[-1].place

    @property
    def place(self) -> Place:
        """That of the next line, or of the last where none is left."""
        return self._left[0].place if self._left else self._end

    def number(self) -> int:
        if not self._left or not re.fullmatch("[1-9][0-9]{0,8}", self._left[0].text):
            fault = say(
                "A pzprv3 file gives its rows, columns and regions here, each as a number on its "
                "own line."
            )
            raise damaged(self.place, fault)
        return int(self._left.pop(0).text)

    def table(self, size: Size, mark: str) -> list[list[str]]:
        """One with no columns takes no lines."""
        return [self._row(size.columns, mark) for _ in range(size.rows) if size.columns]

    @contextmanager
    def placing_squares(self) -> Iterator[None]:
        """An error that names a square of the next table is placed at that square's line."""
        places = [line.place for line in self._left]
        try:
            yield
        except InputError as error:
            if squares := error.report.squares:
                error.place = places[squares[0].row]
            raise

    def players_marks(self, size: Size, mark: str, notify: Notify) -> dict[Square, str]:
        """The last table, which a file may lack."""
        if not self._left:
            return {}
        rows = self.table(size, mark)
        if self._left:
            if not self._left[0].text.startswith(("info:", "history:")):
                raise damaged(self.place, say("The puzzle ends above this line."))
            text = say("The notes and history from here on were left out.")
            notify(Report("history-left-out", text, self.place))
        return dict(zip(size.squares(), chain(*rows), strict=True))

    def _row(self, length: int, mark: str) -> list[str]:
        if not self._left:
            raise damaged(self.place, say("The file is cut short here."))
        line = self._left.pop(0)
        cells = line.text.split()
        if len(cells) != length or not all(re.fullmatch(mark, cell) for cell in cells):
            raise damaged(line.place, say("This is not a row of {n} squares.", n=length))
        return cells


def damaged(place: Place, text: Text) -> InputError:
    return InputError(joined([text, _USE_THE_LINK]), place, code="bad-pzprv3")


def _lines(text: str) -> list[_Line]:
    """No more than a puzzle can have. In an address, slashes stand for the line ends."""
    parts = enumerate(re.split("\n" if "\n" in text.strip() else "[/\n]", text), start=1)
    filled = (_Line(Place.of("", number), part.strip()) for number, part in parts if part.strip())
    return list(islice(filled, 4 * MAX_SIDE))
