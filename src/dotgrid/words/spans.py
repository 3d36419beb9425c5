"""Text as typed spans, so that each format can spell a square or a letter in its own way."""

import re
from typing import Literal, NamedTuple, TypeAlias

from dotgrid.grid import Size, Square


class Letter(NamedTuple):
    """A square's letter, or the name of a column, a region or a shape."""

    name: str


class Styled(NamedTuple):
    style: Literal["emphasis", "strong", "code", "struck"]
    text: "Text"


class Link(NamedTuple):
    text: "Text"
    address: str


class Blank(NamedTuple):
    """A space to write in."""

    width: int = 8


class Option(NamedTuple):
    """An option, by its keyword in the API. Each front end has its own name for it."""

    keyword: str

    @property
    def flag(self) -> str:
        return f"--{self.keyword.rstrip('_').replace('_', '-')}"


class Message(NamedTuple):
    """An entry of the catalogue with the facts for its slots, not yet in any language."""

    template: str
    facts: tuple[tuple[str, "Fact"], ...] = ()
    plural: str = ""
    """The template where the fact `n` is not 1."""


SLOT = re.compile(r"\{(\w+)\}")
"""In a template, with its name as the group."""
LINE_BREAK = "\n"
"""The span for a forced line break. Within any longer string a line end is only a space."""

Worded: TypeAlias = str | Square | Letter | Styled | Link | Blank | Option
Span: TypeAlias = Worded | Message


class Text(tuple[Span, ...]):
    """A run of spans. A string in it is always literal text, never markup."""

    __slots__ = ()

    def fact(self, slot: str) -> "Fact | None":
        """What a message of this text holds in that slot."""
        facts = (pair for span in self if isinstance(span, Message) for pair in span.facts)
        return next((fact for name, fact in facts if name == slot), None)


Fact: TypeAlias = "Span | Size | int | Text | tuple[Fact, ...]"

_SPACES = "[\t\n\v\f\r\x85\u2028\u2029]"
# Control characters, the marks that reorder text, and what no encoding can hold.
_UNPRINTABLE = "[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"


def literal(string: str) -> Text:
    """A user's own words."""
    return Text((string,))


def printable(string: str) -> str:
    """The string without anything that a terminal or an embosser would obey."""
    return (
        string if string.isprintable() else re.sub(_UNPRINTABLE, "", re.sub(_SPACES, " ", string))
    )


def is_safe_address(address: str) -> bool:
    """Whether a link may be clickable: it opens a page, a mail or a call, and runs nothing."""
    scheme, colon, _ = re.split("[/?#]", address)[0].partition(":")
    return not colon or scheme.lower() in ("http", "https", "mailto", "tel")
