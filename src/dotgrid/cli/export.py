from pathlib import Path
from typing import Annotated

import typer

import dotgrid
from dotgrid.cli import options
from dotgrid.cli.console import complain, tell

_FORMATS = (
    "text, markdown, brf, pef, unicode, proof, html, game, tactile or all. Repeat it, or use "
    "commas. The default is the first three."
)


def export(
    puzzles: options.PuzzlesArgument,
    output: Annotated[
        str, typer.Option(metavar="FOLDER", help="Gets the folders player and keys.")
    ] = "output",
    formats: Annotated[
        list[str] | None, typer.Option("--format", metavar="NAME", help=_FORMATS)
    ] = None,
    kind: options.KindOption = None,
    time_limit: options.TimeLimitOption = 10,
    page: options.PageOption = "40x25",
    grade: options.GradeOption = 2,
    table: options.TableOption = None,
    interpoint: options.InterpointOption = False,
    strict: options.StrictOption = False,
    paper: Annotated[
        str, typer.Option("--paper", metavar="NAME", help="letter or a4, for the tactile diagram.")
    ] = "letter",
) -> None:
    """Write player sheets and keys."""
    from dotgrid.api.formats import DEFAULT_FORMATS

    layout = dotgrid.Layout(
        page=page, grade=grade, table=table, interpoint=interpoint, strict=strict, paper=paper
    )
    paths = dotgrid.export(
        *puzzles,
        output=output,
        formats=formats or DEFAULT_FORMATS,
        layout=layout,
        time_limit=time_limit,
        kind=kind,
        notify=complain,
    )
    folders: dict[Path, list[str]] = {}
    for path in paths:
        folders.setdefault(path.parent, []).append(path.name)
    for folder, names in folders.items():
        advice = "Keep separate" if folder.name == "keys" else "For the player"
        tell(f"{advice}, in {folder}: {', '.join(names)}")
