"""A board to fill: clues, blanks, and groups that hold each digit once."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal, NamedTuple

from dotgrid.grid import Size, Square, column_name
from dotgrid.words import Letter, Text, say

BLANK = "."
BLANK_MARKS = (BLANK, "0", "-", "_")
DIGITS = "123456789"

Filling = tuple[tuple[str, ...], ...]
"""The whole grid, clues and blanks too. A board's marks are the answer not yet begun."""


class Group(NamedTuple):
    rule: Literal["row", "column", "box"]
    number: int
    """From 1, in reading order."""
    squares: tuple[Square, ...]

    @property
    def name(self) -> Text:
        if self.rule == "column":
            return say("column {letter}", letter=Letter(column_name(self.number - 1)))
        if self.rule == "row":
            return say("row {number}", number=self.number)
        return say("box {number}", number=self.number)


@dataclass(frozen=True)
class Board:
    marks: Filling
    box: Size | None = None
    """The size of each box, on a board that has them."""

    @property
    def size(self) -> Size:
        return Size.of(self.marks)

    @property
    def digits(self) -> str:
        return DIGITS[: len(self.marks)]

    @cached_property
    def clues(self) -> dict[Square, str]:
        return digits_in(self.marks)

    @cached_property
    def blanks(self) -> tuple[Square, ...]:
        return tuple(square for square in self.size.squares() if square not in self.clues)

    @property
    def groups(self) -> tuple[Group, ...]:
        """The rows, then the columns, then any boxes."""
        return _groups(self.size, self.box)

    @cached_property
    def boxes(self) -> tuple[frozenset[Square], ...]:
        return tuple(frozenset(group.squares) for group in self.groups if group.rule == "box")

    def groups_of(self, square: Square) -> list[Group]:
        return [group for group in self.groups if square in group.squares]

    def box_of(self, square: Square) -> Group | None:
        return next((group for group in self.groups_of(square) if group.rule == "box"), None)


@cache
def _groups(size: Size, box: Size | None) -> tuple[Group, ...]:
    rows = _tiled(size, "row", Size(size.columns, 1))
    columns = _tiled(size, "column", Size(1, size.rows))
    return (*rows, *columns, *(_tiled(size, "box", box) if box else ()))


def _tiled(size: Size, rule: Literal["row", "column", "box"], tile: Size) -> list[Group]:
    tiles: dict[tuple[int, int], list[Square]] = {}
    for square in size.squares():
        place = (square.row // tile.rows, square.column // tile.columns)
        tiles.setdefault(place, []).append(square)
    return [Group(rule, number, tuple(each)) for number, each in enumerate(tiles.values(), 1)]


def digits_in(filling: Filling) -> dict[Square, str]:
    """Every square that is not blank, in reading order."""
    marks = ((square, filling[square.row][square.column]) for square in Size.of(filling).squares())
    return {square: mark for square, mark in marks if mark != BLANK}


def filled(board: Board, entries: Mapping[Square, str]) -> Filling:
    """The board with these digits written in."""
    return tuple(
        tuple(entries.get(Square(row, column), mark) for column, mark in enumerate(marks))
        for row, marks in enumerate(board.marks)
    )
