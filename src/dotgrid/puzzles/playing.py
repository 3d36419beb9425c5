"""What a kind gives to a game: its commands, its words and its positions.

The web game's scripts follow these types name for name.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple, Protocol

from dotgrid.grid import Square, fewest_runs
from dotgrid.puzzles.results import Hint
from dotgrid.words import Letter

SIDES = {"up": (-1, 0), "left": (0, -1), "right": (0, 1), "down": (1, 0)}


class Message:
    """A name in the catalogue, and the values for its slots. A value may hold messages."""

    __slots__ = ("name", "values")

    def __init__(self, name: str, /, **values: object) -> None:
        self.name = name
        self.values = values


Line = list[Message]
"""Messages that are said in one breath."""


class RefusalError(Exception):
    """A line that changes nothing, and why."""

    def __init__(self, name: str, /, **values: object) -> None:
        super().__init__(name)
        self.message = Message(name, **values)


class Command(NamedTuple):
    name: str
    group: str
    """Its line in the help."""
    action: str
    """What the session does with it."""
    summary: str
    example: str = ""
    """A use with words after the name. A command with no example takes none."""
    aliases: tuple[str, ...] = ()


class Move(NamedTuple):
    """One step that `undo` takes back."""

    verb: str
    things: tuple[Square | Letter, ...] = ()


class Position(Protocol):
    """The board after some moves. It never changes."""

    @property
    def moves(self) -> tuple[Move, ...]: ...

    @property
    def solved(self) -> bool: ...

    @property
    def answer(self) -> Any:
        """What the kind's `check` judges."""

    def read(self, verb: str, text: str, cursor: Square) -> list[Move]:
        """The moves that a player means."""

    def after(self, move: Move) -> Position:
        """Raises RefusalError for a move that cannot be made."""

    def outcome(self, before: Position) -> Iterable[Line]:
        """Ways to say what changed, the fullest first."""

    def standing(self) -> Line: ...

    def check(self) -> list[Line]: ...

    def log_opening(self) -> list[Line]: ...

    def log(self) -> list[Message]:
        """One entry for each move."""

    def along(self, label: Message, squares: Sequence[Square], compact: bool) -> Line:
        """A row or a column."""

    def at(self, square: Square) -> Line: ...

    def beside(self, origin: Square, square: Square) -> Line:
        """A square as seen from its neighbour."""

    def region(self, square: Square | None, cursor: Square) -> list[Line]: ...

    def find(self, word: str) -> list[Line]: ...

    def options(self) -> list[Line]: ...


class Play(Protocol):
    """One board as a game."""

    @property
    def words(self) -> Mapping[str, str]: ...

    @property
    def commands(self) -> Sequence[Command]: ...

    @property
    def start(self) -> Position: ...

    def opening(self) -> Line:
        """What a new player does first."""

    def how_to_move(self) -> Message:
        """The first line of the help."""

    def rules(self) -> list[str]: ...

    def implied(self, text: str) -> str:
        """The command for a line that names none."""

    def turn(self, players: Sequence[str]) -> Message:
        """Who does what, for two or more players with the mover first."""

    def format_move(self, move: Move) -> str:
        """The move as a saved game holds it."""

    def parse_move(self, text: str) -> Move | None: ...

    def hint(self, position: Any) -> Hint: ...

    def constants(self) -> dict[str, object]:
        """What the kind's script takes from Python for every board."""

    def details(self) -> dict[str, object]:
        """What the web game needs beyond the marks. It must give no answer away."""


def runs(squares: Iterable[Square]) -> list[Square | Message]:
    """Squares in the fewest words, along rows or else down columns: `B1 to B3, C3`."""
    return [item for run in fewest_runs(squares) for item in one_run(run)]


def one_run(squares: Sequence[Square]) -> Sequence[Square | Message]:
    """Squares that lie in an unbroken line."""
    return squares if len(squares) < 3 else [Message("run", first=squares[0], last=squares[-1])]


def stretches(squares: Sequence[Square], keys: Sequence[object]) -> list[list[Square]]:
    """A row or column, cut wherever the key changes."""
    pairs = groupby(zip(squares, keys, strict=True), key=lambda pair: pair[1])
    return [[square for square, _ in stretch] for _, stretch in pairs]


def listed(name: str, squares: Iterable[Square]) -> Line:
    """A message that names these squares, or nothing where there are none."""
    items = runs(squares)
    return [Message(name, squares=items)] if items else []


def step(square: Square, side: str) -> Square:
    """The next square that way, which may be off the grid."""
    down, across = SIDES[side]
    return Square(square.row + down, square.column + across)
