"""Which game a request means, and which file it is saved in."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from dotgrid import reading
from dotgrid.books.book import Book
from dotgrid.errors import InputError, Notify, Report, unheard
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


def book_of_game(path: Path) -> Book | None:
    """The book last played, where it still holds the puzzle of this saved game."""
    source = library.last_book()
    try:
        book = reading.read(source, None, unheard) if source and source.is_file() else None
    except (InputError, OSError):
        return None
    return book if book and any(latest_game(each, [path]) for each in book.puzzles) else None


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


def _first_path(puzzle: Puzzle) -> Path:
    return library.default_path(replace(puzzle, answer=None, saved=())).resolve()


def latest_game(puzzle: Puzzle, games: Sequence[Path]) -> Path | None:
    """Among the library's games, the last played of this puzzle."""
    first = _first_path(puzzle)
    own = (p for p in games if p.name.startswith(first.stem) and p.parent == first.parent)
    return next(own, None)


def in_library(puzzle: Puzzle, notify: Notify, *, even_if_solved: bool = False) -> Opened:
    """The puzzle's last game if that is unfinished, or else a new file beside the others."""
    puzzle, first, games = _unanswered(puzzle), _first_path(puzzle), library.games()
    if not puzzle.saved and (earlier := latest_game(puzzle, games)):
        try:
            opened = saved_game(earlier, notify)
            verdict = opened.puzzle.kind.check(opened.puzzle.board, saved_answer(opened.puzzle))
            is_wanted = even_if_solved or verdict.status != "solved"
            if opened.puzzle.board == puzzle.board and is_wanted:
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
