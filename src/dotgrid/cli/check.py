from pathlib import Path
from typing import Annotated

import typer

import dotgrid
from dotgrid import InputError, Puzzle, Verdict
from dotgrid.cli import options
from dotgrid.cli.console import complain, refuse, tell, tell_json


def check(
    puzzle: options.PuzzleArgument,
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="ANSWER", help="{answers}"),
    ] = None,
    answer: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Read the answer from a file. A dash is standard input."),
    ] = None,
    choice: options.ChoiceOption = None,
    kind: options.KindOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Judge an answer by the rules.

    With no answer given, judges the file's own answer or its saved moves.
    """
    if puzzle == answer == "-":
        refuse("Standard input cannot hold both the puzzle and the answer. Name a file.")
    book = dotgrid.read(puzzle, puzzle=choice, kind=kind, notify=complain)
    given = " ".join(words) if words else Path(answer) if answer else None
    puzzles = book.puzzles if book.puzzles and given is None else (dotgrid.load(book),)
    try:
        verdicts = [dotgrid.check(each, given, notify=complain) for each in puzzles]
    except InputError as error:
        error.place = error.place or "The answer"
        raise
    for each, verdict in zip(puzzles, verdicts, strict=True):
        if as_json:
            tell_json(_fields(each, verdict))
            continue
        tell(f"{each.name}: {verdict.summary}" if book.is_markdown else verdict.summary)
        tell(verdict.reading)
        for problem in verdict.problems:
            tell(problem.message)
    raise typer.Exit(int(any(verdict.status != "solved" for verdict in verdicts)))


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
        **verdict.details,
        "problems": problems,
    }
