"""A flood board as a game."""

from collections.abc import Sequence
from functools import cache, partial

from dotgrid.notation import letter_named
from dotgrid.puzzles.flood.board import Board
from dotgrid.puzzles.flood.play_commands import COMMANDS, letters_in
from dotgrid.puzzles.flood.play_position import FloodPosition
from dotgrid.puzzles.flood.solve.solution import Solution
from dotgrid.puzzles.playing import Move, Play
from dotgrid.puzzles.replies import sentences
from dotgrid.words import Letter, Text, say


def play(board: Board, time_limit: float) -> Play:
    """`time_limit` bounds the search for the minimum, which the last reply tells."""
    minimum = cache(partial(_minimum, board, time_limit))
    start = FloodPosition(board, minimum, board.start, "", (len(board.start.region),))
    return Play(
        start=start,
        commands=COMMANDS,
        implied=lambda text: "move" if letters_in(text, board.letters) else "at",
        parse_move=_parse_move,
        opening=_opening(start),
        how_to_move=say(
            "Move: type a letter, like {letter}. A square, like A2, is only a look.",
            letter=Letter(board.letters[-1]),
        ),
        details=lambda solution: {"limit": board.limit, "minimum": _bounds(solution)},
        turn=_roles,
    )


def _minimum(board: Board, time_limit: float) -> tuple[int, int] | None:
    if not time_limit:
        return None
    from dotgrid.puzzles.flood.solver import solve

    return _bounds(solve(board, time_limit, False))


def _bounds(found: Solution | None) -> tuple[int, int] | None:
    """The least and the most that the minimum can be. They are equal where it was proved."""
    if found is None or found.answer is None:
        return None
    return found.lower_bound, len(found.answer)


def _parse_move(text: str) -> Move | None:
    letter = letter_named(text.lower())
    return Move(marks=(letter,)) if letter else None


def _opening(start: FloodPosition) -> Text:
    if start.solved:
        return start.standing()
    opening = say(
        "Your region starts at square A1: {letter}, {size} of {area}. Type a letter to grow it.",
        letter=Letter(start.held.letter),
        size=start.sizes[0],
        area=start.board.size.area,
    )
    return sentences(opening, start.moves_left())


def _roles(players: Sequence[str]) -> Text:
    chooser, tracer, *others = players
    if not others:
        return say(
            "{chooser} chooses, {tracer} traces and records.", chooser=chooser, tracer=tracer
        )
    return say(
        "{chooser} chooses, {tracer} traces, {recorder} records.",
        chooser=chooser,
        tracer=tracer,
        recorder=others[0],
    )
