"""From what a user names or brings to puzzles.

Bytes become text (`decoding`) or a `workbook`'s cells. A `book` gives up its fences. One puzzle's
lines are sorted into `fields` and a `grid`, and `puzzle_file` puts the puzzle together. `writing`
and `editing` go the other way.
"""

import os
import re
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path

from dotgrid.books.book import PUZZLE_FENCE, Book
from dotgrid.errors import InputError, Notify, located, unheard
from dotgrid.puzzles import kind_named, kind_names, starter_names
from dotgrid.puzzles.puzzle import Puzzle, starter_of
from dotgrid.reading.decoding import Decoded, bytes_in, decode, refuse_too_long, typed

Source = str | PathLike[str]

_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_BOOK_EXTENSIONS = (".md", ".markdown")
_LONGEST_PLACE = 80


def read(source: Source, kind: str | None, notify: Notify) -> Book:
    """Read a starter's name, a link or game ID, a file, or `-` for standard input."""
    kind = _short_name(kind)
    if isinstance(source, str) and source in starter_names():
        return Book(source, (starter_of(kind_named(starter_names()[source])),))
    # Unlike Path.exists, this takes a link that is too long for a file's name.
    if isinstance(source, str) and source != "-" and not os.path.exists(source):  # noqa: PTH110
        return _read_argument(source, kind, notify)
    path = None if source == "-" else Path(source)
    book = _read_content(bytes_in(path, _place(path)), path, _place(path), kind, notify)
    return book._replace(path=path)


def parse(content: str | bytes, name: str, kind: str | None, notify: Notify) -> Book:
    """Read what a file holds, with no disk. Its `name` may be empty, as for a paste."""
    return _read_content(content, Path(name) if name else None, name, _short_name(kind), notify)


def from_rows(
    rows: Sequence[Sequence[str]], kind: str, fields: Mapping[str, str], notify: Notify
) -> Puzzle:
    """Each cell is one square, and nothing is guessed. `fields` are those of a puzzle file."""
    from dotgrid.reading.puzzle_file import puzzle_of_rows

    return puzzle_of_rows(rows, kind_named(kind), fields, notify)


def read_text(source: Source) -> str:
    """The text of a file, or of standard input for `-`."""
    path = None if source == "-" else Path(source)
    data = bytes_in(path, _place(path))
    return _decoded(data, _place(path), unheard)[0].text


def _short_name(kind: str | None) -> str | None:
    with located("--kind"):
        return None if kind is None else kind_named(kind).name


def _place(path: Path | None) -> str:
    return str(path or "Standard input")


def _decoded(content: str | bytes, place: str, notify: Notify) -> tuple[Decoded, str]:
    """The text, and the word for one of its lines."""
    refuse_too_long(content, place)
    if isinstance(content, str):
        return Decoded(content), "line"
    if content.startswith(_WORKBOOK_SIGNATURES):
        from dotgrid.reading.workbook import workbook_text

        return Decoded(workbook_text(content, place, notify)), "row"
    return decode(content, place, notify), "line"


def _read_argument(text: str, kind: str | None, notify: Notify) -> Book:
    from dotgrid.reading.links import link_in, read_link

    link = link_in(typed(text))
    place = text if len(text) <= _LONGEST_PLACE or not link else f"{text[:_LONGEST_PLACE]}..."
    if link is None:
        raise InputError(
            "There is no such file. Check the name and folder, or name a starter: "
            f"{' or '.join(starter_names())}.",
            place or '""',
        )
    with located(place):
        found, board = read_link(link, notify)
    if kind not in (None, found.name):
        notify(f"This was read as {found.name}, though --kind says {kind}.")
    return Book(found.name, (Puzzle(found, board, place=place),))


def _read_content(
    content: str | bytes, path: Path | None, place: str, kind: str | None, notify: Notify
) -> Book:
    decoded, unit = _decoded(content, place, notify)
    text = decoded.text
    extension = path.suffix.lower() if path else ""
    is_book = extension in _BOOK_EXTENSIONS and not _is_lone_puzzle(text, kind)
    if is_book or PUZZLE_FENCE.search(text):
        from dotgrid.reading.book import read_book

        if not text.strip():
            raise InputError("This is empty. Write the book in it, and save it.", place)
        parts, manuscript = read_book(decoded, place, notify)
        book = Book(path.stem if path else "book", parts, is_markdown=True, manuscript=manuscript)
        if kind and not book.puzzles:
            notify(f"{place}: This is a handout. Put any puzzle in a fence marked {kind}.")
        return book

    from dotgrid.reading.origin import Origin
    from dotgrid.reading.puzzle_file import Expected, parse_puzzle

    expected = [Expected(kind, "--kind")] if kind else []
    # Notepad adds .txt to the name that was typed.
    named = Path(path.stem).suffix.lower() if path and extension == ".txt" else extension
    if named[1:] in kind_names():
        expected.insert(0 if named == extension else len(expected), Expected(named[1:], "its name"))
    puzzle = parse_puzzle(text, Origin.of_file(place, notify, unit), expected)
    return Book(path.stem if path else puzzle.kind.name, (puzzle,))


def _is_lone_puzzle(text: str, kind: str | None) -> bool:
    """A Markdown file with no fence is a handout, unless it is plainly one puzzle."""
    from dotgrid.reading.links import link_in

    if "```" in text or "~~~" in text:
        return False
    if re.search(r"^kind ?: ?(flood|lits|corner|linked)", text, re.IGNORECASE | re.MULTILINE):
        return True
    lines = text.strip().split("\n", 1)
    if len(lines) == 1 and link_in(lines[0]):
        return True
    # With --kind, a file is a puzzle where nothing under its title has a word in it.
    below = re.sub(r"(?i)\b(row|column|hole)\b|\n\w+:.*", "", f"\n{lines[-1]}")
    return kind is not None and len(lines) > 1 and not re.search(r"[A-Za-z][a-z]{2}", below)
