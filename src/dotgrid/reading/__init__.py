"""From what a user names or brings to puzzles.

Bytes become text (`decoding`, `workbook`). A book's text gives up its fences (`markdown`). One
puzzle's text is sorted into `fields` and a grid, whose lines lose their `labels` and are split
into `cells` (`grids`). `puzzle_file` puts the puzzle together.
"""

import os
import re
from os import PathLike
from pathlib import Path

from dotgrid.books.book import PUZZLE_FENCE, Book
from dotgrid.errors import InputError, Notify, located
from dotgrid.puzzles import FULL_NAMES, STARTERS, kind_named
from dotgrid.puzzles.model import Puzzle

Source = str | PathLike[str]

_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_BOOK_EXTENSIONS = (".md", ".markdown")
_LONGEST_PLACE = 80


def read(source: Source, kind: str | None, notify: Notify) -> Book:
    """Read a starter's name, a link or game ID, a file, or `-` for standard input."""
    with located("--kind"):
        kind = None if kind is None else kind_named(kind).name
    if isinstance(source, str) and source in STARTERS:
        return Book(source, (kind_named(STARTERS[source]).starter(),))
    # Unlike Path.exists, this takes a link that is too long for a file's name.
    if isinstance(source, str) and source != "-" and not os.path.exists(source):  # noqa: PTH110
        return _read_argument(source, kind, notify)
    return _read_file(None if source == "-" else Path(source), kind, notify)


def read_text(source: Source) -> str:
    """The text of a file, or of standard input for `-`."""
    return _text(None if source == "-" else Path(source), lambda notice: None)[0]


def _place(path: Path | None) -> str:
    return str(path or "Standard input")


def _text(path: Path | None, notify: Notify) -> tuple[str, str]:
    """The text, and the word for one of its lines."""
    from dotgrid.reading.decoding import decode, file_bytes

    data = file_bytes(path, _place(path))
    if data.startswith(_WORKBOOK_SIGNATURES):
        from dotgrid.reading.workbook import workbook_text

        return decode(workbook_text(data, _place(path), notify).encode(), "", notify), "row"
    return decode(data, _place(path), notify), "line"


def _read_argument(text: str, kind: str | None, notify: Notify) -> Book:
    from dotgrid.reading.decoding import typed
    from dotgrid.reading.links import link_in, read_link

    link = link_in(typed(text))
    place = text if len(text) <= _LONGEST_PLACE or not link else f"{text[:_LONGEST_PLACE]}..."
    if link is None:
        raise InputError(
            "There is no such file. Check the name and folder, or name a starter: "
            f"{' or '.join(STARTERS)}.",
            place or '""',
        )
    with located(place):
        found, board = read_link(link, notify)
    if kind not in (None, found.name):
        notify(f"This was read as {found.name}, though --kind says {kind}.")
    return Book(found.name, (Puzzle(found, board, place=place),))


def _read_file(path: Path | None, kind: str | None, notify: Notify) -> Book:
    text, unit = _text(path, notify)
    extension = path.suffix.lower() if path else ""
    is_book = extension in _BOOK_EXTENSIONS and not _is_lone_puzzle(text, kind)
    if is_book or PUZZLE_FENCE.search(text):
        from dotgrid.reading.markdown import read_parts

        if not text.strip():
            raise InputError("This is empty. Write the book in it, and save it.", _place(path))
        parts = read_parts(text, _place(path), notify)
        book = Book(path.stem if path else "book", parts, is_markdown=True, path=path)
        if kind and not book.puzzles:
            notify(f"{_place(path)}: This is a handout. Put any puzzle in a fence marked {kind}.")
        return book

    from dotgrid.reading.origin import Origin
    from dotgrid.reading.puzzle_file import Expected, parse_puzzle

    expected = [Expected(kind, "--kind")] if kind else []
    # Notepad adds .txt to the name that was typed.
    named = Path(path.stem).suffix.lower() if path and extension == ".txt" else extension
    if named[1:] in FULL_NAMES:
        expected.insert(0 if named == extension else len(expected), Expected(named[1:], "its name"))
    puzzle = parse_puzzle(text, Origin.of_file(_place(path), notify, unit), expected)
    return Book(path.stem if path else puzzle.kind.name, (puzzle,), path=path)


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
