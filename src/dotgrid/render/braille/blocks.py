"""Each block of a document in its braille form: its indents, and what it asks of the page."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from dotgrid import document as blocks
from dotgrid.document import Block, Grid, Heading, ItemList, Table
from dotgrid.errors import Report
from dotgrid.render.braille.cells import Line, Word, from_brf
from dotgrid.render.braille.fitting import Fitter
from dotgrid.render.braille.grids import described, rule, side_by_side
from dotgrid.render.braille.notes import SHAPES_NOTE
from dotgrid.render.braille.pages import Chunk, Surface
from dotgrid.render.braille.prose import Prose
from dotgrid.render.braille.wrapping import centred, wrap
from dotgrid.words import Letter, Styled, Text, literal, say

GUIDE_DOT = from_brf('"')
DIVIDER = literal("* * *")
_EMPTY_ITEM = "•"
_LONGEST_MARK = 3


class Typesetter:
    def __init__(self, prose: Prose, surface: Surface, top_level: int = 1) -> None:
        """Headings of `top_level` are centred."""
        self._prose, self._surface, self._top_level = prose, surface, top_level
        self._continued = prose.code.continued
        self._wrapped = cache(wrap)
        self.fitter = Fitter(prose, surface)
        self.has_listed_table = False

    def chunks(self, content: Iterable[Block]) -> list[Chunk]:
        chunks: list[Chunk] = []
        for block in content:
            made = [chunk for chunk in self._block(block, 0) if chunk.lines]
            if made and chunks and chunks[-1].keep_with_next and isinstance(block, ItemList):
                made[0].blank_before = False
            chunks += made
        return chunks

    def note(self, text: Text) -> Chunk:
        """A transcriber's note."""
        words = self._prose.as_note(self._prose.words(text))
        return Chunk(wrap(words, self._surface.cells, self._continued, 6, 4))

    def centred(self, text: Text, place: str = "") -> list[Line]:
        """Where lines are few, it gives up its margins to save one."""
        words, cells = self._prose.words(text, place), self._surface.cells
        margins = (3, 0) if self._surface.is_short_of_lines else (3,)
        return min((centred(words, cells, self._continued, x) for x in margins), key=len)

    def _block(self, block: Block, margin: int) -> Iterable[Chunk]:
        match block:
            case Heading():
                return [self._heading(block)]
            case blocks.Paragraph():
                return [Chunk(self._wrap(block.text, block.place, margin + 2, margin))]
            case blocks.Note():
                return _set_apart([Chunk(self._wrap(block.text, block.place, margin + 2, margin))])
            case ItemList():
                return _set_apart(self._items(block, margin))
            case blocks.Quote():
                return _set_apart(c for part in block.blocks for c in self._block(part, margin + 2))
            case blocks.Verbatim():
                return _set_apart([Chunk(list(self._verbatim(block, margin)))])
            case blocks.Divider():
                return _set_apart([Chunk(self.centred(DIVIDER))])
            case Table():
                return _set_apart(self._table(block, margin))
            case Grid():
                return self.fitter.chunks(block)
            case blocks.Shapes():
                return self._shapes(block)
            case blocks.Cutouts():
                return []

    def _wrap(self, text: Text, place: str, first: int, runover: int) -> list[Line]:
        lines: list[Line] = []
        for words in self._prose.lines(text, place):
            indent = runover if lines else first
            lines += self._wrapped(words, self._surface.cells, self._continued, indent, runover)
        return lines

    def _heading(self, heading: Heading) -> Chunk:
        depth = heading.level - self._top_level
        if depth <= 0:
            lines = self.centred(heading.text, heading.place)
        else:
            indent, cells = 4 if depth == 1 else 6, self._surface.cells
            lines = self._prose.wrapped(heading.text, heading.place, cells, indent, indent)
        is_apart = depth <= 0 and not self._surface.is_display
        return Chunk(lines, True, is_apart, keep_with_next=True, shows=heading)

    def _items(self, items: ItemList, margin: int) -> Iterator[Chunk]:
        for lead, place, rest in item_parts(items):
            yield Chunk(self._wrap(lead, place, margin, margin + 2))
            for part in rest:
                if isinstance(part, ItemList):
                    yield from self._items(part, margin + 2)
                else:
                    yield from self._block(part, margin + 2)

    def _verbatim(self, block: blocks.Verbatim, margin: int) -> Iterator[Line]:
        lines = [line.expandtabs(4).rstrip() for line in block.lines]
        if in_columns := self._in_columns(lines, block.place, margin):
            yield from in_columns
            return
        if any("  " in line.lstrip() for line in lines):
            notice = say("In braille these lines lose their columns. If they matter, use a table.")
            self._prose.notify(Report("columns-lost", notice, block.place))
        for line in lines:
            indent = margin + len(line) - len(line.lstrip())
            wrapped = self._wrap(_code(line.strip()), block.place, indent, indent + 2)
            yield from wrapped or [Line()]

    def _in_columns(self, lines: list[str], place: str, margin: int) -> list[Line]:
        """A drawing made of short marks keeps its columns, if it fits. Otherwise nothing."""
        marks = [{mark.start(): mark[0] for mark in re.finditer(r"\S+", line)} for line in lines]
        if len(lines) < 2 or any(len(x) > _LONGEST_MARK for row in marks for x in row.values()):
            return []
        rows = [
            {at: _joined(self._prose.words(_code(mark), place)) for at, mark in row.items()}
            for row in marks
        ]
        columns = sorted({at for row in rows for at in row})
        widths = {at: max(len(row[at].cells) for row in rows if at in row) for at in columns}
        if margin + sum(widths.values()) + len(columns) - 1 > self._surface.cells:
            return []
        drawn = (
            " ".join((row[at].cells if at in row else "").ljust(widths[at]) for at in columns)
            for row in rows
        )
        return [
            Line((" " * margin + cells).rstrip(), " ".join(line.split()))
            for cells, line in zip(drawn, lines, strict=True)
        ]

    def _table(self, table: Table, margin: int) -> Iterable[Chunk]:
        """In columns if it fits, else as a list."""
        rows = [
            [_joined(self._prose.words(cell, table.place)) for cell in row]
            for row in (table.header, *table.rows)
        ]
        widths = [
            max(2, *(len(cell.cells) for cell in column)) for column in zip(*rows, strict=True)
        ]
        if margin + sum(widths) + 2 * (len(widths) - 1) > self._surface.cells:
            self.has_listed_table = True
            return self._items(table.as_list(), margin)

        def line(cells: Iterable[str], row: list[Word]) -> Line:
            printed = " | ".join(cell.source for cell in row)
            return Line((" " * margin + "  ".join(cells)).rstrip(), printed)

        header = line(map(str.ljust, (cell.cells for cell in rows[0]), widths), rows[0])
        body = [line(_guided(row, widths), row) for row in rows[1:]]
        about = described(say("A line under the table's headings"))
        ruled = line(map(rule, widths), [])._replace(source=about)
        return [Chunk([header, ruled], keep_with_next=bool(body)), Chunk(body)]

    def _shapes(self, shapes: blocks.Shapes) -> list[Chunk]:
        about = Chunk(self._wrap(SHAPES_NOTE, "", 2, 0), keep_with_next=True)
        bands = side_by_side(named_shapes(shapes, self._prose), self._surface.cells)
        return [about, *(Chunk(band, True, True, whole=True) for band in bands)]


def item_parts(items: ItemList) -> Iterator[tuple[Text, str, tuple[Block, ...]]]:
    """Each item's number and first words, their place, and its other blocks."""
    for position, item in enumerate(items.items):
        number = () if items.start is None else (f"{items.start + position}. ",)
        lead, place, rest = Text(number), items.place, item
        if item and isinstance(item[0], blocks.Paragraph):
            lead, place, rest = Text((*number, *item[0].text)), item[0].place, item[1:]
        yield lead if lead or rest else literal(_EMPTY_ITEM), place, rest


def named_shapes(block: blocks.Shapes, prose: Prose) -> list[tuple[Word, blocks.Shape]]:
    return [(_joined(prose.words(Text([Letter(x.mark)]))), x) for x in block.shapes]


def _code(string: str) -> Text:
    return Text((Styled("code", literal(string)),))


def _set_apart(chunks: Iterable[Chunk]) -> list[Chunk]:
    made = [chunk for chunk in chunks if chunk.lines]
    if made:
        made[0].blank_before = made[-1].blank_after = True
    return made


def _joined(words: list[Word]) -> Word:
    return Word(" ".join(word.cells for word in words), " ".join(word.source for word in words))


def guided(cells: str, width: int) -> str:
    """Guide dots lead the finger across a gap, where there is room for two."""
    lead = f"{cells} " if cells else ""
    return lead.ljust(width, GUIDE_DOT) if width - len(lead) >= 2 else cells.ljust(width)


def _guided(row: list[Word], widths: list[int]) -> list[str]:
    *leading, last = (cell.cells for cell in row)
    return [*map(guided, leading, widths), last or guided("", widths[-1])]
