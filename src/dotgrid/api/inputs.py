"""Reading whatever a caller names."""

from os import PathLike

from dotgrid import reading
from dotgrid.books.book import Book
from dotgrid.errors import InputError, Notify, warn
from dotgrid.puzzles.puzzle import Puzzle

Source = str | PathLike[str] | Puzzle | Book
"""A starter's name, a file, a link or a game ID, or what `read` or `load` returned."""


def read(source: Source, *, kind: str | None = None, notify: Notify = warn) -> Book:
    """Read a puzzle or a book. `kind` serves where the input does not name its own."""
    if isinstance(source, Book):
        return source
    if isinstance(source, Puzzle):
        return Book(source.kind.name, (source,))
    return reading.read(source, kind, notify)


def load(source: Source, *, kind: str | None = None, notify: Notify = warn) -> Puzzle:
    """Read exactly one puzzle."""
    book = read(source, kind=kind, notify=notify)
    if len(book.puzzles) != 1:
        raise InputError(
            f"This book holds {len(book.puzzles)} puzzles, and one is needed. "
            "Copy the one you want into a file of its own.",
            str(book.path or book.name),
        )
    return book.puzzles[0]


def puzzles_in(book: Book) -> tuple[Puzzle, ...]:
    """For work that has nothing to do on a handout."""
    if not book.puzzles:
        raise InputError(
            "This book holds no puzzle. Put each one in a fence marked flood or lits.",
            str(book.path or book.name),
        )
    return book.puzzles


def seconds(time_limit: float) -> float:
    if not time_limit >= 0:
        raise InputError("Give a number of seconds, 0 or more.", "--time-limit")
    return time_limit
