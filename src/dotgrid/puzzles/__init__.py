"""The puzzle kinds, a folder each. A kind says what goes on a sheet and knows no format."""

from functools import cache
from pathlib import Path
from typing import get_args

from dotgrid.errors import InputError
from dotgrid.puzzles.kind import Family, Kind, declared_in
from dotgrid.words import either, say

_LISTED_FIRST = ("flood", "lits")
_SHARED_FOLDERS = set(get_args(Family)) - {"flood"}
"""Flood is a family of one, so its folder is a kind's."""


def kind_names() -> tuple[str, ...]:
    """Every kind's short name, found without loading any."""
    return _folders(*__path__)


@cache
def _folders(*places: str) -> tuple[str, ...]:
    found = {file.parent.name for place in places for file in Path(place).glob("*/__init__.py")}
    return (*_LISTED_FIRST, *sorted(found.difference(_LISTED_FIRST, _SHARED_FOLDERS)))


def kinds() -> list[Kind]:
    return [declared_in(name) for name in kind_names()]


def starter_names() -> dict[str, str]:
    """Each starter's name, with that of its kind."""
    return {f"{name}-starter": name for name in kind_names()}


def find_kind(name: str) -> Kind | None:
    """The kind with this short name or English title, in any case."""
    wanted = " ".join(name.lower().replace("-", " ").split())
    if wanted in kind_names():
        return declared_in(wanted)
    return next((kind for kind in kinds() if kind.english_title.lower() == wanted), None)


def kind_named(name: str) -> Kind:
    kind = find_kind(name)
    if kind is None:
        text = say(
            '"{name}" is not a kind of puzzle. Use {kinds}.',
            name=name[:40],
            kinds=either(kind_names()),
        )
        raise InputError(text, code="unknown-kind")
    return kind
