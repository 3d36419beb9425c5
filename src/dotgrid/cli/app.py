import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

import dotgrid
from dotgrid.cli.console import complain, tell


def app(
    files: Annotated[
        list[Path] | None, typer.Argument(metavar="[FILE]...", help="Puzzles or books to open.")
    ] = None,
    folder: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where the books are. Default: dotgrid, in Documents."),
    ] = None,
    port: Annotated[
        int, typer.Option(metavar="N", help="Default: any free one.", show_default=False)
    ] = 0,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only say the address.")] = False,
) -> None:
    """Make books and kits in your browser, with no commands to learn."""
    with suppress(KeyboardInterrupt), dotgrid.App(folder=folder, port=port) as running:
        addresses = [running.address_for(file) for file in files or ()] or [running.address]
        tell("\n".join(addresses))
        if running.already_running:
            complain("The app was running already.")
        else:
            complain(f"Your books are in {running.folder}. To stop, press Quit in the page.")
        for address in () if no_browser else addresses:
            if not webbrowser.open(address):
                complain("No browser opened. Copy the address into yours.")
        running.wait()
