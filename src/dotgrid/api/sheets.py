"""Sheets and keys."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from dotgrid.api.inputs import Source, puzzles_in, read, seconds
from dotgrid.books.documents import key_document, player_document
from dotgrid.errors import InputError, Notify, warn
from dotgrid.kit import export as kits
from dotgrid.kit.answers import settle
from dotgrid.render import Job
from dotgrid.render.layout import Layout

SHOWN_FORMATS = ("text", "markdown", "unicode")
DEFAULT_FORMATS = ("text", "markdown", "brf")


def show(
    source: Source,
    *,
    format: str = "text",
    key: bool = False,
    layout: Layout | None = None,
    time_limit: float = 10,
    kind: str | None = None,
    notify: Notify = warn,
) -> str:
    """The player's sheet or the key, as `text`, `markdown` or `unicode` braille."""
    if format.lower() not in SHOWN_FORMATS:
        raise InputError(
            f'Cannot show "{format}". Use text, markdown or unicode, or export it.', "--format"
        )
    job = sheet_job(source, key, layout, time_limit, kind, notify)
    return job.render(format.lower()).decode()


def sheet_job(
    source: Source,
    key: bool,
    layout: Layout | None,
    time_limit: float,
    kind: str | None,
    notify: Notify,
) -> Job:
    book = read(source, kind=kind, notify=notify)
    if key:
        document = key_document(book, settle(puzzles_in(book), seconds(time_limit), notify))
    else:
        document = player_document(book)
    return Job(document, layout or Layout(), notify)


def export(
    *sources: Source,
    output: str | PathLike[str] = "output",
    formats: str | Iterable[str] = DEFAULT_FORMATS,
    layout: Layout | None = None,
    time_limit: float = 10,
    kind: str | None = None,
    notify: Notify = warn,
) -> list[Path]:
    """Write player sheets and keys, and return their paths.

    Without liblouis the other formats are still written, and then the error is raised.
    """
    chosen = kits.chosen_formats([formats] if isinstance(formats, str) else formats)
    books = [read(source, kind=kind, notify=notify) for source in sources]
    return kits.export(books, Path(output), chosen, layout or Layout(), seconds(time_limit), notify)
