"""Which game a request means, and which file it is saved in."""

import os
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from dotgrid import reading
from dotgrid.errors import InputError, Notify, Report
from dotgrid.play import library
from dotgrid.play.saved import saved_answer
from dotgrid.puzzles import starter_names
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.reading.limits import MAX_BYTES
from dotgrid.system.files import numbered
from dotgrid.words import Option, joined, say

_SAVE = Option("save")


class Opened(NamedTuple):
    puzzle: Puzzle
    path: Path | None = None
    content: bytes | None = None
    """What the file held, where the game came from it."""


def last_game() -> Path:
    if games := library.games():
        return games[0]
    mend = say("To start one, run: dotgrid play {starter}", starter=next(iter(starter_names())))
    raise InputError(say("There is no game to resume."), code="no-game", mend=mend)


def saved_game(path: Path, notify: Notify) -> Opened:
    """The bytes are read first, so that a change in between counts as another game's."""
    not_a_game = InputError(
        say("This is not a saved game, and it was left as it is."), str(path), code="not-a-game"
    )
    try:
        # A device or a pipe may never end.
        if not path.is_file() or path.stat().st_size > MAX_BYTES:
            raise not_a_game
        content = path.read_bytes()
    except OSError as error:
        text = say("{reason}. Check the name.", reason=str(error.strerror))
        raise InputError(text, str(path), code="cannot-read") from error
    book = reading.read(path, None, notify)
    if book.is_markdown or not book.puzzles[0].saved:
        raise not_a_game
    return Opened(book.puzzles[0], path.resolve(), content)


def in_file(puzzle: Puzzle, path: Path, notify: Notify) -> Opened:
    """An existing file serves only to resume this same puzzle."""
    if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises for a closed folder
        return Opened(_unanswered(puzzle), path.resolve())
    try:
        opened = saved_game(path, notify)
    except InputError as error:
        text = joined([error.report.text, error.report.mend])
        mend = say("For a new game, give {option} a name that is not in use.", option=_SAVE)
        raise InputError(text, error.place, code=error.code, mend=mend, option="save") from error
    if opened.puzzle.board != puzzle.board:
        raise InputError(
            say("This holds a game of another puzzle, and it was left as it is."),
            str(path),
            code="another-puzzle",
            mend=say("Give {option} a name that is not in use.", option=_SAVE),
            option="save",
        )
    return opened


def in_library(puzzle: Puzzle, notify: Notify) -> Opened:
    """The puzzle's last game if that is unfinished, or else a new file beside the others."""
    puzzle = _unanswered(puzzle)
    first = library.default_path(replace(puzzle, saved=())).resolve()
    games = library.games()
    earlier = [p for p in games if p.parent == first.parent and p.name.startswith(first.stem)]
    if earlier and not puzzle.saved:
        try:
            opened = saved_game(earlier[0], notify)
            verdict = opened.puzzle.kind.check(opened.puzzle.board, saved_answer(opened.puzzle))
            if opened.puzzle.board == puzzle.board and verdict.status != "solved":
                return opened
        except InputError as error:
            text = say(
                "Starting afresh, since your earlier game is damaged. {cause}", cause=str(error)
            )
            notify(Report("damaged-game", text))
    return Opened(puzzle, next(path for path in numbered(first) if path not in games))


def _unanswered(puzzle: Puzzle) -> Puzzle:
    """A saved game is the player's own file, so it holds no answer."""
    return replace(puzzle, answer=None)
