"""The last line of a page, which says whose page it is and gives its number."""

from functools import cache

from dotgrid.render.braille.cells import Line
from dotgrid.render.braille.pages import EMPTY, Page, Surface
from dotgrid.render.braille.prose import Prose
from dotgrid.words import Text, literal, plain

_NUMBER_GAP = 3


class Footers:
    def __init__(self, prose: Prose, surface: Surface) -> None:
        self._prose, self._surface = prose, surface
        self._fitted = cache(self._fit)

    def finish(self, page: Page, name: Text, place: str) -> None:
        """Fills the page to its foot. A display gives no line to a footer."""
        page.name, surface = name, self._surface
        if not page.lines:
            return
        page.lines = (page.lines + [EMPTY] * surface.lines)[: surface.lines]
        if not surface.is_display:
            numeral = self._prose.code.number(page.number)
            room = surface.cells - len(numeral)
            line = self._fitted(name, place, room - _NUMBER_GAP)
            # Set in from the margin where it can be, so that it is not read as more of the text.
            indent = " " * min(
                (surface.cells - len(line.cells)) // 2, room - _NUMBER_GAP - len(line.cells)
            )
            page.lines[-1] = Line((indent + line.cells).ljust(room) + numeral, line.source)

    def _fit(self, name: Text, place: str, room: int) -> Line:
        """Cut short in print, so that no sign of capitals or emphasis is left open."""
        lines = self._prose.wrapped(name, place, room)
        words = plain(name).split()[: len(lines[0].source.split())] if len(lines) > 1 else []
        while len(lines) > 1 and words:
            shorter = literal(" ".join(words).rstrip(":,;"))
            lines = self._prose.wrapped(shorter, place, room)
            words.pop()
        return lines[0] if lines else EMPTY
