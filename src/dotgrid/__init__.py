"""Grid puzzles without sight. The names in `__all__` are the public API; all else may change."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dotgrid.api.check import check
    from dotgrid.api.convert import convert
    from dotgrid.api.doctor import doctor
    from dotgrid.api.edit import Editor
    from dotgrid.api.emboss import emboss, embossers, printers
    from dotgrid.api.export import export
    from dotgrid.api.faults import faults
    from dotgrid.api.formats import formats
    from dotgrid.api.hint import hint
    from dotgrid.api.kinds import kinds
    from dotgrid.api.new import new
    from dotgrid.api.parse import parse, unparse
    from dotgrid.api.play import Game
    from dotgrid.api.read import load, read
    from dotgrid.api.readers import Reader, Readers
    from dotgrid.api.sheet import sheet
    from dotgrid.api.show import show
    from dotgrid.api.solve import findings, solve
    from dotgrid.api.store import store
    from dotgrid.api.tables import tables
    from dotgrid.app.server import App
    from dotgrid.books.book import Book
    from dotgrid.errors import (
        CancelledError,
        DotgridError,
        InputError,
        MissingComponentError,
        Notice,
        NotSolvedError,
        Report,
    )
    from dotgrid.puzzles.puzzle import Puzzle
    from dotgrid.puzzles.verdict import Verdict
    from dotgrid.render.layout import Layout
    from dotgrid.system.cancel import cancellable

__all__ = [
    "App",
    "Book",
    "CancelledError",
    "DotgridError",
    "Editor",
    "Game",
    "InputError",
    "Layout",
    "MissingComponentError",
    "NotSolvedError",
    "Notice",
    "Puzzle",
    "Reader",
    "Readers",
    "Report",
    "Verdict",
    "cancellable",
    "check",
    "convert",
    "doctor",
    "emboss",
    "embossers",
    "export",
    "faults",
    "findings",
    "formats",
    "hint",
    "kinds",
    "load",
    "new",
    "parse",
    "printers",
    "read",
    "sheet",
    "show",
    "solve",
    "store",
    "tables",
    "unparse",
]

# Each name loads on first use, so that a short command starts at once.
# One that is not listed here is in the module of `api` that has its name.
_HOMES = {
    "api.edit": ("Editor",),
    "api.emboss": ("embossers", "printers"),
    "api.parse": ("unparse",),
    "api.play": ("Game",),
    "api.read": ("load",),
    "api.readers": ("Reader", "Readers"),
    "api.solve": ("findings",),
    "app.server": ("App",),
    "books.book": ("Book",),
    "errors": (
        "CancelledError",
        "DotgridError",
        "InputError",
        "MissingComponentError",
        "NotSolvedError",
        "Notice",
        "Report",
    ),
    "puzzles.puzzle": ("Puzzle",),
    "puzzles.verdict": ("Verdict",),
    "render.layout": ("Layout",),
    "system.cancel": ("cancellable",),
}


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    home = next((home for home, names in _HOMES.items() if name in names), f"api.{name}")
    return getattr(import_module(f"{__name__}.{home}"), name)


def __dir__() -> list[str]:
    return __all__
