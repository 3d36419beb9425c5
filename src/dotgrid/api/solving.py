"""Finding answers, and proving what can be proved of them."""

from collections.abc import Generator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass

from dotgrid.api.inputs import Source, puzzles_in, read, seconds
from dotgrid.errors import Notify, warn
from dotgrid.kit.solving import solve_all
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.puzzles.results import Solution
from dotgrid.words import plain


@dataclass(frozen=True)
class Finding:
    """What the search found for one puzzle."""

    puzzle: Puzzle
    _solution: Solution
    _counted: bool

    @property
    def answer(self) -> str | None:
        """As a person would type it, ready for `check`. None where none was found."""
        answer = self._solution.answer
        return None if answer is None else self.puzzle.kind.format_answer(answer)

    @property
    def impossible(self) -> bool:
        """Proved to have no answer."""
        return self._solution.impossible

    @property
    def count(self) -> int | None:
        """The LITS answers or the shortest flood routes. None unless asked for and finished."""
        return self._solution.total if self._counted else None

    @property
    def summary(self) -> str:
        """The result in plain lines."""
        return "\n".join(map(plain, self._solution.describe(counted=self._counted)))

    @property
    def details(self) -> Mapping[str, object]:
        """The kind's own JSON fields, such as `proved` or `solutions`."""
        return self._solution.details()


def solve(
    *sources: Source,
    time_limit: float = 10,
    count: bool = False,
    kind: str | None = None,
    notify: Notify = warn,
) -> list[Finding]:
    """One finding for each puzzle, in order. The time limit is for each, in seconds.

    Long work uses all cores, and tells `notify` its progress from another thread.
    """
    books = [read(source, kind=kind, notify=notify) for source in sources]
    puzzles = [puzzle for book in books for puzzle in puzzles_in(book)]
    return list(findings(puzzles, time_limit, count, notify))


def findings(
    puzzles: Sequence[Puzzle], time_limit: float, count: bool, notify: Notify
) -> Generator[Finding, None, None]:
    with closing(solve_all(puzzles, seconds(time_limit), count=count, notify=notify)) as solutions:
        for puzzle, solution in zip(puzzles, solutions, strict=True):
            yield Finding(puzzle, solution, count)
