"""A grid's geometry, which formats share: its lines, and the parts that fit a page."""

from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise, product
from typing import Literal, NamedTuple

from dotgrid.document import Cell, Grid
from dotgrid.errors import InputError
from dotgrid.grid import Edge, Size, Square
from dotgrid.words import Text, say

Stroke = Literal["thin", "frame", "border", "wall"]
Around = tuple[Stroke, Stroke, Stroke, Stroke]
"""The strokes of a square, in the order of `SIDES`."""
SIDES = {"above": (-1, 0), "right": (0, 1), "below": (1, 0), "left": (0, -1)}


def cannot_show(grid: Grid, text: Text, cell: Cell | None = None) -> InputError:
    squares = [square for square in grid.size.squares() if grid.at(square) == cell]
    return InputError(text, grid.place, code="cannot-show", squares=squares)


def _sides_between(areas: Collection[Iterable[Square]], size: Size) -> set[Edge]:
    """The sides between two areas, or between an area and a square in none."""
    owner = {square: number for number, area in enumerate(areas) for square in area}
    return {(a, b) for a, b in size.edges() if owner.get(a) != owner.get(b)} if owner else set()


class BoxLines(NamedTuple):
    """The rows that have a box line above them, and the columns that have one on their left."""

    rows: frozenset[int]
    columns: frozenset[int]


def box_lines(grid: Grid) -> BoxLines:
    """For a format that writes rows, where a line can only run right across the grid."""
    sides = _sides_between(grid.boxes, grid.size)
    rows = frozenset(b.row for a, b in sides if a.column == b.column)
    columns = frozenset(b.column for a, b in sides if a.row == b.row)
    if len(sides) != len(rows) * grid.size.columns + len(columns) * grid.size.rows:
        raise cannot_show(grid, say("Only box lines that run right across a grid can be shown."))
    return BoxLines(rows, columns)


def split_at(run: range, lines: Collection[int]) -> list[range]:
    """A run of rows or columns, box by box."""
    inside = sorted(line for line in lines if line in run[1:])
    return [range(*ends) for ends in pairwise([run.start, *inside, run.stop])]


class Strokes:
    """A border goes round each region, each box and the outlined squares."""

    def __init__(self, grid: Grid) -> None:
        if grid.boxes and grid.regions:
            raise cannot_show(grid, say("Boxes and regions cannot be drawn on the same grid."))
        borders = _sides_between(grid.regions or grid.boxes, grid.size)
        borders |= _sides_between([grid.outlined], grid.size)
        self._inside: dict[tuple[tuple[int, int], ...], Stroke] = {
            side: "wall" if side in grid.walls else "border" if side in borders else "thin"
            for side in grid.size.edges()
        }

    def around(self, square: Square) -> Around:
        row, column = square
        return (
            self._inside.get(((row - 1, column), square), "frame"),
            self._inside.get((square, (row, column + 1)), "frame"),
            self._inside.get((square, (row + 1, column)), "frame"),
            self._inside.get(((row, column - 1), square), "frame"),
        )


class Part(NamedTuple):
    """The piece of a grid that one page holds."""

    rows: range
    columns: range

    @property
    def first(self) -> Square:
        return Square(self.rows[0], self.columns[0])

    @property
    def last(self) -> Square:
        return Square(self.rows[-1], self.columns[-1])

    def squares(self) -> list[Square]:
        return [Square(*place) for place in product(self.rows, self.columns)]


def cut(size: Size, most: Size) -> list[Part]:
    """The fewest even parts no larger than `most`, in reading order. The first is the largest."""
    down, across = bands(range(size.rows), most.rows), bands(range(size.columns), most.columns)
    return [Part(rows, columns) for rows, columns in product(down, across)]


def bands(run: range, most: int) -> list[range]:
    """The fewest even bands no longer than `most`."""
    even = even_bands(len(run), -(-len(run) // most)) if run else ()
    return [run[band.start : band.stop] for band in even]


def even_bands(total: int, count: int) -> Iterator[range]:
    for start, stop in pairwise(-(-total * band // count) for band in range(count + 1)):
        yield range(start, stop)
