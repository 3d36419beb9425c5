from contextlib import closing
from typing import Annotated

import typer

import dotgrid
from dotgrid import InputError, Puzzle
from dotgrid.cli import options
from dotgrid.cli.console import complain, tell, tell_json


def solve(
    sources: options.PuzzlesArgument,
    count: Annotated[
        bool, typer.Option("--count", help="Count the answers, or the shortest ones.")
    ] = False,
    time_limit: options.TimeLimitOption = 10,
    choice: options.ChoiceOption = None,
    kind: options.KindOption = None,
    language: options.LanguageOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Find an answer, and say what was proved of it."""
    puzzles: list[Puzzle] = []
    exit_code = 0
    for source in sources:
        try:
            book = dotgrid.read(source, puzzle=choice, kind=kind, notify=complain)
            puzzles += book.puzzles or [dotgrid.load(book)]  # Which refuses a handout.
        except InputError as error:
            complain(str(error))
            exit_code = 2
    found = dotgrid.findings(
        *puzzles, time_limit=time_limit, count=count, language=language, notify=complain
    )
    with closing(found):
        for finding in found:
            puzzle = finding.puzzle
            if as_json:
                fields = {"kind": puzzle.kind.name, "title": puzzle.title, **finding.details}
                tell_json(fields | ({"count": finding.count} if count else {}))
            elif len(puzzles) > 1 or len(sources) > 1:
                # With its place, since titles may repeat or be missing.
                tell(f"{finding.name} ({puzzle.place}):\n{finding.summary}")
            else:
                tell(finding.summary)
            exit_code = max(exit_code, int(finding.answer is None))
    raise typer.Exit(exit_code)
