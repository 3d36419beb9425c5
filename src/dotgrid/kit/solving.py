"""Solving many puzzles, in their order."""

from collections.abc import Generator, Sequence
from contextlib import closing
from functools import partial

from dotgrid.errors import DotgridError, Notify, located
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.puzzles.results import Solution
from dotgrid.system.parallel import in_order
from dotgrid.system.progress import Progress


def solve_all(
    puzzles: Sequence[Puzzle], time_limit: float, *, count: bool, notify: Notify
) -> Generator[Solution, None, None]:
    """Every answer has passed the checker, which shares no code with the searches."""
    calls = [partial(_solve, puzzle, time_limit, count) for puzzle in puzzles]
    with Progress(len(calls), notify) as progress, closing(in_order(calls)) as solutions:
        for solution in solutions:
            progress.done += 1
            yield solution


def _solve(puzzle: Puzzle, time_limit: float, count: bool) -> Solution:
    kind, board = puzzle.kind, puzzle.board
    with located(puzzle.place):
        solution: Solution = kind.solver.solve(board, time_limit, count)
        if solution.answer is not None and kind.check(board, solution.answer).status != "solved":
            raise DotgridError(
                f'The answer found for "{puzzle.title}" breaks the rules. This is a fault in '
                "dotgrid: please report it, with the puzzle."
            )
    return solution
