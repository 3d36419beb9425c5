"""Sending one reader's braille to an embosser."""

import json
from contextlib import suppress
from typing import Any

from flask import Blueprint, abort, render_template, request, url_for

import dotgrid
from dotgrid import DotgridError, InputError
from dotgrid.app.desk import Reply, again, desk, refusal_shown, start, whole_number
from dotgrid.app.jobs import Job
from dotgrid.app.pages.kit import share_in
from dotgrid.app.telling import counted

pages = Blueprint("emboss", __name__)
_LAST_USED = ".dotgrid-embosser.json"


@pages.route("/kit/<ticket>/<int:number>/emboss", methods=["GET", "POST"])
def emboss(ticket: str, number: int) -> Reply:
    kit, share = share_in(ticket, number)
    reader = share.reader or abort(404)
    if request.method == "POST":
        with refusal_shown():
            wishes = {**_device(), "layout": reader.layout}
            if "test" in request.form:
                return _send("Embossing the test page", ticket, test_page=True, **wishes)
            return _send(
                "Embossing",
                ticket,
                source=kit.book,
                key=request.form.get("what") == "key",
                copies=whole_number("copies", "Copies", 1),
                pages=request.form.get("pages", "").strip() or None,
                **wishes,
            )
    try:
        printers, lack = dotgrid.printers(), None
    except DotgridError as error:
        printers, lack = [], error.report
    return render_template(
        "emboss.html",
        kit=kit,
        share=share,
        ticket=ticket,
        number=number,
        printers=printers,
        lack=lack,
        embossers=dotgrid.embossers(),
        last=_last_used(),
    )


@pages.get("/kit/<ticket>/embossed/<job>")
def embossed(ticket: str, job: str) -> Reply:
    return render_template("embossed.html", ticket=ticket, job=desk.jobs.get(job))


def _send(title: str, ticket: str, **wishes: Any) -> Reply:
    test = request.form.get("test")

    def send(job: Job) -> str:
        job.step(f"Sending to {wishes['printer']}.")
        sent = dotgrid.emboss(notify=job.notify, **wishes)
        job.step(f"{counted(sent.sheets, 'sheet')} went to {wishes['printer']}")
        return url_for("emboss.embossed", ticket=ticket, job=job.ticket, test=test)

    return start(title, again(test=None), send)


def _device() -> dict[str, str]:
    device = {name: request.form.get(name, "") for name in ("printer", "embosser")}
    if not device["printer"]:
        raise InputError("Choose the embosser.", option="printer")
    with suppress(DotgridError, OSError):
        path = desk.folder.inside(_LAST_USED)
        dotgrid.store(path, json.dumps(device).encode(), was=desk.folder.content(_LAST_USED))
    return device


def _last_used() -> dict[str, str]:
    """At first none is chosen, since a computer's usual printer takes ink."""
    try:
        return dict(json.loads(desk.folder.content(_LAST_USED) or b"{}"))
    except (DotgridError, OSError, TypeError, ValueError):
        return {}
