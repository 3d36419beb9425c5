"""A board to shade: regions, holes and walls."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from dotgrid.grid import HOLE, Edge, Size, Square, areas, edge
from dotgrid.words import Letter, Text, plain, say

Shading = frozenset[Square]


class Region(NamedTuple):
    letter: str
    squares: frozenset[Square]
    anchor: Square | None
    """Its first square, on a board where letters repeat."""

    @property
    def name(self) -> Text:
        """What follows the word "region"."""
        return _name(self.letter, self.anchor)

    @property
    def label(self) -> str:
        return plain(self.name) if self.anchor else self.letter


@cache
def _name(letter: str, anchor: Square | None) -> Text:
    if anchor is None:
        return Text((Letter(letter),))
    return say("{letter}, from {square}", letter=Letter(letter), square=anchor)


@dataclass(frozen=True)
class Board:
    size: Size
    regions: tuple[Region, ...]
    """In reading order. A square in none of them is a hole."""
    quota: int
    """How many squares of each region are shaded."""
    walls: frozenset[Edge] = frozenset()

    @cached_property
    def region_at(self) -> dict[Square, Region]:
        return {square: region for region in self.regions for square in region.squares}

    @cached_property
    def holes(self) -> frozenset[Square]:
        if sum(len(each.squares) for each in self.regions) == self.size.area:
            return frozenset()
        return frozenset(self.size.squares()).difference(*(each.squares for each in self.regions))

    @cached_property
    def marks(self) -> tuple[tuple[str, ...], ...]:
        rows = [[HOLE] * self.size.columns for _ in range(self.size.rows)]
        for region in self.regions:
            for row, column in region.squares:
                rows[row][column] = region.letter
        return tuple(map(tuple, rows))

    def is_joined(self, squares: Iterable[Square]) -> bool:
        """Whether these squares are one piece, with no step across a wall."""
        open_side = (lambda a, b: edge(a, b) not in self.walls) if self.walls else None
        return len(areas(self.size, squares, open_side)) == 1
