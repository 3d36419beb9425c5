"""The helper's folder. Every path that the app reads or writes is found here."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

import dotgrid
from dotgrid import Book, DotgridError, InputError, Report
from dotgrid.app.history import History, version_of
from dotgrid.app.inbox import MOST_BYTES

READERS = "readers.toml"
_BOOK_SUFFIXES = (".md", ".markdown")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


class Opened(NamedTuple):
    name: str
    """Its file's, or a starter's."""
    title: str
    book: Book
    reports: tuple[Report, ...] = ()
    content: bytes | None = None
    """None for a starter, which has no file."""

    @property
    def version(self) -> str:
        return version_of(self.content)

    @property
    def doubts_of_words(self) -> list[Report]:
        """Those that belong to no puzzle's grid."""
        of_grids = {doubt for puzzle in self.book.puzzles for doubt in puzzle.doubts}
        return [each for each in self.reports if each.level == "doubt" and each not in of_grids]


class UnreadableError(InputError):
    """A file of the folder that has to be mended before it is of any use."""

    def __init__(self, name: str, error: InputError) -> None:
        super().__init__("")
        self.name, self.report = name, error.report


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.history = History(path)

    def inside(self, *names: str) -> Path:
        """Refuses a name, or a link, that leads out of the folder."""
        path = self.path.joinpath(*names)
        is_plain = all(name.isprintable() and Path(name).name == name for name in names)
        if not is_plain or self.path not in Path(os.path.realpath(path)).parents:
            text = "That is outside the folder of books, so the app leaves it alone."
            raise InputError(text, code="gone")
        return path

    def files(self) -> list[str]:
        """The last changed first."""
        with os.scandir(self.path) as entries:
            found = [each for each in entries if each.is_file(follow_symlinks=False)]
        found.sort(key=lambda each: -each.stat().st_mtime)
        return [each.name for each in found if each.name.isprintable() and each.name[0] not in ".~"]

    def shelf(self) -> dict[str, Opened | Report]:
        """Each book, or what keeps it from opening."""
        return {name: self._opened_or_fault(name) for name in self.files() if is_book(name)}

    def _opened_or_fault(self, name: str) -> Opened | Report:
        try:
            return self.open(name)
        except DotgridError as error:
            return error.report
        except OSError as error:
            return InputError(f"It cannot be opened: {error.strerror}.").report

    def titles(self) -> dict[str, str]:
        return {name: x.title for name, x in self.shelf().items() if isinstance(x, Opened)}

    def free_title(self) -> str:
        taken = self.titles().values()
        titles = chain(["My puzzles"], (f"My puzzles {number}" for number in count(2)))
        return next(title for title in titles if title not in taken)

    def starters(self) -> list[Opened]:
        return [self.open(kind.starter) for kind in dotgrid.kinds()]

    def readers(self) -> tuple[dotgrid.Readers, str]:
        """With the version of their file."""
        content = self.content(READERS)
        try:
            return dotgrid.Readers(content or ""), version_of(content)
        except InputError as error:
            raise UnreadableError(READERS, error) from error

    def content(self, name: str) -> bytes | None:
        path = self.inside(name)
        if not os.path.isfile(path):  # noqa: PTH113 - this takes a name that is too long
            return None
        with path.open("rb") as file:
            return file.read(MOST_BYTES)

    def open(self, name: str) -> Opened:
        if name in (kind.starter for kind in dotgrid.kinds()):
            book = dotgrid.read(name)
            return Opened(name, book.puzzles[0].title, book)
        content = self.content(name) if is_book(name) else None
        if content is None:
            text = f"There is no book {name} in the folder. It may have been deleted or renamed."
            raise InputError(text, code="gone")
        try:
            return _parsed(name, content)
        except InputError as error:
            raise UnreadableError(name, error) from error

    def write(self, name: str, words: str, content: bytes | None, version: str) -> None:
        """`version` is the one that the helper's page showed. None deletes the file."""
        old = self.content(name)
        require_version(version_of(old), version)
        if content != old:
            self.history.make(name, words, old, content)

    @contextmanager
    def editing(self, opened: Opened, words: str) -> Iterator[dotgrid.Editor]:
        """The book is saved at the end of the block, unless an error ends it."""
        if opened.content is None:
            raise InputError("A starter cannot be changed. Copy it into a book of your own.")
        editor = dotgrid.Editor(opened.book, notify=unheard)
        yield editor
        self.write(opened.name, words, dotgrid.unparse(editor.book), opened.version)

    def create(self, title: str, book: Book) -> str:
        name = self._free_name(title)
        self.write(name, f"Made the book “{title}”.", dotgrid.unparse(book), version_of(None))
        return name

    def _free_name(self, title: str) -> str:
        """A deleted book's name stays taken, so that it can come back."""
        stem = "-".join(re.findall(r"\w+", title.lower()))[:50] or "book"
        if _WINDOWS_DEVICE.fullmatch(stem):
            stem += "-book"
        deleted = (change.name for change in self.history.deletions())
        taken = {name.casefold() for name in (*os.listdir(self.path), *deleted)}  # noqa: PTH208
        names = chain([f"{stem}.md"], (f"{stem}-{number}.md" for number in count(2)))
        return next(name for name in names if name.casefold() not in taken)


def is_book(name: str) -> bool:
    return name.lower().endswith(_BOOK_SUFFIXES)


def empty_book(title: str) -> dotgrid.Editor:
    editor = dotgrid.Editor(dotgrid.parse("# Book\n", name="book.md"), notify=unheard)
    editor.retitle(title)
    return editor


def require_version(version: str, shown: str) -> None:
    if version != shown:
        raise InputError(
            "This was changed in another tab or program after this page was opened, so nothing "
            "was saved over it. Copy anything that you typed, then open the page afresh.",
            code="changed-outside",
        )


def unheard(report: Report) -> None:
    """For what the helper has been told already."""


@lru_cache(maxsize=64)
def _parsed(name: str, content: bytes) -> Opened:
    reports: list[Report] = []
    book = dotgrid.parse(content, name=name, notify=reports.append)
    return Opened(name, dotgrid.Editor(book).title, book, tuple(reports), content)
