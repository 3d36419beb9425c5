"""Changing a book without knowing Markdown."""

from dataclasses import replace
from os import PathLike
from pathlib import Path

from dotgrid.api.read import Source, load, puzzles_in, read
from dotgrid.books.book import Book
from dotgrid.books.outline import title_and_parts
from dotgrid.errors import Notify, warn
from dotgrid.reading import editing
from dotgrid.reading.writing import file_bytes, require_text_name
from dotgrid.system.outputs import write_outputs
from dotgrid.words import plain, printable


class Editor:
    """A book under change. Puzzles count from 1, and every line not changed stays as it was.

    Each change makes `book` a new `Book`, so one kept from before is an undo. A refused change
    leaves it as it is.
    """

    def __init__(self, source: Source, *, kind: str | None = None, notify: Notify = warn) -> None:
        self.book: Book = read(source, kind=kind, notify=notify)
        self._notify = notify

    @property
    def title(self) -> str:
        """As the sheets give it."""
        return plain(title_and_parts(self.book)[0].text)

    def retitle(self, title: str) -> None:
        self.book = editing.retitled(self.book, title)

    def add(self, *sources: Source, at: int | None = None) -> None:
        """The sources' puzzles, from this number on, or else at the end."""
        new = [each for one in sources for each in puzzles_in(read(one, notify=self._notify))]
        number = len(self.book.puzzles) + 1 if at is None else at
        self.book = editing.recounted(editing.inserted(self.book, number, new), self.book)

    def replace(self, number: int, source: Source) -> None:
        self.book = editing.replaced(self.book, number, load(source, notify=self._notify))

    def rename(self, number: int, title: str) -> None:
        old = editing.puzzle_at(self.book, number)
        self.replace(number, replace(old, about=old.about._replace(title=printable(title).strip())))

    def redraw(self, number: int, source: Source) -> None:
        """The source's board and answer, under the puzzle's own title and credits."""
        old, new = editing.puzzle_at(self.book, number), load(source, notify=self._notify)
        self.replace(number, replace(new, about=old.about))

    def remove(self, number: int) -> None:
        self.book = editing.recounted(editing.removed(self.book, number), self.book)

    def move(self, number: int, to: int) -> None:
        self.book = editing.recounted(editing.moved(self.book, number, to), self.book)

    def prose(self, *, after: int = 0) -> str:
        """The Markdown after this puzzle, or after the title for 0."""
        return editing.prose(self.book, after)

    def set_prose(self, markdown: str, *, after: int = 0) -> None:
        self.book = editing.with_prose(self.book, after, markdown)

    def introduction(self, number: int) -> str:
        """The Markdown between a puzzle's heading and its grid."""
        return editing.introduction(self.book, number)

    def set_introduction(self, number: int, markdown: str) -> None:
        self.book = editing.with_introduction(self.book, number, markdown)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the file, whole or not at all. A book that came from Word is saved as Markdown."""
        require_text_name(Path(path))
        write_outputs({Path(path): file_bytes(self.book)})
