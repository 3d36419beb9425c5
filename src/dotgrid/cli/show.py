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
    book = dotgrid.read(puzzle, puzzle=choice, kind=kind, notify=complain)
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
    for each in book.puzzles:
        fields = {
            "kind": each.kind.name,
            "title": each.title,
            "number": each.number or 1,
            "rows": each.rows,
        }
        tell_json({**fields, **each.details, "doubts": list(map(_doubt_fields, each.doubts))})


def _doubt_fields(doubt: dotgrid.Report) -> dict[str, object]:
    cells = list(map(str, doubt.squares))
    return {"code": doubt.code, "line": doubt.line, "message": doubt.message, "cells": cells}
