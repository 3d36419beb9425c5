"""Judging an answer."""

from functools import partial
from os import PathLike, fspath

from dotgrid.api.read import Choice, Source, load
from dotgrid.errors import InputError, Notify, located, warn
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.puzzles.verdict import Verdict
from dotgrid.reading import read_text
from dotgrid.reading.answers import answer_in


def check(
    source: Source,
    answer: str | PathLike[str] | None = None,
    *,
    puzzle: Choice = None,
    kind: str | None = None,
    notify: Notify = warn,
) -> Verdict:
    """Judge an answer as a person would type it, or else the puzzle's saved moves or own answer.

    An answer given as a `Path` is read from that file, or from standard input for a dash.
    """
    chosen = load(source, puzzle=puzzle, kind=kind, notify=notify)
    place = ""
    if isinstance(answer, PathLike):
        name = fspath(answer)
        answer, place = read_text(name), "" if name == "-" else name
    with located(place):
        judged = _judged(chosen, answer)
    verdict = chosen.kind.check(chosen.board, judged)
    return verdict._replace(read=chosen.kind.format_answer(judged))


def _judged(puzzle: Puzzle, typed: str | None) -> object:
    if typed is None and puzzle.saved:
        from dotgrid.play.saved import saved_answer

        return saved_answer(puzzle)
    if typed is None and puzzle.answer is not None:
        return puzzle.answer
    return answer_in(typed or "", puzzle, partial(_bare_answer, puzzle))


def _bare_answer(puzzle: Puzzle, typed: str) -> object:
    try:
        return puzzle.kind.parse_answer(puzzle.board, typed)
    except InputError:
        from dotgrid.play.saved import logged_answer

        # A game's log can hold more than an answer does, such as squares that were cleared.
        logged = logged_answer(puzzle, typed)
        if logged is None:
            raise
        return logged
