"""Pasting or dropping whatever dotgrid reads, and seeing how it was read before it is kept."""

import re
from contextlib import suppress
from pathlib import PureWindowsPath
from typing import Any

from flask import Blueprint, g, render_template, request

import dotgrid
from dotgrid import Book, DotgridError, InputError, Puzzle, Report
from dotgrid.app import telling
from dotgrid.app.desk import Reply, desk, go, refusal_shown
from dotgrid.app.folder import is_book, unheard
from dotgrid.app.inbox import Brought
from dotgrid.app.pages import draw
from dotgrid.app.pages.book import add, go_on, read_otherwise, renamed
from dotgrid.app.plain import plain_text

pages = Blueprint("paste", __name__, url_prefix="/add")
_FENCE = re.compile("```|~~~")
_MOST_SHOWN = 12
"""Of a long book's puzzles, beside all that have a doubt."""


@pages.route("/paste", methods=["GET", "POST"])
def paste() -> Reply:
    if request.method == "POST":
        with refusal_shown():
            first, *waiting = *map(desk.inbox.put, _brought()), *request.form.getlist("then")
            return go("paste.read", ticket=first, book=request.values.get("book"), then=waiting)
    ticket = request.args.get("ticket", "")
    return _box(desk.inbox.get(ticket) if ticket else Brought("", b""))


def _box(brought: Brought, fault: Report | None = None) -> Reply:
    """A file that is text comes back as text too, and keeps the name that tells what it is."""
    plain = None if fault and fault.code == "not-text" else plain_text(brought.content)
    line = fault.line if fault and plain else None
    return render_template("paste.html", plain=plain, called=brought.name, line=line)


def _brought() -> list[Brought]:
    if files := {x.filename: x for x in request.files.getlist("file") if x.filename}:
        return [Brought(PureWindowsPath(name).name, file.read()) for name, file in files.items()]
    if name := request.form.get("name"):
        return [Brought(name, desk.folder.content(name) or b"")]
    if (text := request.form.get("text", "")).strip():
        return [Brought(request.form.get("called", ""), text.encode())]
    raise InputError("Paste a puzzle into the box, or choose a file.", code="empty", option="text")


@pages.route("/read/<ticket>", methods=["GET", "POST"])
def read(ticket: str) -> Reply:
    brought = desk.inbox.get(ticket)
    heard: list[Report] = []
    try:
        book = _parsed(brought, request.args.get("kind"), heard.append)
    except InputError as error:
        return _unread(brought, ticket, error)
    puzzles = _as_chosen(book)
    if number := request.args.get("mend", type=int):
        return draw.page(draw.Draft.of_puzzle(puzzles[(number - 1) % len(puzzles)]))
    if request.method == "POST":
        with refusal_shown():
            return go_on(_kept(book, puzzles))
    doubts = {doubt for puzzle in book.puzzles for doubt in puzzle.doubts}
    shown = [
        (number, puzzle)
        for number, puzzle in enumerate(puzzles, start=1)
        if number <= _MOST_SHOWN or book.puzzles[number - 1].doubts
    ]
    return render_template(
        "read.html",
        ticket=ticket,
        brought=brought,
        book=book,
        shown=[(number, telling.seen(puzzle, 1 / len(shown))) for number, puzzle in shown],
        reports=[report for report in heard if report not in doubts],
    )


def _parsed(brought: Brought, kind: str | None, notify: Any) -> Book:
    return dotgrid.parse(brought.content, name=brought.name, kind=kind, notify=notify)


def _unread(brought: Brought, ticket: str, error: InputError) -> Reply:
    """A grid that names no kind is shown as each kind, since only the helper can tell."""
    if error.report.option == "kind" and "kind" not in request.args:
        readings: dict[str, Book] = {}
        for kind in dotgrid.kinds():
            with suppress(DotgridError):
                readings[kind.name] = _parsed(brought, kind.name, unheard)
        return render_template("which-kind.html", ticket=ticket, readings=readings, brought=brought)
    # A book is mended as text, since the grid alone would lose all the rest of it.
    plain = plain_text(brought.content)
    if error.rows and not (plain and (is_book(brought.name) or _FENCE.search(plain.text))):
        draft = draw.Draft.of_rows(error.kind, error.rows, error.fields)
        return draw.page(draft, pasted=True, within="" if plain else error.place)
    g.error = error
    return _box(brought, error.report)


def _as_chosen(book: Book) -> list[Puzzle]:
    """`other=3.0` in the address takes the other reading of puzzle 3's first doubt."""
    puzzles = list(book.puzzles)
    for choice in request.args.getlist("other"):
        with suppress(ValueError, IndexError):
            number, doubt = map(int, choice.split("."))
            puzzles[number - 1] = read_otherwise(puzzles[number - 1], doubt)
    return puzzles


def _kept(book: Book, puzzles: list[Puzzle]) -> dict[str, Any]:
    if "whole" not in request.form:
        if len(puzzles) == 1 and (title := request.form.get("title", "").strip()):
            puzzles = [renamed(puzzles[0], title)]
        return add(request.form.get("book"), puzzles)
    editor = dotgrid.Editor(book, notify=unheard)
    for number, (first, chosen) in enumerate(zip(book.puzzles, puzzles, strict=True), start=1):
        if chosen is not first:
            editor.redraw(number, chosen)
    return {"name": desk.folder.create(editor.title, editor.book), "did": "save"}
