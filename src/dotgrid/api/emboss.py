"""Embossing."""

from collections.abc import Iterable
from math import ceil
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from dotgrid.api.read import Choice, Source, read
from dotgrid.api.readers import ReadersSource, Who, one_reader
from dotgrid.api.sheet import job_for
from dotgrid.api.solve import Finding
from dotgrid.embosser import SPOOLER
from dotgrid.embosser.brf import format_brf, read_brf
from dotgrid.embosser.makers import GENERIC, NAMES, with_settings
from dotgrid.embosser.pages import bordered_page, chosen_pages, in_copies
from dotgrid.embosser.sending import ready_printer, send
from dotgrid.embosser.spooler import Printer, PrintJob
from dotgrid.errors import InputError, MissingComponentError, Notify, Report, bad_option, warn
from dotgrid.render.layout import Layout
from dotgrid.system.cancel import stop_if_cancelled
from dotgrid.system.languages import chosen_language
from dotgrid.words import Option, plain, say, speaking

MOST_COPIES = 100


class Embossed(NamedTuple):
    pages: int
    """In each copy."""
    sheets: int
    """Sheets of paper in all."""
    job: int | None
    """The job's number. None for a dry run."""


def printers() -> list[Printer]:
    """The system's queues."""
    return SPOOLER.printers()


def embossers() -> list[str]:
    """What `emboss` takes as its `embosser`. The first sends no maker's settings."""
    return list(NAMES)


def emboss(
    source: Source | None = None,
    *,
    printer: str | None = None,
    key: bool = False,
    copies: int = 1,
    pages: str | None = None,
    dry_run: bool = False,
    test_page: bool = False,
    embosser: str = "generic",
    layout: Layout | None = None,
    for_: Who | None = None,
    readers: ReadersSource = None,
    time_limit: float = 10,
    found: Iterable[Finding] = (),
    puzzle: Choice = None,
    kind: str | None = None,
    notify: Notify = warn,
) -> Embossed:
    """Send a puzzle's braille, a BRF file or the test page, and wait until it has gone."""
    layout = one_reader(for_, readers, layout).layout
    if not 1 <= copies <= MOST_COPIES:
        text = say("Give a number from 1 to {most}.", most=MOST_COPIES)
        raise bad_option("copies", "bad-copies", text)
    if (source is None) != test_page:
        raise InputError(
            say("There must be one thing to emboss."),
            code="what-to-emboss",
            option="test_page",
            mend=say(
                "Name a puzzle or a BRF file, or else ask for {test_page}, but not both.",
                test_page=Option("test_page"),
            ),
        )
    if source is None:
        title, chosen = "Test page", [bordered_page(layout.page_size)]
    elif isinstance(source, str | PathLike) and Path(source).suffix.lower() == ".brf":
        if key:
            text = say("A BRF file goes as it is. Name the key's own file instead.")
            raise bad_option("key", "no-such-key", text)
        if puzzle is not None:
            text = say("A BRF file holds pages, not puzzles. Name the book, or choose pages.")
            raise bad_option("puzzle", "no-such-puzzle", text)
        title, chosen = Path(source).stem, read_brf(Path(source), layout, notify)
    else:
        book = read(source, puzzle=puzzle, kind=kind, notify=notify)
        with speaking(chosen_language(layout.language, book.language)):
            job = job_for(book, key, layout, time_limit, found, notify)
            title, chosen = plain(job.document.title), job.embosser_pages()
    if pages is not None:
        chosen = chosen_pages(chosen, pages, layout.interpoint, notify)
    sent = in_copies(chosen, copies, layout.interpoint)
    sheets = ceil(len(sent) / 2) if layout.interpoint else len(sent)
    data = with_settings(format_brf(sent, layout.characters), embosser, layout)
    stop_if_cancelled()
    if not dry_run:
        is_final = embosser.lower() != GENERIC or layout.characters is not None
        number = send(SPOOLER, PrintJob(data, title, layout, is_final), printer, notify)
        return Embossed(len(chosen), sheets, number)
    if printer:
        _try_queue(printer, notify)
    return Embossed(len(chosen), sheets, None)


def _try_queue(printer: str, notify: Notify) -> None:
    """A dry run counts sheets even on a computer with no spooler."""
    try:
        ready_printer(SPOOLER, printer)
    except MissingComponentError as error:
        notify(Report(error.code, say("A real run would stop. {cause}", cause=error.report.text)))
