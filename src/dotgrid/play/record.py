"""All that a game remembers: its moves, what was undone, its players and its way of speaking."""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import Literal, NamedTuple

from dotgrid.errors import InputError
from dotgrid.play.voice import NAMES
from dotgrid.puzzles.playing import RESTART, Move, Play, Position
from dotgrid.words import plain, printable, say

MOST_PLAYERS = 6
_LONGEST_NAME = 30
_UNNAMED = "Player {}"
"""As a saved game holds it, in any language."""

Progress = Literal["new", "begun", "solved"]


class Entry(NamedTuple):
    move: Move
    player: str = ""


class Record(NamedTuple):
    done: tuple[Entry, ...] = ()
    undone: tuple[Entry, ...] = ()
    """The next to redo comes first."""
    group: tuple[str, ...] = ()
    names: str = NAMES[0]
    bookmark: int | None = None
    """How many moves were done when it was set."""

    @property
    def live(self) -> tuple[Entry, ...]:
        """The moves since the last restart."""
        restarts = [number for number, entry in enumerate(self.done, 1) if entry.move == RESTART]
        return self.done[max(restarts, default=0) :]

    def position(self, play: Play) -> Position:
        return reduce(lambda position, entry: position.after(entry.move), self.live, play.start)

    def in_turn(self) -> tuple[str, ...]:
        """The players, starting with the one to move."""
        first = len(self.live) % len(self.group) if self.group else 0
        return self.group[first:] + self.group[:first]

    def with_move(self, move: Move) -> "Record":
        player = self.in_turn()[0] if self.group and move != RESTART else ""
        # A bookmark among the undone moves goes when they do.
        bookmark = self.bookmark if (self.bookmark or 0) <= len(self.done) else None
        return self._replace(done=(*self.done, Entry(move, player)), undone=(), bookmark=bookmark)

    def at_move(self, count: int) -> "Record":
        """After undoing or redoing until so many moves are done."""
        entries = self.done + self.undone
        return self._replace(done=entries[:count], undone=entries[count:])

    def progress(self, position: Position) -> Progress:
        if position.solved:
            return "solved"
        return "begun" if self.live else "new"


def group_of(players: int | str | Iterable[str]) -> tuple[str, ...]:
    """From a number of players or their names. One player is no group."""
    if isinstance(players, int | str):
        text = str(players).strip()
        if text.isascii() and text.lstrip("+-").isdigit():
            count = int(text) if text.isdigit() and len(text) < 4 else 0
            players = [_UNNAMED.format(n + 1) for n in range(count)]
        else:
            players = text.split(",")
    names = [name for given in players if (name := " ".join(printable(given).split()))]
    _require_usable(names)
    return tuple(names) if len(names) > 1 else ()


def called(player: str) -> str:
    """A player who gave no name is numbered in the current language."""
    for number in range(1, MOST_PLAYERS + 1):
        if player == _UNNAMED.format(number):
            return plain(say("Player {number}", number=number))
    return player


def _require_usable(names: Sequence[str]) -> None:
    if not 1 <= len(names) <= MOST_PLAYERS:
        text = say(
            "A game takes 1 to {most} players. Give a number, or names with commas.",
            most=MOST_PLAYERS,
        )
        raise InputError(text, code="player-count", option="players")
    if len({name.casefold() for name in names}) < len(names):
        text = say("Two players have one name. Give each a different name.")
        raise InputError(text, code="same-players", option="players")
    for name in names:
        # A name stands in the log and the saved game, where these marks mean something.
        if len(name) > _LONGEST_NAME or set(name) & set(",:"):
            text = say(
                'Cannot use the name "{name}". '
                "Keep it to {most} characters, with no comma or colon.",
                name=name[:_LONGEST_NAME],
                most=_LONGEST_NAME,
            )
            raise InputError(text, code="player-name", option="players")
