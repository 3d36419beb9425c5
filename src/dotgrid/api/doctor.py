"""What is installed outside dotgrid."""

import sys
from collections.abc import Iterator
from importlib import metadata
from os import PathLike
from typing import NamedTuple

from dotgrid.embosser import SPOOLER
from dotgrid.errors import DotgridError, Notify, warn
from dotgrid.render.braille.liblouis import load
from dotgrid.render.braille.tables import grid_table, prose_table
from dotgrid.render.layout import Layout

_PACKAGES = {
    "markdown-it-py": "books",
    "python-sat": "solving puzzles",
    "python-calamine": "workbooks",
    "jinja2": "web pages",
    "reportlab": "tactile diagrams",
    "tomlkit": "changing readers",
    "platformdirs": "saved games",
    "flask": "the app",
    "waitress": "the app",
    "filelock": "the app",
}


class Component(NamedTuple):
    name: str
    purpose: str
    present: bool
    detail: str
    """Its version and place, or how to get it."""
    optional: bool = False


def doctor(
    *, liblouis: str | PathLike[str] | bytes | None = None, notify: Notify = warn
) -> list[Component]:
    """What is installed, what is missing and how to get it.

    On Windows, `liblouis` first sets braille up: from its makers' zip, or for `"download"` from
    the zip that this fetches.
    """
    if liblouis is not None:
        from dotgrid.render.braille.adopting import set_up

        set_up(liblouis, notify)
    spooler = Component(SPOOLER.NAME, "embossing", *SPOOLER.whereabouts(), optional=True)
    return [_braille(), *_packages(), spooler]


def _braille() -> Component:
    try:
        louis = load()
        for table in (prose_table(Layout().prose_table), grid_table()):
            louis.translate(table, "a")
    except DotgridError as error:
        return Component("liblouis", "braille", False, str(error))
    way = "its own binding" if louis.binding else "the library"
    return Component("liblouis", "braille", True, f"Version {louis.version}, {way} at {louis.path}")


def _packages() -> Iterator[Component]:
    # The Windows download has a Python of its own, with no pip.
    is_bundle = sys.platform == "win32" and sys.flags.isolated
    for name, purpose in _PACKAGES.items():
        try:
            yield Component(name, purpose, True, f"Version {metadata.version(name)}")
        except metadata.PackageNotFoundError:
            mend = (
                "Install dotgrid again." if is_bundle else f"To install it, run: pip install {name}"
            )
            yield Component(name, purpose, False, mend)
