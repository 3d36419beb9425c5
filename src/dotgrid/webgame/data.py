"""All that the page's scripts take from Python: boards, commands, sentences and notation."""

from collections.abc import Iterator, Sequence
from typing import Any

from dotgrid import notation
from dotgrid.play import commands, own, session, shelf, tutorial
from dotgrid.play.voice import NAMES
from dotgrid.puzzles.kind import Kind
from dotgrid.puzzles.playing import Command, Play
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.puzzles.results import Solution
from dotgrid.webgame.guides import sealed_guides
from dotgrid.webgame.keys import chosen_keys, game_keys
from dotgrid.webgame.language import handed, translations
from dotgrid.words import plain


def game_data(
    puzzles: Sequence[Puzzle], solutions: Sequence[Solution | None], script: str, *, hints: bool
) -> dict[str, Any]:
    """`scripts/types.d.ts` gives its shape. Only a sealed guide holds an answer."""
    kinds, boards, keys = {}, [], game_keys(puzzles)
    guides = sealed_guides(puzzles, solutions) if hints else [""] * len(puzzles)
    for puzzle, solution, key, guide in zip(puzzles, solutions, keys, guides, strict=True):
        play = puzzle.kind.play(puzzle.board, 0)
        if puzzle.kind.name not in kinds:
            kinds[puzzle.kind.name] = _kind(puzzle.kind, play, hints)
        board = _board(puzzle, puzzle.name, play, solution)
        boards.append({"keys": key, "number": puzzle.number, "guide": guide, **board})
    return {
        "keys": chosen_keys(keys),
        "boardKeys": notation.vocabulary().board_keys,
        "puzzles": boards,
        "hints": hints,
        "kinds": kinds,
        "language": translations(script),
        "notation": _notation(),
        "names": NAMES,
        "firstWord": commands.FIRST_WORD.pattern,
        "longestPhrase": commands.LONGEST_PHRASE,
        "padding": commands.PADDING,
        "mostWords": session.MOST_WORDS,
        "mostLines": session.MOST_LINES,
    }


def _notation() -> dict[str, object]:
    words = notation.vocabulary()
    return {
        "token": notation.TOKEN.pattern.replace('\\"', '"'),
        "respellings": words.respellings,
        "spelling": words.spelling,
        "spokenLetters": words.spoken_letters,
        "spellingWords": words.spelling_words,
        "letterWords": words.letter_words,
        "shorthands": [[short, longer.replace("\\", "$")] for short, longer in words.shorthands],
        "numberWords": words.number_words,
        "runWords": words.run_words,
        "fillerWords": words.filler_words,
        "joiningWords": words.joining_words,
        "keywords": words.keywords,
        "rewordings": [[short, longer.replace("\\", "$")] for short, longer in words.rewordings],
        "longestWord": notation.LONGEST_WORD,
    }


def _kind(kind: Kind, play: Play, hints: bool) -> dict[str, object]:
    table = own.command_table(play, hints and kind.has("hints"), shelf.shelf_commands(kind))
    return {
        "family": kind.family,
        "commands": list(map(_command, table)),
        "lessons": list(_lessons(kind)) if kind.has("tutorial") else [],
        "lessonCommands": list(map(_command, tutorial.LESSON)),
    }


def _command(command: Command) -> dict[str, object]:
    return {
        "name": command.name,
        "group": command.group,
        "summary": handed(command.summary),
        "example": command.example,
        "aliases": command.aliases,
    }


def _lessons(kind: Kind) -> Iterator[dict[str, object]]:
    lessons = kind.tutorial.LESSONS
    for number, lesson in enumerate(lessons, start=1):
        puzzle = tutorial.lesson_puzzle(kind, lesson)
        title = tutorial.lesson_title(number, len(lessons))
        yield {
            "puzzle": _board(puzzle, title, kind.play(puzzle.board, 0), None),
            "steps": [step._asdict() | {"text": handed(step.text)} for step in lesson.steps],
        }


def _board(puzzle: Puzzle, title: str, play: Play, solution: Solution | None) -> dict[str, object]:
    return {
        "kind": puzzle.kind.name,
        "title": title,
        "heading": plain(session.heading(puzzle, title)),
        "rows": list(map("".join, puzzle.rows)),
        "opening": handed(play.opening),
        "howToMove": handed(play.how_to_move),
        "rules": list(map(plain, puzzle.kind.sheets.rules_in_words(puzzle.board))),
        "details": play.details(solution),
    }
