"""What a file holds: a workbook, a book, or the text of one puzzle."""

import re
from dataclasses import replace
from pathlib import Path

from dotgrid.books.book import Book
from dotgrid.errors import Notify, Report, unheard
from dotgrid.puzzles import kind_names
from dotgrid.reading.decoding import Decoded, decode, refuse_too_long
from dotgrid.reading.expected import Expected
from dotgrid.reading.links import link_in
from dotgrid.reading.origin import Line, Origin
from dotgrid.reading.puzzle_file import parse_puzzle, parse_sheet
from dotgrid.reading.vocabulary import names_of_kinds, puzzle_fence
from dotgrid.words import say

_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_WORD_PART = re.compile(rb"PK(?:\x03\x04.{26}|\x01\x02.{42})word/", re.DOTALL)
"""The header of a zip's member in Word's own folder."""
_BOOK_EXTENSIONS = (".md", ".markdown")


def book_in(
    content: str | bytes, name: Path | None, place: str, kind: str | None, notify: Notify
) -> Book:
    refuse_too_long(content, place)
    origin = Origin(place, notify, is_workbook=content[:4] in _WORKBOOK_SIGNATURES)
    if isinstance(content, bytes) and _is_word(content, origin):
        from dotgrid.reading.word import word_book

        return word_book(content, name.stem if name else "book", _expected(name, kind), origin)
    told: list[Report] = []
    found = _unpacked(content, origin._replace(notify=told.append))
    for report in told:
        notify(report)
    if not isinstance(found, Decoded):
        puzzle = parse_sheet(found, origin, _expected(name, kind))
    elif _is_book(found.text, name, kind):
        return _book(found, name, kind, origin)
    else:
        puzzle = parse_puzzle(found.text, origin, _expected(name, kind))
    if doubts := [report for report in told if report.level == "doubt"]:
        puzzle = replace(puzzle, doubts=(*doubts, *puzzle.doubts))
    return Book(name.stem if name else puzzle.kind.name, (puzzle,))


def _is_word(data: bytes, origin: Origin) -> bool:
    """By what it holds, whatever its name. Other word processors' files are refused as such."""
    if not data.startswith(_WORKBOOK_SIGNATURES):
        return False
    is_old_word = data[0] != ord("P") and "WordDocument\0".encode("utf-16-le") in data
    if is_old_word or b"vnd.oasis.opendocument.text" in data[:200]:
        text = say("dotgrid does not read this sort of document. Save it as a Word .docx file.")
        raise origin.error(0, "other-document", text)
    return _WORD_PART.search(data) is not None


def text_in(data: bytes, place: str) -> str:
    refuse_too_long(data, place)
    if _is_word(data, origin := Origin(place, unheard)):
        from dotgrid.reading.word import word_text

        return word_text(data, origin)
    found = _unpacked(data, Origin(place, unheard, is_workbook=data[:4] in _WORKBOOK_SIGNATURES))
    return found.text if isinstance(found, Decoded) else _text_of(found)


def _unpacked(content: str | bytes, origin: Origin) -> Decoded | list[Line]:
    if isinstance(content, str):
        return Decoded(content)
    if not origin.is_workbook:
        return decode(content, origin)
    from dotgrid.reading.workbook import sheet_rows

    rows = sheet_rows(content, origin)
    # A single column is text that was pasted in.
    return rows if any(len(row.cells) > 1 for row in rows) else Decoded(_text_of(rows))


def _text_of(rows: list[Line]) -> str:
    above = "\n" * (rows[0].number - 1) if rows else ""
    return above + "\n".join(row.text for row in rows)


def _expected(name: Path | None, kind: str | None) -> list[Expected]:
    """The first serves where the text names no kind."""
    asked = [Expected(kind, "option")] if kind else []
    if name is None:
        return asked
    # Notepad adds .txt to the name that was typed.
    is_added = name.suffix.lower() == ".txt"
    extension = (Path(name.stem) if is_added else name).suffix.lower()[1:]
    named = [Expected(extension, "file name")] if extension in kind_names() else []
    return asked + named if is_added else named + asked


def _is_book(text: str, name: Path | None, kind: str | None) -> bool:
    is_markdown = name is not None and name.suffix.lower() in _BOOK_EXTENSIONS
    if "```" in text or "~~~" in text:
        return is_markdown or puzzle_fence().search(text) is not None
    return is_markdown and not _is_lone_puzzle(text, kind)


def _is_lone_puzzle(text: str, kind: str | None) -> bool:
    """A Markdown file with no fence is a handout, unless it is plainly one puzzle."""
    first_words = "|".join(re.escape(name.split()[0]) for name in names_of_kinds())
    if re.search(rf"^kind ?: ?({first_words})", text, re.IGNORECASE | re.MULTILINE):
        return True
    lines = text.strip().split("\n", 1)
    if len(lines) == 1 and link_in(lines[0]):
        return True
    # Given a kind, a file is a puzzle where nothing under its title has a word in it.
    below = re.sub(r"(?i)\b(row|column|hole)\b|\n\w+:.*", "", f"\n{lines[-1]}")
    return kind is not None and len(lines) > 1 and not re.search(r"[A-Za-z][a-z]{2}", below)


def _book(decoded: Decoded, name: Path | None, kind: str | None, origin: Origin) -> Book:
    from dotgrid.reading.book import read_book

    if not decoded.text.strip():
        raise origin.error(0, "empty", say("This is empty. Write the book in it, and save it."))
    is_plain = name is not None and name.suffix.lower() not in _BOOK_EXTENSIONS
    parts, manuscript = read_book(decoded, origin.name, origin.notify, is_plain=is_plain)
    book = Book(name.stem if name else "book", parts, is_markdown=True, manuscript=manuscript)
    book = book.in_language(manuscript.language)
    if kind and not book.puzzles:
        text = say("This is a handout. Put any puzzle in a fence marked {kind}.", kind=kind)
        origin.tell(0, "handout", text)
    return book
