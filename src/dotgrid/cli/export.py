from pathlib import Path
from typing import Annotated

import typer

import dotgrid
from dotgrid.cli import options
from dotgrid.cli.console import complain, tell
from dotgrid.cli.layout import with_layout

_DEFAULTS = [format.name for format in dotgrid.formats() if format.default]
_FORMATS = (
    f"{', '.join(format.name for format in dotgrid.formats())} or all. Repeat it, or use commas. "
    f"The default is {','.join(_DEFAULTS)}."
)


@with_layout()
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
    *,
    layout: dotgrid.Layout,
) -> None:
    """Write player sheets and keys."""
    paths = dotgrid.export(
        *puzzles,
        output=output,
        formats=formats or _DEFAULTS,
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
