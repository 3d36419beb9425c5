"""Feels a tactile PDF by position, in millimetres. It shares no code with the renderer."""

from collections import defaultdict
from io import BytesIO
from typing import NamedTuple

import pdfplumber

from tests.support.brf import column_number, number

MM = 25.4 / 72
DOT, DOT_PITCH, CELL_PITCH = 1.44, 2.34, 6.2
CUTTING_LINE = 0.2
BRF = " A1B'K2L@CIF/MSP\"E3H9O6R^DJG>NTQ,*5<-U8V.%[$+X!&;:4\\0Z7(_?W]#Y)="
MARKS = {"=": "@", "": "-"}


class Mark(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    width: float = 0
    is_broken: bool = False

    @property
    def middle(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2


def _mark(shape):
    box = (round(shape[side] * MM, 3) for side in ("x0", "top", "x1", "bottom"))
    is_broken = bool(shape["dash"] and shape["dash"][0])
    return Mark(*box, round(shape["linewidth"] * MM, 3), is_broken)


def pages(data):
    with pdfplumber.open(BytesIO(data)) as pdf:
        return [Page(page) for page in pdf.pages]


class Page:
    def __init__(self, page):
        self.size = (round(page.width * MM, 1), round(page.height * MM, 1))
        self.print = page.extract_text()
        self.letters = page.chars
        filled, lines = list(map(_mark, page.curves)), list(map(_mark, page.lines))
        self.dots = [mark for mark in filled if mark.right - mark.left < 5]
        (self.corner,) = [mark for mark in filled if mark.right - mark.left >= 5]
        self.cuts = [mark for mark in lines if mark.width == CUTTING_LINE]
        lines = [mark for mark in lines if mark.width != CUTTING_LINE]
        self.stripes = [x for x in lines if x.left != x.right and x.top != x.bottom]
        straight = [x for x in lines if x.left == x.right or x.top == x.bottom]
        self.ruler = [x for x in straight if x.top > self.size[1] - 25]
        self.lines = [x for x in straight if x not in self.ruler]
        self.xs = sorted({line.left for line in self.lines})
        self.ys = sorted({line.top for line in self.lines})

    @property
    def has_grid(self):
        """Shapes and pieces have no row numbers to their left."""
        return bool(self.lines) and not self.cuts and self.xs[0] > 20

    def dots_in(self, left, top, right, bottom):
        return [dot for dot in self.dots if left < dot.left < right and top < dot.top < bottom]

    def read(self, left, top, right):
        """A line of braille as BRF. A dot off the standard spacing fails the test."""
        cells = defaultdict(int)
        for dot in self.dots_in(left - 1, top - 1, right, top + 7):
            cell, across = divmod(dot.left - left + 0.5, CELL_PITCH)
            column, row = (across - 0.5) / DOT_PITCH, (dot.top - top) / DOT_PITCH
            assert (round(column, 2), round(row, 2)) in [(x, y) for x in (0, 1) for y in (0, 1, 2)]
            cells[int(cell)] += 1 << (3 * round(column) + round(row))
        return "".join(BRF[cells[cell]] for cell in range(max(cells, default=-1) + 1))

    def centred(self, x, y, cells=1):
        width = (cells - 1) * CELL_PITCH + DOT_PITCH + DOT
        return self.read(x - width / 2, y - DOT_PITCH - DOT / 2, x + width / 2)

    def text(self):
        """The heading, then any words. Lines are 10 mm apart."""
        last = self.size[1] - 28
        spans = [(9, self.ys[0] - 12), (self.ys[-1], last)] if self.lines else [(9, last)]
        lines = []
        for top, bottom in spans:
            while dots := self.dots_in(0, top, self.size[0], bottom):
                top = min(dot.top for dot in dots)
                lines.append(self.read(10, top, self.size[0]).strip())
                top += 9.9
        return " ".join(lines)

    def squares(self):
        """Each square's place by the braille labels, counted from 0, with its middle and side."""
        if not self.has_grid:
            return
        side = self.xs[1] - self.xs[0]
        rows = {self._row(y + side / 2): y + side / 2 for y in self.ys[:-1]}
        columns = {self._column(x + side / 2): x + side / 2 for x in self.xs[:-1]}
        for row, y in rows.items():
            for column, x in columns.items():
                yield (row, column), x, y, side

    def _row(self, y):
        # The number sign's left column has a dot, so it shows where the label starts.
        left = min(dot.left for dot in self.dots_in(0, y - 4, self.xs[0], y + 4))
        return number(self.read(left, y - DOT_PITCH - DOT / 2, self.xs[0])) - 1

    def _column(self, x):
        dots = self.dots_in(x - 6, self.ys[0] - 12, x + 6, self.ys[0])
        cells = 2 if min(dot.left for dot in dots) < x - 3 else 1
        return column_number(self.centred(x, self.ys[0] - 5 - DOT_PITCH - DOT / 2, cells)) - 1

    def line_at(self, x, y):
        (line,) = [z for z in self.lines if abs(z.middle[0] - x) + abs(z.middle[1] - y) < 0.1]
        return line


def grid(pages):
    """The rows of one grid, from all its parts. Every square must be there once."""
    marks = {}
    for page in pages:
        for place, x, y, _ in page.squares():
            assert place not in marks
            cell = page.centred(x, y)
            marks[place] = MARKS.get(cell, cell)
    rows, columns = max(marks)
    return tuple(tuple(marks[y, x] for x in range(columns + 1)) for y in range(rows + 1))
