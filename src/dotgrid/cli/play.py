import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated

import typer

from dotgrid import Game, InputError, kinds
from dotgrid.cli import options
from dotgrid.cli.console import complain, tell
from dotgrid.cli.layout import chosen_readers, only


def play(
    puzzle: Annotated[
        str | None,
        typer.Argument(
            metavar="PUZZLE",
            help="{starters}, a file, a book, a link or a saved game. With none, resumes the last.",
        ),
    ] = None,
    save: Annotated[
        str | None, typer.Option(metavar="FILE", help="Keep the game in this file.")
    ] = None,
    players: Annotated[
        str | None,
        typer.Option(metavar="WHO", help="A number of players up to 6, or names with commas."),
    ] = None,
    listing: Annotated[bool, typer.Option("--list", help="List the saved games.")] = False,
    names: options.ForOption = None,
    readers: options.ReadersOption = None,
    language: options.LanguageOption = None,
    choice: options.ChoiceOption = None,
    kind: options.KindOption = None,
) -> None:
    """Play a puzzle at a prompt.

    Every move is saved. Type help in the game for its commands.
    """
    if listing:
        _list_games(language)
        return
    game = Game(
        puzzle,
        save=save or True,
        players=players,
        for_=only(chosen_readers(names, readers)),
        language=language,
        puzzle=choice,
        kind=kind,
        notify=complain,
    )
    with suppress(KeyboardInterrupt):
        tell(game.greeting)
        for line in _lines(game.prompt):
            tell(game.send(line))
            if game.ended:
                return
    if sys.stdin and sys.stdin.isatty():
        tell("")
    game.send("quit")
    if puzzle == "-" and game.path:
        complain("Standard input held the puzzle. To play it, run: dotgrid play")


def _lines(prompt: str) -> Iterator[str]:
    if sys.stdin is None:
        return
    at_terminal = sys.stdin.isatty()
    if at_terminal:
        with suppress(ImportError):
            import readline  # noqa: F401 - importing it gives input() its editing keys
    with suppress(EOFError):
        while True:
            yield input(prompt if at_terminal else "")


def _list_games(language: str | None) -> None:
    paths = Game.saved_games()
    for path in paths:
        try:
            summary = Game(path, language=language, notify=complain).summary
        except InputError as error:
            if error.report.option == "language":
                raise
            summary = "Damaged. Play it to hear where."
        tell(f"{summary} {path}")
    if not paths:
        tell(f"No saved games. To start one, run: dotgrid play {kinds()[0].starter}")
