"""What a family of puzzles gives to a game: its positions and its commands.

A reply is a list of texts, one for each line. A line that changes nothing raises `InputError`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, Literal, NamedTuple, Protocol, Self, TypeVar

from dotgrid.grid import Size, Square
from dotgrid.words import Text, say


class Move(NamedTuple):
    """One step that `undo` takes back. It prints as a saved game holds it: `shade A1 A2`."""

    verb: str = ""
    squares: tuple[Square, ...] = ()
    marks: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join([self.verb, *map(str, self.squares), *self.marks]).strip()


UNDO = Move("undo")
RESTART = Move("restart")
HINT_SECONDS = 10.0
"""The longest that a hint is waited for."""


def last_moves(moves: Iterable[Move]) -> dict[Square, Move]:
    """The last move on each square that any touched."""
    return {square: move for move in moves for square in move.squares}


class Hint(NamedTuple):
    """One step, told in three askings."""

    where: Text
    why: Text
    move: Text
    step: Move | None
    """What `hint play` does: a move, or `UNDO`. None where there is nothing to do."""
    blank: frozenset[Square] = frozenset()
    """`why` must stay true as more right marks are made, unless they are on these squares."""
    gist: Text = Text()
    """The reason that the web game gives once one of them is marked."""
    is_note: bool = False
    """Its step changes no answer, and only prepares a later one."""

    @classmethod
    def only(cls, text: Text) -> Self:
        """Says why there is no step."""
        return cls(text, text, text, None)


class Position(Protocol):
    """The board after some moves. It never changes."""

    @property
    def solved(self) -> bool: ...

    @property
    def answer(self) -> Any:
        """What the kind's `check` judges."""

    def after(self, move: Move) -> Self:
        """Raises InputError for a move that cannot be made."""

    def told(self, before: Self, moves: Sequence[Move], undone: bool) -> Iterable[Text]:
        """Ways to say what these moves changed, the fullest first."""

    def standing(self) -> Text: ...

    def check(self) -> list[Text]: ...

    def log(self) -> list[Text]:
        """A line for each move, after any that tell of the start."""

    def along(self, label: Text, squares: Sequence[Square], compact: bool) -> Text:
        """A row or a column."""

    def at(self, square: Square, seen_from: Square | None = None) -> Text: ...


PositionT_co = TypeVar("PositionT_co", bound=Position, covariant=True)


class Scene(Protocol[PositionT_co]):
    """What a command has of the game in progress."""

    size: Size
    cursor: Square
    """The square that was last looked at."""

    @property
    def position(self) -> PositionT_co: ...

    @property
    def compact(self) -> bool:
        """Whether rows are wanted without commas, for a braille display."""

    def make(self, *moves: Move) -> list[Text]:
        """Make all of these moves or none, and say what changed."""


Group = Literal["Move", "Look", "Walk", "Ask", "Game", "Book"]
Run = Callable[[Any, str], list[Text]]
"""From the scene and the words after the command's name, to the reply."""


class Command(NamedTuple):
    name: str
    group: Group
    """Its line in the help."""
    summary: Text
    run: Run
    example: str = ""
    """A use with words after the name. A command with no example takes none."""
    aliases: tuple[str, ...] = ()


class Commands(list[Command]):
    """Commands in the order of the help."""

    def add(
        self, name: str, group: Group, summary: Text, example: str = "", *aliases: str
    ) -> Callable[[Run], Run]:
        """Decorates the function that obeys the command."""

        def added(run: Run) -> Run:
            self.append(Command(name, group, summary, run, example, aliases))
            return run

        return added

    def bound(self, owner: object) -> list[Command]:
        """For commands that are methods of `owner`, and have no use for the scene."""
        return [each._replace(run=partial(_by_owner, each.run, owner)) for each in self]


def _by_owner(run: Run, owner: object, scene: object, text: str) -> list[Text]:
    return run(owner, text)


def whose_turn(players: Sequence[str]) -> Text:
    return say("{player}'s turn.", player=players[0])


class Play(NamedTuple):
    """One board as a game."""

    start: Position
    commands: Sequence[Command]
    implied: Callable[[str], str]
    """The command for a line that names none."""
    parse_move: Callable[[str], Move | None]
    """Reads a move of a saved game or of a log."""
    opening: Text
    """What a new player does first."""
    how_to_move: Text
    """The first line of the help."""
    details: Callable[[Any], Mapping[str, object]]
    """From any solution, what the web game needs beyond the marks. It gives no answer away."""
    turn: Callable[[Sequence[str]], Text] = whose_turn
    """Who does what, for two or more players with the mover first."""
