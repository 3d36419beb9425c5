"""Judging a player's answer, pasted or pressed on the grid, and finding a hint to pass on."""

import re
from contextlib import suppress
from typing import Any

from flask import Blueprint, render_template, request

import dotgrid
from dotgrid import DotgridError, Puzzle, Verdict
from dotgrid.app import grids
from dotgrid.app.desk import Reply, desk, go, puzzle_in, refusal_shown
from dotgrid.app.folder import Opened, unheard
from dotgrid.app.questions import as_typed, questions

pages = Blueprint("check", __name__)
_SECONDS_TO_THINK = 2
_LAST_MOVE = re.compile(r"[^\W\d](?: \d+)?\s*$")
"""With the size that a player's log may give after it."""


@pages.get("/check")
def which() -> Reply:
    name, _, number = request.args.get("puzzle", "").rpartition("/")
    if name and number.isdecimal():
        return go("check.check", name=name, number=number[:9])
    books = [each for each in desk.folder.shelf().values() if isinstance(each, Opened)]
    return render_template("which-puzzle.html", books=[*books, *desk.folder.starters()])


@pages.route("/book/<name>/<int:number>/check", methods=["GET", "POST"])
def check(name: str, number: int) -> Reply:
    opened = desk.folder.open(name)
    puzzle = puzzle_in(opened, number)
    verdict, hint = None, None
    languages, usual = _languages()
    language = request.form.get("language", usual) or None
    if request.method == "POST":
        with refusal_shown():
            answer = _answer(puzzle)
            wishes: dict[str, Any] = {"language": language, "notify": unheard}
            verdict = dotgrid.check(puzzle, answer, time_limit=_SECONDS_TO_THINK, **wishes)
            if "hint" in request.form or request.form.get("sent") == "hint":
                hint = dotgrid.hint(puzzle, answer, **wishes)
    return render_template(
        "check.html",
        opened=opened,
        number=number,
        puzzle=puzzle,
        verdict=verdict,
        hint=hint,
        languages=languages,
        language=language or "",
        problems=sorted(verdict.problems, key=_is_only_unfinished) if verdict else (),
        grid=_grid(puzzle, verdict),
    )


def _languages() -> tuple[list[tuple[str, str]], str]:
    """Each with the readers who have it, and the one that they all have, if they agree."""
    readers: dict[str, list[str]] = {}
    with suppress(DotgridError):
        for reader in desk.folder.readers()[0].values():
            readers.setdefault(as_typed(reader.layout.language), []).append(reader.name)
    asked = next(each for each in questions() if each.option.keyword == "language")
    offered = {tag: tag for tag in readers} | {as_typed(x): y for x, y in asked.answers.items()}
    languages = [
        (tag, f"{words} ({', '.join(readers[tag])})" if tag in readers else words)
        for tag, words in offered.items()
    ]
    return languages, next(iter(readers)) if len(readers) == 1 else ""


def _answer(puzzle: Puzzle) -> str:
    """What was sent, or else the grid's presses as a player would type them."""
    form, style = request.form, puzzle.kind.marks.style
    if "sent" in form and form.get("text", "").strip():
        return form["text"]
    if style == "regions":
        return " ".join(form.getlist("square"))
    if style == "digits":
        entries = zip(form.getlist("square"), form.getlist("entry"), strict=False)
        return ", ".join(f"{square} {entry}" for square, entry in entries if entry.strip())
    so_far = form.get("read", "")
    return _LAST_MOVE.sub("", so_far) if "back" in form else f"{so_far} {form.get('move', '')}"


def _grid(puzzle: Puzzle, verdict: Verdict | None) -> grids.Grid:
    if verdict is None:
        return grids.of_puzzle(puzzle)
    problems = verdict.problems if verdict.status == "broken" else ()
    faults = [square for x in problems if not _is_only_unfinished(x) for square in x.squares]
    marked: dict[Any, str] = dict(verdict.marked)
    return grids.of_puzzle(puzzle, marked, marked=marked, fault=faults)


def _is_only_unfinished(problem: Any) -> bool:
    """A region that is still to fill is no mistake, and marking it would hide those that are."""
    return bool(problem.rule == "too-few")
