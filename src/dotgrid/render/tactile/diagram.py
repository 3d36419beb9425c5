"""A grid in raised lines and braille, cut into parts where a page cannot hold it."""

from collections.abc import Callable
from typing import NamedTuple

from dotgrid.document import Grid
from dotgrid.grid import Size, Square, column_name
from dotgrid.render.braille.grids import GridTable
from dotgrid.render.drawing import Part, Stroke, Strokes, cut
from dotgrid.render.tactile.sheet import CELL_HEIGHT, Paper, Sheet, width_of

LEAST_SIDE = 15
"""Leaves a finger 3 mm between a letter and a border."""
LEAST_CROWDED_SIDE = 19
"""Leaves about as much between a letter and stripes, or round a clue and its sign."""
LARGEST_SIDE = 22
THIN, THICK = 0.5, 2
LABEL_GAP = 5
_WALL_DASHES = 3
_WALL_GAP = 2


class Diagram(NamedTuple):
    grid: Grid
    strokes: Strokes
    part: Part
    side: float
    left: float
    top: float

    @property
    def bottom(self) -> float:
        return self.top + self.side * len(self.part.rows)

    def corner(self, square: Square) -> tuple[float, float]:
        """The square's top left."""
        return (
            self.left + self.side * (square.column - self.part.columns.start),
            self.top + self.side * (square.row - self.part.rows.start),
        )


def diagrams(grid: Grid, paper: Paper, top: float, largest: float) -> list[Diagram]:
    """The parts, all at one scale so that they can be laid side by side. Squares never shrink."""
    number_cells = len(str(grid.size.rows)) + 1
    left = paper.left + width_of(number_cells) + LABEL_GAP
    top += CELL_HEIGHT + LABEL_GAP
    width, height = paper.right - left, paper.bottom - top
    least = LEAST_CROWDED_SIDE if grid.features & {"shade mark", "entry"} else LEAST_SIDE
    parts = cut(grid.size, Size(int(width / least), int(height / least)))
    rows, columns = map(len, parts[0])
    side = int(min(largest, width / columns, height / rows))
    strokes = Strokes(grid)
    return [Diagram(grid, strokes, part, side, left, top) for part in parts]


def draw_part(sheet: Sheet, diagram: Diagram, table: GridTable) -> None:
    """A blank is left bare, to take a counter or a tile."""
    _labels(sheet, diagram, table.label)
    written = table.written(diagram.grid)
    side, last = diagram.side, diagram.part.last
    for square in diagram.part.squares():
        x, y = diagram.corner(square)
        cell = diagram.grid.at(square)
        if cell.type == "shade":
            sheet.stripes(x, y, side)
        if cell.mark or cell.type == "hole":
            cells = written[cell].translate(table.signs)
            left, top = x + (side - width_of(len(cells))) / 2, y + (side - CELL_HEIGHT) / 2
            sheet.braille(cells, left, top)
        above, right, below, before = diagram.strokes.around(square)
        _side(sheet, above, x, y, side, 0)
        _side(sheet, before, x, y, 0, side)
        if square.row == last.row:
            _side(sheet, below, x, y + side, side, 0)
        if square.column == last.column:
            _side(sheet, right, x + side, y, 0, side)


def _labels(sheet: Sheet, diagram: Diagram, cells: Callable[[str], str]) -> None:
    part, side = diagram.part, diagram.side
    for position, column in enumerate(part.columns):
        label = cells(column_name(column))
        x = diagram.left + position * side + (side - width_of(len(label))) / 2
        sheet.braille(label, x, diagram.top - LABEL_GAP - CELL_HEIGHT)
    for position, row in enumerate(part.rows):
        label = cells(str(row + 1))
        y = diagram.top + position * side + (side - CELL_HEIGHT) / 2
        sheet.braille(label, diagram.left - LABEL_GAP - width_of(len(label)), y)


def _side(sheet: Sheet, stroke: Stroke, x: float, y: float, along: float, down: float) -> None:
    if stroke == "wall":
        dash = (along + down) / _WALL_DASHES - _WALL_GAP
        sheet.broken_line(x, y, x + along, y + down, THICK, dash, _WALL_GAP)
    else:
        sheet.line(x, y, x + along, y + down, THIN if stroke == "thin" else THICK)
