"""Having new puzzles made."""

from typing import Any

from flask import Blueprint, render_template, request, url_for

import dotgrid
from dotgrid import InputError
from dotgrid.app.desk import Reply, again, kind_named, refusal_shown, start, whole_number
from dotgrid.app.jobs import Job
from dotgrid.app.pages.book import add, renamed

pages = Blueprint("new", __name__)
_MIXED = "mixed"


@pages.route("/add/new", methods=["GET", "POST"])
def new() -> Reply:
    is_mixed = request.values.get("kind") == _MIXED
    kind = _mixed() if is_mixed else kind_named(request.values.get("kind"))
    if request.method == "POST":
        with refusal_shown():
            wishes = {option.keyword: _wished(option) for option in kind.options}
            names = request.form.getlist("among") if is_mixed else [kind.name]
            if not names:
                raise InputError("Tick at least one kind.", option="among")
            count, book = whole_number("count", "How many", 1), request.values.get("book")

            def make(job: Job) -> str:
                job.step("Making the first.")
                made = dotgrid.new(",".join(names), count=count, notify=job.notify, **wishes)
                # A title with a number in it would be wrong once the order changes.
                return url_for("book.book", **add(book, [renamed(x, "") for x in made.puzzles]))

            return start("Making new puzzles", again(), make)
    return render_template("new.html", kind=kind, mixed=_mixed())


def _mixed() -> Any:
    """Several kinds in turn, as if they were one. It has the options that all of them take."""
    kinds = [kind for kind in dotgrid.kinds() if kind.options]
    shared = set.intersection(*({option.keyword for option in kind.options} for kind in kinds))
    options = tuple(x._replace(default=None) for x in kinds[0].options if x.keyword in shared)
    return kinds[0]._replace(name=_MIXED, title="A mix", options=options)


def _wished(option: Any) -> Any:
    if option.type is int:
        return whole_number(option.keyword, option.label)
    return request.form.get(option.keyword) or None
