"""Reading whatever a caller names."""

from os import PathLike

from dotgrid import reading
from dotgrid.books.book import Book
from dotgrid.errors import InputError, Notify, warn
from dotgrid.puzzles import kind_names
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.words import Option, either, joined, plural, say

Source = str | PathLike[str] | Puzzle | Book
"""A starter's name, a file, a link or a game ID, or what `read` or `load` returned."""
Choice = int | str | None
"""Some puzzles of a book: `3`, `"3-5"`, `"1,4"` or words of a title. None is all of them."""


def read(
    source: Source, *, puzzle: Choice = None, kind: str | None = None, notify: Notify = warn
) -> Book:
    """Read a puzzle or a book. `kind` serves where the input does not name its own."""
    if isinstance(source, Book):
        book = source
    elif isinstance(source, Puzzle):
        book = Book(source.kind.name, (source,), language=source.language)
    else:
        book = reading.read(source, kind, notify)
    if puzzle is None:
        return book
    from dotgrid.books.choosing import narrowed

    puzzles_in(book)
    return narrowed(book, puzzle)


def load(
    source: Source, *, puzzle: Choice = None, kind: str | None = None, notify: Notify = warn
) -> Puzzle:
    """Read exactly one puzzle."""
    book = read(source, puzzle=puzzle, kind=kind, notify=notify)
    first, *others = puzzles = puzzles_in(book)
    if others:
        from dotgrid.books.choosing import listed

        text = plural(
            "Here is {n} puzzle, and one is needed.",
            "Here are {n} puzzles, and one is needed.",
            len(puzzles),
        )
        raise InputError(
            joined([text, listed(puzzles)]),
            place_of(book),
            code="several-puzzles",
            option="puzzle",
            mend=say("Give its number with {puzzle}.", puzzle=Option("puzzle")),
        )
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
