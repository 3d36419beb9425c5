"""Each block of a document in its braille form: its indents, and what it asks of the page."""

import re
from collections.abc import Iterable, Iterator
from itertools import product

from dotgrid import document as blocks
from dotgrid.document import Block, Grid, Heading, ItemList, Section, SectionName, Table
from dotgrid.errors import Report
from dotgrid.grid import column_name
from dotgrid.render.braille.cells import Line, Word, from_brf
from dotgrid.render.braille.grids import Frames, GridTable, rule
from dotgrid.render.braille.pages import Chunk, PageTooSmallError, height
from dotgrid.render.braille.prose import Prose, as_note
from dotgrid.render.braille.wrapping import centred, wrap
from dotgrid.render.drawing import Part, even_bands
from dotgrid.render.layout import PageSize
from dotgrid.system.cancel import stop_if_cancelled
from dotgrid.words import Letter, Styled, Text, literal, say

GUIDE_DOT = from_brf('"')
_EMPTY_ITEM = "•"
_LONGEST_MARK = 3
_AROUND_FRAME = 3
"""A blank line on each side, and the page number's line."""


class Typesetter:
    def __init__(self, prose: Prose, size: PageSize, top_level: int = 1) -> None:
        """Headings of `top_level` are centred."""
        self._prose, self._size, self._top_level = prose, size, top_level
        self._grid_table = GridTable()
        self.has_parts = False

    def chunks(self, sections: Iterable[Section], opener: SectionName | None = None) -> list[Chunk]:
        """Each section with the name `opener` starts a page."""
        chunks: list[Chunk] = []
        for section in sections:
            stop_if_cancelled()
            start = len(chunks)
            self._add(section.blocks, chunks)
            if section.name == opener and len(chunks) > start:
                chunks[start].new_page = True
        return chunks

    def _add(self, content: Iterable[Block], chunks: list[Chunk]) -> None:
        for block in content:
            above = chunks[-1] if chunks and chunks[-1].heading else None
            if isinstance(block, Grid):
                chunks += self._grid(block, height([above]) if above else 0)
                continue
            made = [chunk for chunk in self._block(block, 0) if chunk.lines]
            if above and made and isinstance(block, ItemList):
                made[0].blank_before = False
            chunks += made

    def note(self, text: Text) -> Chunk:
        """A transcriber's note."""
        return Chunk(wrap(as_note(self._prose.words(text)), self._size.cells, 6, 4))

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
                return _set_apart([Chunk(centred(self._words("* * *"), self._size.cells))])
            case Table():
                return _set_apart(self._table(block, margin))
            case Grid():
                return self._grid(block, 0)
            case blocks.Shapes() | blocks.Cutouts():
                return []

    def _words(self, string: str) -> list[Word]:
        return self._prose.words(literal(string))

    def _wrap(self, text: Text, place: str, first: int, runover: int) -> list[Line]:
        lines: list[Line] = []
        for words in self._prose.lines(text, place):
            lines += wrap(words, self._size.cells, runover if lines else first, runover)
        return lines

    def _heading(self, heading: Heading) -> Chunk:
        depth = heading.level - self._top_level
        words, indent = self._prose.words(heading.text, heading.place), 4 if depth == 1 else 6
        width = self._size.cells
        return Chunk(
            centred(words, width) if depth <= 0 else wrap(words, width, indent, indent),
            blank_before=True,
            blank_after=depth <= 0,
            keep_with_next=True,
            heading=heading,
        )

    def _items(self, items: ItemList, margin: int) -> Iterator[Chunk]:
        for position, item in enumerate(items.items):
            number = () if items.start is None else (f"{items.start + position}. ",)
            lead, place, rest = Text(number), items.place, item
            if item and isinstance(item[0], blocks.Paragraph):
                lead, place, rest = Text((*number, *item[0].text)), item[0].place, item[1:]
            lead = lead if lead or rest else literal(_EMPTY_ITEM)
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
        if margin + sum(widths.values()) + len(columns) - 1 > self._size.cells:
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
        if margin + sum(widths) + 2 * (len(widths) - 1) > self._size.cells:
            return self._items(table.as_list(), margin)

        def line(cells: Iterable[str], row: list[Word]) -> Line:
            printed = " | ".join(cell.source for cell in row)
            return Line((" " * margin + "  ".join(cells)).rstrip(), printed)

        header = line(map(str.ljust, (cell.cells for cell in rows[0]), widths), rows[0])
        body = [line(_guided(row, widths), row) for row in rows[1:]]
        return [
            Chunk([header, line(map(rule, widths), [])], keep_with_next=bool(body)),
            Chunk(body),
        ]

    def _grid(self, grid: Grid, heading_lines: int) -> list[Chunk]:
        """Whole if it fits on a page with its heading, else in the fewest even parts."""
        frames, (columns, rows) = Frames(grid, self._grid_table), grid.size
        room = self._size.lines - _AROUND_FRAME - heading_lines
        across = frames.column_bands(self._size.cells)
        if len(across) == 1 and frames.height(range(rows)) <= room:
            return [_framed(frames, Part(range(rows), range(columns)))]
        self.has_parts = True
        for bands in range(1, rows + 1):
            down = list(even_bands(rows, bands))
            if max(map(frames.height, down)) > room:
                continue
            parts = [Part(*part) for part in product(down, across)]
            labelled = [
                (self._wrap(_part_label(number, len(parts), part), "", 0, 2), part)
                for number, part in enumerate(parts, start=1)
            ]
            if all(len(label) + frames.height(part.rows) <= room for label, part in labelled):
                return [
                    chunk
                    for label, part in labelled
                    for chunk in (Chunk(label, keep_with_next=True), _framed(frames, part))
                ]
        raise PageTooSmallError


def _framed(frames: Frames, part: Part) -> Chunk:
    return Chunk([Line(), *frames.frame(part.columns, part.rows), Line()], is_frame=True)


def _part_label(number: int, total: int, part: Part) -> Text:
    left, right = (Letter(column_name(corner.column)) for corner in (part.first, part.last))
    top, bottom = part.first.row + 1, part.last.row + 1
    columns = say("columns {first} to {last}", first=left, last=right)
    rows = say("rows {first} to {last}", first=top, last=bottom)
    return say(
        "part {number} of {total}: {columns}, {rows}",
        number=number,
        total=total,
        columns=say("column {name}", name=left) if left == right else columns,
        rows=say("row {number}", number=top) if top == bottom else rows,
    )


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
