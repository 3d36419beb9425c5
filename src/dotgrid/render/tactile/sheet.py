"""Marks on swell paper. Every length is in millimetres, from the top left of the page."""

import unicodedata
from collections.abc import Callable, Iterable
from io import BytesIO
from typing import NamedTuple

from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from dotgrid.render.braille.cells import BLANK
from dotgrid.words import Text, current_language, plain, printable, say

DOT, DOT_PITCH, CELL_PITCH, LINE_PITCH = 1.44, 2.34, 6.2, 10
CELL_HEIGHT = 2 * DOT_PITCH + DOT
RULER_CM = 5

_MARGIN = 10
_FOOT = 19
"""The ruler's line and the line of print, with a gap above each."""
_MARK = 10
_CLEARING = 3
_CUTTING_LINE = 0.2
_STRIPE, _STRIPE_PITCH, _STRIPE_INSET = 0.4, 2.2, 1.6
_FONT, _FONT_SIZE = "Helvetica", 3
_PRINT_INK = (1, 0.55, 0, 0)
"""A blue with no black in it, as cyan, magenta, yellow and black."""
_SQUARE_ENDS, _CUT_ENDS = 2, 0
_EVEN_ODD = 0


def width_of(cells: int) -> float:
    return (cells - 1) * CELL_PITCH + DOT_PITCH + DOT


class Paper(NamedTuple):
    """Its `left`, `top`, `right` and `bottom` bound the room for headings, grids and words."""

    width: float
    height: float
    left: float = _MARGIN
    top: float = _MARGIN

    @property
    def right(self) -> float:
        return self.width - _MARGIN

    @property
    def bottom(self) -> float:
        return self.height - _MARGIN - _FOOT

    @property
    def cells(self) -> int:
        return int((self.right - self.left - width_of(1)) / CELL_PITCH) + 1

    @property
    def cells_beside_mark(self) -> int:
        return self.cells - 3

    def lines_from(self, top: float) -> int:
        return max(0, int((self.bottom - top - CELL_HEIGHT) // LINE_PITCH) + 1)


PAPERS = {"letter": Paper(215.9, 279.4), "a4": Paper(210, 297)}


class Sheet:
    def __init__(self, paper: Paper, title: Text) -> None:
        self._paper, self._file = paper, BytesIO()
        size = (paper.width * mm, paper.height * mm)
        self._canvas = Canvas(
            self._file,
            size,
            invariant=True,
            pageCompression=True,
            lang=current_language().document_tag,
        )
        self._canvas.setTitle(printable(plain(title)))
        self._canvas.setAuthor("")
        self._canvas.setSubject(plain(say("Tactile diagram for swell paper. Print at 100%.")))
        self._canvas.setCreator("dotgrid")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._stamps: set[str] = set()

    def turn(self) -> None:
        self._canvas.showPage()

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def _point(self, x: float, y: float) -> tuple[float, float]:
        return x * mm, (self._paper.height - y) * mm

    def _stamp(self, name: str, draw: Callable[[], None], x: float, y: float) -> None:
        """A shape is stored once, however many thousand times a book uses it.

        `draw` works in points, upward from the shape's bottom left, which goes at x and y.
        """
        canvas = self._canvas
        if name not in self._stamps:
            self._stamps.add(name)
            canvas.beginForm(name)
            draw()
            canvas.endForm()
        canvas.saveState()
        canvas.translate(*self._point(x, y))
        canvas.doForm(name)
        canvas.restoreState()

    def braille(self, cells: str, left: float, top: float) -> None:
        for position, cell in enumerate(cells):
            if cell not in (" ", BLANK):
                self._cell(ord(cell) - ord(BLANK), left + position * CELL_PITCH, top)

    def _cell(self, dots: int, left: float, top: float) -> None:
        def draw() -> None:
            for column, row in (divmod(bit, 3) for bit in range(6) if dots >> bit & 1):
                x, y = column * DOT_PITCH + DOT / 2, (2 - row) * DOT_PITCH + DOT / 2
                self._canvas.circle(x * mm, y * mm, DOT / 2 * mm, stroke=0, fill=1)

        self._stamp(f"c{dots}", draw, left, top + CELL_HEIGHT)

    def lines(self, lines: Iterable[str], top: float) -> None:
        for position, cells in enumerate(lines):
            self.braille(cells, self._paper.left, top + position * LINE_PITCH)

    def line(
        self, x: float, y: float, to_x: float, to_y: float, width: float, ends: int = _SQUARE_ENDS
    ) -> None:
        self._canvas.setLineWidth(width * mm)
        self._canvas.setLineCap(ends)
        self._canvas.line(*self._point(x, y), *self._point(to_x, to_y))

    def broken_line(
        self, x: float, y: float, to_x: float, to_y: float, width: float, dash: float, gap: float
    ) -> None:
        """It starts and ends with half a gap."""
        self._canvas.setDash([dash * mm, gap * mm], (dash + gap / 2) * mm)
        self.line(x, y, to_x, to_y, width, _CUT_ENDS)
        self._canvas.setDash([])

    def cutting_line(self, x: float, y: float, to_x: float, to_y: float) -> None:
        self._canvas.saveState()
        self._canvas.setStrokeColorCMYK(*_PRINT_INK)
        self.line(x, y, to_x, to_y, _CUTTING_LINE)
        self._canvas.restoreState()

    def stripes(self, left: float, top: float, side: float, *, is_marked: bool = True) -> None:
        """Lines, since a dotted texture would feel like braille. A mark gets a clearing."""
        canvas = self._canvas

        def draw() -> None:
            width, height = width_of(1) + 2 * _CLEARING, CELL_HEIGHT + 2 * _CLEARING
            band = canvas.beginPath()
            band.rect(*[_STRIPE_INSET * mm] * 2, *[(side - 2 * _STRIPE_INSET) * mm] * 2)
            corner = ((side - width) / 2 * mm, (side - height) / 2 * mm)
            if is_marked:
                band.roundRect(*corner, width * mm, height * mm, _CLEARING * mm)
            canvas.clipPath(band, stroke=0, fillMode=_EVEN_ODD)
            canvas.setLineWidth(_STRIPE * mm)
            canvas.setLineCap(_CUT_ENDS)
            for step in range(1, int(2 * side / _STRIPE_PITCH) + 1):
                reach = step * _STRIPE_PITCH
                near, far = max(0, reach - side) * mm, min(reach, side) * mm
                canvas.line(near, far, far, near)

        self._stamp(f"stripes{side}{is_marked}", draw, left, top + side)

    def corner_mark(self) -> None:
        right, top = self._paper.right, self._paper.top
        triangle = self._canvas.beginPath()
        triangle.moveTo(*self._point(right - _MARK, top))
        triangle.lineTo(*self._point(right, top))
        triangle.lineTo(*self._point(right, top + _MARK))
        triangle.close()
        self._canvas.drawPath(triangle, stroke=0, fill=1)

    def ruler(self, label: str) -> None:
        left, top = self._paper.left, self._paper.bottom + 6
        base, right = top + CELL_HEIGHT, left + 10 * RULER_CM
        self.line(left, base, right, base, 0.5)
        for tick in range(RULER_CM + 1):
            x = left + 10 * tick
            self.line(x, base, x, top if tick in (0, RULER_CM) else base - 3, 0.5)
        self.braille(label, right + 5, top)

    def page_number(self, cells: str) -> None:
        self.braille(cells, self._paper.right - width_of(len(cells)), self._paper.bottom + 6)

    def print_line(self, title: Text, where: Text) -> None:
        """For a helper to sort the sheets. It is the only print, and lies below all the braille."""
        ruler, place = plain(say("Ruler: {n} cm at 100%.", n=RULER_CM)), plain(where)
        advice = f"{ruler} {place[0].upper()}{place[1:]}"
        paper, canvas = self._paper, self._canvas
        room = paper.right - paper.left - stringWidth(advice, _FONT, _FONT_SIZE) - 5
        canvas.setFillColorCMYK(*_PRINT_INK)
        canvas.setFont(_FONT, _FONT_SIZE * mm)
        baseline = paper.height - _MARGIN + 1
        canvas.drawString(*self._point(paper.left, baseline), _fitted(plain(title), room))
        canvas.drawRightString(*self._point(paper.right, baseline), advice)


def _fitted(title: str, room: float) -> str:
    """In the letters that every PDF reader has, with dots for what there is no room for."""
    letters = "".join(map(_in_font, unicodedata.normalize("NFC", printable(title))))
    shown, keep = letters, min(len(letters), 100)
    while stringWidth(shown, _FONT, _FONT_SIZE) > room:
        keep -= 1
        shown = f"{letters[: keep * 2 // 3]}...{letters[-(keep // 3) :]}"
    return shown


def _in_font(letter: str) -> str:
    forms = (letter, unicodedata.normalize("NFKD", letter))
    return next(filter(None, (x.encode("cp1252", "ignore").decode("cp1252") for x in forms)), "?")
