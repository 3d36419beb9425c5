"""Grid puzzles without sight. The names in `__all__` are the public API; all else may change."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dotgrid.api.checking import check
    from dotgrid.api.components import doctor, tables
    from dotgrid.api.converting import convert
    from dotgrid.api.embossing import emboss, printers
    from dotgrid.api.inputs import load, read
    from dotgrid.api.making import new
    from dotgrid.api.playing import Game
    from dotgrid.api.sheets import export, show
    from dotgrid.api.solving import solve
    from dotgrid.books.book import Book
    from dotgrid.errors import (
        DotgridError,
        InputError,
        MissingComponentError,
        Notice,
        NotSolvedError,
    )
    from dotgrid.puzzles.puzzle import Puzzle
    from dotgrid.puzzles.verdict import Verdict
    from dotgrid.render.layout import Layout

# Each name loads on first use, so that a short command starts at once.
_HOMES = {
    "api.checking": ("check",),
    "api.components": ("doctor", "tables"),
    "api.converting": ("convert",),
    "api.embossing": ("emboss", "printers"),
    "api.inputs": ("load", "read"),
    "api.making": ("new",),
    "api.playing": ("Game",),
    "api.sheets": ("export", "show"),
    "api.solving": ("solve",),
    "errors": ("DotgridError", "InputError", "MissingComponentError", "Notice", "NotSolvedError"),
    "puzzles.puzzle": ("Puzzle",),
    "puzzles.verdict": ("Verdict",),
    "books.book": ("Book",),
    "render.layout": ("Layout",),
}

__all__ = [
    "Book",
    "DotgridError",
    "Game",
    "InputError",
    "Layout",
    "MissingComponentError",
    "NotSolvedError",
    "Notice",
    "Puzzle",
    "Verdict",
    "check",
    "convert",
    "doctor",
    "emboss",
    "export",
    "load",
    "new",
    "printers",
    "read",
    "show",
    "solve",
    "tables",
]


def __getattr__(name: str) -> object:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{home}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
