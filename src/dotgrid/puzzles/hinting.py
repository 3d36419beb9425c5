"""Hints followed from the start, for a key and for the web game."""

from collections.abc import Iterator
from typing import Any

from dotgrid.puzzles.kind import Kind
from dotgrid.puzzles.parts import Follower
from dotgrid.puzzles.playing import Hint, Move
from dotgrid.system.deadline import Deadline


def hints_from_the_start(
    kind: Kind, board: Any, time_limit: float, answer: Any = None, solution: Any = None
) -> Iterator[Hint]:
    """Each hint, once the step of the one before is made. They end early if time runs out.

    Given a checked `answer`, they lead to that one.
    """
    deadline = Deadline(time_limit)
    hinter, position = kind.hints.Hinter(board, time_limit), kind.play(board, 0).start
    if answer is not None and isinstance(hinter, Follower):
        hinter.follow(answer, solution)
    moves: list[Move] = []
    while deadline.left > 0:
        hint = hinter.hint(position.answer, moves)
        if hint.step is None:
            return
        yield hint
        position = position.after(hint.step)
        moves.append(hint.step)
