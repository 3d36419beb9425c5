"""The fields that many Markdown editors put between two lines of dashes at the top."""

import re
from typing import NamedTuple

from dotgrid.document import Block, Heading, Paragraph
from dotgrid.reading.origin import Origin
from dotgrid.system.languages import as_tag, language_for, language_tags
from dotgrid.words import Text, either, literal, say

_FRONT_MATTER = re.compile(
    r"---[ \t]*\n(?=[\w-]+:)((?:[^`~\n].*\n|\n)*?)(?:---|\.\.\.)[ \t]*$", re.M
)
_FIELD = r"(?m)^([\w-]+):(.*(?:\n(?![\w-]+:).*)*)"


class FrontMatter(NamedTuple):
    title: Heading | None = None
    title_lines: range = range(0)
    others: tuple[Block, ...] = ()
    length: int = 0
    """In lines."""
    language: str = ""


def split_front_matter(text: str, origin: Origin) -> tuple[FrontMatter, str]:
    """With it, the text with blank lines in its place so that line numbers hold."""
    found = _FRONT_MATTER.match(text)
    if not found:
        return FrontMatter(), text
    title, title_lines, language = None, range(0), ""
    blocks: list[Block] = []
    line = 2
    for field in re.finditer(_FIELD, found[1]):
        name, value, place = field[1].lower(), _value(field[2]), origin.place(line)
        if name == "title" and value:
            if title:
                blocks.insert(0, title)
            title = Heading(1, literal(value), place=place)
            title_lines = range(line - 1, line + field[0].rstrip().count("\n"))
        elif name in ("language", "lang") and value:
            language = _language(value, line, origin)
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
    front = FrontMatter(title, title_lines, tuple(blocks), breaks + 1, language)
    return front, "\n" * breaks + text[found.end() :]


def _language(value: str, line: int, origin: Origin) -> str:
    tag, known = as_tag(value), either(language_tags())
    if not tag:
        text = say(
            '"{name}" is no language code, and was left out. Write one like {known}.',
            name=value[:40],
            known=known,
        )
        origin.doubt(line, "not-a-language", text)
    elif not language_for(tag):
        text = say(
            'dotgrid has no language "{name}". Its own words and its braille stay English, '
            "unless you choose another language or braille table.",
            name=tag,
        )
        origin.tell(line, "no-catalogue", text)
    return tag


def _printed(name: str, value: str) -> Text | None:
    return {
        "subtitle": literal(value),
        # Translators: from a book's front matter.
        "author": say("Author: {author}", author=value),
        # Translators: from a book's front matter.
        "date": say("Date: {date}", date=value),
    }.get(name)


def _value(written: str) -> str:
    value = " ".join(written.split()).removeprefix("> ").removeprefix("| ")
    if value.startswith("- "):
        return value[2:].replace(" - ", ", ")
    return value[1:-1] if value[:1] + value[-1:] in ('""', "''", "[]") else value
