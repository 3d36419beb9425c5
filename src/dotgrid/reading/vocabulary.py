"""The words and patterns that the kinds add to a file. None is built before it is needed."""

import re
from collections.abc import Callable
from functools import cache
from typing import TypeVar

from dotgrid.puzzles import kind_names, kinds
from dotgrid.puzzles.puzzle import About

T = TypeVar("T")

# A file is read before its language is known, so these hold in every one.
_IN_SPANISH = {
    other: name
    for name, others in {
        "kind": "tipo",
        "title": "título titulo",
        "author": "autor autora",
        "source": "fuente",
        "difficulty": "dificultad",
        "players": "jugadores",
        "time": "tiempo",
        "materials": "materiales",
        "answer": "respuesta solución solucion",
        "limit": "límite limite",
        "walls": "paredes muros",
    }.items()
    for other in others.split()
}


def from_kinds(build: Callable[[], T]) -> Callable[[], T]:
    """Build it once for each set of kinds."""
    built = cache(lambda names: build())
    return lambda: built(kind_names())


@from_kinds
def names_of_kinds() -> dict[str, str]:
    """Each short name and title in lower case, with the short name."""
    return {name.lower(): kind.name for kind in kinds() for name in (kind.name, kind.english_title)}


def any_kind() -> str:
    """A pattern for any of those names."""
    return "|".join(map(re.escape, names_of_kinds()))


def any_link() -> str:
    """A pattern for the start of any kind's link, without a site's address before it."""
    return "|".join(kind.link.opening for kind in kinds() if kind.link)


@from_kinds
def board_fields() -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for kind in kinds() for name in kind.fields))


@from_kinds
def other_field_names() -> dict[str, str]:
    fields = (each for kind in kinds() for each in kind.fields.items())
    return _IN_SPANISH | {other: name for name, field in fields for other in field.other_names}


@from_kinds
def puzzle_fields() -> tuple[str, ...]:
    return ("kind", *About._fields, "answer", *board_fields(), "format")


@from_kinds
def puzzle_fence() -> re.Pattern[str]:
    """Marks a text as a book, whatever its file is called."""
    return re.compile(
        rf"^[ \t>*+.)0-9-]*+(?:`{{3,}}+|~{{3,}}+)[ \t{{.]*+(?:{any_kind()})\b", re.I | re.M
    )
