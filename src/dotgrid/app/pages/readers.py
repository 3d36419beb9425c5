"""What each player needs, asked in plain questions and shown in a sample."""

from contextlib import suppress
from typing import Any

from flask import Blueprint, render_template, request, url_for

import dotgrid
from dotgrid import InputError, Layout, MissingComponentError, Reader
from dotgrid.app import kits
from dotgrid.app.desk import Reply, desk, format_named, fresh_sheet, go, refusal_shown
from dotgrid.app.folder import READERS
from dotgrid.app.questions import layout_of, questions, settings_of

pages = Blueprint("readers", __name__, url_prefix="/readers")


@pages.get("")
def readers() -> Reply:
    known, version = desk.folder.readers()
    return render_template("readers.html", readers=known, version=version)


@pages.route("/edit", methods=["GET", "POST"])
def edit() -> Reply:
    known, version = desk.folder.readers()
    old = request.args.get("reader", "")
    if old and old not in known:
        raise InputError(f"There is no reader “{old}” any more.", code="gone")
    reader = known.get(old, Reader("", formats=()))
    formats, typed = list(reader.formats), settings_of(reader.layout)
    if request.method == "POST":
        formats = request.form.getlist("format")
        typed = {keyword: request.form.get(keyword, "") for keyword in typed}
    sample: dict[str, Any] = {}
    with refusal_shown():
        layout = layout_of(typed)
        sample = _sample(formats, layout)
        if "keep" in request.form:
            return _saved(known, old, formats, layout)
    return render_template(
        "reader.html",
        reader=reader,
        version=version,
        chosen=formats,
        typed=typed,
        questions=questions(),
        sample=sample,
    )


def _saved(known: dotgrid.Readers, old: str, formats: list[str], layout: Layout) -> Reply:
    name = request.form.get("name", "").strip()
    if not name:
        raise InputError("Type the player’s name.", option="name")
    if not formats:
        raise InputError("Tick at least one way that this player reads.", option="format")
    if not old and name in known:
        raise InputError(f"There is already a reader called “{name}”.", option="name")
    renamed = known.renamed(old, name) if old else known
    changed = renamed.changed(name, formats=formats, layout=layout)
    desk.folder.write(READERS, f"Saved {name}.", bytes(changed), request.form.get("version", ""))
    if book := request.args.get("book"):
        return go("kit.choose", name=book)
    return go("readers.readers", did="save")


def _sample(names: list[str], layout: Layout) -> dict[str, Any]:
    """Its first view is made here too, so that a setting that cannot work is never saved."""
    formats = [x for x in dotgrid.formats() if x.name in names and x.has_key]
    views = [x for x in kits.views_of(formats) if x.media_type.startswith("text/")][:2]
    paper = ""
    if any(view.name == kits.PROOF for view in views):
        with suppress(MissingComponentError):
            paper = f"This sample takes {kits.extent(_starter(), layout)} of braille."
    settings: dict[str, Any] = settings_of(layout)
    addresses = {x.title: url_for("readers.sample", format=x.name, **settings) for x in views}
    return {"paper": paper, "views": addresses}


def _starter() -> str:
    return dotgrid.kinds()[0].starter


@pages.get("/sample/<format>")
def sample(format: str) -> Reply:
    return fresh_sheet(_starter(), format_named(format), layout_of(request.args))


@pages.post("/remove")
def remove() -> Reply:
    known, name = desk.folder.readers()[0], request.form.get("reader", "")
    content = bytes(known.without(name))
    desk.folder.write(READERS, f"Removed {name}.", content, request.form.get("version", ""))
    return go("readers.readers", did="save")
