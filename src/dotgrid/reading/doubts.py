"""A kind may doubt a board that was read without a guess, and the puzzle keeps that too."""

from collections.abc import Sequence
from dataclasses import replace

from dotgrid.errors import Notify, Report
from dotgrid.puzzles.puzzle import Puzzle


def with_doubts(puzzle: Puzzle, told: Sequence[Report], notify: Notify) -> Puzzle:
    """Passes on all that was told while it was read."""
    for report in told:
        notify(report)
    doubts = tuple(report for report in told if report.level == "doubt")
    return replace(puzzle, doubts=doubts) if doubts != puzzle.doubts else puzzle
