"""Shapes to feel, and pieces to cut out."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from dotgrid.document import Cutouts, Shape
from dotgrid.grid import Size, Square
from dotgrid.render.braille.grids import GridTable
from dotgrid.render.drawing import SIDES
from dotgrid.render.tactile.diagram import LABEL_GAP, THICK, THIN
from dotgrid.render.tactile.sheet import CELL_HEIGHT, Paper, Sheet, width_of

_DRAWN_SIDE, _BETWEEN_SHAPES = 13, 10
_PLAY = THICK / 2
"""A piece is this much smaller all round, so that it lies inside the thick lines."""
_BAR, _BAR_INSET = 0.8, 1.2


class Laid(NamedTuple):
    """A shape at its place on the page."""

    shape: Shape
    left: float
    top: float
    side: float
    is_cutout: bool

    @property
    def bottom(self) -> float:
        return self.top + self.side * self.shape.size.rows


def in_a_row(shapes: Sequence[Shape], paper: Paper, top: float) -> list[Laid]:
    """Each under its mark, and in further rows if the page is too narrow."""
    laid: list[Laid] = []
    left, top = paper.left, top + CELL_HEIGHT + LABEL_GAP
    for shape in shapes:
        width = _DRAWN_SIDE * shape.size.columns
        if laid and left + width > paper.right:
            left, top = paper.left, laid[-1].bottom + _BETWEEN_SHAPES + CELL_HEIGHT + LABEL_GAP
        laid.append(Laid(shape, left, top, _DRAWN_SIDE, is_cutout=False))
        left += width + _BETWEEN_SHAPES
    return laid


def packed(cutouts: Cutouts, paper: Paper, top: float, side: float) -> list[Laid]:
    """As many as one page holds, taking each shape in turn."""
    room = Size(int((paper.right - paper.left) / side), int((paper.bottom - top) / side))
    free, laid = set(room.squares()), []
    most = max(count for _, count in cutouts.counts)
    for turn, (shape, count) in product(range(most), cutouts.counts):
        if turn >= count:
            continue
        for row, column in room.squares():
            squares = {Square(row + down, column + along) for down, along in shape.squares}
            if squares <= free:
                free -= squares
                laid.append(Laid(shape, paper.left + column * side, top + row * side, side, True))
                break
    return laid


def draw_shape(sheet: Sheet, laid: Laid, table: GridTable) -> None:
    shape, left, top, side, is_cutout = laid
    mark = shape.mark.translate(table.signs)
    if not is_cutout:
        sheet.braille(mark, left + (side - width_of(1)) / 2, top - LABEL_GAP - CELL_HEIGHT)
        _draw_squares(sheet, laid)
        return
    for ends in _outline(laid, _PLAY):
        sheet.cutting_line(*ends)
    if len(shape.squares) == 1:
        _draw_tile(sheet, laid, mark)
        return
    # A piece gets turned, and turned braille is another letter. So it has only a shade's stripes.
    for row, column in sorted(shape.squares):
        sheet.stripes(left + column * side, top + row * side, side, is_marked=False)


def _draw_squares(sheet: Sheet, laid: Laid) -> None:
    shape, left, top, side, _ = laid
    for row, column in sorted(shape.squares):
        x, y = left + column * side, top + row * side
        if (row - 1, column) in shape.squares:
            sheet.line(x, y, x + side, y, THIN)
        if (row, column - 1) in shape.squares:
            sheet.line(x, y, x, y + side, THIN)
    for ends in _outline(laid, 0):
        sheet.line(*ends, THICK)


def _draw_tile(sheet: Sheet, laid: Laid, mark: str) -> None:
    """A bar along its foot tells which way up it is, and tells it from a clue."""
    _, left, top, side, _ = laid
    inset = _PLAY + _BAR_INSET
    foot = top + side - inset
    sheet.line(left + inset, foot, left + side - inset, foot, _BAR)
    sheet.braille(mark, left + (side - width_of(1)) / 2, (top + foot - CELL_HEIGHT) / 2 - _BAR)


def _outline(laid: Laid, inset: float) -> Iterator[tuple[float, float, float, float]]:
    """The ends of each line round the shape."""
    squares, half = laid.shape.squares, laid.side / 2
    for (row, column), (down, along) in product(sorted(squares), SIDES.values()):
        if (row + down, column + along) in squares:
            continue
        x = laid.left + column * laid.side + half + along * (half - inset)
        y = laid.top + row * laid.side + half + down * (half - inset)
        ends = []
        for end_down, end_along in ((along, down), (-along, -down)):
            reach = half
            if (row + end_down, column + end_along) not in squares:
                reach -= inset
            elif (row + end_down + down, column + end_along + along) in squares:
                reach += inset
            ends.append((x + end_along * reach, y + end_down * reach))
        yield (*ends[0], *ends[1])
