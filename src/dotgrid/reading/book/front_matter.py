"""The fields that many Markdown editors put between two lines of dashes at the top."""

import re
from typing import NamedTuple

from dotgrid.document import Block, Heading, Paragraph
from dotgrid.reading.origin import Origin
from dotgrid.words import Text, literal, say

_FRONT_MATTER = re.compile(
    r"---[ \t]*\n(?=[\w-]+:)((?:[^`~\n].*\n|\n)*?)(?:---|\.\.\.)[ \t]*$", re.M
)
_FIELD = re.compile(r"^([\w-]+):(.*(?:\n(?![\w-]+:).*)*)", re.M)


class FrontMatter(NamedTuple):
    title: Heading | None = None
    title_lines: range = range(0)
    others: tuple[Block, ...] = ()
    length: int = 0
    """In lines."""


def split_front_matter(text: str, origin: Origin) -> tuple[FrontMatter, str]:
    """With it, the text with blank lines in its place so that line numbers hold."""
    found = _FRONT_MATTER.match(text)
    if not found:
        return FrontMatter(), text
    title, title_lines = None, range(0)
    blocks: list[Block] = []
    line = 2
    for field in _FIELD.finditer(found[1]):
        name, value, place = field[1].lower(), _value(field[2]), origin.place(line)
        if name == "title" and value:
            if title:
                blocks.insert(0, title)
            title = Heading(1, literal(value), place=place)
            title_lines = range(line - 1, line + field[0].rstrip().count("\n"))
        elif value and (printed := _printed(name, value)):
            blocks.append(Paragraph(printed, place=place))
        elif value:
            notice = say(
                '"{name}" in the front matter was left out. To print it, move it below.',
                name=name[:40],
            )
            origin.tell(line, "front-matter-left-out", notice)
        line += field[0].count("\n") + 1
    breaks = found[0].count("\n")
    front = FrontMatter(title, title_lines, tuple(blocks), breaks + 1)
    return front, "\n" * breaks + text[found.end() :]


def _printed(name: str, value: str) -> Text | None:
    return {
        "subtitle": literal(value),
        "author": say("Author: {author}", author=value),
        "date": say("Date: {date}", date=value),
    }.get(name)


def _value(written: str) -> str:
    value = " ".join(written.split()).removeprefix("> ").removeprefix("| ")
    if value.startswith("- "):
        return value[2:].replace(" - ", ", ")
    return value[1:-1] if value[:1] + value[-1:] in ('""', "''", "[]") else value
