"""A puzzle or a book from what a program holds in memory, and back."""

from collections.abc import Mapping, Sequence
from pathlib import PurePath

from dotgrid import reading
from dotgrid.api.read import Source, read
from dotgrid.books.book import Book
from dotgrid.errors import Notify, bad_option, warn
from dotgrid.reading.writing import file_bytes
from dotgrid.words import say


def parse(
    content: str | bytes | Sequence[Sequence[str]],
    *,
    name: str = "",
    kind: str | None = None,
    fields: Mapping[str, str] | None = None,
    notify: Notify = warn,
) -> Book:
    """Read a file's text or bytes, or rows of squares. Nothing is looked for on the disk.

    `name` is the file's, if there was one. Rows need a `kind`, and may have the `fields` of a
    puzzle file, such as `title`.
    """
    if isinstance(content, str | bytes):
        if fields:
            raise bad_option("fields", "fields-for-text", say("A file's text has its own fields."))
        return reading.parse(content, name, kind, notify)
    if kind is None:
        raise bad_option("kind", "no-kind", say("Rows do not tell their kind of puzzle. Name it."))
    puzzle = reading.from_rows(content, kind, fields or {}, notify)
    return Book(PurePath(name).stem or puzzle.kind.name, (puzzle,))


def unparse(source: Source, *, kind: str | None = None, notify: Notify = warn) -> bytes:
    """A book's Markdown as its writer left it, or a lone puzzle's clean file. Answers stay in."""
    return file_bytes(read(source, kind=kind, notify=notify))
