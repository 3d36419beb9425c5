"""A whole document as braille pages. A book opens with its title, notes and contents."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import count

from dotgrid.document import Document, Grid, Heading, Section, blocks_in, section
from dotgrid.errors import Notify, bad_option
from dotgrid.render.braille import notes, tables
from dotgrid.render.braille.blocks import Typesetter, guided
from dotgrid.render.braille.cells import Line
from dotgrid.render.braille.chapters import Arranger, Chapter, split
from dotgrid.render.braille.footers import Footers
from dotgrid.render.braille.pages import Chunk, Page, PageTooSmallError, Surface, paginate
from dotgrid.render.braille.prose import Prose
from dotgrid.render.layout import Layout, PageSize
from dotgrid.system.cancel import stop_if_cancelled
from dotgrid.words import Text, joined, say

SMALLEST_PAGE = PageSize(20, 6)
_CONTENTS_MARGIN = 6
"""Cells kept for an entry's page number, so that the contents' length cannot depend on it."""


def lay_out(document: Document, layout: Layout, notify: Notify) -> list[Page]:
    prose, asked = Prose(layout, cache(notify)), layout.page_size
    cells = max(asked.cells, SMALLEST_PAGE.cells)
    for lines in count(max(asked.lines, SMALLEST_PAGE.lines)):
        surface = Surface(PageSize(cells, lines), layout.spacing, layout.interpoint)
        with suppress(PageTooSmallError):
            pages = _Volume(document, layout, prose, surface).pages()
            break
    if (cells, lines) == asked:
        return pages
    text = say(
        'A page of {asked} is too small for "{title}". The least that works is {least}.',
        asked=str(asked),
        title=document.title,
        least=str(PageSize(cells, lines)),
    )
    raise bad_option("page", "page-too-small", text)


class _Volume:
    def __init__(self, document: Document, layout: Layout, prose: Prose, surface: Surface) -> None:
        self._document, self._brief, self._asked_table = document, layout.brief, layout.table
        self._prose, self._surface = prose, surface
        self._title, self._body = _title_and_body(document, layout.brief)
        if document.is_key and document.is_book and surface.is_display:
            self._body = [_as_key(part) if part.name == "name" else part for part in self._body]
        levels = (block.level for block in blocks_in(self._body) if isinstance(block, Heading))
        self._typesetter = Typesetter(prose, surface, min(levels, default=1))
        self._arranger = Arranger(self._typesetter, surface, layout.region_lists)
        self._footers = Footers(prose, surface)

    def pages(self) -> list[Page]:
        title = Typesetter(self._prose, self._surface).chunks(blocks_in(self._title))
        if self._brief:
            return self._paginate(self._chapters(title), 1)
        chapters = self._chapters([] if self._document.is_book else title)
        chunks = [*title, *(chunk for chapter in chapters for chunk in chapter.needed)]
        if not self._document.is_book:
            return self._paginate(self._with_note(chapters, title, self._notes(chunks)), 1)
        contents = self._contents(list(_listed(chunks)))
        opening = self._opening(title, self._notes([*chunks, *contents]))
        words = [] if chapters[0].puzzle else chapters.pop(0).needed
        if words:
            words[0].blank_before = True
        front = [*opening, *contents, *words]
        # Laid out twice: the contents must be counted before they can be given their numbers.
        draft = paginate(front, self._surface, 1)
        main = self._paginate(chapters, len(draft) + 1)
        numbers = [page.number for page in draft + main for _ in _listed(page.chunks)]
        for entry, number in zip(contents[1:], numbers, strict=True):
            entry.lines = [*entry.lines[:-1], self._leading_to(number, entry.lines[-1])]
        return self._paginate([Chapter(None, after=front)], 1) + main

    def _chapters(self, above: list[Chunk]) -> list[Chapter]:
        """Headings that end one chapter open the next."""
        chapters = []
        runs = list(split(self._body)) or [[]]
        for run in runs:
            stop_if_cancelled()
            chapters.append(self._arranger.chapter(run, above))
            above, after = [], chapters[-1].after
            while run is not runs[-1] and after and after[-1].keep_with_next:
                above.insert(0, after.pop())
        return chapters

    def _paginate(self, chapters: Iterable[Chapter], first: int) -> list[Page]:
        pages: list[Page] = []
        for chapter in chapters:
            stop_if_cancelled()
            made = self._arranger.pages(chapter, first + len(pages))
            own = chapter.own_pages(made)
            for at, page in enumerate(made):
                self._footers.finish(page, *self._name(chapter if at < own else None))
            pages += made
        return pages

    def _name(self, chapter: Chapter | None) -> tuple[Text, str]:
        if not (chapter and chapter.puzzle and self._document.is_book):
            return self._document.title, self._document.place
        name = chapter.puzzle.name
        name = say("Key: {title}", title=name) if self._document.is_key else name
        return name, chapter.puzzle.place

    def _notes(self, chunks: Sequence[Chunk]) -> Text:
        code, typesetter = self._prose.code, self._typesetter
        grids = [block for block in blocks_in(self._body) if isinstance(block, Grid)]
        is_divided = any(line.divided for chunk in chunks for line in chunk.lines)
        about_words = notes.about_words(code, is_divided, typesetter.has_listed_table)
        return joined([*notes.about_grids(grids, typesetter.fitter, code), *about_words])

    def _with_note(self, chapters: list[Chapter], title: list[Chunk], text: Text) -> list[Chapter]:
        """The note goes before the first grid and its headings: an example, or the puzzle."""
        if not text:
            return chapters
        note, words = self._typesetter.note(text), chapters[0].after
        if chapters[0].puzzle:
            return self._chapters([*title, note])
        at = next((at for at, x in enumerate(words) if isinstance(x.shows, Grid)), len(words))
        while at > 1 and words[at - 1].keep_with_next:
            at -= 1
        words.insert(max(at, 1), note)
        return chapters

    def _opening(self, title: list[Chunk], text: Text) -> list[Chunk]:
        made_by = say("Transcribed by dotgrid with liblouis")
        about = (tables.code_in_words(self._prose.table, self._asked_table), made_by)
        chunks = [*title, *(Chunk(self._typesetter.centred(words)) for words in about)]
        if text:
            chunks += self._typesetter.chunks([Heading(0, say("Transcriber's notes"))])
            chunks.append(self._typesetter.note(text))
        return chunks

    def _contents(self, entries: Sequence[Heading]) -> list[Chunk]:
        """Its heading, then each entry as yet without its page."""
        chunks = self._typesetter.chunks([Heading(0, say("Contents"))] if entries else [])
        top = min((entry.level for entry in entries), default=0)
        width = self._surface.cells - _CONTENTS_MARGIN
        for entry in entries:
            indent = 2 * min(entry.level - top, 3)
            lines = self._prose.wrapped(entry.text, entry.place, width, indent, indent + 4)
            chunks.append(Chunk(lines, whole=True))
        return chunks

    def _leading_to(self, page: int, line: Line) -> Line:
        numeral = self._prose.code.number(page)
        cells = f"{guided(line.cells, self._surface.cells - len(numeral) - 1)} {numeral}"
        return Line(cells, f"{line.source} ... {page}")


def _title_and_body(document: Document, brief: bool) -> tuple[list[Section], list[Section]]:
    """In the body every puzzle opens with its name, as in a book."""
    sections = document.sections_for("braille")
    title = [part for part in sections if part.name == "title"]
    body = [part for part in sections if part.name != "title"]
    headings = [block for block in blocks_in(title) if isinstance(block, Heading)]
    warnings = [section("title", *(x for x in blocks_in(title) if not isinstance(x, Heading)))]
    puzzle = next((part.puzzle for part in body if part.puzzle), None)
    if document.is_book or not puzzle:
        return warnings if brief and puzzle else title, body
    start = max((at + 1 for at, part in enumerate(body) if not part.puzzle), default=0)
    rules = [part._replace(puzzle=None) for part in (*title, *body[:start])] if start else []
    name = Section("name", tuple(headings), puzzle=puzzle)
    return [] if start else warnings, [*rules, name, *body[start:]]


def _as_key(name: Section) -> Section:
    """A display has no last line to say so."""
    headings = (x for x in name.blocks if isinstance(x, Heading))
    keyed = (replace(x, text=say("Key: {title}", title=x.text)) for x in headings)
    return name._replace(blocks=tuple(keyed))


def _listed(chunks: Iterable[Chunk]) -> Iterator[Heading]:
    return (x.shows for x in chunks if isinstance(x.shows, Heading) and x.shows.listed)
