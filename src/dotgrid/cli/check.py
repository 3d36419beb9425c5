from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

import dotgrid
from dotgrid import InputError, Puzzle, Verdict
from dotgrid.cli import options
from dotgrid.cli.console import complain, refuse, tell, tell_json


def check(
    puzzle: options.PuzzleArgument,
    words: options.AnswerArgument = None,
    answer: options.AnswerOption = None,
    choice: options.ChoiceOption = None,
    kind: options.KindOption = None,
    time_limit: Annotated[
        float, typer.Option(metavar="SECONDS", help="The longest search, shared by the puzzles.")
    ] = 2,
    language: options.LanguageOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Judge an answer by the rules.

    With no answer given, judges the file's own answer or its saved moves.
    """
    given = answer_given(puzzle, words, answer)
    book = dotgrid.read(puzzle, puzzle=choice, kind=kind, notify=complain)
    sources = book.puzzles if book.puzzles and given is None else (book,)
    share = time_limit / len(sources)
    with in_the_answer(language or book.language):
        verdicts = [
            dotgrid.check(it, given, time_limit=share, language=language, notify=complain)
            for it in sources
        ]
    puzzles = [each for each in book.puzzles if each.number in {it.number for it in verdicts}]
    for each, verdict in zip(puzzles, verdicts, strict=True):
        if as_json:
            tell_json(_fields(each, verdict))
            continue
        tell(f"{verdict.name}: {verdict.summary}" if book.is_markdown else verdict.summary)
        tell(verdict.reading)
        if verdict.outlook:
            tell(verdict.outlook)
        for problem in verdict.problems:
            tell(problem.message)
    raise typer.Exit(int(any(verdict.status != "solved" for verdict in verdicts)))


def answer_given(puzzle: str, words: list[str] | None, file: str | None) -> str | Path | None:
    if puzzle == file == "-":
        refuse("Standard input cannot hold both the puzzle and the answer. Name a file.")
    return " ".join(words) if words else Path(file) if file else None


@contextmanager
def in_the_answer(language: str) -> Iterator[None]:
    """An error in another language gets no English place."""
    try:
        yield
    except InputError as error:
        if not error.place and language[:2].lower() in ("", "en"):
            error.place = "The answer"
        raise


def _fields(puzzle: Puzzle, verdict: Verdict) -> dict[str, object]:
    problems = [
        {"rule": problem.rule, "cells": list(map(str, problem.squares)), "message": problem.message}
        for problem in verdict.problems
    ]
    return {
        "kind": puzzle.kind.name,
        "title": puzzle.title,
        "status": verdict.status,
        "read": verdict.read,
        "can_finish": verdict.can_finish,
        **verdict.details,
        "problems": problems,
    }
