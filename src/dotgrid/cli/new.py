from typing import Annotated

import typer

import dotgrid
from dotgrid.cli import options
from dotgrid.cli.console import complain, counted, tell, tell_file

_SIZE = "One side, like 8, or columns by rows, like 8x6. {size}"


def new(
    kind: Annotated[
        str,
        typer.Argument(metavar="KIND", help="{kinds}. Several, joined by commas, come in turn."),
    ],
    size: Annotated[str | None, typer.Option("--size", metavar="SIZE", help=_SIZE)] = None,
    difficulty: Annotated[
        str | None, typer.Option(metavar="LEVEL", help="{difficulty} Or rising, from easy to hard.")
    ] = None,
    letters: Annotated[
        int | None,
        typer.Option(metavar="NUMBER", help="How many letters. {letters}"),
    ] = None,
    count: Annotated[
        int | None, typer.Option(metavar="NUMBER", help="Make a Markdown book of this many.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="NUMBER", help="The same seed gives the same puzzles.")
    ] = None,
    output: Annotated[
        str | None, typer.Option(metavar="FILE", help="Write this file, and print no puzzle.")
    ] = None,
    append: Annotated[bool, typer.Option("--append", help="Add to the book at --output.")] = False,
    language: options.LanguageOption = None,
) -> None:
    """Make a fresh puzzle, or a book of them. The answers are left out."""
    path = None if output == "-" else output
    book = dotgrid.new(
        kind,
        size=size,
        difficulty=difficulty,
        letters=letters,
        count=count,
        seed=seed,
        output=path,
        append=append,
        language=language,
        notify=complain,
    )
    if path is None:
        tell_file(dotgrid.unparse(book).decode())
    elif append:
        tell(f"Added to {path}, which now has {counted(len(book.puzzles), 'puzzle', 'puzzles')}.")
    else:
        tell(f"Wrote {counted(len(book.puzzles), 'puzzle', 'puzzles')} to {path}.")
