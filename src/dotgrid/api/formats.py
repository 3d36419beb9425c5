"""The formats of a kit, as each describes itself."""

from collections.abc import Iterable
from typing import NamedTuple

from dotgrid.api.options import OptionInfo
from dotgrid.errors import bad_option
from dotgrid.render import FORMATS, Format
from dotgrid.render.layout import SETTINGS, Setting
from dotgrid.words import either, plain, say

GAME = "game"
DEFAULT_FORMATS = ("text", "markdown", "brf")

# The game is made from puzzles and not from a document, so no renderer knows it.
_GAME_FORMAT = Format(
    name=GAME,
    extension="play.html",
    title=say("Web game"),
    about=say("The puzzles to play in a browser, with no network."),
    media_type="text/html; charset=utf-8",
    heeds=("language", "type_size", "colours", "no_hints"),
    module="",
)
_ALL = (*FORMATS.values(), _GAME_FORMAT)
EXTENSIONS = {format.name: format.extension for format in _ALL}


class FormatInfo(NamedTuple):
    name: str
    title: str
    about: str
    extension: str
    media_type: str
    default: bool
    """`export` writes it where no format is named."""
    has_key: bool
    options: tuple[OptionInfo, ...]
    """The fields of `Layout` that it depends on."""


def formats() -> list[FormatInfo]:
    options = list(map(_option, SETTINGS.values()))
    return [
        FormatInfo(
            name=format.name,
            title=plain(format.title),
            about=plain(format.about),
            extension=format.extension,
            media_type=format.media_type,
            default=format.name in DEFAULT_FORMATS,
            has_key=format.name != GAME,
            options=tuple(option for option in options if option.keyword in format.heeds),
        )
        for format in _ALL
    ]


def _option(setting: Setting) -> OptionInfo:
    label, about = plain(setting.label), plain(setting.help)
    return OptionInfo(setting.keyword, label, about, setting.type, setting.default, setting.choices)


def formats_named(names: str | Iterable[str]) -> tuple[str, ...]:
    """Each format once, from names that may be joined by commas or be `all`."""
    words = (names if isinstance(names, str) else " ".join(names)).replace(",", " ").split()
    chosen = [format_named(word, "all") for word in words or [""]]
    return tuple(name for name in EXTENSIONS if name in chosen or "all" in chosen)


def format_named(name: str, *others: str) -> str:
    """`others` are further words that the caller takes."""
    known = [*EXTENSIONS, *others]
    if name.lower() not in known:
        text = say('"{name}" is not a format. Use {known}.', name=name, known=either(known))
        raise bad_option("format", "unknown-format", text)
    return name.lower()
