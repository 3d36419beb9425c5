"""Making a kit, looking at its pages, and handing it over."""

from flask import Blueprint, abort, render_template, request, send_file, url_for

import dotgrid
from dotgrid import Book, InputError, Reader
from dotgrid.app import kits
from dotgrid.app.desk import Reply, desk, fresh_sheet, refusal_shown, sheet_reply, start
from dotgrid.app.folder import Opened
from dotgrid.app.jobs import Job

pages = Blueprint("kit", __name__)


@pages.route("/book/<name>/kit", methods=["GET", "POST"])
def choose(name: str) -> Reply:
    """A form that was never shown, as for a starter, asks for every reader and every puzzle."""
    opened, (known, _) = desk.folder.open(name), desk.folder.readers()
    numbers = [str(number) for number in range(1, len(opened.book.puzzles) + 1)]
    ticked = {
        "reader": list(known),
        "format": kits.usual_formats(),
        "puzzle": request.args.getlist("puzzle") or numbers,
    }
    if "chosen" in request.form:
        ticked = {field: request.form.getlist(field) for field in ticked}
    if request.method == "POST":
        with refusal_shown():
            book = _narrowed(opened, ticked["puzzle"], numbers)
            readers = [known[each] for each in ticked["reader"] if each in known]
            if not readers and not ticked["format"]:
                raise InputError("Tick a reader or a format, or the kit would be empty.")

            def make(job: Job) -> str:
                anyone = [Reader("", tuple(ticked["format"]))]
                made = kits.make(desk.folder, opened, book, readers or anyone, job)
                return url_for("kit.kit", ticket=desk.kits.put(made))

            return start("Making the kit", url_for("kit.choose", name=name), make)
    return render_template("choose.html", opened=opened, readers=known, ticked=ticked)


def _narrowed(opened: Opened, ticked: list[str], numbers: list[str]) -> Book:
    if ticked == numbers:
        return opened.book
    if not ticked:
        raise InputError("Tick at least one puzzle.", option="puzzle")
    return dotgrid.read(opened.book, puzzle=",".join(ticked))


def share_in(ticket: str, number: int) -> tuple[kits.Kit, kits.Share]:
    made = desk.kits.get(ticket)
    return made, made.shares[number] if number < len(made.shares) else abort(404)


@pages.get("/kit/<ticket>")
def kit(ticket: str) -> Reply:
    return render_template("kit.html", kit=desk.kits.get(ticket), ticket=ticket)


@pages.get("/kit/<ticket>/<int:number>/zip")
def zipped(ticket: str, number: int) -> Reply:
    made, share = share_in(ticket, number)
    whose = (share.reader.folder or "player") if share.reader else "keys"
    return send_file(
        share.zipped(), as_attachment=True, download_name=f"{made.book.name}-{whose}.zip"
    )


@pages.get("/kit/<ticket>/<int:number>/file/<int:place>")
def file(ticket: str, number: int, place: int) -> Reply:
    paths = list(share_in(ticket, number)[1].files)
    return send_file(paths[place] if place < len(paths) else abort(404), as_attachment=True)


@pages.get("/kit/<ticket>/<int:number>/pages")
def view(ticket: str, number: int) -> Reply:
    made, share = share_in(ticket, number)
    asked = [x for x in share.views if x.name == request.args.get("format")] or share.views
    shown = asked[0] if asked else abort(404)
    return render_template(
        "view.html", kit=made, share=share, shown=shown, ticket=ticket, number=number
    )


@pages.get("/kit/<ticket>/<int:number>/sheet/<format>")
def sheet(ticket: str, number: int, format: str) -> Reply:
    made, share = share_in(ticket, number)
    shown = next((x for x in share.views if x.name == format), None) or abort(404)
    if path := next((path for path, its in share.files.items() if its == shown), None):
        return sheet_reply(path.read_bytes(), shown)
    return fresh_sheet(made.book, shown, share.reader.layout if share.reader else None)


@pages.get("/book/<name>/play")
def play(name: str) -> Reply:
    book = dotgrid.read(desk.folder.open(name).book, puzzle=request.args.get("puzzle"))
    game = next(format for format in dotgrid.formats() if not format.has_key)

    def make(job: Job) -> str:
        page = dotgrid.sheet(book, format=game.name, notify=job.notify)
        return url_for("kit.game", ticket=desk.games.put((page, game)))

    return start("Making the game", url_for("book.book", name=name), make)


@pages.get("/game/<ticket>")
def game(ticket: str) -> Reply:
    return sheet_reply(*desk.games.get(ticket))
