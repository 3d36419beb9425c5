"""A book as the text of its file."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from dotgrid.books.book import Book
from dotgrid.document import Block, Heading
from dotgrid.errors import InputError
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.reading.puzzle_file import format_puzzle
from dotgrid.words import Option, literal, plain, printable, say

_NOT_TEXT = (".doc", ".docx", ".odt", ".ods", ".pdf", ".xls", ".xlsx")
_MARKUP = re.compile(r"[\\`*_\[\]<#&~]")


def book_of(name: str, title: str, puzzles: Iterable[Puzzle] = ()) -> Book:
    """A new Markdown book, with each puzzle under its title."""
    parts: list[Block | Puzzle] = [Heading(1, literal(title))]
    for number, puzzle in enumerate(puzzles, start=1):
        parts += Heading(2, literal(puzzle.title)), replace(puzzle, number=number)
    return Book(name, tuple(parts), is_markdown=True)


def file_text(book: Book) -> str:
    """The Markdown of a book, as its writer left it, or the clean file of a lone puzzle."""
    if book.manuscript:
        return book.manuscript.byte_order_mark + "".join(book.manuscript.lines)
    if not book.is_markdown:
        return _whole(book.puzzles[0])
    front = [f"---\nlanguage: {book.language}\n---\n"] if book.language else []
    return "\n".join([*front, *markdown_of(book.parts)])


def file_bytes(book: Book) -> bytes:
    """In the encoding that it was read in, unless an edit has outgrown that."""
    text = file_text(book)
    try:
        return text.encode(book.manuscript.encoding if book.manuscript else "utf-8")
    except UnicodeEncodeError:
        return text.encode(errors="replace")


def require_text_name(path: Path | None) -> None:
    """Under such a name, plain text would not open in the program that the name stands for."""
    if path and path.suffix.lower() in _NOT_TEXT:
        text = say(
            "This writes plain text, which cannot go in a {suffix} file.", suffix=path.suffix
        )
        mend = say("Give {output} a name that ends in .md.", output=Option("output"))
        raise InputError(text, str(path), code="not-a-text-name", mend=mend, option="output")


def markdown_of(parts: Iterable[Block | Puzzle]) -> Iterator[str]:
    """For a book with no manuscript: one that was made here, or read from Word."""
    above = ""
    for is_prose, run in groupby(parts, lambda part: not isinstance(part, Heading | Puzzle)):
        if is_prose:
            from dotgrid.render.markdown import markdown_text

            yield markdown_text(part for part in run if not isinstance(part, Puzzle))
            continue
        for part in run:
            if isinstance(part, Heading):
                above = plain(part.text)
                yield heading_line(part.level, above)
            elif isinstance(part, Puzzle):
                yield f"```{part.kind.name}\n{fence_content(part, above)}```\n"
                above = ""


def heading_line(level: int, title: str) -> str:
    escaped = _MARKUP.sub(r"\\\g<0>", printable(title).strip())
    return f"{'#' * level} {escaped}\n"


def fence_content(puzzle: Puzzle, heading: str) -> str:
    """A plain heading serves as the title, so that a helper renames a puzzle in one place."""
    if puzzle.about.title == " ".join(heading.split()) and not _MARKUP.search(heading):
        puzzle = replace(puzzle, about=puzzle.about._replace(title=""))
    return _whole(puzzle)


def _whole(puzzle: Puzzle) -> str:
    return format_puzzle(puzzle, [(line.name, line.value) for line in puzzle.saved])
