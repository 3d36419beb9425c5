"""Hints followed from the start, for a key and for the web game."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from dotgrid.puzzles.kind import Kind
from dotgrid.puzzles.parts import Follower, Hinter
from dotgrid.puzzles.playing import Hint, Move
from dotgrid.puzzles.results import Solution, Tally
from dotgrid.system.deadline import Deadline
from dotgrid.words import Text, joined


class Guide(NamedTuple):
    """All that a game with no solver needs for its hints."""

    answer: Any
    is_only: bool
    hints: Sequence[Hint]
    """From the start towards that answer."""


def guide(kind: Kind, board: Any, solution: Solution, time_limit: float) -> Guide:
    """A route has no hints ahead: they would be of no use after one other move."""
    if not isinstance(solution, Tally):
        return Guide(solution.answer, False, ())
    hints = list(hints_from_the_start(kind, board, time_limit, solution.answer, solution))
    position = kind.play(board, 0).start
    for hint in hints:
        position = position.after(hint.step or Move())
    is_only = solution.solutions == "one"
    if position.solved:
        return Guide(position.answer, is_only, hints)
    # Among several answers, hints that were cut short may have been heading for another.
    return Guide(solution.answer, is_only, hints if is_only else ())


def hint_past_notes(hinter: Hinter, answer: Any, moves: Sequence[Move]) -> Hint:
    """A hint that changes the answer, with any notes that it needs told in its reason.

    An answer on paper holds no notes, so a hint that ended at one would come back for ever.
    """
    told: list[Text] = []
    while (hint := hinter.hint(answer, moves)).step and hint.is_note:
        told += hint[:3]
        moves = [*moves, hint.step]
    if not hint.step:
        return hint
    told += hint.where, hint.why
    return hint._replace(where=told[0], why=joined(told[1:]))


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
