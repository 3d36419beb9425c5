"""The fields that many Markdown editors put between two lines of dashes at the top."""

import re

from dotgrid.document import Block, Heading, Paragraph
from dotgrid.puzzles.model import Puzzle
from dotgrid.reading.markdown.notices import Notices
from dotgrid.words import literal, plain

_FRONT_MATTER = re.compile(
    r"---[ \t]*\n(?=[\w-]+:)((?:[^`~\n].*\n|\n)*?)(?:---|\.\.\.)[ \t]*$", re.M
)
_FIELD = re.compile(r"^([\w-]+):(.*(?:\n(?![\w-]+:).*)*)", re.M)
_PRINTED = {"subtitle": "", "author": "Author: ", "date": "Date: "}


def split_front_matter(text: str, notices: Notices) -> tuple[list[Block], str]:
    """Its blocks, and the text with blank lines in its place so that line numbers hold."""
    found = _FRONT_MATTER.match(text)
    if not found:
        return [], text
    blocks: list[Block] = []
    line = 2
    for field in _FIELD.finditer(found[1]):
        name, value, place = field[1].lower(), _value(field[2]), notices.place(line)
        if name == "title" and value:
            blocks.insert(0, Heading(1, literal(value), place=place))
        elif name in _PRINTED and value:
            blocks.append(Paragraph(literal(_PRINTED[name] + value), place=place))
        elif value:
            notices.add(
                line,
                f'"{name[:40]}" in the front matter was left out. To print it, move it below.',
            )
        line += field[0].count("\n") + 1
    return blocks, "\n" * found[0].count("\n") + text[found.end() :]


def _value(written: str) -> str:
    value = " ".join(written.split()).removeprefix("> ").removeprefix("| ")
    if value.startswith("- "):
        return value[2:].replace(" - ", ", ")
    return value[1:-1] if value[:1] + value[-1:] in ('""', "''", "[]") else value


def with_front_matter(front: list[Block], parts: list[Block | Puzzle]) -> list[Block | Puzzle]:
    """The book's own top heading stays first, unless the front matter gives another title."""
    if front and parts and isinstance(top := parts[0], Heading) and top.level == 1:
        if not isinstance(front[0], Heading):
            return [top, *front, *parts[1:]]
        if plain(front[0].text) == plain(top.text):
            return [top, *front[1:], *parts[1:]]
    return [*front, *parts]
