"""A flood board as a game."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from dotgrid.notation import letter_named
from dotgrid.puzzles.flood.board import Board
from dotgrid.puzzles.flood.play_position import FloodPosition, letters_in
from dotgrid.puzzles.flood.play_words import COMMANDS, WORDS
from dotgrid.puzzles.playing import Line, Message, Move
from dotgrid.puzzles.results import Hint
from dotgrid.words import Letter, plain, say

if TYPE_CHECKING:
    from dotgrid.puzzles.flood.hints import Hinter


class FloodPlay:
    words = WORDS
    commands = COMMANDS

    def __init__(self, board: Board, time_limit: float) -> None:
        self._board = board
        self._time_limit = time_limit
        sizes = (len(board.start.region),)
        self.start = FloodPosition(board, lambda: self._minimum, board.start, (), sizes)

    @cached_property
    def _minimum(self) -> tuple[int, int] | None:
        """The least and the most that the minimum can be. They are equal where it was proved."""
        if not self._time_limit:
            return None
        from dotgrid.puzzles.flood.solver import solve

        found = solve(self._board, self._time_limit, False)
        return None if found.answer is None else (found.lower_bound, len(found.answer))

    @cached_property
    def _hinter(self) -> "Hinter":
        from dotgrid.puzzles.flood.hints import Hinter

        return Hinter(self._board)

    def opening(self) -> Line:
        if self.start.solved:
            return self.start.standing()
        start, area = self._board.start, self._board.size.area
        opening = Message("opening", letter=Letter(start.letter), size=len(start.region), area=area)
        return [opening, *self.start.moves_left()]

    def how_to_move(self) -> Message:
        return Message("help-move", letter=Letter(self._board.letters[-1]))

    def rules(self) -> list[str]:
        from dotgrid.puzzles.flood.sheets import rules_in_words

        return list(map(plain, rules_in_words(self._board)))

    def implied(self, text: str) -> str:
        return "move" if letters_in(text) else "at"

    def turn(self, players: Sequence[str]) -> Message:
        if len(players) == 2:
            return Message("roles-of-two", chooser=players[0], tracer=players[1])
        return Message("roles", chooser=players[0], tracer=players[1], recorder=players[2])

    def format_move(self, move: Move) -> str:
        return plain(say("{letter}", letter=move.things))

    def parse_move(self, text: str) -> Move | None:
        letter = letter_named(text.lower())
        return Move("move", (Letter(letter),)) if letter else None

    def hint(self, position: Any) -> Hint:
        return self._hinter.hint([move.letter for move in position.answer])

    def constants(self) -> dict[str, object]:
        return {}

    def details(self) -> dict[str, object]:
        return {"limit": self._board.limit, "minimum": self._minimum}


play = FloodPlay
