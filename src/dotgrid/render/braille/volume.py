"""A whole document as braille pages. A book gets a title page, notes and contents."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import count

from dotgrid.document import Document, Grid, Heading, Paragraph, blocks_in, section
from dotgrid.errors import Notify, bad_option
from dotgrid.render.braille import notes, tables
from dotgrid.render.braille.blocks import Typesetter, guided
from dotgrid.render.braille.cells import Line
from dotgrid.render.braille.pages import Chunk, Page, PageTooSmallError, Paginator
from dotgrid.render.braille.prose import Prose
from dotgrid.render.braille.wrapping import centred, wrap
from dotgrid.render.layout import Layout, PageSize
from dotgrid.words import Text, joined, literal, say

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
    text = say(
        'A page of {asked} is too small for "{title}". The least that works is {least}.',
        asked=str(asked),
        title=document.title,
        least=str(PageSize(cells, lines)),
    )
    raise bad_option("page", "page-too-small", text)


class _Volume:
    def __init__(self, document: Document, layout: Layout, prose: Prose, size: PageSize) -> None:
        self._layout, self._prose, self._size = layout, prose, size
        self._is_book = document.is_book
        sections = document.sections_for("braille")
        self._title = [part for part in sections if document.is_book and part.name == "title"]
        self._body = [part for part in sections if part not in self._title]
        levels = (block.level for block in blocks_in(self._body) if isinstance(block, Heading))
        self._typesetter = Typesetter(prose, size, min(levels, default=1))

    def pages(self) -> list[Page]:
        # A player wants each puzzle on pages of its own, apart from the rules.
        body = self._typesetter.chunks(self._body, "name" if self._is_book else "puzzle")
        if not self._is_book:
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

    @cached_property
    def _about_grids(self) -> Text:
        """Wanted only once the body is set, when it is known whether a grid was cut."""
        grids = [block for block in blocks_in(self._body) if isinstance(block, Grid)]
        is_ueb = self._layout.prose_table.startswith("en-ueb")
        return joined(notes.about_grids(grids, self._typesetter.has_parts, is_ueb) if grids else ())

    def _with_note(self, body: list[Chunk]) -> list[Chunk]:
        """The note on grids goes before the first of them, and before its headings."""
        at = next((at for at, chunk in enumerate(body) if chunk.is_frame), None)
        if at is None:
            return body
        while at and body[at - 1].keep_with_next:
            at -= 1
        note = self._typesetter.note(self._about_grids)
        return [*body[:at], note, *body[at:]]

    def _front_matter(self, listed: Sequence[tuple[Heading, int]]) -> Iterator[Chunk]:
        typesetter, code = Typesetter(self._prose, self._size), tables.describe(self._prose.table)
        yield from typesetter.chunks(self._title)
        for words in (literal(code), say("Transcribed by dotgrid with liblouis")):
            lines = centred(self._prose.words(words), self._size.cells)
            yield Chunk(lines, blank_before=True)
        about = map(Paragraph, notes.about_book(code, self._layout.interpoint))
        notes_page = section("notes", Heading(1, say("Transcriber's notes")), *about)
        yield from typesetter.chunks([notes_page], "notes")
        if about_grids := self._about_grids:
            yield typesetter.note(about_grids)
        if listed:
            yield from typesetter.chunks([section("title", Heading(1, say("Contents")))], "title")
            top = min(entry.level for entry, _ in listed)
            for entry, page in listed:
                yield self._entry(entry, 2 * min(entry.level - top, 3), page)

    def _entry(self, entry: Heading, indent: int, page: int) -> Chunk:
        words, width = self._prose.words(entry.text, entry.place), self._size.cells
        *lines, last = wrap(words, width - _CONTENTS_MARGIN, indent, indent + 4)
        numeral = self._prose.number(page)
        cells = f"{guided(last.cells, width - len(numeral) - 1)} {numeral}"
        return Chunk([*lines, Line(cells, f"{last.source} ... {page}")])
