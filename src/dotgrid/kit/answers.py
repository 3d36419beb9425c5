"""The answers that go on keys. Each is checked first, wherever it came from."""

from collections.abc import Sequence
from contextlib import closing

from dotgrid.books.documents import Keyed
from dotgrid.errors import Notify, NotSolvedError, placed
from dotgrid.kit.solving import solve_all
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.puzzles.results import Solution


def settle(puzzles: Sequence[Puzzle], time_limit: float, notify: Notify) -> list[Keyed]:
    """Stops at a given answer that is wrong, and at a puzzle proved to have none."""
    for puzzle in puzzles:
        if puzzle.answer is not None:
            _require_solved(puzzle, puzzle.answer)
    if time_limit:
        with closing(solve_all(puzzles, time_limit, count=False, notify=notify)) as solutions:
            keyed = list(map(_keyed, puzzles, solutions))
    else:
        keyed = [Keyed(puzzle.answer, None) for puzzle in puzzles]
    missing = [puzzle for puzzle, key in zip(puzzles, keyed, strict=True) if key.answer is None]
    if missing:
        notify(placed(missing[0].place, _no_key(missing, time_limit)))
    return keyed


def _keyed(puzzle: Puzzle, solution: Solution) -> Keyed:
    if puzzle.answer is not None:
        return Keyed(puzzle.answer, solution)
    if solution.impossible:
        raise NotSolvedError(
            f'"{puzzle.title}" has no answer, so nothing was written. '
            "Compare it with the original: a square or a field may have been copied wrongly. "
            "For what the search proved, run dotgrid solve on it.",
            puzzle.place,
        )
    return Keyed(solution.answer, solution)


def _require_solved(puzzle: Puzzle, answer: object) -> None:
    verdict = puzzle.kind.check(puzzle.board, answer)
    if verdict.status != "solved":
        reasons = [f"Rule {problem.rule}: {problem.message}" for problem in verdict.problems[:3]]
        raise NotSolvedError(
            f'The answer given for "{puzzle.title}" does not solve it, so nothing was written. '
            f"{' '.join(reasons) or verdict.summary} "
            "Correct the answer, or take it out to have one found.",
            puzzle.place,
        )


def _no_key(missing: list[Puzzle], time_limit: float) -> str:
    others = f" and {len(missing) - 1} more" if len(missing) > 1 else ""
    cause = "none was found in time" if time_limit else "--time-limit 0 allows no search"
    return (
        f'No key for "{missing[0].title}"{others}: no answer was given, and {cause}. '
        "Add an answer, or raise --time-limit."
    )
