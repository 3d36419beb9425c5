"""All that the page's scripts take from Python: boards, commands, sentences and notation."""

import hashlib
import json
from collections import Counter
from collections.abc import Sequence
from typing import Any

from dotgrid import notation
from dotgrid.play import commands, session
from dotgrid.play.voice import NAMES
from dotgrid.puzzles.kind import Kind
from dotgrid.puzzles.playing import Play
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.puzzles.results import Solution
from dotgrid.webgame.language import handed, translations
from dotgrid.words import ENGLISH, plain, speaking


def game_data(
    puzzles: Sequence[Puzzle], solutions: Sequence[Solution | None], script: str
) -> dict[str, Any]:
    """`scripts/types.d.ts` gives its shape. It holds no answer."""
    kinds, boards, keys = {}, [], _game_keys(puzzles)
    for puzzle, solution, key in zip(puzzles, solutions, keys, strict=True):
        play = puzzle.kind.play(puzzle.board, 0)
        if puzzle.kind.name not in kinds:
            kinds[puzzle.kind.name] = _kind(puzzle.kind, play)
        boards.append({"key": key, **_board(puzzle, play, solution)})
    return {
        "key": _storage_key("chosen", keys),
        "puzzles": boards,
        "kinds": kinds,
        "language": translations(script),
        "notation": _notation(),
        "names": NAMES,
        "firstWord": commands.FIRST_WORD.pattern,
        "padding": commands.PADDING,
        "mostWords": session.MOST_WORDS,
        "mostLines": session.MOST_LINES,
    }


def _notation() -> dict[str, object]:
    words = notation.vocabulary()
    return {
        "token": notation.TOKEN.pattern.replace('\\"', '"'),
        "spelling": words.spelling,
        "spellingWords": words.spelling_words,
        "letterWords": words.letter_words,
        "shorthands": [[short, longer.replace("\\", "$")] for short, longer in words.shorthands],
        "numberWords": words.number_words,
        "runWords": words.run_words,
        "fillerWords": words.filler_words,
        "longestWord": notation.LONGEST_WORD,
    }


def _kind(kind: Kind, play: Play) -> dict[str, object]:
    return {
        "family": kind.family,
        "commands": [
            {
                "name": command.name,
                "group": command.group,
                "summary": handed(command.summary),
                "example": command.example,
                "aliases": command.aliases,
            }
            for command in session.command_table(play, kind.has("hints"))
        ],
    }


def _board(puzzle: Puzzle, play: Play, solution: Solution | None) -> dict[str, object]:
    return {
        "kind": puzzle.kind.name,
        "heading": plain(session.heading(puzzle, puzzle.name)),
        "rows": list(map("".join, puzzle.rows)),
        "opening": handed(play.opening),
        "howToMove": handed(play.how_to_move),
        "rules": list(map(plain, puzzle.kind.sheets.rules_in_words(puzzle.board))),
        "details": play.details(solution),
    }


def _game_keys(puzzles: Sequence[Puzzle]) -> list[str]:
    """Players' progress is stored under these, so they never change, in any language."""
    with speaking(ENGLISH):
        uses = Counter(puzzle.title for puzzle in puzzles)
        titles = [
            p.title if uses[p.title] == 1 else f"{p.title}, puzzle {p.number}" for p in puzzles
        ]
    return [
        _storage_key(
            "game",
            [p.kind.name, title, list(map("".join, p.rows)), p.kind.field_values(p.board)],
        )
        for p, title in zip(puzzles, titles, strict=True)
    ]


def _storage_key(purpose: str, identity: object) -> str:
    """Browsers may give all local files one store, so the key tells every puzzle apart."""
    return f"dotgrid-1-{purpose}-{hashlib.sha256(json.dumps(identity).encode()).hexdigest()[:20]}"
