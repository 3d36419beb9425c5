"""Finding answers, and proving what can be proved of them."""

from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from dotgrid.api.options import seconds
from dotgrid.api.read import Choice, Source, puzzles_in, read
from dotgrid.errors import DotgridError, Notify, located, warn
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.puzzles.results import Solution
from dotgrid.system.languages import chosen_language
from dotgrid.system.parallel import in_order
from dotgrid.system.progress import Progress
from dotgrid.words import plain, say, speaking

ResultT = TypeVar("ResultT")


@dataclass(frozen=True)
class Finding:
    """What the search found for one puzzle."""

    puzzle: Puzzle
    _solution: Solution
    _counted: bool
    _language: str | None = None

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
        with speaking(chosen_language(self._language, self.puzzle.language)):
            return "\n".join(map(plain, self._solution.describe(counted=self._counted)))

    @property
    def name(self) -> str:
        """That of the puzzle, in the summary's language."""
        with speaking(chosen_language(self._language, self.puzzle.language)):
            return self.puzzle.name

    @property
    def details(self) -> Mapping[str, object]:
        """The kind's own JSON fields, such as `proved` or `solutions`."""
        return self._solution.details()


def solve(
    *sources: Source,
    time_limit: float = 10,
    count: bool = False,
    language: str | None = None,
    puzzle: Choice = None,
    kind: str | None = None,
    notify: Notify = warn,
) -> list[Finding]:
    """One finding for each puzzle, in order. The time limit is for each, in seconds.

    Long work uses all cores, and tells `notify` its progress from another thread.
    """
    return list(
        findings(
            *sources,
            time_limit=time_limit,
            count=count,
            language=language,
            puzzle=puzzle,
            kind=kind,
            notify=notify,
        )
    )


def findings(
    *sources: Source,
    time_limit: float = 10,
    count: bool = False,
    language: str | None = None,
    puzzle: Choice = None,
    kind: str | None = None,
    notify: Notify = warn,
) -> Generator[Finding, None, None]:
    """As `solve`, but each finding as soon as it is known. Closing it ends the search."""
    chosen_language(language)
    books = [read(source, puzzle=puzzle, kind=kind, notify=notify) for source in sources]
    puzzles = [each for book in books for each in puzzles_in(book)]
    calls = [partial(_search, each, seconds(time_limit), count) for each in puzzles]
    with closing(on_all_cores(calls, notify)) as solutions:
        for each, solution in zip(puzzles, solutions, strict=True):
            yield Finding(each, solution, count, language)


def solutions_for(
    puzzles: Sequence[Puzzle], time_limit: float, found: Iterable[Finding], notify: Notify
) -> Generator[Solution | None, None, None]:
    return on_all_cores(searches_for(puzzles, time_limit, found), notify)


def searches_for(
    puzzles: Sequence[Puzzle], time_limit: float, found: Iterable[Finding]
) -> list[Callable[[], Solution | None]]:
    """Each gives what was found before for its board, or else searches. None where none can run."""
    settled = {
        each.puzzle.board: each._solution
        for each in found
        if each.impossible or each.answer is not None
    }
    return [partial(_solution, each, time_limit, settled.get(each.board)) for each in puzzles]


def _solution(puzzle: Puzzle, time_limit: float, settled: Solution | None) -> Solution | None:
    if settled is None and time_limit > 0 and puzzle.kind.has("solver"):
        return _search(puzzle, seconds(time_limit), False)
    return settled


def on_all_cores(
    calls: Sequence[Callable[[], ResultT]], notify: Notify
) -> Generator[ResultT, None, None]:
    """One call for each puzzle."""
    with Progress(len(calls), notify) as progress, closing(in_order(calls)) as results:
        for result in results:
            progress.done += 1
            yield result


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
