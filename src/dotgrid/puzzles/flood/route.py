"""A flood answer: its moves, in order."""

from typing import NamedTuple


class Choice(NamedTuple):
    letter: str
    size: int | None = None
    """The region's size after the move, where a recorder wrote it down."""


Route = tuple[Choice, ...]


def route_of(letters: str) -> Route:
    return tuple(map(Choice, letters))
