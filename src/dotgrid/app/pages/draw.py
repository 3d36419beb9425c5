"""Drawing a puzzle square by square. The form holds the whole draft."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, Self

from flask import Blueprint, render_template, request
from werkzeug.datastructures import MultiDict

import dotgrid
from dotgrid import DotgridError, InputError, Puzzle, Report
from dotgrid.app import grids, telling
from dotgrid.app.desk import Reply, desk, go, kind_named, puzzle_in, refusal_shown, unchanged
from dotgrid.app.folder import unheard
from dotgrid.app.pages.book import add, go_on

pages = Blueprint("draw", __name__)
MOST_SIDE = 100
_FIRST_SIDE = 6


class Draft(NamedTuple):
    kind: Any
    rows: list[list[str]]
    """A square that is not drawn yet, or is to stay blank, is empty."""
    fields: dict[str, str]

    @classmethod
    def of_rows(cls, kind: str, rows: Sequence[Sequence[str]], fields: Mapping[str, str]) -> Self:
        described = kind_named(kind)
        return cls(described, grids.without_blanks(rows, described.marks.blanks), dict(fields))

    @classmethod
    def of_puzzle(cls, puzzle: Puzzle) -> Self:
        return cls.of_rows(puzzle.kind.name, puzzle.rows, puzzle.fields)

    @classmethod
    def of_form(cls) -> Self:
        """Cut or filled out to a new size only by the button that says so."""
        form, kind = _sent(), kind_named(_sent().get("kind"))
        cells = [cell.strip().upper() for cell in form.getlist("cell")]
        width = _side("width")
        old = [cells[start : start + width] for start in range(0, len(cells), width)]
        columns, rows = _size(kind) if "resize" in form or not old else (width, len(old))
        fitted = [(row + [""] * columns)[:columns] for row in (old + [[]] * rows)[:rows]]
        names = ("title", *kind.fields, *form.getlist("carried"))
        return cls.of_rows(kind.name, fitted, {name: form.get(name, "") for name in names})

    @property
    def is_begun(self) -> bool:
        return any(map(any, self.rows))

    @property
    def given(self) -> dict[str, str]:
        return {name: value for name, value in self.fields.items() if value.strip()}

    def faults(self) -> list[Report]:
        return dotgrid.faults(self.rows, kind=self.kind.name, fields=self.given)

    def puzzle(self) -> Puzzle:
        book = dotgrid.parse(self.rows, kind=self.kind.name, fields=self.given, notify=unheard)
        return book.puzzles[0]

    def areas(self) -> Iterable[Iterable[grids.At]]:
        """What has a thick line round it: each region so far, or the boxes of an empty board."""
        if self.kind.marks.style == "regions":
            return grids.areas_by_mark(self.rows)
        empty = self._replace(rows=[[""] * len(row) for row in self.rows], fields={})
        with suppress(DotgridError):
            return empty.puzzle().boxes
        return ()


def _sent() -> MultiDict[str, str]:
    """`draw.js` keeps the draft in the address, which a form that is sent then overrules."""
    return request.form or request.args


def _size(kind: Any) -> tuple[int, int]:
    if sizes := kind.marks.sizes:
        chosen = (size for size in sizes if str(size) == _sent().get("size"))
        columns, rows = next(chosen, sizes[-1])
        return columns, rows
    return _side("columns"), _side("rows")


def _side(name: str) -> int:
    return min(MOST_SIDE, max(1, _sent().get(name, _FIRST_SIDE, type=int)))


@pages.route("/add/draw", methods=["GET", "POST"])
def draw() -> Reply:
    draft = Draft.of_form()
    if "keep" in request.form:
        with refusal_shown():
            return go_on(add(request.form.get("book"), [_finished(draft)]))
    return page(draft)


@pages.route("/book/<name>/<int:number>/draw", methods=["GET", "POST"])
def redraw(name: str, number: int) -> Reply:
    opened = desk.folder.open(name)
    old = puzzle_in(opened, number)
    draft = Draft.of_form() if "cell" in request.values else Draft.of_puzzle(old)
    if "keep" in request.form:
        with refusal_shown():
            new, words = _finished(draft), f"Changed the grid of “{old.title}”."
            with desk.folder.editing(unchanged(opened), words) as editor:
                editor.redraw(number, new)
            return go("book.puzzle", name=name, number=number, did="save")
    return page(draft, opened=opened, number=number)


def page(draft: Draft, **values: Any) -> str:
    """While squares are still empty, a small region may yet grow, so nothing is a fault."""
    faults = draft.faults() if draft.is_begun else []
    empty = [square for x in faults if x.code == "empty-squares" for square in x.squares]
    seen = telling.seen(draft.puzzle()) if draft.is_begun and not faults else None
    faults = [] if empty else faults
    states: dict[str, Any] = {
        "fault": [square for fault in faults for square in fault.squares],
        "doubt": seen.doubted if seen else (),
        "hole": grids.squares_with(draft.rows, draft.kind.marks.holes),
    }
    grid = grids.grid(draft.rows, draft.areas(), seen.puzzle.walls if seen else (), states)
    values = {"opened": None, "pasted": False, "within": "", "most": MOST_SIDE} | values
    return render_template(
        "draw.html", draft=draft, grid=grid, faults=faults, empty=empty, seen=seen, **values
    )


def _finished(draft: Draft) -> Puzzle:
    if not draft.is_begun:
        raise InputError("The grid is empty. Draw the puzzle first.", code="empty")
    if faults := draft.faults():
        raise InputError(f"This is not a puzzle yet. {faults[0].cause}", code=faults[0].code)
    return draft.puzzle()
