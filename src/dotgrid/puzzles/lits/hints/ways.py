"""The ways to lay one region's piece, as a table of bits.

A mask is a set of cells, a bit for each. `ways` is a set of a region's placements, likewise.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

from dotgrid.puzzles.lits.solve.placements import Frame, Orientation, bits


class Walls(NamedTuple):
    """The cells with a wall to their right, and those with one below."""

    right: int = 0
    below: int = 0


NO_WALLS = Walls()


KeyT = TypeVar("KeyT")
ValueT = TypeVar("ValueT")


class _Memo(dict[KeyT, ValueT]):
    """Deduction asks the same few questions of a region over and over."""

    def __init__(self, work_out: Callable[[KeyT], ValueT]) -> None:
        self._work_out = work_out

    def __missing__(self, key: KeyT) -> ValueT:
        value = self[key] = self._work_out(key)
        return value


class Ways:
    """It depends on nothing outside the region, so boards that share a region can share it."""

    def __init__(self, frame: Frame, area: int, walls: Walls = NO_WALLS) -> None:
        self.area = area
        self.edge = frame.beside(area) & ~area
        """The cells outside that share a side with the region."""
        self.ring = frame.around(area) ^ area
        """Those, and the cells that touch it at a corner."""
        self._placed: list[tuple[Orientation, int]] = []
        self.of_shape = dict.fromkeys("LITS", 0)
        covering = dict.fromkeys(bits(area), 0)
        open_right = area & area >> 1 & ~walls.right
        open_down = area & area >> frame.stride & ~walls.below
        for orientation in frame.orientations:
            for first in bits(orientation.firsts(open_right, open_down)):
                way = 1 << len(self._placed)
                self._placed.append((orientation, first))
                self.of_shape[orientation.shape] |= way
                for step in orientation.steps:
                    covering[first + step] |= way
        self.every = (1 << len(self._placed)) - 1
        self._covering = [(1 << cell, ways) for cell, ways in covering.items()]
        self._touching = _touching(frame, covering)
        self.windows = list(_windows(frame, area, covering))
        """Each 2 by 2 window's cells outside and inside, and the ways that cover those inside."""
        self._pieces = _Memo(self._list_pieces)
        self._fitting = _Memo(self._find_fitting)
        self._touched = _Memo(self._find_touching)
        self._blocked = _Memo(self._find_blocked)
        self._agreed = _Memo(self._find_agreed)

    def pieces(self, ways: int) -> list[tuple[int, str]]:
        """Each way's mask and shape."""
        return self._pieces[ways]

    def fitting(self, shaded: int, empty: int) -> int:
        """The ways that cover all of the region's shaded cells and none of its empty ones."""
        return self._fitting[shaded & self.area, empty & self.area]

    def touching(self, outside: int) -> int:
        """The ways that share a side with any of these cells."""
        return self._touched[outside & self.edge]

    def blocked(self, shaded: int) -> int:
        """The ways that would make a block with these cells."""
        return self._blocked[shaded & self.ring]

    def agreed(self, ways: int) -> tuple[int, int]:
        """The cells that all of these ways cover, and those that none does."""
        return self._agreed[ways]

    def _list_pieces(self, ways: int) -> list[tuple[int, str]]:
        placed = map(self._placed.__getitem__, bits(ways))
        return [(orientation.cells << first, orientation.shape) for orientation, first in placed]

    def _find_fitting(self, marks: tuple[int, int]) -> int:
        shaded, empty = marks
        ways = self.every
        for cell, covering in self._covering:
            if cell & shaded:
                ways &= covering
            elif cell & empty:
                ways &= ~covering
        return ways

    def _find_touching(self, outside: int) -> int:
        ways = 0
        for cell in bits(outside):
            ways |= self._touching[cell]
        return ways

    def _find_blocked(self, shaded: int) -> int:
        ways = 0
        for outside, _, stopped in self.windows:
            if outside & shaded == outside:
                ways |= stopped
        return ways

    def _find_agreed(self, ways: int) -> tuple[int, int]:
        always = never = 0
        for cell, covering in self._covering:
            shared = covering & ways
            if not shared:
                never |= cell
            elif shared == ways:
                always |= cell
        return always, never


def _touching(frame: Frame, covering: dict[int, int]) -> dict[int, int]:
    touching: dict[int, int] = {}
    for cell, ways in covering.items():
        for other in (cell - frame.stride, cell - 1, cell + 1, cell + frame.stride):
            if other not in covering:
                touching[other] = touching.get(other, 0) | ways
    return touching


def _windows(frame: Frame, area: int, covering: dict[int, int]) -> Iterator[tuple[int, int, int]]:
    stride, get = frame.stride, covering.get
    window = 0b11 | 0b11 << stride
    corners = area | area >> 1
    for corner in bits((corners | corners >> stride) & frame.window_corners):
        below = corner + stride
        ways = get(corner, -1) & get(corner + 1, -1) & get(below, -1) & get(below + 1, -1)
        if ways:
            yield window << corner & ~area, window << corner & area, ways
