"""A book and its puzzles: their titles, their words and their order."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from flask import Blueprint, abort, render_template, request

import dotgrid
from dotgrid import InputError, Puzzle
from dotgrid.app import telling
from dotgrid.app.desk import (
    Reply,
    desk,
    format_named,
    fresh_sheet,
    go,
    puzzle_in,
    refusal_shown,
    unchanged,
    whole_number,
)
from dotgrid.app.folder import empty_book, is_book
from dotgrid.app.kits import LARGE_PRINT
from dotgrid.app.words import to_edit

pages = Blueprint("book", __name__, url_prefix="/book/<name>")
PER_PAGE = 48


@pages.get("")
def book(name: str) -> Reply:
    opened = desk.folder.open(name)
    if opened.content is None:
        return go("book.puzzle", name=name, number=1)
    numbered = list(enumerate(opened.book.puzzles, start=1))
    last = max(1, ceil(len(numbered) / PER_PAGE))
    page = min(last, max(1, ceil(request.args.get("at", 1, type=int) / PER_PAGE)))
    return render_template(
        "book.html",
        opened=opened,
        welcome=to_edit(dotgrid.Editor(opened.book).prose()),
        shown=numbered[(page - 1) * PER_PAGE : page * PER_PAGE],
        runs=[numbered[start : start + PER_PAGE] for start in range(0, len(numbered), PER_PAGE)],
    )


@pages.route("/words", methods=["GET", "POST"])
def words(name: str) -> Reply:
    opened = desk.folder.open(name)
    welcome = to_edit(dotgrid.Editor(opened.book).prose())
    if request.method == "POST":
        with refusal_shown():
            with desk.folder.editing(unchanged(opened), "Saved the title and words.") as editor:
                if (title := _typed_title()) != opened.title:
                    editor.retitle(title)
                if (markdown := welcome.as_markdown(request.form["welcome"])) is not None:
                    editor.set_prose(markdown)
            return go("book.book", name=name, did="save")
    return render_template("words.html", opened=opened, welcome=welcome)


@pages.post("/delete")
def delete(name: str) -> Reply:
    version = request.form.get("version", "")
    if not is_book(name):
        abort(404)
    desk.folder.write(name, f"Deleted “{desk.folder.titles().get(name, name)}”.", None, version)
    return go("home.home", did="save", file=name)


@pages.route("/<int:number>", methods=["GET", "POST"])
def puzzle(name: str, number: int) -> Reply:
    opened = desk.folder.open(name)
    shown, written = puzzle_in(opened, number), dotgrid.Editor(opened.book)
    before, after = to_edit(written.introduction(number)), to_edit(written.prose(after=number))
    if request.method == "POST":
        with refusal_shown():
            place = whole_number("place", "The place in the book") or number
            with desk.folder.editing(unchanged(opened), f"Saved puzzle {place}.") as editor:
                if (markdown := after.as_markdown(request.form["after"])) is not None:
                    editor.set_prose(markdown, after=number)
                if (markdown := before.as_markdown(request.form["before"])) is not None:
                    editor.set_introduction(number, markdown)
                if (title := _typed_title()) != shown.title:
                    editor.rename(number, title)
                if place != number:
                    editor.move(number, place)
            return go("book.book", name=name, did="save", at=place)
    return render_template(
        "puzzle.html",
        opened=opened,
        number=number,
        puzzle=shown,
        seen=telling.seen(shown),
        before=before,
        after=after,
    )


@pages.get("/<int:number>/sheet")
def sheet(name: str, number: int) -> Reply:
    return fresh_sheet(puzzle_in(desk.folder.open(name), number), format_named(LARGE_PRINT))


@pages.post("/<int:number>/<any(earlier, later):way>")
def move(name: str, number: int, way: str) -> Reply:
    opened = unchanged(desk.folder.open(name))
    to = number - 1 if way == "earlier" else number + 1
    words = f"Moved “{puzzle_in(opened, number).title}” to place {to}."
    with desk.folder.editing(opened, words) as editor:
        editor.move(number, to)
    return go("book.book", name=name, did="save", at=to, focus=way)


@pages.post("/<int:number>/remove")
def remove(name: str, number: int) -> Reply:
    opened = unchanged(desk.folder.open(name))
    with desk.folder.editing(opened, f"Removed “{puzzle_in(opened, number).title}”.") as editor:
        editor.remove(number)
    return go("book.book", name=name, did="save", at=number)


@pages.post("/<int:number>/copy")
def copy(name: str, number: int) -> Reply:
    puzzle = puzzle_in(desk.folder.open(name), number)
    return go("book.book", **add(request.form.get("book"), [puzzle]))


@pages.post("/<int:number>/other")
def other_reading(name: str, number: int) -> Reply:
    opened = unchanged(desk.folder.open(name))
    other = read_otherwise(puzzle_in(opened, number), request.form.get("doubt", 0, type=int))
    with desk.folder.editing(opened, f"Read puzzle {number} the other way.") as editor:
        editor.redraw(number, other)
    return go("book.puzzle", name=name, number=number, did="save")


def read_otherwise(puzzle: Puzzle, doubt: int) -> Puzzle:
    other = puzzle.other_reading(puzzle.doubts[doubt]) if 0 <= doubt < len(puzzle.doubts) else None
    if other is None:
        raise InputError("This puzzle has no other reading.", code="gone")
    return other


def renamed(puzzle: Puzzle, title: str) -> Puzzle:
    editor = dotgrid.Editor(puzzle)
    editor.rename(1, title)
    return editor.book.puzzles[0]


def add(name: str | None, puzzles: Sequence[Puzzle]) -> dict[str, Any]:
    """To the book as it is now, or else to a new one. Gives the values for `book`'s address."""
    if not name:
        editor = empty_book(desk.folder.free_title())
        editor.add(*puzzles)
        return {"name": desk.folder.create(editor.title, editor.book), "did": "save"}
    opened = desk.folder.open(name)
    with desk.folder.editing(opened, f"Added {telling.counted(len(puzzles), 'puzzle')}.") as editor:
        editor.add(*puzzles)
    return {"name": name, "did": "save", "at": len(opened.book.puzzles) + 1}


def go_on(added: dict[str, Any]) -> Reply:
    """To the book that was added to, unless more files wait to be looked at."""
    if waiting := request.form.getlist("then") or request.args.getlist("then"):
        return go("paste.read", ticket=waiting[0], book=added["name"], then=waiting[1:])
    return go("book.book", **added)


def _typed_title() -> str:
    if title := request.form["title"].strip():
        return title
    raise InputError("Type a title.", code="no-title", option="title")
