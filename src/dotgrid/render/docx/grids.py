"""Grids and shapes as Word tables."""

from collections.abc import Iterator
from functools import cache
from itertools import count

from dotgrid.document import Cell, Grid, Shape, Shapes
from dotgrid.grid import HOLE, Square, column_name
from dotgrid.render.docx.markup import KEEP_NEXT, cell, fill, paragraph, row, run, table, value
from dotgrid.render.drawing import Around, Part, Strokes
from dotgrid.render.large_print import ink
from dotgrid.render.large_print.paper import WIDTH, Paper, Printed
from dotgrid.render.legend import legend, unseen
from dotgrid.words import plain, say

_LINES = {"thin": ("single", 6), "wall": ("double", 12)}
"""Each with its width in eighths of a point."""
_THICKEST = 48
_POINTS_IN_A_MILLIMETRE = 72 / 25.4


class Drawer:
    def __init__(self, paper: Paper, colours: ink.Colours) -> None:
        self._paper, self._colours = paper, colours
        self._bookmarks = count(1)
        self._square = cache(self._drawn_square)

    def grid(self, grid: Grid, printed: Printed) -> Iterator[str]:
        """Only a whole board has the style by which dotgrid reads it back as a puzzle."""
        strokes, parts = Strokes(grid), printed.parts
        if printed.is_overleaf:
            yield paragraph("", "Gap", "<w:pageBreakBefore/>")
        for part, caption in self._paper.captioned(parts):
            title, style = ink.GRID_NAMES[grid.role], "Illustration"
            if len(parts) > 1:
                title = caption
                yield paragraph(run(plain(title)), "Caption")
            if grid.role == "puzzle":
                style = "PuzzleGrid" if len(parts) == 1 else "PuzzlePart"
            widths = [printed.label, *[printed.side] * len(part.columns)]
            rows = self._rows(grid, strokes, part, printed.side)
            yield table(rows, widths, style, title, legend([grid], unseen))

    def header_mark(self) -> str:
        """By a bookmark of this name, JAWS and NVDA speak a cell's row and column headings."""
        number = next(self._bookmarks)
        return (
            f'<w:bookmarkStart w:id="{number}" w:name="Title_{number}"/>'
            f'<w:bookmarkEnd w:id="{number}"/>'
        )

    def _rows(self, grid: Grid, strokes: Strokes, part: Part, side: float) -> Iterator[str]:
        letters = (_label(run(column_name(column))) for column in part.columns)
        yield row([_label(self.header_mark()), *letters], is_header=True)
        in_corner = ink.is_to_shade(grid)
        points = self._paper.points
        if not in_corner:
            points = max(points, int(side / 2 * _POINTS_IN_A_MILLIMETRE))
        is_bold = grid.role != "working copy" and not in_corner
        for number in part.rows:
            keep = "" if number == part.rows[-1] else KEEP_NEXT
            squares = (
                self._square(grid.at(at), strokes.around(at), points, is_bold, in_corner, keep)
                for at in (Square(number, column) for column in part.columns)
            )
            yield row([_label(run(str(number + 1)), keep), *squares], height=side)

    def _drawn_square(
        self, content: Cell, strokes: Around, points: int, is_bold: bool, in_corner: bool, keep: str
    ) -> str:
        thick = ("single", min(_THICKEST, 14 + points))
        above, right, below, left = (_LINES.get(stroke, thick) for stroke in strokes)
        properties = self._borders(top=above, left=left, bottom=below, right=right)
        look, mark = "", content.mark
        if content.type == "entry":
            look = "<w:i/>"
        elif is_bold:
            look = "<w:b/>"
        if content.type == "hole":
            # Its sign is for a screen reader, and for reading the file back.
            properties, mark = properties + fill(self._colours.ink), HOLE
        elif content.type == "shade":
            properties += fill(self._colours.shade)
        if not in_corner:
            properties += value("vAlign", "center")
        runs = mark and run(mark, look + value("sz", 2 * points))
        return cell(paragraph(runs, "Corner" if in_corner else "Square", keep), properties)

    def _borders(self, colour: str = "", **sides: tuple[str, int]) -> str:
        lines = "".join(
            f'<w:{side} w:val="{kind}" w:sz="{width}" w:color="{colour or self._colours.ink}"/>'
            for side, (kind, width) in sides.items()
        )
        return f"<w:tcBorders>{lines}</w:tcBorders>"

    def shapes(self, block: Shapes) -> str:
        """One table, with an empty column between two shapes."""
        columns: list[tuple[Shape, int]] = [
            (shape, column) for shape in block.shapes for column in range(shape.size.columns + 1)
        ][:-1]
        side = min(1.4 * self._paper.em, WIDTH / len(columns))
        gaps = dict.fromkeys(("top", "left", "bottom", "right"), ("single", 12))
        solid = self._borders(self._colours.paper, **gaps) + fill(self._colours.ink)
        marks = (
            cell(
                paragraph(run(shape.mark, "<w:b/>"), "Corner", KEEP_NEXT),
                value("gridSpan", sum(owner is shape for owner, _ in columns)),
            )
            for shape in block.shapes
        )
        rows = [row(marks, is_header=True)]
        for number in range(max(shape.size.rows for shape in block.shapes)):
            squares = (
                cell(paragraph("", "Gap", KEEP_NEXT), solid if (number, at) in x.squares else "")
                for x, at in columns
            )
            rows.append(row(squares, height=side))
        about = say("The words that follow describe each shape.")
        return table(rows, [side] * len(columns), "Illustration", say("Drawings of shapes"), about)


def _label(runs: str, keep: str = KEEP_NEXT) -> str:
    return cell(paragraph(runs, "Square", keep), value("vAlign", "center"))
