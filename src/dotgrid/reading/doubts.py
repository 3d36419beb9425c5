"""The doubts that a puzzle keeps, and the test for an answer where none should be."""

from collections.abc import Sequence
from dataclasses import replace

from dotgrid.errors import InputError, Notify, Report
from dotgrid.puzzles.kind import Kind
from dotgrid.puzzles.puzzle import Board, Puzzle

_MOST_CHARACTERS_FOR_A_SQUARE = 12


def with_doubts(puzzle: Puzzle, told: Sequence[Report], notify: Notify) -> Puzzle:
    """Passes on all that was told while it was read."""
    for report in told:
        notify(report)
    doubts = tuple(report for report in told if report.level == "doubt")
    return replace(puzzle, doubts=doubts) if doubts != puzzle.doubts else puzzle


def solves(guess: str, kind: Kind, board: Board) -> bool:
    if len(guess) > _MOST_CHARACTERS_FOR_A_SQUARE * board.size.area:
        return False
    try:
        return kind.check(board, kind.parse_answer(board, guess)).status == "solved"
    except InputError:
        return False
