"""A flood answer: its moves, in order."""

from typing import NamedTuple

from dotgrid.words import Letter, Text, plural, say


class Choice(NamedTuple):
    letter: str
    size: int | None = None
    """The region's size after the move, where a recorder wrote it down."""


Route = tuple[Choice, ...]


def route_of(letters: str) -> Route:
    return tuple(map(Choice, letters))


def route_in_words(route: Route) -> Text:
    if not route:
        return say("No move is needed: the region covers the grid.")
    letters = [Letter(move.letter) for move in route]
    return plural("{n} move: {letters}.", "{n} moves: {letters}.", len(route), letters=letters)
