"""The answers and hints that go on keys. Each answer is checked first, wherever it came from."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import islice
from typing import Any

from dotgrid.api.options import seconds
from dotgrid.api.solve import Finding, on_all_cores, searches_for
from dotgrid.books.documents import Keyed
from dotgrid.errors import Notify, NotSolvedError, Report
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.puzzles.results import Solution
from dotgrid.words import Option, joined, plural, say

HINTS_ON_A_KEY = 3


def keys_for(
    puzzles: Sequence[Puzzle], time_limit: float, found: Iterable[Finding], notify: Notify
) -> list[Keyed]:
    """Stops at a given answer that is wrong, and at a puzzle proved to have none."""
    time_limit = seconds(time_limit)
    for puzzle in puzzles:
        if puzzle.answer is not None:
            _require_solved(puzzle)
    searches = zip(puzzles, searches_for(puzzles, time_limit, found), strict=True)
    calls = [partial(_keyed, puzzle, search, time_limit) for puzzle, search in searches]
    # With no search, there is no work to share or to wait for.
    keyed = list(on_all_cores(calls, notify)) if time_limit else [call() for call in calls]
    missing = [puzzle for puzzle, key in zip(puzzles, keyed, strict=True) if key.answer is None]
    if missing:
        notify(_no_key(missing, searched=time_limit > 0))
    return keyed


def _keyed(puzzle: Puzzle, search: Callable[[], Solution | None], time_limit: float) -> Keyed:
    solution = search()
    answer = _answer(puzzle, solution)
    if answer is None or time_limit == 0 or not puzzle.kind.has("hints"):
        return Keyed(answer, solution)
    from dotgrid.puzzles.hinting import hints_from_the_start

    hints = hints_from_the_start(puzzle.kind, puzzle.board, time_limit, answer, solution)
    return Keyed(answer, solution, tuple(islice(hints, HINTS_ON_A_KEY)))


def _answer(puzzle: Puzzle, solution: Solution | None) -> Any | None:
    if puzzle.answer is not None or solution is None:
        return puzzle.answer
    if solution.impossible:
        raise NotSolvedError(
            say(
                '"{title}" has no answer, so nothing was written. '
                "Compare it with the original: a square or a field may have been copied wrongly.",
                title=puzzle.title,
            ),
            puzzle.place,
            code="no-answer",
            mend=say("For what the search proved, run dotgrid solve on it."),
        )
    return solution.answer


def _require_solved(puzzle: Puzzle) -> None:
    verdict = puzzle.kind.check(puzzle.board, puzzle.answer)
    if verdict.status == "solved":
        return
    problems = verdict.problems[:3]
    reasons = joined(
        say("Rule {rule}: {fault}", rule=each.rule, fault=each.text) for each in problems
    )
    raise NotSolvedError(
        say(
            'The answer given for "{title}" does not solve it, so nothing was written. {reasons} '
            "Correct the answer, or take it out to have one found.",
            title=puzzle.title,
            reasons=reasons or verdict.text,
        ),
        puzzle.place,
        code="wrong-answer",
        squares=sorted({square for problem in problems for square in problem.squares}),
    )


def _no_key(missing: Sequence[Puzzle], searched: bool) -> Report:
    first, *others = missing
    titles = say('"{title}"', title=first.title)
    if others:
        titles = plural("{title} and {n} more", "{title} and {n} more", len(others), title=titles)
    if not first.kind.has("solver"):
        text = say(
            "No key for {titles}: no answer was given, and dotgrid cannot find one. Add an answer.",
            titles=titles,
        )
        return Report("no-key", text, first.place)
    if searched:
        text = say(
            "No key for {titles}: no answer was given, and none was found in time.", titles=titles
        )
    else:
        text = say(
            "No key for {titles}: no answer was given, and a time limit of 0 allows no search.",
            titles=titles,
        )
    mend = say("Add an answer, or raise {time_limit}.", time_limit=Option("time_limit"))
    return Report("no-key", text, first.place, mend=mend, option="time_limit")
