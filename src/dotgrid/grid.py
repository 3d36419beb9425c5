"""Squares, their names, their neighbours and connected areas."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import chain, product
from operator import itemgetter
from typing import NamedTuple

MAX_SIDE = 100
ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
HOLE = "@"

Labels = Sequence[Sequence[str]]
"""A rectangle of marks, row by row."""


@cache
def column_name(column: int) -> str:
    """A for 0, Z for 25, AA for 26."""
    leading, last = divmod(column, 26)
    return (column_name(leading - 1) if leading else "") + ALPHABET[last]


def column_index(name: str) -> int:
    index = 0
    for letter in name.upper():
        index = index * 26 + ALPHABET.index(letter) + 1
    return index - 1


class Square(NamedTuple):
    """A place on a grid, counted from 0. Squares sort in reading order and print as `B3`."""

    row: int
    column: int

    def __str__(self) -> str:
        return _square_name(self)


@cache
def _square_name(square: Square) -> str:
    return f"{column_name(square.column)}{square.row + 1}"


Edge = tuple[Square, Square]
"""Two squares that share a side, in reading order."""


def edge(first: Square, second: Square) -> Edge:
    return (first, second) if first < second else (second, first)


class Size(NamedTuple):
    columns: int
    rows: int

    @classmethod
    def of(cls, rows: Sequence[Sequence[object]]) -> "Size":
        return cls(len(rows[0]), len(rows))

    def __str__(self) -> str:
        return f"{self.columns} by {self.rows}"

    @property
    def area(self) -> int:
        return self.columns * self.rows

    @property
    def last(self) -> Square:
        return Square(self.rows - 1, self.columns - 1)

    @property
    def neighbours(self) -> Mapping[Square, tuple[Square, ...]]:
        """Each square, in reading order, with those that share a side with it."""
        return _neighbours(self)

    def squares(self) -> Iterable[Square]:
        return self.neighbours.keys()

    def edges(self) -> tuple[Edge, ...]:
        return _edges(self)

    def holds(self, square: Square) -> bool:
        return 0 <= square.row < self.rows and 0 <= square.column < self.columns


@lru_cache(maxsize=32)
def _neighbours(size: Size) -> dict[Square, tuple[Square, ...]]:
    # One object for each square: every copy would lengthen the garbage collector's pauses.
    squares = {at: Square(*at) for at in product(range(size.rows), range(size.columns))}
    table = {}
    for (row, column), square in squares.items():
        around = ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column))
        table[square] = tuple(filter(None, map(squares.get, around)))
    return table


@lru_cache(maxsize=32)
def _edges(size: Size) -> tuple[Edge, ...]:
    pairs = size.neighbours.items()
    return tuple((square, other) for square, around in pairs for other in around if square < other)


def areas(
    size: Size,
    squares: Iterable[Square],
    joined: Callable[[Square, Square], bool] | None = None,
) -> list[frozenset[Square]]:
    """Split squares into side-connected areas, in the reading order of their first squares."""
    neighbours = size.neighbours
    unvisited = set(squares)
    found = []
    while unvisited:
        area = [unvisited.pop()]
        for square in area:
            if not unvisited:
                break
            for other in neighbours[square]:
                if other in unvisited and (joined is None or joined(square, other)):
                    unvisited.remove(other)
                    area.append(other)
        found.append(frozenset(area))
    return sorted(found, key=min) if len(found) > 1 else found


def patches(marks: Labels) -> dict[frozenset[Square], str]:
    """Each side-connected area of one mark, with that mark."""
    size = Size.of(marks)
    squares_of: defaultdict[str, list[Square]] = defaultdict(list)
    for square, mark in zip(size.squares(), chain.from_iterable(marks), strict=True):
        squares_of[mark].append(square)
    return {area: mark for mark, squares in squares_of.items() for area in areas(size, squares)}


def fewest_runs(squares: Iterable[Square]) -> list[list[Square]]:
    """Unbroken runs along the rows, or down the columns where that is quicker to say."""
    ordered = sorted(squares)
    along = _runs(ordered, 0, 1)
    if len(along) < 2:
        return along
    down = sorted(_runs(sorted(ordered, key=itemgetter(1)), 1, 0))
    return min(along, down, key=_half_names)


def _runs(ordered: list[Square], down: int, across: int) -> list[list[Square]]:
    runs: list[list[Square]] = []
    follows = None
    for square in ordered:
        if square == follows:
            runs[-1].append(square)
        else:
            runs.append([square])
        follows = (square[0] + down, square[1] + across)
    return runs


def _half_names(runs: list[list[Square]]) -> int:
    """A run such as "B1 to B9" takes as long to say as two and a half names."""
    return sum([5 if len(run) > 2 else 2 * len(run) for run in runs])
