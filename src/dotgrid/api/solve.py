"""Finding answers, and proving what can be proved of them."""

from collections.abc import Generator, Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial

from dotgrid.api.options import seconds
from dotgrid.api.read import Choice, Source, puzzles_in, read
from dotgrid.errors import DotgridError, Notify, located, warn
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.puzzles.results import Solution
from dotgrid.system.parallel import in_order
from dotgrid.system.progress import Progress
from dotgrid.words import plain, say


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
        """How many best answers there are. None unless asked for and finished."""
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
    puzzle: Choice = None,
    kind: str | None = None,
    notify: Notify = warn,
) -> list[Finding]:
    """One finding for each puzzle, in order. The time limit is for each, in seconds.

    Long work uses all cores, and tells `notify` its progress from another thread.
    """
    return list(
        findings(
            *sources, time_limit=time_limit, count=count, puzzle=puzzle, kind=kind, notify=notify
        )
    )


def findings(
    *sources: Source,
    time_limit: float = 10,
    count: bool = False,
    puzzle: Choice = None,
    kind: str | None = None,
    notify: Notify = warn,
) -> Generator[Finding, None, None]:
    """As `solve`, but each finding as soon as it is known. Closing it ends the search."""
    books = [read(source, puzzle=puzzle, kind=kind, notify=notify) for source in sources]
    puzzles = [each for book in books for each in puzzles_in(book)]
    with closing(_search_all(puzzles, seconds(time_limit), count, notify)) as solutions:
        for each, solution in zip(puzzles, solutions, strict=True):
            yield Finding(each, solution, count)


def solutions_for(
    puzzles: Sequence[Puzzle], time_limit: float, found: Iterable[Finding], notify: Notify
) -> Generator[Solution | None, None, None]:
    """What was found before for the same board, or else a new search. None where none can run."""
    settled = {
        each.puzzle.board: each._solution
        for each in found
        if each.impossible or each.answer is not None
    }

    def needs_search(puzzle: Puzzle) -> bool:
        return time_limit > 0 and puzzle.board not in settled and puzzle.kind.has("solver")

    unsettled = list(filter(needs_search, puzzles))
    with closing(_search_all(unsettled, seconds(time_limit), False, notify)) as searches:
        for puzzle in puzzles:
            yield next(searches) if needs_search(puzzle) else settled.get(puzzle.board)


def _search_all(
    puzzles: Sequence[Puzzle], time_limit: float, count: bool, notify: Notify
) -> Generator[Solution, None, None]:
    calls = [partial(_search, puzzle, time_limit, count) for puzzle in puzzles]
    with Progress(len(calls), notify) as progress, closing(in_order(calls)) as solutions:
        for solution in solutions:
            progress.done += 1
            yield solution


def _search(puzzle: Puzzle, time_limit: float, count: bool) -> Solution:
    """The answer must pass the checker, which shares no code with the searches."""
    kind, board = puzzle.kind, puzzle.board
    with located(puzzle.place):
        solution: Solution = kind.solver.solve(board, time_limit, count)
        if solution.answer is not None and kind.check(board, solution.answer).status != "solved":
            text = say(
                'The answer found for "{title}" breaks the rules. This is a fault in '
                "dotgrid: please report it, with the puzzle.",
                title=puzzle.title,
            )
            raise DotgridError(text, code="own-fault")
    return solution
