"""What a running app holds, and what its pages do alike."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, cast

from flask import abort, copy_current_request_context, current_app, g, redirect, request, url_for
from werkzeug import Response
from werkzeug.local import LocalProxy

import dotgrid
from dotgrid import Book, DotgridError, InputError, Layout, MissingComponentError, Puzzle
from dotgrid.app.folder import READERS, Folder, Opened, require_version, unheard
from dotgrid.app.inbox import Inbox
from dotgrid.app.jobs import Job, Jobs, Recent
from dotgrid.app.kits import EMBOSSED, Kit

Reply = str | Response | tuple[str, int]
_SECONDS_BEFORE_PROGRESS = 1.5
_SHEET_POLICY = "frame-ancestors 'self'; connect-src 'none'; form-action 'none'"
"""A sheet carries the rest of its policy in itself, as it does when it is handed over."""


class Desk:
    def __init__(self, folder: Path, inbox: Inbox, quit: Callable[[], None]) -> None:
        self.folder, self.inbox, self.quit = Folder(folder), inbox, quit
        self.jobs = Jobs()
        self.kits: Recent[Kit] = Recent(8, "That kit is no longer open. Make it again.")
        self.games: Recent[tuple[bytes, Any]] = Recent(4, "That game is no longer open.")
        self._has_braille = False

    @property
    def lacks_braille(self) -> bool:
        """Asked again only while it is missing."""
        with suppress(MissingComponentError):
            starter = dotgrid.kinds()[0].starter
            self._has_braille = self._has_braille or bool(dotgrid.sheet(starter, format=EMBOSSED))
        return not self._has_braille


desk = cast("Desk", LocalProxy(lambda: current_app.extensions["desk"]))


@contextmanager
def refusal_shown() -> Iterator[None]:
    """An error ends the block, and the page shows it above all that the helper typed."""
    try:
        yield
    except DotgridError as error:
        g.error = error


def go(endpoint: str, **values: Any) -> Response:
    return redirect(url_for(endpoint, **values), 303)


def start(title: str, back: str, work: Callable[[Job], str]) -> Response:
    """Quick work goes straight to its result."""
    job = Job(title, back)
    job.ticket = desk.jobs.put(job)
    job.begin(copy_current_request_context(work))
    job.over.wait(_SECONDS_BEFORE_PROGRESS)
    return go("work.progress", ticket=job.ticket)


def sheet_reply(content: bytes, format: Any) -> Response:
    headers = {"Content-Security-Policy": _SHEET_POLICY}
    return Response(content, content_type=format.media_type, headers=headers)


def fresh_sheet(source: Book | Puzzle | str, format: Any, layout: Layout | None = None) -> Response:
    content = dotgrid.sheet(source, format=format.name, layout=layout, notify=unheard)
    return sheet_reply(content, format)


def again(**values: Any) -> str:
    """The address of this form as it is filled in."""
    filled: dict[str, Any] = {**request.values.to_dict(flat=False), **(request.view_args or {})}
    kept = {name: value for name, value in filled.items() if not name.startswith("_")}
    return url_for(request.endpoint or "", **kept | values)


def afresh() -> str:
    """Where to see the file that this request was about, as it is now."""
    if request.url_rule and "GET" in (request.url_rule.methods or ()):
        return url_for(
            request.endpoint or "", **request.view_args or {}, reader=request.args.get("reader")
        )
    name = (request.view_args or {}).get("name", READERS)
    return url_for("readers.readers") if name == READERS else url_for("book.book", name=name)


def unchanged(opened: Opened) -> Opened:
    """For a change that means nothing unless the book is as its page showed it."""
    require_version(opened.version, request.form.get("version", ""))
    return opened


def puzzle_in(opened: Opened, number: int) -> Puzzle:
    if not 1 <= number <= len(opened.book.puzzles):
        raise InputError(f"“{opened.title}” has no puzzle {number}.", code="gone")
    return opened.book.puzzles[number - 1]


def kind_named(name: str | None) -> Any:
    """The first, where none is named."""
    named = (kind for kind in dotgrid.kinds() if name in (None, kind.name))
    return next(named, None) or abort(404)


def format_named(name: str) -> Any:
    return next((format for format in dotgrid.formats() if format.name == name), None) or abort(404)


def whole_number(name: str, label: str, default: int | None = None) -> int | None:
    typed = request.values.get(name, "").strip()
    if not typed:
        return default
    if not (typed.isdecimal() and len(typed) < 10):
        raise InputError(f"{label} must be a whole number, such as 6.", code="bad", option=name)
    return int(typed)
