"""A grid onto pages: whole where it can be, and else in the fewest parts."""

from collections.abc import Collection, Iterator, Sequence
from itertools import product

from dotgrid.document import Grid
from dotgrid.grid import column_name
from dotgrid.render.braille.cells import Line, from_brf
from dotgrid.render.braille.grids import GridLines, GridTable, described
from dotgrid.render.braille.pages import EMPTY, Chunk, PageTooSmallError, Surface
from dotgrid.render.braille.prose import Prose
from dotgrid.render.drawing import Part, even_bands, split_at
from dotgrid.words import Letter, Text, say

OPEN, CLOSE = from_brf('""=;;;'), from_brf('""=;\'')


class Fitter:
    def __init__(self, prose: Prose, surface: Surface) -> None:
        self._prose, self._surface, self._table = prose, surface, GridTable()
        self.is_framed = prose.code.is_contracted_ueb and not surface.is_display
        """Only there do the signs round an uncontracted passage earn their lines."""
        self._is_ruled = not surface.is_display
        self.has_parts = self.has_tight_boxes = self.has_bare_grid = False
        self._opening = Line(OPEN, described(say("The grid starts")))
        self._closing = Line(CLOSE, described(say("The grid ends")))

    def chunks(self, grid: Grid, above: Sequence[Chunk] = ()) -> list[Chunk]:
        """Where lines are few, it is trimmed to stay with what is `above` it."""
        drawn = GridLines(grid, self._table)
        columns, rows = grid.size
        if drawn.width(range(columns)) <= self._surface.cells:
            for lead in (above, ()) if above and self._surface.is_short_of_lines else ((),):
                if whole := self._whole(grid, drawn, lead):
                    return [whole]
        self.has_parts = True
        across = next(
            bands
            for bands in _cuts(columns, drawn.boxes.columns)
            if max(map(drawn.width, bands)) <= self._surface.cells
        )
        for down in _cuts(rows, drawn.boxes.rows):
            parts = [Part(*part) for part in product(down, across)]
            if chunks := self._in_parts(grid, drawn, parts):
                chunks[0].faces_next = len(chunks) == 2 and not self._surface.holds(chunks)
                return chunks
        raise PageTooSmallError

    def _whole(self, grid: Grid, drawn: GridLines, above: Sequence[Chunk]) -> Chunk | None:
        """Double spacing may leave it bare: with no frame, no rule and no gap above."""
        part = Part(range(grid.size.rows), range(grid.size.columns))
        for tight in (False, True) if all(drawn.boxes) else (False,):
            for bare in (False, True) if self._surface.spacing > 1 else (False,):
                lines = drawn.lines(part, ruled=self._is_ruled and not bare, tight=tight)
                if bare:
                    whole = Chunk(lines, whole=True, is_snug=True, shows=grid)
                else:
                    whole = self._chunk(grid, lines)
                if self._surface.holds([*above, whole]):
                    self.has_tight_boxes |= tight
                    self.has_bare_grid |= bare
                    return whole
        return None

    def _in_parts(self, grid: Grid, drawn: GridLines, parts: Sequence[Part]) -> list[Chunk]:
        """Nothing, if one of them is too tall."""
        chunks, is_short_of_lines = [], self._surface.is_short_of_lines
        for number, part in enumerate(parts, start=1):
            name = say("part {number} of {total}", number=number, total=len(parts))
            label = name if is_short_of_lines else _with_extent(name, part)
            above = self._prose.wrapped(label, "", self._surface.cells, runover=2)
            chunks.append(self._chunk(grid, drawn.lines(part, ruled=self._is_ruled), above))
            chunks[-1].part = name
            if not self._surface.holds(chunks[-1:]):
                return []
        return chunks

    def _chunk(self, grid: Grid, lines: list[Line], label: Sequence[Line] = ()) -> Chunk:
        """A frame's blank lines are among its own, so that no page edge drops them."""
        if self.is_framed:
            below = [EMPTY] if self._surface.spacing == 1 else []
            lines = [EMPTY, self._opening, *lines, self._closing, *below]
        is_apart = not self._surface.is_display
        return Chunk([*label, *lines], is_apart, True, whole=True, shows=grid)


def _cuts(total: int, box_lines: Collection[int]) -> Iterator[list[range]]:
    """Ways to cut rows or columns evenly, the fewest bands first. Whole boxes come before all."""
    boxes = split_at(range(total), box_lines)
    for count in range(1, len(boxes) + 1):
        bands = even_bands(len(boxes), count)
        yield [range(boxes[band[0]].start, boxes[band[-1]].stop) for band in bands]
    for count in range(2, total + 1):
        yield list(even_bands(total, count))


def _with_extent(name: Text, part: Part) -> Text:
    left, right = (Letter(column_name(corner.column)) for corner in (part.first, part.last))
    top, bottom = part.first.row + 1, part.last.row + 1
    columns = say("columns {first} to {last}", first=left, last=right)
    rows = say("rows {first} to {last}", first=top, last=bottom)
    return say(
        "{part}: {columns}, {rows}",
        part=name,
        columns=say("column {name}", name=left) if left == right else columns,
        rows=say("row {row}", row=top) if top == bottom else rows,
    )
