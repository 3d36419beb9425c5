"""The command line: arguments in, a library call, words out. Nothing else prints or exits."""

import os
import sys
from importlib import import_module

import typer

from dotgrid import DotgridError, NotSolvedError
from dotgrid.cli.console import complain, prepare_streams, refuse
from dotgrid.cli.helptext import SpokenCommand, SpokenGroup

COMMANDS = (
    "app",
    "export",
    "show",
    "check",
    "hint",
    "play",
    "solve",
    "new",
    "convert",
    "emboss",
    "tables",
    "doctor",
)
"""Each is a module here, with a function of the same name."""

_HELP = """Grid puzzles without sight: text, braille and more. The kinds: {titles}.

To make the starter kits, run: dotgrid export {starter_arguments}
"""


def _say_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"dotgrid {version('dotgrid')}")
        raise typer.Exit


def _options(
    version: bool = typer.Option(
        False, "--version", callback=_say_version, is_eager=True, help="Say the version."
    ),
) -> None:
    pass


def _app(arguments: list[str]) -> typer.Typer:
    """Only the command that was named is loaded, so that each starts at once."""
    # Rich's boxes and colours are noise to a screen reader.
    app = typer.Typer(
        cls=SpokenGroup,
        help=_HELP,
        callback=_options,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        add_completion=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name in [name for name in arguments[:1] if name in COMMANDS] or COMMANDS:
        command = getattr(import_module(f"{__name__}.{name}"), name)
        app.command(name, cls=SpokenCommand)(command)
    return app


def expanded(argument: str) -> list[str]:
    """The files that `*.md` names, which Windows leaves to each program."""
    import glob

    is_pattern = not argument.startswith("-") and set(argument) & set("*?") and "." in argument
    names = glob.glob(argument.replace("[", "[[]")) if is_pattern else []  # noqa: PTH207
    # Word keeps a file of this sort beside each open document.
    return sorted(name for name in names if "~$" not in name) or [argument]


def main() -> None:
    prepare_streams()
    arguments = sys.argv[1:] or ["--help"]
    if sys.platform == "win32":
        arguments = [name for argument in arguments for name in expanded(argument)]
    try:
        _app(arguments)(arguments, prog_name="dotgrid")
    except DotgridError as error:
        complain(str(error))
        sys.exit(1 if isinstance(error, NotSolvedError) else 2)
    except MemoryError:
        refuse("The computer ran out of memory. Try fewer or smaller puzzles at a time.")
    except OSError as error:
        complain(f"{error.filename or 'The system refused'}: {error.strerror or error}.")
        # Python would otherwise try the failed write again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(2)
