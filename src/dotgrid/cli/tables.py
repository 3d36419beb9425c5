from typing import Annotated

import typer

import dotgrid
from dotgrid.cli import options
from dotgrid.cli.console import complain, tell, tell_json


def tables(
    word: Annotated[
        str, typer.Argument(metavar="WORD", help="A language, such as french or fr.")
    ] = "",
    as_json: options.JsonOption = False,
) -> None:
    """List the installed braille tables by language and grade."""
    found = dotgrid.tables(word)
    if not found:
        complain(f'No table matches "{word}". To list them all, run: dotgrid tables')
        raise typer.Exit(1)
    for table in found:
        if as_json:
            tell_json(table._asdict())
            continue
        facts = [table.description, table.language, table.grade and f"grade {table.grade}"]
        if table.dots == "8":
            facts.append("eight dots, not for embossing")
        tell(f"{table.name}: {', '.join(filter(None, facts))}.")
