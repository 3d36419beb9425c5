"""A Word file as a book.

`package` opens it, `body` lists its paragraphs and tables, `puzzles` lifts the puzzles out, and
what is left becomes blocks here. Whatever is not read as it looks is named.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from dotgrid.books.book import Book
from dotgrid.document import Block, Heading, ItemList, Paragraph, Quote, Verbatim
from dotgrid.errors import Report
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.reading.book.fences import refuse_too_many
from dotgrid.reading.book.leaks import question_leaks
from dotgrid.reading.book.naming import named
from dotgrid.reading.book.notices import gathered
from dotgrid.reading.book.strays import Prose, Role, grids_in, question_strays
from dotgrid.reading.expected import Expected
from dotgrid.reading.origin import Line, Origin
from dotgrid.reading.vocabulary import puzzle_fence
from dotgrid.reading.word import own, tables
from dotgrid.reading.word.body import Body, Item, Para, Tab, labelled
from dotgrid.reading.word.puzzles import Lifted, lift_puzzles, typed_puzzle
from dotgrid.system.languages import as_tag
from dotgrid.words import ENGLISH, plain, say, speaking

_Entry = Item | Puzzle


def word_text(data: bytes, origin: Origin) -> str:
    """Its words alone, with a tab between a table's cells."""
    return "\n".join(line for item in Body(data, origin).items for line in _lines(item, "\t"))


def word_book(data: bytes, name: str, expected: Sequence[Expected], origin: Origin) -> Book:
    """The first of `expected` serves for a table that no heading or caption names."""
    told: list[Report] = []
    body = Body(data, origin._replace(notify=told.append))
    if not body.items:
        raise origin.error(0, "empty", say("This is empty. Write the book in it, and save it."))
    if _is_one_typed_puzzle(body.items, expected):
        lines = [Line(item.line, text) for item in body.items for text in _lines(item, "")]
        book = Book(name, (typed_puzzle(lines, expected, body.origin),))
    else:
        book = _book(body, name, expected[0].kind if expected else None)
    for report in gathered(told, origin.name):
        origin.notify(report)
    return book


def _is_one_typed_puzzle(items: Sequence[Item], expected: Sequence[Expected]) -> bool:
    """A puzzle file that happened to be typed in Word."""
    lines = [line for item in items for line in _lines(item, "")]
    if any(isinstance(item, Tab) for item in items) or puzzle_fence().search("\n".join(lines)):
        return False
    has_kind = expected or any(re.match(r"(?i)\s*kind ?:", line) for line in lines)
    return bool(has_kind) and len(list(grids_in(lines))) == 1


def _book(body: Body, name: str, kind: str | None) -> Book:
    origin, is_own = body.origin, any(map(own.is_grid, body.items))
    # Only dotgrid's own files are sure to name the language that they are in.
    tag = as_tag(body.language) if is_own else ""
    with speaking(own.language_of(body.items, tag) if is_own else ENGLISH):
        lifted = lift_puzzles(body.items, kind, origin)
        refuse_too_many(sum(isinstance(item, Lifted) for item in lifted), origin)
        entries = list(_named(_levelled(lifted), origin))
        if is_own:
            entries = list(own.without_furniture(entries))
        written = [each for entry in entries for each in _written(entry)]
        question_strays(written, origin)
        question_leaks(written, origin)
        book = Book(name, tuple(_parts(entries, origin)), is_markdown=True)
    return book.in_language("" if tag == ENGLISH.tag else tag)


def _levelled(items: Sequence[Item | Lifted]) -> Iterator[Item | Lifted]:
    """Word's Title is the top heading, and the others go below it."""
    has_title = any(isinstance(item, Para) and item.style == "title" for item in items)
    for item in items:
        if isinstance(item, Para) and item.style == "title":
            yield item._replace(level=1)
        elif isinstance(item, Para) and item.level:
            yield item._replace(level=min(6, item.level + has_title))
        else:
            yield item


def _named(items: Iterator[Item | Lifted], origin: Origin) -> Iterator[_Entry]:
    """A caption gives the title, unless it only names the kind and a heading says more."""
    number, heading, is_books = 0, "", False
    for position, item in enumerate(items):
        if isinstance(item, Lifted):
            number += 1
            puzzle, caption = item
            names = (puzzle.kind.name, plain(puzzle.kind.title).lower())
            if caption and (is_books or not heading or caption.lower() not in names):
                heading, is_books = caption, False
            yield named(puzzle, number, heading, is_books, origin)
            heading = ""
            continue
        if isinstance(item, Para) and item.level:
            heading = " ".join(plain(labelled(item)).split())
            is_books = position == 0 and item.level == 1
        yield item


def _lines(item: Item, between: str) -> list[str]:
    if isinstance(item, Para):
        return item.typed.split("\n")
    return [between.join(cell.typed for cell in row) for row in tables.spread(item)]


def _written(entry: _Entry) -> Iterator[Prose | Puzzle]:
    if isinstance(entry, Puzzle):
        yield entry
        return
    role: Role = "code" if entry.style == "illustration" else "words"
    role = "heading" if isinstance(entry, Para) and entry.level else role
    yield from (Prose(entry.line, line, role) for line in _lines(entry, " | "))


def _parts(entries: Sequence[_Entry], origin: Origin) -> Iterator[Block | Puzzle]:
    for are_items, run in groupby(entries, _is_list_item):
        if are_items:
            yield from _lists([each for each in run if isinstance(each, Para)], origin)
        else:
            yield from (_part(entry, origin) for entry in run)


def _is_list_item(entry: _Entry) -> bool:
    return isinstance(entry, Para) and entry.bullet is not None and not entry.level


def _part(entry: _Entry, origin: Origin) -> Block | Puzzle:
    if isinstance(entry, Puzzle):
        return entry
    if isinstance(entry, Tab):
        return tables.as_block(entry, origin)
    place = origin.place(entry.line)
    if entry.level:
        return Heading(entry.level, labelled(entry), place=place)
    if "preformatted" in entry.style:
        return Verbatim(tuple(entry.typed.split("\n")), place=place)
    paragraph = Paragraph(entry.text, place=place)
    return Quote((paragraph,), place=place) if "quot" in entry.style else paragraph


def _lists(paras: Sequence[Para], origin: Origin) -> Iterator[ItemList]:
    """An item holds the deeper ones after it. A list ends where its numbers do not run on."""
    items: list[tuple[Block, ...]] = []
    start, at = None, 0
    while at < len(paras):
        para, end = paras[at], at + 1
        while end < len(paras) and _depth(paras[end]) > _depth(para):
            end += 1
        count = para.bullet.ordinal if para.bullet else None
        if items and count != (None if start is None else start + len(items)):
            yield ItemList(tuple(items), start, place=items[0][0].place)
            items = []
        start = start if items else count
        first = Paragraph(labelled(para), place=origin.place(para.line))
        items.append((first, *_lists(paras[at + 1 : end], origin)))
        at = end
    if items:
        yield ItemList(tuple(items), start, place=items[0][0].place)


def _depth(para: Para) -> int:
    return para.bullet.depth if para.bullet else 0
