"""Arguments and options that several commands share."""

from typing import Annotated

from typer import Argument, Option

_FORMS = "{starters}, a file, a Markdown book, {links}"

PuzzleArgument = Annotated[str, Argument(metavar="PUZZLE", help=f"One of: {_FORMS}.")]
PuzzlesArgument = Annotated[list[str], Argument(metavar="PUZZLE", help=f"Any of: {_FORMS}.")]
AnswerArgument = Annotated[list[str] | None, Argument(metavar="ANSWER", help="{answers}")]
AnswerOption = Annotated[
    str | None,
    Option(
        "--answer", metavar="FILE", help="Read the answer from a file. A dash is standard input."
    ),
]
KindOption = Annotated[
    str | None, Option("--kind", metavar="KIND", help="{kinds}, if the file does not say.")
]
ChoiceOption = Annotated[
    str | None,
    Option("--puzzle", metavar="WHICH", help="Of a book: 3, 3-5, 1,4 or words of a title."),
]
ForOption = Annotated[
    list[str] | None,
    Option("--for", metavar="NAME", help="A reader in readers.toml. export takes several, or all."),
]
ReadersOption = Annotated[
    str | None,
    Option("--readers", metavar="FILE", help="The readers' file, if not the one in this folder."),
]
LanguageOption = Annotated[
    str | None,
    Option("--language", metavar="CODE", help="The language of dotgrid's own words, such as es."),
]
JsonOption = Annotated[bool, Option("--json", help="One line of JSON for each puzzle.")]
KeyOption = Annotated[bool, Option("--key", help="The host's key, not the player's sheet.")]
TimeLimitOption = Annotated[
    float, Option("--time-limit", metavar="SECONDS", help="The longest search for each puzzle.")
]
