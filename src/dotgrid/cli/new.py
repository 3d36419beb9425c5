from typing import Annotated

import typer

from dotgrid.cli.console import complain, tell, tell_file

_SIZE = (
    "One side, like 8, or columns by rows, like 8x6. The default is 4 for flood and 6 for LITS, "
    "which goes up to 25."
)


def new(
    kind: Annotated[str, typer.Argument(metavar="KIND", help="flood or lits.")],
    size: Annotated[str | None, typer.Option("--size", metavar="SIZE", help=_SIZE)] = None,
    difficulty: Annotated[
        str | None, typer.Option(metavar="LEVEL", help="easy, medium or hard.")
    ] = None,
    letters: Annotated[
        int | None,
        typer.Option(metavar="NUMBER", help="For flood: 2 to 26 letters. The default is 4."),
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
) -> None:
    """Make a fresh puzzle, or a book of them. The answers are left out."""
    from dotgrid.api import making
    from dotgrid.reading.writing import file_text

    path = None if output == "-" else output
    book = making.new(
        kind,
        size=size,
        difficulty=difficulty,
        letters=letters,
        count=count,
        seed=seed,
        output=path,
        notify=complain,
    )
    if path is None:
        tell_file(file_text(book))
    else:
        made = len(book.puzzles)
        tell(f"Wrote {made} puzzle{'s' * (made > 1)} to {path}.")
