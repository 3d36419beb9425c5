from typing import Annotated

import typer

import dotgrid
from dotgrid.cli import options
from dotgrid.cli.console import complain, refuse, tell_file, tell_json
from dotgrid.cli.layout import only, with_layout


@with_layout("text", "markdown", "unicode")
def show(
    puzzle: options.PuzzleArgument,
    format: Annotated[
        str | None, typer.Option("--format", metavar="NAME", help="text, markdown or unicode.")
    ] = None,
    key: options.KeyOption = False,
    choice: options.ChoiceOption = None,
    kind: options.KindOption = None,
    as_json: options.JsonOption = False,
    time_limit: options.TimeLimitOption = 10,
    *,
    layout: dotgrid.Layout,
    readers: list[dotgrid.Reader],
) -> None:
    """Print the player's sheet, or the key."""
    told: list[dotgrid.Report] = []

    def hear(report: dotgrid.Report) -> None:
        told.append(report)
        complain(report)

    book = dotgrid.read(puzzle, puzzle=choice, kind=kind, notify=hear)
    if not as_json:
        tell_file(
            dotgrid.show(
                book,
                format=format,
                key=key,
                layout=layout,
                for_=only(readers),
                time_limit=time_limit,
                notify=complain,
            )
        )
        return
    if key:
        refuse("A key has no JSON form. For the answer, run: dotgrid solve --json")
    own = {doubt for each in book.puzzles for doubt in each.doubts}
    of_prose = [report for report in told if report.level == "doubt" and report not in own]
    for each in book.puzzles:
        doubts = [*each.doubts, *(of_prose if each is book.puzzles[0] else ())]
        fields = {
            "kind": each.kind.name,
            "title": each.title,
            "number": each.number or 1,
            "rows": each.rows,
        }
        tell_json({**fields, **each.details, "doubts": list(map(_doubt_fields, doubts))})


def _doubt_fields(doubt: dotgrid.Report) -> dict[str, object]:
    cells = list(map(str, doubt.squares))
    return {"code": doubt.code, "line": doubt.line, "message": doubt.message, "cells": cells}
