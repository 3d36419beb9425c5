from typing import Annotated

import typer

import dotgrid
from dotgrid.cli import options
from dotgrid.cli.console import complain, tell, tell_json


def doctor(
    liblouis: Annotated[
        str | None,
        typer.Option(
            metavar="ZIP",
            help="On Windows, set braille up from liblouis's zip. The word download fetches it.",
        ),
    ] = None,
    as_json: options.JsonOption = False,
) -> None:
    """Say what is installed, what is missing and how to get it."""
    found = dotgrid.doctor(liblouis=liblouis, notify=complain)
    components = sorted(found, key=lambda component: component.present)
    lacking = [each.purpose for each in components if not (each.present or each.optional)]
    if not as_json:
        tell(f"Not ready for {', '.join(lacking)}." if lacking else "Ready to make every format.")
    for component in components:
        if as_json:
            tell_json(component._asdict())
        else:
            state = "Installed" if component.present else "Missing"
            tell(f"{state}: {component.name}, for {component.purpose}. {component.detail}")
    raise typer.Exit(2 if lacking else 0)
