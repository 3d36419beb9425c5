"""A kit as the app makes it: an export into a folder of its own, and what each person gets."""

import re
import time
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import chain, count
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

import dotgrid
from dotgrid import Book, MissingComponentError, Reader, Report
from dotgrid.app.folder import Folder, Opened, unheard
from dotgrid.app.jobs import Job
from dotgrid.app.telling import counted

KITS = "kits"
EMBOSSED, PROOF, LARGE_PRINT = "brf", "proof", "html"
_PDF = "application/pdf"
_BROWSERS_SHOW = ("text/html", _PDF, "text/plain")


class Share(NamedTuple):
    """What one reader gets. The keys are a share with no reader."""

    title: str
    reader: Reader | None
    files: dict[Path, Any]
    """Each with its format. The puzzle's own file has None."""
    paper: list[str]

    def format(self, name: str) -> Any:
        return next((each for each in self.files.values() if each and each.name == name), None)

    @property
    def can_emboss(self) -> bool:
        return self.format(EMBOSSED) is not None

    @property
    def large_print(self) -> Any:
        """The browser lays this out, so `paper.js` counts its sheets."""
        return self.format(LARGE_PRINT)

    @property
    def views(self) -> list[Any]:
        formats = [format for format in self.files.values() if format]
        return views_of(formats) if self.reader else [x for x in formats if _is_shown(x)]

    def zipped(self) -> BytesIO:
        data = BytesIO()
        with ZipFile(data, "w", ZIP_DEFLATED) as archive:
            for path in self.files:
                archive.write(path, path.name)
        data.seek(0)
        return data


class Kit(NamedTuple):
    opened: Opened
    book: Book
    """The chosen puzzles alone."""
    path: Path
    shares: list[Share]
    reports: list[Report]
    missing: Report | None

    @property
    def is_doubted(self) -> bool:
        return any(x.level == "doubt" for x in (*self.opened.doubts_of_words, *self.reports))


def usual_formats() -> list[str]:
    """For a player of whom nothing is known: export's own, and every page to print or to play."""
    pages = _BROWSERS_SHOW[:2]
    return [x.name for x in dotgrid.formats() if x.default or x.media_type.startswith(pages)]


def views_of(formats: Sequence[Any]) -> list[Any]:
    """The formats that a browser shows for these. All braille pages are seen as their proof."""
    names = {PROOF if _is_braille(x) else x.name for x in formats if _is_braille(x) or _is_shown(x)}
    views = [format for format in dotgrid.formats() if format.name in names]
    return sorted(views, key=lambda format: format.media_type.startswith("text/plain"))


def _is_braille(format: Any) -> bool:
    return any(option.keyword == "page" for option in format.options)


def _is_shown(format: Any) -> bool:
    return bool(format.media_type.startswith(_BROWSERS_SHOW))


def make(folder: Folder, opened: Opened, book: Book, readers: Sequence[Reader], job: Job) -> Kit:
    """A reader with no name stands for any player."""
    path, missing = _free_path(folder, book), None
    whom: dict[str, Any] = {"for_": readers} if readers[0].name else {"formats": readers[0].formats}
    job.step("Finding the answers and laying out the pages.")
    try:
        dotgrid.export(book, output=path, notify=job.notify, **whom)
    except MissingComponentError as error:
        missing = error.report
    shares = [
        _share(each.name or "The player", each, path / "player" / each.folder) for each in readers
    ]
    shares.append(_share("Keys", None, path / "keys"))
    doubts = [doubt for puzzle in book.puzzles for doubt in puzzle.doubts]
    reports = list(dict.fromkeys([*doubts, *job.reports]))
    return Kit(opened, book, path, [each for each in shares if each.files], reports, missing)


def _free_path(folder: Folder, book: Book) -> Path:
    """No kit replaces another, so sheets that were handed out keep their keys."""
    stem = f"{time.strftime('%Y-%m-%d %H.%M')} {book.name[:60].strip('. ')}"
    names = chain([stem], (f"{stem} ({number})" for number in count(2)))
    return next(path for name in names if not (path := folder.inside(KITS, name)).exists())


def _share(title: str, reader: Reader | None, folder: Path) -> Share:
    formats = dotgrid.formats()
    longest_first = sorted(formats, key=lambda format: -len(format.extension))
    found = {
        path: next((x for x in longest_first if path.name.endswith(f".{x.extension}")), None)
        for path in filter(Path.is_file, folder.glob("*"))
    }
    files = dict(sorted(found.items(), key=lambda file: [*formats, None].index(file[1])))
    return Share(title, reader, files, list(_paper(files, reader)) if reader else [])


def _paper(files: dict[Path, Any], reader: Reader) -> Iterator[str]:
    for path, format in files.items():
        if format and format.name == EMBOSSED:
            yield f"Braille: {extent(path, reader.layout)}"
        elif format and format.media_type == _PDF:
            pages = len(re.findall(rb"/Type /Page\b", path.read_bytes()))
            yield f"{format.title}: {counted(pages, 'sheet')}"


def extent(source: Path | str, layout: dotgrid.Layout) -> str:
    pages, sheets, _ = dotgrid.emboss(source, dry_run=True, layout=layout, notify=unheard)
    paper = counted(sheets, "sheet")
    return paper if pages == sheets else f"{counted(pages, 'page')} on {paper}"
