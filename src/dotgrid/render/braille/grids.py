"""Grids through the project's own table: one cell for each square, in a frame."""

from functools import cache
from string import digits

from dotgrid.document import Cell, Grid
from dotgrid.grid import ALPHABET, column_name
from dotgrid.render import marks
from dotgrid.render.braille import liblouis, tables
from dotgrid.render.braille.cells import Line, from_brf
from dotgrid.render.drawing import box_lines, cannot_show, even_bands, split_at
from dotgrid.words import plain, say

OPEN = Line(from_brf('""=;;;'))
CLOSE = Line(from_brf('""=;\''))
_FRAME_LINES = 4
"""The two ends, the column letters and the rule."""
_LEAST_MARGIN = 4
_MARKS = frozenset(ALPHABET + digits)


class GridTable:
    def __init__(self) -> None:
        louis, table = liblouis.load(), tables.grid_table()
        self.label = cache(lambda name: louis.translate(table, name).cells)
        """A column's letters, or a row's number with its number sign."""
        # A square has room for a digit's own cell alone, which comes after the number sign.
        self.signs = {ord(sign): self.label(sign)[-1] for sign in (*_MARKS, *"@-#*|=+")}

    def written(self, grid: Grid) -> dict[Cell, str]:
        """Each cell's print, which `signs` is then sure to turn into braille."""
        marked = sorted(cell for cell in grid.distinct_cells if cell.mark)
        for cell in marked:
            if cell.mark not in _MARKS:
                text = say('A braille grid has no cell for the mark "{mark}".', mark=cell.mark)
                raise cannot_show(grid, text, cell)
        if len({cell.mark.isdigit() for cell in marked}) > 1:
            raise cannot_show(grid, say("A braille grid cannot tell digits from letters."))
        return marks.written(grid)


class Frames:
    """One grid, whole or in parts."""

    def __init__(self, grid: Grid, table: GridTable) -> None:
        self._grid, self._table = grid, table
        self._written, self._lines = table.written(grid), box_lines(grid)

    def frame(self, columns: range, rows: range) -> list[Line]:
        """A square starts in the same cell as its column's letters."""
        boxes = self._boxes(columns)
        margin, width = self._margin(rows), marks.column_width(self._written, columns)

        def line(number: str, row: str) -> Line:
            label = self._table.label(number) if number else ""
            cells = label.ljust(margin) + row.translate(self._table.signs)
            return Line(cells, f"{number} {row}".lstrip(), aligned=True)

        lines = [
            line("", marks.aligned([list(map(column_name, box)) for box in boxes], width, " ")),
            Line(" " * margin + rule(self._span(columns))),
        ]
        for row in rows:
            if row in self._lines.rows:
                lines.append(line("", marks.box_line(boxes, width)))
            cells = self._grid.cells[row]
            written = [[self._written[cells[column]] for column in box] for box in boxes]
            lines.append(line(str(row + 1), marks.aligned(written, width, "|")))
        return [
            OPEN._replace(source=plain(say("[Grid starts]"))),
            *lines,
            CLOSE._replace(source=plain(say("[Grid ends]"))),
        ]

    def height(self, rows: range) -> int:
        return _FRAME_LINES + len(rows) + len(self._lines.rows.intersection(rows))

    def column_bands(self, cells: int) -> list[range]:
        """The fewest even runs of columns that each fit a line."""
        total, rows = self._grid.size
        room = cells - self._margin(range(rows))
        splits = (list(even_bands(total, count)) for count in range(1, total + 1))
        return next(bands for bands in splits if all(self._span(band) <= room for band in bands))

    def _boxes(self, columns: range) -> list[range]:
        """A box line at the cut between two parts opens the second, so that it is not lost."""
        boxes = split_at(columns, self._lines.columns)
        return [range(0), *boxes] if columns.start in self._lines.columns else boxes

    def _margin(self, rows: range) -> int:
        return max(_LEAST_MARGIN, len(self._table.label(str(rows.stop))) + 1)

    def _span(self, columns: range) -> int:
        return len(marks.box_line(self._boxes(columns), marks.column_width(self._written, columns)))


def rule(cells: int) -> str:
    return from_brf('"' + "3" * (cells - 1))
