"""The formats of a kit."""

from dotgrid.errors import bad_option
from dotgrid.render import FORMATS
from dotgrid.words import either, say

GAME = "game"
DEFAULT_FORMATS = ("text", "markdown", "brf")
EXTENSIONS = {name: format.extension for name, format in FORMATS.items()} | {GAME: "play.html"}


def format_named(name: str, *others: str) -> str:
    """`others` are further words that the caller takes."""
    known = [*EXTENSIONS, *others]
    if name.lower() not in known:
        text = say('"{name}" is not a format. Use {known}.', name=name, known=either(known))
        raise bad_option("format", "unknown-format", text)
    return name.lower()
