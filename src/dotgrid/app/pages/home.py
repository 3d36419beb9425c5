"""The first page, and what belongs to the whole app: undo, the components, and Quit."""

import os
import subprocess
import sys
import threading
from pathlib import Path

from flask import Blueprint, render_template, request, url_for

import dotgrid
from dotgrid import InputError
from dotgrid.app.desk import Reply, desk, go, start
from dotgrid.app.folder import READERS, empty_book, is_book, require_version
from dotgrid.app.history import version_of
from dotgrid.app.jobs import Job
from dotgrid.app.pages.mend import page_of

pages = Blueprint("home", __name__)
_SECONDS_TO_SAY_GOODBYE = 0.5


@pages.get("/")
def home() -> Reply:
    folder = desk.folder
    files = folder.files()
    return render_template(
        "home.html",
        starters=folder.starters(),
        books=folder.shelf(),
        others=[name for name in files if not is_book(name) and name != READERS],
        deleted=[x for x in folder.history.deletions() if is_book(x.name) and x.name not in files],
    )


@pages.post("/books")
def create() -> Reply:
    title = request.form.get("title", "").strip() or desk.folder.free_title()
    return go("book.book", name=desk.folder.create(title, empty_book(title).book), did="save")


@pages.post("/<any(undo, redo):way>/<name>")
def turn(way: str, name: str) -> Reply:
    history, version = desk.folder.history, version_of(desk.folder.content(name))
    require_version(version, request.form.get("version", ""))
    change = (history.to_undo if way == "undo" else history.to_redo)(name, version)
    if change is None:
        raise InputError(f"There is nothing to {way}.", code="gone")
    history.turn(change)
    return page_of(name, did="undo" if way == "undo" else "save")


@pages.post("/folder")
def folder() -> Reply:
    """The books' folder or a kit's, in the system's own window. The page stays as it is."""
    ticket = request.form.get("kit")
    path = desk.kits.get(ticket).path if ticket else desk.folder.path
    try:
        _reveal(path)
    except OSError as error:
        raise InputError(f"No window opened. Find the folder yourself, at {path}") from error
    return "", 204


def _reveal(path: Path) -> None:
    if sys.platform == "win32":
        os.startfile(path)
    else:
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        quiet = subprocess.DEVNULL
        window = subprocess.Popen([opener, path], stdin=quiet, stdout=quiet, stderr=quiet)
        try:
            if window.wait(1):
                raise OSError(opener)
        except subprocess.TimeoutExpired:
            threading.Thread(target=window.wait, daemon=True).start()


@pages.get("/setup")
def setup() -> Reply:
    return render_template("setup.html", components=dotgrid.doctor())


@pages.post("/setup")
def set_up_braille() -> Reply:
    """Only the button that says so fetches anything."""
    file = request.files.get("zip")
    if "download" not in request.form and not file:
        raise InputError("Choose the zip file first.")
    source = file.read() if file and "download" not in request.form else "download"

    def set_up(job: Job) -> str:
        dotgrid.doctor(liblouis=source, notify=job.notify)
        return url_for("home.setup", did="setup")

    return start("Setting up braille", url_for("home.setup"), set_up)


@pages.post("/quit")
def quit() -> Reply:
    if desk.jobs.running() and "anyway" not in request.form:
        return render_template("quit.html", stopped=False)
    desk.jobs.stop_all()
    threading.Timer(_SECONDS_TO_SAY_GOODBYE, desk.quit).start()
    return render_template("quit.html", stopped=True)
