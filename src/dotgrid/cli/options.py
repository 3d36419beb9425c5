"""Arguments and options that several commands share."""

from typing import Annotated

from typer import Argument, Option

_FORMS = "{starters}, a file, a Markdown book, {links}"

PuzzleArgument = Annotated[str, Argument(metavar="PUZZLE", help=f"One of: {_FORMS}.")]
PuzzlesArgument = Annotated[list[str], Argument(metavar="PUZZLE", help=f"Any of: {_FORMS}.")]
KindOption = Annotated[
    str | None, Option("--kind", metavar="KIND", help="{kinds}, if the file does not say.")
]
JsonOption = Annotated[bool, Option("--json", help="One line of JSON for each puzzle.")]
KeyOption = Annotated[bool, Option("--key", help="The host's key, not the player's sheet.")]
TimeLimitOption = Annotated[
    float, Option("--time-limit", metavar="SECONDS", help="The longest search for each puzzle.")
]
PageOption = Annotated[
    str, Option("--page", metavar="SIZE", help="The braille page: cells in a line, by lines.")
]
GradeOption = Annotated[
    int, Option("--grade", metavar="GRADE", help="1 for uncontracted braille, 2 for contracted.")
]
TableOption = Annotated[
    str | None,
    Option("--table", metavar="NAME", help="Another braille code for prose. See dotgrid tables."),
]
InterpointOption = Annotated[bool, Option("--interpoint", help="Braille on both sides.")]
StrictOption = Annotated[bool, Option("--strict", help="Refuse a character that has no braille.")]
