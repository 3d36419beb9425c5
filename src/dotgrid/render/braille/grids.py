"""Grids through the project's own table: one cell for each square."""

from collections.abc import Sequence
from functools import cache
from string import digits

from dotgrid.document import Cell, Grid, Shape
from dotgrid.grid import ALPHABET, Square, column_name
from dotgrid.render import marks
from dotgrid.render.braille import liblouis, tables
from dotgrid.render.braille.cells import BLANK, Line, Word, from_brf
from dotgrid.render.drawing import Part, box_lines, cannot_show, even_bands, split_at
from dotgrid.words import Text, plain, say

FULL_CELL = from_brf("=")
_LEAST_MARGIN, _SHAPE_GAP = 4, 4
_MARKS = frozenset(ALPHABET + digits)


class GridTable:
    def __init__(self) -> None:
        louis, table = liblouis.load(), tables.grid_table()
        self.label = cache(lambda name: louis.translate(table, name).cells)
        """A column's letters, or a row's number with its number sign."""
        # A square has room for a digit's own cell alone, which comes after the number sign.
        signs = [*sorted(_MARKS), *"@-#*|=+"]
        words = self.label(" ".join(signs)).split(BLANK)
        self.signs = {ord(sign): word[-1] for sign, word in zip(signs, words, strict=True)}
        self.signs[ord(" ")] = " "  # It would stay anyway, but only after a slow failed search.
        self.about_rule = described(say("A line under the column letters"))
        self.about_box = described(say("A line between boxes"))

    def written(self, grid: Grid) -> dict[Cell, str]:
        """Each cell's print, which `signs` is then sure to turn into braille."""
        used = {cell.mark for cell in grid.distinct_cells if cell.mark}
        if lacking := used - _MARKS:
            cell = min(cell for cell in grid.distinct_cells if cell.mark in lacking)
            text = say('A braille grid has no cell for the mark "{mark}".', mark=cell.mark)
            raise cannot_show(grid, text, cell)
        if len(set(map(str.isdigit, used))) > 1:
            raise cannot_show(grid, say("A braille grid cannot tell digits from letters."))
        return marks.written(grid)


class GridLines:
    """One grid's lines, whole or in parts."""

    def __init__(self, grid: Grid, table: GridTable) -> None:
        self._grid, self._table = grid, table
        self._written = table.written(grid)
        self.boxes = box_lines(grid)

    def lines(self, part: Part, *, ruled: bool, tight: bool = False) -> list[Line]:
        """A square starts in the same cell as its column's letters.

        Where it is `tight` no line parts two rows of boxes, and the lower row has the crossings.
        """
        boxes, table, mark = self._boxes(part.columns), self._table, self._written.__getitem__
        margin, width = self._margin(part.rows), marks.column_width(self._written, part.columns)
        names = marks.aligned([list(map(column_name, box)) for box in boxes], width, " ")
        between = marks.box_line(boxes, width)
        lines = [Line(" " * margin + names.translate(table.signs), names)]
        if ruled:
            lines.append(Line(" " * margin + rule(len(between)), table.about_rule))
        for row in part.rows:
            opens_box, cells = row in self.boxes.rows, self._grid.cells[row]
            if opens_box and not tight:
                lines.append(Line(" " * margin + between.translate(table.signs), table.about_box))
            written = [map(mark, cells[box.start : box.stop]) for box in boxes]
            squares = marks.aligned(written, width, "+" if opens_box and tight else "|")
            number = str(row + 1)
            braille = table.label(number).ljust(margin) + squares.translate(table.signs)
            lines.append(Line(braille, f"{number} {squares}"))
        return lines

    def width(self, columns: range) -> int:
        """With the widest of the row numbers."""
        between = marks.box_line(self._boxes(columns), marks.column_width(self._written, columns))
        return self._margin(range(len(self._grid.cells))) + len(between)

    def _boxes(self, columns: range) -> list[range]:
        """A box line at the cut between two parts opens the second, so that it is not lost."""
        boxes = split_at(columns, self.boxes.columns)
        return [range(0), *boxes] if columns.start in self.boxes.columns else boxes

    def _margin(self, rows: range) -> int:
        return max(_LEAST_MARGIN, len(self._table.label(str(rows.stop))) + 1)


def side_by_side(shapes: Sequence[tuple[Word, Shape]], cells: int) -> list[list[Line]]:
    """Each shape in full cells under its name, in as few rows of shapes as fit a line."""
    for count in range(1, len(shapes) + 1):
        bands = [_drawn(shapes[band.start : band.stop]) for band in even_bands(len(shapes), count)]
        if all(len(line.cells) <= cells for band in bands for line in band):
            break
    return bands


def _drawn(shapes: Sequence[tuple[Word, Shape]]) -> list[Line]:
    names, rows = "", [""] * max(shape.size.rows for _, shape in shapes)
    for name, shape in shapes:
        left = max(map(len, [names, *rows])) + _SHAPE_GAP if names else 0
        names = names.ljust(left) + name.cells
        for row in range(shape.size.rows):
            filled = (Square(row, column) in shape.squares for column in range(shape.size.columns))
            drawn = " ".join(FULL_CELL if is_filled else " " for is_filled in filled)
            rows[row] = (rows[row].ljust(left) + drawn).rstrip()
    return [
        Line(names, " ".join(name.source for name, _ in shapes)),
        *(Line(row, row.replace(FULL_CELL, "■")) for row in rows),
    ]


def rule(cells: int) -> str:
    return from_brf('"' + "3" * (cells - 1))


def described(sign: Text) -> str:
    """The print under a sign that print lacks."""
    return f"[{plain(sign)}]"
