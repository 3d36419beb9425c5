"""Judging an answer."""

from functools import partial
from os import PathLike, fspath

from dotgrid.api.options import seconds
from dotgrid.api.read import Choice, Source, load, read
from dotgrid.books.book import Book
from dotgrid.errors import InputError, Notify, located, warn
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.puzzles.verdict import Verdict
from dotgrid.reading import read_text
from dotgrid.reading.answers import answer_in
from dotgrid.reading.answers.mail import is_for_another, sent_for
from dotgrid.system.languages import chosen_language
from dotgrid.words import say, speaking

_ALL_THE_SAME = say("To use it all the same, leave out its first line.")
_PROSPECTS = {
    True: say("It can still be finished."),
    False: say("It cannot be finished as it stands. Ask for a hint."),
    None: say("A short search did not tell whether it can still be finished."),
}


def check(
    source: Source,
    answer: str | PathLike[str] | None = None,
    *,
    time_limit: float = 2,
    language: str | None = None,
    puzzle: Choice = None,
    kind: str | None = None,
    notify: Notify = warn,
) -> Verdict:
    """Judge an answer as a person would type it, or else the puzzle's saved moves or own answer.

    An answer given as a `Path` is read from that file, or from standard input for a dash.
    What a game's `send` gave names its own puzzle of a book.
    `time_limit` bounds the search for what can still come of it.
    """
    book = read(source, puzzle=puzzle, kind=kind, notify=notify)
    with speaking(chosen_language(language, book.language)):
        chosen, given = puzzle_and_answer(book, answer)
        judged = _own_answer(chosen) if answer is None else given
        verdict = _with_outlook(chosen, judged, verdict_on(chosen, judged), seconds(time_limit))
        return verdict.settled(chosen.name)


def verdict_on(puzzle: Puzzle, answer: object) -> Verdict:
    kind, board = puzzle.kind, puzzle.board
    return kind.check(board, answer)._replace(
        read=kind.format_answer(answer), marked=kind.marked(board, answer), number=puzzle.number
    )


def puzzle_and_answer(book: Book, answer: str | PathLike[str] | None) -> tuple[Puzzle, object]:
    """What a game's `send` gave names its own puzzle of a book."""
    if answer is None:
        return load(book), None
    text, place = _text_of(answer)
    chosen = load(book, puzzle=sent_for(text) if len(book.puzzles) > 1 else None)
    return chosen, _answer(chosen, text, place)


def _text_of(answer: str | PathLike[str]) -> tuple[str, str]:
    """With its place, for errors."""
    if isinstance(answer, PathLike):
        name = fspath(answer)
        return read_text(name), "" if name == "-" else name
    return answer, ""


def _answer(puzzle: Puzzle, answer: str, place: str) -> object:
    with located(place):
        if puzzle.number and (sent := sent_for(answer)) not in (None, puzzle.number):
            text = say(
                "This answer is for puzzle {sent}, not puzzle {number}.",
                sent=sent,
                number=puzzle.number,
            )
            raise InputError(text, code="another-puzzle", mend=_ALL_THE_SAME)
        if is_for_another(answer, puzzle):
            text = say("This answer names a puzzle with another title or size.")
            raise InputError(text, code="another-puzzle", mend=_ALL_THE_SAME)
        return answer_in(answer, puzzle, partial(_bare_answer, puzzle))


def _own_answer(puzzle: Puzzle) -> object:
    if puzzle.saved:
        from dotgrid.play.saved import saved_answer

        return saved_answer(puzzle)
    return _answer(puzzle, "", "") if puzzle.answer is None else puzzle.answer


def _with_outlook(puzzle: Puzzle, answer: object, verdict: Verdict, time_limit: float) -> Verdict:
    kind, board = puzzle.kind, puzzle.board
    if verdict.status != "unfinished":
        verdict = verdict._replace(can_finish=verdict.status == "solved")
    elif time_limit and kind.has("hints"):
        can_finish = kind.hints.Hinter(board, time_limit).can_finish(answer)
        verdict = verdict._replace(can_finish=can_finish, prospect=_PROSPECTS[can_finish])
    return kind.rated(board, answer, verdict, time_limit) if kind.rated else verdict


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
