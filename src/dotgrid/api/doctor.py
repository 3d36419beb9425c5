"""What is installed outside dotgrid."""

from collections.abc import Iterator
from importlib import metadata
from typing import NamedTuple

from dotgrid.embosser import SPOOLER
from dotgrid.errors import DotgridError
from dotgrid.render.braille import liblouis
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
}


class Component(NamedTuple):
    name: str
    purpose: str
    present: bool
    detail: str
    """Its version and place, or how to get it."""
    optional: bool = False


def doctor() -> list[Component]:
    """What is installed, what is missing and how to get it."""
    spooler = Component(SPOOLER.NAME, "the emboss command", *SPOOLER.whereabouts(), optional=True)
    return [_braille(), *_packages(), spooler]


def _braille() -> Component:
    try:
        louis = liblouis.load()
        for table in (prose_table(Layout().prose_table), grid_table()):
            louis.translate(table, "a")
    except DotgridError as error:
        return Component("liblouis", "braille", False, str(error))
    way = "its own binding" if louis.binding else "the library"
    return Component("liblouis", "braille", True, f"Version {louis.version}, {way} at {louis.path}")


def _packages() -> Iterator[Component]:
    for name, purpose in _PACKAGES.items():
        try:
            yield Component(name, purpose, True, f"Version {metadata.version(name)}")
        except metadata.PackageNotFoundError:
            yield Component(name, purpose, False, f"To install it, run: pip install {name}")
