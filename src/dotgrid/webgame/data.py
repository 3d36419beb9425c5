"""All that the page's scripts take from Python: boards, commands, words and notation."""

import hashlib
import json
from collections.abc import Sequence
from typing import Any

from dotgrid import notation
from dotgrid.books.outline import puzzle_titles
from dotgrid.errors import Notify
from dotgrid.play import commands, session
from dotgrid.play.words import NAMES, catalogue
from dotgrid.puzzles import kind_named
from dotgrid.puzzles.playing import Play
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.system.progress import Progress
from dotgrid.words import printable

WORDS = {
    "page-hint": "This page has no hints. They are in the terminal game, dotgrid play.",
    "page-quit": "To leave, close this page.",
    "page-not-kept": "This browser will not keep your game. It lasts until you close the page.",
    "page-damaged": "The game kept in this browser could not be read, so this is a new one.",
    "page-other-tab": "Not done, because this game has moved on in another tab.",
}


def game_data(puzzles: Sequence[Puzzle], time_limit: float, notify: Notify) -> dict[str, Any]:
    """`types.d.ts` gives its shape. Only boards are read, and they hold no answer."""
    kinds, boards = {}, []
    with Progress(len(puzzles), notify) as progress:
        for puzzle, title in zip(puzzles, puzzle_titles(puzzles), strict=True):
            play = puzzle.kind.play(puzzle.board, time_limit)
            if puzzle.kind.name not in kinds:
                kinds[puzzle.kind.name] = _kind(puzzle.kind.name, play)
            boards.append(_board(puzzle, title, play))
            progress.done += 1
    return {
        "key": _storage_key("chosen", [board["key"] for board in boards]),
        "puzzles": boards,
        "kinds": kinds,
        "notation": {
            "token": notation.TOKEN.pattern.replace('\\"', '"'),
            "spelling": notation.SPELLING,
            "spellingWords": notation.SPELLING_WORDS,
            "letterWords": notation.LETTER_WORDS,
            "shorthands": [
                [pattern, longer.replace("\\", "$")] for pattern, longer in notation.SHORTHANDS
            ],
            "numberWords": notation.NUMBER_WORDS,
            "runWords": notation.RUN_WORDS,
            "fillerWords": notation.FILLER_WORDS,
            "longestWord": notation.LONGEST_WORD,
        },
        "groups": commands.GROUPS,
        "names": NAMES,
        "firstWord": session.FIRST_WORD.pattern,
        "padding": session.PADDING,
        "mostWords": session.MOST_WORDS,
        "mostLines": session.MOST_LINES,
    }


def _kind(name: str, play: Play) -> dict[str, object]:
    return {
        "name": kind_named(name).english_title,
        "words": catalogue(play) | WORDS,
        "commands": [
            command._asdict() | {"inPage": command.name not in commands.TERMINAL_ONLY}
            for command in commands.table(play)
        ],
        "constants": play.constants(),
    }


def _board(puzzle: Puzzle, title: str, play: Play) -> dict[str, object]:
    rows = list(map("".join, puzzle.rows))
    fields = puzzle.kind.field_values(puzzle.board)
    return {
        "key": _storage_key("game", [puzzle.kind.name, title, rows, fields]),
        "kind": puzzle.kind.name,
        "title": printable(title),
        "size": str(puzzle.board.size),
        "rows": rows,
        "rules": play.rules(),
        "details": play.details(),
    }


def _storage_key(purpose: str, identity: object) -> str:
    """Browsers may give all local files one store, so the key tells every puzzle apart."""
    return f"dotgrid-1-{purpose}-{hashlib.sha256(json.dumps(identity).encode()).hexdigest()[:20]}"
