"""Reading whatever a caller names."""

from os import PathLike

from dotgrid import reading
from dotgrid.books.book import Book
from dotgrid.errors import InputError, Notify, warn
from dotgrid.puzzles import kind_names
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.words import either, plural, say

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
    first, *others = puzzles_in(book)
    if others:
        text = plural(
            "This book holds {n} puzzle, and one is needed. "
            "Copy the one you want into a file of its own.",
            "This book holds {n} puzzles, and one is needed. "
            "Copy the one you want into a file of its own.",
            len(book.puzzles),
        )
        raise InputError(text, place_of(book), code="several-puzzles")
    return first


def puzzles_in(book: Book) -> tuple[Puzzle, ...]:
    """For work that has nothing to do on a handout."""
    if not book.puzzles:
        text = say(
            "This book holds no puzzle. Put each one in a fence marked {kinds}.",
            kinds=either(kind_names()),
        )
        raise InputError(text, place_of(book), code="no-puzzle")
    return book.puzzles


def place_of(book: Book) -> str:
    return str(book.path or book.name)
