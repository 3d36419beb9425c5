"""Changes to a book. Each gives a new book, in which every other line is as it was.

Puzzles count from 1. A puzzle takes with it the heading that gives its title, and the words
between that heading and its fence. Other prose stays where it is.
"""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from dotgrid.books.book import Book
from dotgrid.books.manuscript import Entry, Manuscript
from dotgrid.document import Heading
from dotgrid.errors import InputError, unheard
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.reading.book import read_book
from dotgrid.reading.decoding import Decoded, lines_of
from dotgrid.reading.writing import fence_content, heading_line, markdown_of
from dotgrid.words import literal, printable, say

_Change = tuple[range, str]
_COUNTED = re.compile(r"\A([#\s]*puzzle )[0-9]{1,4}(?=[\s:]|$)", re.IGNORECASE)
_TITLE_FIELD = re.compile(r"[>\s]*title\s*:", re.IGNORECASE)
_OPENING = re.compile(r"(?P<margin>.*?)(?P<marks>`{3,}|~{3,})")


def retitled(book: Book, title: str) -> Book:
    written = manuscript_of(book)
    changes = []
    if written.title_field:
        quote = "'" if '"' in title or "\\" in title else '"'
        changes.append((written.title_field, f"title: {quote}{printable(title)}{quote}\n"))
    if written.title_heading:
        changes.append((written.title_heading, heading_line(1, title)))
    elif not written.title_field:
        changes.append(_set_apart(written, written.title_heading, heading_line(1, title)))
    return _edited(book, written, changes, book.puzzles)


def puzzle_at(book: Book, number: int) -> Puzzle:
    _entry(manuscript_of(book), number)
    return book.puzzles[number - 1]


def prose(book: Book, after: int) -> str:
    written = manuscript_of(book)
    if after:
        _entry(written, after)
    return written.text(written.prose(after)).strip("\r\n")


def introduction(book: Book, number: int) -> str:
    written = manuscript_of(book)
    return written.text(_entry(written, number).introduction).strip("\r\n")


def with_prose(book: Book, after: int, markdown: str) -> Book:
    """New words after the puzzle with this number, or after the title for 0."""
    written = manuscript_of(book)
    if after:
        _entry(written, after)
    change = _set_apart(written, written.prose(after), markdown)
    return _edited(book, written, [change], book.puzzles)


def with_introduction(book: Book, number: int, markdown: str) -> Book:
    """New words between a puzzle's heading and its fence. A puzzle with no heading gains one."""
    written = manuscript_of(book)
    entry = _entry(written, number)
    if not entry.heading:
        markdown = f"{heading_line(2, book.puzzles[number - 1].title)}\n{markdown}"
    return _edited(book, written, [_set_apart(written, entry.introduction, markdown)], book.puzzles)


def replaced(book: Book, number: int, puzzle: Puzzle) -> Book:
    if not book.is_markdown and number == 1:
        return book._replace(parts=(puzzle,))
    written = manuscript_of(book)
    entry, puzzles = _entry(written, number), list(book.puzzles)
    old, puzzles[number - 1] = puzzles[number - 1], puzzle
    changes = []
    title = puzzle.title if entry.heading else ""
    if entry.heading and title != old.title:
        changes.append((entry.heading, heading_line(_level(written, entry), title)))
    if puzzle.about.title and puzzle == replace(old, about=old.about._replace(title=puzzle.title)):
        for fence in _only_renamed(written.text(entry.fence), puzzle.title):
            with suppress(InputError):
                edited = _edited(book, written, [*changes, (entry.fence, fence)], puzzles)
                if edited.puzzles[number - 1].title == puzzle.title:
                    return edited
    if puzzle != old:
        changes.append((entry.fence, _refilled(written, entry, puzzle, title, old)))
    return _edited(book, written, changes, puzzles)


def inserted(book: Book, number: int, new: Iterable[Puzzle]) -> Book:
    """The first of the new puzzles gets this number. One past the last is the end of the book."""
    written, new = manuscript_of(book), list(new)
    is_end = number == len(written.entries) + 1
    line = len(written.lines) if is_end else _entry(written, number).whole.start
    headed = [entry for entry in written.entries if entry.heading]
    level = max(2, _level(written, headed[-1])) if headed else 2
    parts = [part for each in new for part in (Heading(level, literal(each.title)), each)]
    changes = [_set_apart(written, range(line, line), "\n".join(markdown_of(parts)))]
    if is_end and written.entries and written.entries[-1].fence.stop == line:
        last = written.entries[-1]
        changes.insert(0, (last.fence, _closed(written.text(last.fence))))
    puzzles = [*book.puzzles[: number - 1], *new, *book.puzzles[number - 1 :]]
    return _edited(book, written, changes, puzzles)


def recounted(book: Book, before: Book) -> Book:
    """Headings such as `Puzzle 3` follow their puzzles' new places, if they were right before."""
    if any(puzzle.written_number not in (None, puzzle.number) for puzzle in before.puzzles):
        return book
    written, changes = manuscript_of(book), []
    for number, entry in enumerate(written.entries, start=1):
        old = written.text(entry.heading)
        if (new := _COUNTED.sub(rf"\g<1>{number}", old)) != old:
            changes.append((entry.heading, new))
    return _edited(book, written, changes, book.puzzles) if changes else book


def appended(book: Book, new: Iterable[Puzzle]) -> Book:
    return inserted(book, len(book.puzzles) + 1, new)


def removed(book: Book, number: int) -> Book:
    written = manuscript_of(book)
    change = _set_apart(written, _entry(written, number).whole, "")
    return _edited(book, written, [change], book.puzzles[: number - 1] + book.puzzles[number:])


def moved(book: Book, number: int, to: int) -> Book:
    """The puzzle gets the number `to`, and those between close up."""
    written = manuscript_of(book)
    _entry(written, number), _entry(written, to)
    order = list(range(len(written.entries)))
    order.insert(to - 1, order.pop(number - 1))
    changes = [
        _set_apart(written, slot.whole, _lifted(written, written.entries[index]))
        for slot, index in zip(written.entries, order, strict=True)
        if slot is not written.entries[index]
    ]
    puzzles = book.puzzles
    return _edited(book, written, changes, [puzzles[index] for index in order])


def manuscript_of(book: Book) -> Manuscript:
    """A lone puzzle, or a book made here, is first written as Markdown."""
    if book.manuscript:
        return book.manuscript
    text = Decoded("\n".join(markdown_of(book.parts)))
    return read_book(text, book.name, unheard)[1]


def _entry(written: Manuscript, number: int) -> Entry:
    if not 1 <= number <= len(written.entries):
        raise InputError(say("This book has no puzzle {n}.", n=number), code="no-such-puzzle")
    return written.entries[number - 1]


def _level(written: Manuscript, entry: Entry) -> int:
    lines = [line.strip() for line in lines_of(written.text(entry.heading))]
    if len(lines) > 1:
        return 1 if lines[-1].startswith("=") else 2
    return len(lines[0]) - len(lines[0].lstrip("#"))


def _opening(fence: str) -> tuple[str, str]:
    """What stands before each line of a fence in a list or a quote, and the fence's marks."""
    found = _OPENING.match(fence)
    assert found
    return re.sub(r"[^>\s]", " ", found["margin"]), found["marks"]


def _closed(fence: str) -> str:
    """The end of a file, a list or a quote closes a fence too."""
    (margin, marks), (_, *inside) = _opening(fence), lines_of(fence)
    if inside and inside[-1].lstrip("> \t").startswith(marks):
        return fence
    return f"{_ended(fence)}{margin}{marks}\n"


def _only_renamed(fence: str, title: str) -> tuple[str, str]:
    """The fence as it is, for where its heading gives the title, and with a line for the title."""
    first, *others = lines_of(fence)
    line = f"{_opening(fence)[0]}title: {title}\n"
    return fence, "".join([first, line, *(x for x in others if not _TITLE_FIELD.match(x))])


def _refilled(written: Manuscript, entry: Entry, puzzle: Puzzle, heading: str, old: Puzzle) -> str:
    fence = written.text(entry.fence)
    (margin, marks), (first, *_, last) = _opening(fence), lines_of(_closed(fence))
    if puzzle.kind.name != old.kind.name:
        first = f"{first.partition(marks)[0]}{marks}{puzzle.kind.name}\n"
    return "".join(
        [first, *(margin + row for row in lines_of(fence_content(puzzle, heading))), last]
    )


def _lifted(written: Manuscript, entry: Entry) -> str:
    """Without its heading, a fence leaves behind the list or quote that held it."""
    fence = _closed(written.text(entry.fence))
    if entry.heading:
        return written.text(entry.heading) + written.text(entry.introduction) + fence
    width = len(_opening(fence)[0])
    first, *others = lines_of(fence)
    return first[width:] + "".join(re.sub(rf"^[> \t]{{0,{width}}}", "", line) for line in others)


def _ended(text: str) -> str:
    return text if not text or text.endswith(("\n", "\r")) else f"{text}\n"


def _set_apart(written: Manuscript, lines: range, text: str) -> _Change:
    """With an empty line on each side, so that it runs into no paragraph or list."""
    above = "".join(written.lines[max(0, lines.start - 1) : lines.start])
    below = "".join(written.lines[lines.stop : lines.stop + 1])
    text = _ended(text.strip("\r\n"))
    if above.strip():
        text = f"\n{text}"
    if below.strip() and text.strip():
        text = f"{text}\n"
    return lines, text


def _edited(
    book: Book, written: Manuscript, changes: Iterable[_Change], wanted: Sequence[Puzzle]
) -> Book:
    """The book is read again from its new text, so what is shown is what the file will hold."""
    first = "".join(written.lines[:1])
    line_end = first[len(first.rstrip("\r\n")) :] or "\n"
    text, done = "", 0
    for lines, new in changes:
        text += written.text(range(done, lines.start))
        if new and text != _ended(text):
            text += line_end
        text += re.sub(r"(?<!\r)\n", line_end, new)
        done = lines.stop
    text += written.text(range(done, len(written.lines)))
    place = str(book.path or book.name)
    decoded = Decoded(written.byte_order_mark + text, written.encoding)
    parts, manuscript = read_book(decoded, place, unheard, is_plain=written.is_plain)
    edited = book._replace(parts=parts, is_markdown=True, manuscript=manuscript)
    edited = edited.in_language(manuscript.language)
    if list(map(_untitled, edited.puzzles)) != list(map(_untitled, wanted)):
        raise InputError(
            say(
                "This change would add, hide or alter a puzzle, so it was not made. "
                "Check the fences and lists round it."
            ),
            place,
            code="edit-alters-puzzles",
        )
    return edited


def _untitled(puzzle: Puzzle) -> Puzzle:
    """A puzzle with no title of its own takes that of whatever heading comes before it."""
    return replace(puzzle, about=puzzle.about._replace(title=""), saved=())
