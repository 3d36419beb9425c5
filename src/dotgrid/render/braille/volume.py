"""A whole document as braille pages. A book gets a title page, notes and contents."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import count

from dotgrid.document import Document, Grid, Heading, Paragraph, heading
from dotgrid.errors import InputError, Notify
from dotgrid.render.braille import notes, tables
from dotgrid.render.braille.blocks import Typesetter, guided
from dotgrid.render.braille.cells import Line
from dotgrid.render.braille.pages import Chunk, Page, PageTooSmallError, Paginator
from dotgrid.render.braille.prose import Prose
from dotgrid.render.braille.wrapping import centred, wrap
from dotgrid.render.layout import Layout, PageSize
from dotgrid.words import literal

SMALLEST_PAGE = PageSize(20, 6)
_CONTENTS_MARGIN = 8
"""Cells kept for an entry's page number, so that the contents' length cannot depend on it."""


def lay_out(document: Document, layout: Layout, notify: Notify) -> list[Page]:
    prose, asked = Prose(layout, cache(notify)), layout.page_size
    cells = max(asked.cells, SMALLEST_PAGE.cells)
    for lines in count(max(asked.lines, SMALLEST_PAGE.lines)):
        try:
            pages = _Volume(document, layout, prose, PageSize(cells, lines)).pages()
        except PageTooSmallError:
            continue
        if (cells, lines) == asked:
            return pages
        break
    raise InputError(
        f'A page of {asked} is too small for "{document.title}". '
        f"The least that works is {cells}x{lines}.",
        "--page",
    )


class _Volume:
    def __init__(self, document: Document, layout: Layout, prose: Prose, size: PageSize) -> None:
        self._layout, self._prose, self._size = layout, prose, size
        self._is_book, self._is_key = document.is_book, document.is_key
        blocks = list(document.blocks_for("braille"))
        title = next(at for at, block in enumerate(blocks) if isinstance(block, Heading))
        split = title + 1 if document.is_book else 0
        self._title_blocks, self._body = blocks[:split], blocks[split:]
        levels = (block.level for block in self._body if isinstance(block, Heading))
        self._typesetter = Typesetter(prose, size, min(levels, default=1))

    def pages(self) -> list[Page]:
        body = self._typesetter.chunks(self._body)
        if not self._is_book:
            if not self._is_key:
                _start_puzzle_on_new_page(body)
            return self._paginate(self._with_note(body)).pages
        listed = [chunk.heading for chunk in body if chunk.heading and chunk.heading.listed]
        draft = self._paginate(self._front_matter([(entry, 1) for entry in listed]), to_front=True)
        main = self._paginate(body, first=draft.number)
        return self._paginate(self._front_matter(main.listed), to_front=True).pages + main.pages

    def _paginate(
        self, chunks: Iterable[Chunk], first: int = 1, *, to_front: bool = False
    ) -> Paginator:
        paginator = Paginator(self._size, self._layout.interpoint, self._prose.number, first)
        paginator.place(chunks)
        if to_front:
            paginator.start_front()
        return paginator

    def _about_grids(self) -> list[str]:
        grids = [block for block in self._body if isinstance(block, Grid)]
        is_ueb = self._layout.prose_table.startswith("en-ueb")
        return list(notes.about_grids(grids, self._typesetter.has_parts, is_ueb)) if grids else []

    def _with_note(self, body: list[Chunk]) -> list[Chunk]:
        """The note on grids goes before the first of them, and before its headings."""
        at = next((at for at, chunk in enumerate(body) if chunk.is_frame), None)
        if at is None:
            return body
        while at and body[at - 1].keep_with_next:
            at -= 1
        note = self._typesetter.note(literal(" ".join(self._about_grids())))
        return [*body[:at], note, *body[at:]]

    def _front_matter(self, listed: Sequence[tuple[Heading, int]]) -> Iterator[Chunk]:
        typesetter, code = Typesetter(self._prose, self._size), tables.describe(self._prose.table)
        yield from typesetter.chunks(self._title_blocks)
        for words in (code, "Transcribed by dotgrid with liblouis"):
            lines = centred(self._prose.words(literal(words)), self._size.cells)
            yield Chunk(lines, blank_before=True)
        about = map(literal, notes.about_book(code, self._layout.interpoint))
        yield from _on_new_page(
            typesetter.chunks([heading(1, "Transcriber's notes"), *map(Paragraph, about)])
        )
        if about_grids := self._about_grids():
            yield typesetter.note(literal(" ".join(about_grids)))
        if listed:
            yield from _on_new_page(typesetter.chunks([heading(1, "Contents")]))
            top = min(entry.level for entry, _ in listed)
            for entry, page in listed:
                yield self._entry(entry, 2 * min(entry.level - top, 3), page)

    def _entry(self, entry: Heading, indent: int, page: int) -> Chunk:
        words, width = self._prose.words(entry.text, entry.place), self._size.cells
        *lines, last = wrap(words, width - _CONTENTS_MARGIN, indent, indent + 4)
        numeral = self._prose.number(page)
        cells = f"{guided(last.cells, width - len(numeral) - 1)} {numeral}"
        return Chunk([*lines, Line(cells, f"{last.source} ... {page}")])


def _on_new_page(chunks: list[Chunk]) -> list[Chunk]:
    chunks[0].new_page = True
    return chunks


def _start_puzzle_on_new_page(body: list[Chunk]) -> None:
    """A sheet's last section is its puzzle, which a player wants apart from the rules."""
    sections = [chunk for chunk in body if chunk.heading and chunk.heading.level == 2]
    _on_new_page(sections[-1:] or body)
