"""The pages as one Flask application, with what holds for them all."""

import mimetypes
import sys

from flask import Flask, Response, g, render_template, request
from jinja2 import StrictUndefined
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

import dotgrid
from dotgrid import DotgridError, InputError
from dotgrid.app import kits
from dotgrid.app.desk import Desk, afresh, again
from dotgrid.app.folder import UnreadableError
from dotgrid.app.grids import thumbnail, tint
from dotgrid.app.inbox import MOST_BYTES
from dotgrid.app.jobs import unforeseen
from dotgrid.app.pages import book, check, draw, emboss, home, kit, mend, new, paste, readers, work
from dotgrid.app.plain import plain_text
from dotgrid.app.questions import as_typed, needs
from dotgrid.app.telling import counted, facts, labelled, told

IS_WINDOWS = sys.platform == "win32"
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; frame-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'self'"
)
_STATUS = {"gone": 404, "changed-outside": 409, "too-large": 413, "own-fault": 500}
_A_DAY = 24 * 60 * 60


def site(desk: Desk) -> Flask:
    # Windows takes these from its registry, where other programs leave wrong ones.
    for media_type, suffix in (("text/javascript", ".js"), ("text/css", ".css")):
        mimetypes.add_type(media_type, suffix)
    app = Flask(__package__ or "")
    app.extensions["desk"] = desk
    app.config.update(
        MAX_CONTENT_LENGTH=MOST_BYTES,
        MAX_FORM_MEMORY_SIZE=MOST_BYTES,
        SEND_FILE_MAX_AGE_DEFAULT=_A_DAY,
    )
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True, "undefined": StrictUndefined}
    app.jinja_env.globals.update(
        desk=desk,
        kinds=dotgrid.kinds,
        formats=dotgrid.formats,
        usual_formats=kits.usual_formats,
        again=again,
        afresh=afresh,
    )
    filters = (told, counted, facts, labelled, needs, as_typed, plain_text, thumbnail, tint)
    for shown in filters:
        app.add_template_filter(shown)
    for module in (home, book, mend, draw, paste, new, readers, kit, emboss, check, work):
        app.register_blueprint(module.pages)
    app.context_processor(lambda: {"is_windows": IS_WINDOWS})
    app.register_error_handler(Exception, lambda error: _failed(app, error))
    app.after_request(_finished)
    return app


def _failed(app: Flask, error: Exception) -> str:
    if isinstance(error, DotgridError):
        g.error = error
    elif isinstance(error, RequestEntityTooLarge):
        text = "That is far too large to be a puzzle or a book. Nothing was changed."
        g.error = InputError(text, code="too-large")
    elif isinstance(error, HTTPException):
        g.error = InputError("There is no such page.", code="gone")
    else:
        app.logger.exception("%s failed", request.endpoint)
        g.error = unforeseen(error)
    unreadable = error.name if isinstance(error, UnreadableError) else None
    return render_template("failed.html", back=None, unreadable=unreadable)


def _finished(response: Response) -> Response:
    if "error" in g:
        response.status_code = _STATUS.get(g.error.code, 422)
    response.headers.setdefault("Content-Security-Policy", _POLICY)
    response.headers.setdefault("Cache-Control", "no-cache")
    # The address holds the secret, so a link in a book must not pass it on.
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response
