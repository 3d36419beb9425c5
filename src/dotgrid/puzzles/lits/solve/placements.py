"""Every way to lay a piece inside a region.

Here and in the searches a square is a cell: its number in reading order on a grid with a margin,
so that a step to any side is an addition which never wraps round to another row.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import compress
from operator import eq
from typing import NamedTuple

from dotgrid.grid import Size, Square
from dotgrid.puzzles.lits.shapes import SHAPES
from dotgrid.puzzles.shading.board import Board

NO_REGION = -1


class Orientation(NamedTuple):
    """One of the 18 ways to lay a piece, in steps from its first cell."""

    shape: str
    steps: tuple[int, ...]
    joined_right: tuple[int, ...]
    joined_down: tuple[int, ...]
    cells: int
    """A bit for each step."""

    def firsts(self, open_right: int, open_down: int, width: int = 1) -> int:
        """Where it can start, given the cells open to their right and below, `width` bits each."""
        fits = -1
        for step in self.joined_right:
            fits &= open_right >> width * step
        for step in self.joined_down:
            fits &= open_down >> width * step
        return fits

    def meeting(self, cells: int, width: int = 1) -> int:
        """Where it would have to start to cover any of these cells."""
        _, second, third, fourth = self.steps
        return cells | cells >> width * second | cells >> width * third | cells >> width * fourth


class Frame:
    """The numbering of one size of grid."""

    def __init__(self, size: Size) -> None:
        self.size = size
        self.stride = size.columns + 1
        self.length = (size.rows + 2) * self.stride + 1
        self.cell_at = {
            square: (square.row + 1) * self.stride + square.column + 1 for square in size.squares()
        }
        self.square_at = {cell: square for square, cell in self.cell_at.items()}
        self.orientations = [
            self._orientation(shape, sorted(offsets))
            for offsets, shape in SHAPES.items()
            if size.holds(Square(*map(max, zip(*offsets, strict=True))))
        ]
        self.shapes = {way.cells: way.shape for way in self.orientations}
        self.whole = whole = self.mask(self.cell_at)
        self.window_corners = whole & whole >> 1 & whole >> self.stride
        """The top left cell of each 2 by 2 block."""

    def _orientation(self, shape: str, offsets: list[tuple[int, int]]) -> Orientation:
        top, left = offsets[0]
        steps = {(r, c): (r - top) * self.stride + c - left for r, c in offsets}
        return Orientation(
            shape,
            tuple(steps.values()),
            tuple(step for (r, c), step in steps.items() if (r, c + 1) in steps),
            tuple(step for (r, c), step in steps.items() if (r + 1, c) in steps),
            sum(1 << step for step in steps.values()),
        )

    def squares(self, cells: Iterable[int]) -> frozenset[Square]:
        return frozenset(map(self.square_at.__getitem__, cells))

    def mask(self, squares: Iterable[Square]) -> int:
        """A set of cells as one integer, a bit for each."""
        return sum(1 << self.cell_at[square] for square in squares)

    def beside(self, mask: int) -> int:
        """The cells that share a side with any of these, the margin included."""
        return mask << 1 | mask >> 1 | mask << self.stride | mask >> self.stride

    def around(self, mask: int) -> int:
        """These cells and all that touch them, even at a corner."""
        row = mask | mask << 1 | mask >> 1
        return row | row << self.stride | row >> self.stride

    def flood(self, start: int, within: int, goal: int = -1) -> int:
        """The cells joined to `start`. It stops early once it holds all of `goal`."""
        stride, last = self.stride, 0
        while start != last and start & goal != goal:
            last = start
            start |= (start << 1 | start >> 1 | start << stride | start >> stride) & within
        return start


def bits(mask: int) -> Iterator[int]:
    """The place of each set bit, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


@lru_cache(maxsize=32)
def frame_of(size: Size) -> Frame:
    return Frame(size)


def owners(board: Board) -> list[int]:
    """The number of each cell's region."""
    frame = frame_of(board.size)
    cell_at = frame.cell_at
    owner = [NO_REGION] * frame.length
    for number, region in enumerate(board.regions):
        for square in region.squares:
            owner[cell_at[square]] = number
    return owner


def placements(board: Board, owner: Sequence[int]) -> Iterator[tuple[Orientation, Iterable[int]]]:
    """Each orientation, with the first cell of every place where it lies within one region.

    Among several regions a piece must reach a border, which leaves a huge region few places.
    """
    frame = frame_of(board.size)
    # With a byte for each cell, one shift and one "and" test a joint on the whole board at once.
    right = bytearray(map(eq, owner, owner[1:]))
    down = bytearray(map(eq, owner, owner[frame.stride :]))
    playable = int.from_bytes(bytes(map(NO_REGION.__ne__, owner)), "little")
    border = playable if len(board.regions) == 1 else 0
    for inside, step in ((right, 8), (down, 8 * frame.stride)):
        crossing = playable & playable >> step & ~int.from_bytes(inside, "little")
        border |= crossing | crossing << step
    for first, second in board.walls:
        (right if first.row == second.row else down)[frame.cell_at[first]] = False
    open_right, open_down = int.from_bytes(right, "little"), int.from_bytes(down, "little")
    cells = range(frame.length)
    for orientation in frame.orientations:
        fits = orientation.firsts(open_right, open_down, width=8)
        fits &= playable & orientation.meeting(border, width=8)
        yield orientation, compress(cells, fits.to_bytes(frame.length, "little"))
