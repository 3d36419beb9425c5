"""A hint for a player on paper."""

from os import PathLike
from typing import NamedTuple

from dotgrid.api.check import puzzle_and_answer
from dotgrid.api.options import seconds
from dotgrid.api.read import Choice, Source, read
from dotgrid.errors import Notify, warn
from dotgrid.notation import own_words
from dotgrid.puzzles.hinting import hint_past_notes
from dotgrid.puzzles.playing import HINT_SECONDS, Move
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.system.languages import chosen_language
from dotgrid.words import plain, speaking


class Hint(NamedTuple):
    """One step, in three sentences or groups of them. Each tells more than the one before."""

    where: str
    why: str
    move: str
    line: str
    """What to type in a game. Empty where there is no step, and then the three are the same."""


def hint(
    source: Source,
    answer: str | PathLike[str] | None = None,
    *,
    time_limit: float = HINT_SECONDS,
    language: str | None = None,
    puzzle: Choice = None,
    kind: str | None = None,
    notify: Notify = warn,
) -> Hint:
    """The next step from an answer so far, or else from the saved moves or from the start.

    The answer is read as `check` reads it. Nothing is saved.
    """
    book = read(source, puzzle=puzzle, kind=kind, notify=notify)
    with speaking(chosen_language(language, book.language)):
        return _hint(*puzzle_and_answer(book, answer), time_limit)


def _hint(chosen: Puzzle, so_far: object, time_limit: float) -> Hint:
    hinter = chosen.kind.hints.Hinter(chosen.board, seconds(time_limit))
    play = chosen.kind.play(chosen.board, 0)
    moves: list[Move] = []
    if so_far is None:
        from dotgrid.play.saved import parse_record

        record = parse_record(chosen, play)
        so_far, moves = record.position(play).answer, [entry.move for entry in record.live]
    found = hint_past_notes(hinter, so_far, moves)
    line = own_words(str(found.step or ""))
    return Hint(plain(found.where), plain(found.why), plain(found.move), line)
