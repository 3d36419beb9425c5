"""Having new puzzles made."""

from typing import Any

from flask import Blueprint, render_template, request, url_for

import dotgrid
from dotgrid import Puzzle
from dotgrid.app.desk import Reply, again, kind_named, refusal_shown, start, whole_number
from dotgrid.app.jobs import Job
from dotgrid.app.pages.book import add

pages = Blueprint("new", __name__)


@pages.route("/add/new", methods=["GET", "POST"])
def new() -> Reply:
    kind = kind_named(request.values.get("kind"))
    if request.method == "POST":
        with refusal_shown():
            wishes = {option.keyword: _wished(option) for option in kind.options}
            count, book = whole_number("count", "How many", 1), request.values.get("book")

            def make(job: Job) -> str:
                job.step("Making the first.")
                made = dotgrid.new(kind.name, count=count, notify=job.notify, **wishes)
                return url_for("book.book", **add(book, [_titled(x) for x in made.puzzles]))

            return start("Making new puzzles", again(), make)
    return render_template("new.html", kind=kind)


def _titled(puzzle: Puzzle) -> Puzzle:
    """By its kind, since a title with a number in it would be wrong once the order changes."""
    editor = dotgrid.Editor(puzzle)
    editor.rename(1, "")
    return editor.book.puzzles[0]


def _wished(option: Any) -> Any:
    if option.type is int:
        return whole_number(option.keyword, option.label)
    return request.form.get(option.keyword) or None
