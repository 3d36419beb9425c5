"""A LITS board as a game."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from dotgrid.notation import NotationError, parse_squares
from dotgrid.puzzles.lits.play_looks import MOST_LISTED
from dotgrid.puzzles.lits.play_position import LitsPosition
from dotgrid.puzzles.lits.play_words import COMMANDS, WORDS
from dotgrid.puzzles.lits.shapes import SHAPES
from dotgrid.puzzles.playing import Line, Message, Move
from dotgrid.puzzles.results import Hint
from dotgrid.puzzles.shading.board import Board
from dotgrid.words import plain

if TYPE_CHECKING:
    from dotgrid.puzzles.lits.hints.hinter import Hinter

_VERBS = [command.name for command in COMMANDS if command.action == "move"]


class LitsPlay:
    words = WORDS
    commands = COMMANDS

    def __init__(self, board: Board) -> None:
        self._board = board
        self.start = LitsPosition(board, ())

    @cached_property
    def _hinter(self) -> "Hinter":
        from dotgrid.puzzles.lits.hints.hinter import Hinter

        return Hinter(self._board)

    def opening(self) -> Line:
        regions = self._board.regions
        return [Message("opening", count=len(regions), first=min(regions[0].squares))]

    def how_to_move(self) -> Message:
        return Message("help-move")

    def rules(self) -> list[str]:
        from dotgrid.puzzles.lits.sheets import rules_in_words

        return list(map(plain, rules_in_words(self._board)))

    def implied(self, text: str) -> str:
        return "shade"

    def turn(self, players: Sequence[str]) -> Message:
        return Message("turn", player=players[0])

    def format_move(self, move: Move) -> str:
        return " ".join([move.verb, *map(str, move.things)])

    def parse_move(self, text: str) -> Move | None:
        verb, _, rest = text.lower().partition(" ")
        try:
            squares = parse_squares(rest, self._board.size)
        except NotationError:
            return None
        return Move(verb, tuple(squares)) if verb in _VERBS and squares else None

    def hint(self, position: Any) -> Hint:
        history = [square for move in position.moves for square in move.things]
        return self._hinter.hint(position.answer, position.empty, history)

    def constants(self) -> dict[str, object]:
        shapes = [[sorted(offsets), name] for offsets, name in SHAPES.items()]
        return {"shapes": shapes, "mostListed": MOST_LISTED}

    def details(self) -> dict[str, object]:
        return {"walls": sorted(self._board.walls)}


def play(board: Board, time_limit: float) -> LitsPlay:
    return LitsPlay(board)
