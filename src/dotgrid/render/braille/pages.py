"""Lines into pages. No grid crosses a page, and no heading ends one."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from dotgrid.document import Grid, Heading
from dotgrid.render.braille.cells import Line
from dotgrid.render.layout import PageSize
from dotgrid.words import Text

MOST_DISPLAY_LINES = 12
EMPTY = Line()


class PageTooSmallError(Exception):
    pass


@dataclass(slots=True, eq=False, repr=False)
class Chunk:
    """Lines that belong together, with what they ask of the page."""

    lines: Sequence[Line]
    blank_before: bool = False
    blank_after: bool = False
    keep_with_next: bool = False
    whole: bool = False
    is_snug: bool = False
    """It can spare no blank line above it, whatever is there."""
    faces_next: bool = False
    """On two-sided paper it takes a left-hand page, so that the next page lies beside it."""
    shows: Heading | Grid | None = None
    part: Text = field(default_factory=Text)
    """Which part of its grid it is, if the grid is cut."""


@dataclass(slots=True, eq=False, repr=False)
class Page:
    number: int
    lines: list[Line] = field(default_factory=list)
    """A blank side has none. The page number's print is not in the last line's source."""
    chunks: list[Chunk] = field(default_factory=list)
    """Those that start here."""
    name: Text = field(default_factory=Text)
    """Whose page it is."""


class Surface:
    """What a page is: a side of paper, or a screenful of a multi-line display."""

    def __init__(
        self,
        size: PageSize,
        spacing: int = 1,
        interpoint: bool = False,
        *,
        is_display: bool = False,
    ) -> None:
        self.cells, self.lines = size
        self.spacing = spacing
        self.is_display = is_display or size.lines <= MOST_DISPLAY_LINES
        self.is_short_of_lines = self.is_display or spacing > 1
        self.is_two_sided = interpoint and not self.is_display
        self.room = size.lines + spacing - 1 if self.is_display else size.lines - 1
        """Paper keeps its last line for the name and number. A screen's needs no blank below."""

    def spaced(self, lines: Sequence[Line]) -> Sequence[Line]:
        if self.spacing == 1:
            return lines
        return [each for line in lines for each in ((line, EMPTY) if line.cells else (line,))]

    def height(self, chunks: Sequence[Chunk]) -> int:
        """The lines that these chunks fill from the top of a page."""
        height = sum(map(_gap, chunks, chunks[1:]))
        for chunk in chunks:
            height += len(self.spaced(chunk.lines))
        return height

    def holds(self, chunks: Sequence[Chunk]) -> bool:
        return self.height(chunks) <= self.room


def _gap(above: Chunk | None, below: Chunk) -> bool:
    """Whether a blank line must be put between them."""
    if above is None or below.is_snug or not (above.blank_after or below.blank_before):
        return False
    return bool(above.lines[-1].cells and below.lines[0].cells)


def paginate(chunks: Iterable[Chunk], surface: Surface, first: int) -> list[Page]:
    """From the top of page `first`."""
    paginator = _Paginator(surface, first)
    for group in _kept_together(chunks):
        paginator.place(group)
    return paginator.pages if paginator.pages[-1].lines else paginator.pages[:-1]


class _Paginator:
    def __init__(self, surface: Surface, first: int) -> None:
        self._surface = surface
        self._page = Page(first)
        self._above: Chunk | None = None
        self.pages = [self._page]

    def place(self, group: list[Chunk]) -> None:
        *headings, last = group
        if headings or last.whole:
            kept = last if last.whole else Chunk(last.lines[:1], last.blank_before)
            height = self._surface.height([*headings, kept])
            if headings and last.whole and height > self._surface.room:
                self.place(headings)
                self.place([last])
                return
            needed = _gap(self._above, group[0]) + height
            if self._page.lines and len(self._page.lines) + needed > self._surface.room:
                self._turn()
        if last.faces_next and self._surface.is_two_sided and self._page.number % 2:
            self._turn()
        for chunk in group:
            self._add(chunk)

    def _add(self, chunk: Chunk) -> None:
        surface, gap = self._surface, _gap(self._above, chunk)
        if len(self._page.lines) + gap + surface.spacing > surface.room:
            self._turn()
        elif gap:
            self._page.lines.append(EMPTY)
        self._page.chunks.append(chunk)
        if surface.spacing == 1 and len(self._page.lines) + len(chunk.lines) <= surface.room:
            self._page.lines += chunk.lines
        else:
            for line in chunk.lines:
                spaced = surface.spaced([line])
                if len(self._page.lines) + len(spaced) > surface.room:
                    self._turn()
                self._page.lines += spaced
        self._above = chunk

    def _turn(self) -> None:
        self._page, self._above = Page(self._page.number + 1), None
        self.pages.append(self._page)


def _kept_together(chunks: Iterable[Chunk]) -> Iterator[list[Chunk]]:
    group: list[Chunk] = []
    for chunk in chunks:
        group.append(chunk)
        if not chunk.keep_with_next:
            yield group
            group = []
    if group:
        yield group
