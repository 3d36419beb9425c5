"""A grid part way through the rules, and what a rule makes of it."""

import re
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from dotgrid.grid import Size, Square
from dotgrid.puzzles.kind import Kind
from dotgrid.reading.grid.rows import Row
from dotgrid.reading.origin import Line, Origin
from dotgrid.words import Text

_NUMBERS = re.compile(r"(?:[0-9]{1,3}+|@)(?:[ \n](?:[0-9]{1,3}+|@))*+")
_ONE_DIGIT = re.compile(r"\b[0-9]\b")


class Draft(NamedTuple):
    rows: Sequence[Row]
    kind: Kind
    origin: Origin
    prose: Sequence[Line] = ()
    ruled: Sequence[Row] = ()
    """The lines drawn above, below and across the grid."""
    columns: int = 0
    """How many a heading names."""
    stated: tuple[int, Sequence[Size]] | None = None
    """The line that gives the size, and what it may mean."""
    is_numbered: bool = False

    @property
    def marks(self) -> list[list[str]]:
        return [row.cells for row in self.rows]

    @property
    def has_regions(self) -> bool:
        """Then a mark is joined to others like it, and a line of different marks is no row."""
        return self.kind.marks.style == "regions"

    @property
    def is_clean(self) -> bool:
        """In the form that dotgrid writes, which opens as it stands whatever the doubts."""
        return all(row.is_clean for row in self.rows)

    @property
    def has_no_dress(self) -> bool:
        """A rectangle of clean rows, or of regions that are numbered from the first digits."""
        widths = {len(row.cells) for row in self.rows}
        if len(widths) > 1 or min(*widths, len(self.rows)) < 3:
            return False
        if self.is_clean:
            return True
        text = "\n".join([row.source.text for row in self.rows])
        is_numbers = _NUMBERS.fullmatch(text) and _ONE_DIGIT.search(text)
        return self.has_regions and bool(is_numbers)

    @property
    def sides(self) -> list[int]:
        """Those of a kind that comes in a few sizes."""
        return sorted(size.columns for size in self.kind.marks.sizes)

    def with_rows(self, rows: Sequence[Row]) -> "Draft":
        return self._replace(rows=rows)

    def relabelled(self, new: Callable[[str], str]) -> "Draft":
        return self.with_rows([row._replace(cells=list(map(new, row.cells))) for row in self.rows])

    def folded(self, side: int) -> "Draft":
        """As many of its cells as make a square. Each new row keeps the line that it starts on."""
        cells = [cell for row in self.rows for cell in row.cells]
        sources = [row.source for row in self.rows for _ in row.cells]
        starts = range(0, side**2, side)
        return self.with_rows([Row.of(sources[n], cells[n : n + side]) for n in starts])

    def squares_of(self, *marks: str) -> list[Square]:
        return [
            Square(number, column)
            for number, row in enumerate(self.rows)
            for column, mark in enumerate(row.cells)
            if mark in marks
        ]


class Guess(NamedTuple):
    """A choice that was made for the user: the reading taken, and how to get the other."""

    code: str
    text: Text
    line: int = 0
    squares: Sequence[Square] = ()


Tell = Literal["notice", "doubt", "doubt if rivalled"]


class Way(NamedTuple):
    draft: Draft
    guess: Guess | None = None
    tell: Tell = "doubt"
    """A rival is a later way of the same rule that makes a different board."""


Rule = Callable[[Draft], Sequence[Way]]
"""Gives no way where it finds nothing of its own, and raises where it knows the fault."""
