from typing import Annotated

import typer

import dotgrid
from dotgrid.cli import options
from dotgrid.cli.console import complain, tell_file


def convert(
    puzzle: options.PuzzleArgument,
    to: Annotated[
        str,
        typer.Option(
            "--to",
            metavar="FORM",
            help="file for a clean puzzle file, link for {links}, or id for a game ID.",
        ),
    ] = "file",
    output: Annotated[
        str | None, typer.Option(metavar="FILE", help="Write to this file and print nothing.")
    ] = None,
    choice: options.ChoiceOption = None,
    kind: options.KindOption = None,
) -> None:
    """Print a puzzle as a clean file or as a link."""
    path = None if output == "-" else output
    text = dotgrid.convert(puzzle, to=to, output=path, puzzle=choice, kind=kind, notify=complain)
    if path is None:
        tell_file(text)
