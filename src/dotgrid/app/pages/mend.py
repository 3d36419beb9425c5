"""A book or the readers as the file's own text, for what no other page can put right."""

from flask import Blueprint, render_template, request

from dotgrid import DotgridError, InputError, Report
from dotgrid.app.desk import Reply, desk, go, refusal_shown
from dotgrid.app.folder import READERS, is_book
from dotgrid.app.history import version_of
from dotgrid.app.plain import plain_text

pages = Blueprint("mend", __name__)


@pages.route("/mend/<name>", methods=["GET", "POST"])
def mend(name: str) -> Reply:
    """Text that is still at fault is saved too, so that faults can be mended one by one."""
    content = desk.folder.content(name) if is_book(name) or name == READERS else None
    if content is None:
        raise InputError(f"There is no book {name} in the folder.", code="gone")
    plain, last = plain_text(content), desk.folder.history.last_saved(name)
    if request.method == "POST":
        with refusal_shown():
            if "restore" in request.form and last is not None:
                words, new = "Went back to the last version saved here.", last
            elif "text" in request.form and plain:
                words, new = "Changed the file’s text.", plain.saved(request.form["text"])
            else:
                raise InputError("There is nothing to save.")
            desk.folder.write(name, words, new, request.form.get("version", ""))
            return page_of(name, did="save")
    fault = _fault(name)
    return render_template(
        "mend.html",
        name=name,
        version=version_of(content),
        plain=plain,
        fault=fault,
        line=fault.line if fault else request.args.get("line", type=int),
        can_restore=fault is not None and last not in (None, content),
    )


def page_of(name: str, did: str) -> Reply:
    """The page that shows a file as it now is."""
    if name != READERS and desk.folder.content(name) is None:
        return go("home.home", did=did, file=name)
    if _fault(name):
        return go("mend.mend", name=name, did=did)
    return (
        go("readers.readers", did=did) if name == READERS else go("book.book", name=name, did=did)
    )


def _fault(name: str) -> Report | None:
    try:
        desk.folder.readers() if name == READERS else desk.folder.open(name)
    except DotgridError as error:
        return error.report
    return None
