"""One puzzle, of any kind."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple, Protocol

from dotgrid.errors import Report, unheard
from dotgrid.grid import Edge, Size, Square
from dotgrid.puzzles.kind import Kind
from dotgrid.system.languages import language_for
from dotgrid.words import ENGLISH, Text, current_language, literal, plain, say, speaking

_OWN_NUMBER = (
    r"(?i)(?:(?:puzzle|no\.)\s*#?(\d{1,4})(?:\s*[-–—:.,)](?!\d)|\s|$)"
    r"|#?(\d{1,4})(?:[.):]\s|[.)]?$))\s*"
)


def _own_number(title: str, tag: str) -> re.Match[str] | None:
    """In English, the book's language or the sheet's."""
    languages = filter(None, (current_language(), language_for(tag) if tag else None))
    words = ["puzzle", *(w for it in languages for w in it.vocabulary.keywords.get("puzzle", ()))]
    return _own_number_after(*words).match(title)


@cache
def _own_number_after(*words: str) -> re.Pattern[str]:
    return re.compile(_OWN_NUMBER.replace("puzzle", "|".join(map(re.escape, words))))


class Board(Protocol):
    """A puzzle as the player gets it. It has no answer in it, so a sheet cannot leak one."""

    @property
    def size(self) -> Size: ...

    @property
    def marks(self) -> tuple[tuple[str, ...], ...]:
        """The squares as the sheets show them."""


class About(NamedTuple):
    """The fields of a puzzle file that are free text."""

    title: str = ""
    author: str = ""
    source: str = ""
    players: str = ""
    time: str = ""
    materials: str = ""
    difficulty: str = ""


class SavedLine(NamedTuple):
    """One field of a saved game, left for `play` to interpret."""

    name: str
    value: str
    place: str


@dataclass(frozen=True)
class Puzzle:
    """One board, with whatever its file said of it."""

    kind: Kind
    board: Board
    about: About = field(default_factory=About)
    answer: Any | None = None
    saved: tuple[SavedLine, ...] = ()
    place: str = field(default="", compare=False)
    """Where it came from, for messages."""
    number: int = field(default=0, compare=False)
    """Its place in the whole of its book, from 1. A lone puzzle has 0."""
    has_books_title: bool = field(default=False, compare=False)
    """Its title is only the heading of the whole book."""
    doubts: tuple[Report, ...] = field(default=(), compare=False)
    """Where its text could have meant something else."""
    other_readings: Mapping[str, "Puzzle"] = field(default_factory=dict, compare=False, repr=False)
    language: str = field(default="", compare=False)
    """The tag of its book's language, if that gives one."""

    def other_reading(self, doubt: Report) -> "Puzzle | None":
        """The puzzle that its text gives if read the other way, where that makes one."""
        return self.other_readings.get(doubt)

    @property
    def title(self) -> str:
        is_the_kinds = self.about.title in ("", self.kind.english_title)
        return plain(self.kind.title) if is_the_kinds else self.about.title

    @property
    def name(self) -> str:
        """As every sheet, key and game calls it: in a book, by its number and then its title."""
        return plain(self.heading)

    @property
    def heading(self) -> Text:
        if not self.number:
            return literal(self.title)
        own = _own_number(self.about.title, self.language)
        words = "" if self.has_books_title else self.about.title[own.end() if own else 0 :]
        is_the_kinds = words in ("", self.kind.english_title)
        return self.numbered(self.kind.title if is_the_kinds else literal(words))

    def numbered(self, title: Text) -> Text:
        return say("Puzzle {number}: {title}", number=self.number, title=title)

    @property
    def written_number(self) -> int | None:
        """The number that its title opens with, as in `Puzzle 3` or `3. The lake`."""
        own = _own_number(self.about.title, self.language)
        return int(own[1] or own[2]) if own else None

    @property
    def rows(self) -> tuple[tuple[str, ...], ...]:
        """The squares as the sheets show them, with `@` for a hole."""
        return self.board.marks

    @property
    def regions(self) -> Mapping[str, tuple[Square, ...]]:
        """Each region's squares, by the name that the sheets give it. Empty where it has none."""
        regions = getattr(self.board, "regions", ())
        return {region.label: tuple(sorted(region.squares)) for region in regions}

    @property
    def walls(self) -> tuple[Edge, ...]:
        """The two squares beside each wall."""
        return tuple(sorted(getattr(self.board, "walls", ())))

    @property
    def boxes(self) -> tuple[tuple[Square, ...], ...]:
        """Each box's squares. Empty where it has none."""
        return tuple(tuple(sorted(box)) for box in getattr(self.board, "boxes", ()))

    @property
    def fields(self) -> Mapping[str, str]:
        """Each line of its file beside the kind and the rows, as `parse` takes them."""
        answer = "" if self.answer is None else self.kind.format_answer(self.answer)
        lines = {**self.about._asdict(), **self.kind.field_values(self.board), "answer": answer}
        return {name: value for name, value in lines.items() if value}

    @property
    def details(self) -> Mapping[str, object]:
        """The kind's own JSON fields, such as `limit`."""
        return self.kind.details(self.board)


def starter_of(kind: Kind) -> Puzzle:
    """Its fields are English, so that its file and its saved game are the same in any language."""
    rows, answer, *facts = kind.starter
    with speaking(ENGLISH):
        players, time, materials = map(plain, facts)
    about = About(kind.english_title, players=players, time=time, materials=materials)
    board = kind.board(rows, unheard)
    return Puzzle(kind, board, about, kind.parse_answer(board, answer), (), f"{kind.name}-starter")
