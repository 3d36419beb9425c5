"""The words round a puzzle's grid: its title, and a mail's greetings, which are left out."""

import re
from collections.abc import Sequence

from dotgrid.grid import Size
from dotgrid.reading.fields import refuse_missing_colon
from dotgrid.reading.origin import Line, Origin, quoted
from dotgrid.reading.vocabulary import board_fields
from dotgrid.words import printable, say

_GREETING = (
    r"(?i)(?:hi|hello|hey|dear|good (?:morning|afternoon|evening))\b(?: \w+){0,2}[,!]$"
    r"|(?:hi|dear)\b|.*[:\[({=]$|(?:from|to|sent|date):|\\|.*___"
)
_ORDER = (
    r"(?i)\b(?:by|in|as|por) columna?s?\b|\bbottom(?: row)?[ -](?:up|first|to top)\b|\bde abajo\b"
)
_CUT_SHORT = (
    r"(?i)\b(?:(?:read|see|show|ver|leer) (?:more|más)\W*$|etc\W*$|clipped|truncated|continued)"
)
_SIZE = r"(?i)\b([0-9]{1,3}) ?(?:x|×|by|por) ?([0-9]{1,3})\b(?! (?:box|block))"


def question_whole(prose: Sequence[Line], size: Size, origin: Origin) -> None:
    """The words may show that part of the grid was lost: a paste cut short, or another size."""
    for line in prose:
        words = line.text[:1000]
        stated = [sorted(map(int, sides)) for sides in re.findall(_SIZE, words)]
        shares_a_side = any(side in size for sides in stated for side in sides)
        if (shares_a_side and sorted(size) not in stated) or re.search(_CUT_SHORT, words):
            text = say(
                "The grid was read as {size}, and this line says {words}. If part of the grid "
                "is missing, copy it again.",
                size=size,
                words=quoted(printable(line.text)),
            )
            origin.doubt(line.number, "grid-cut-short", text)


def has_words(line: Line) -> bool:
    """Or nothing but signs. A line of marks has neither."""
    words = re.findall(r"\w+", line.text)
    is_marks = len(set(words)) * 2 <= len(words)
    return not words or (not is_marks and any(len(it) > 1 and not it.isupper() for it in words))


def title_among(prose: Sequence[Line], grid: int, has_title: bool, origin: Origin) -> Line | None:
    """A lone line above the grid's first is the title. The user is told of all the others."""
    if not prose:
        return None
    for line in prose:
        refuse_missing_colon(line, origin)
        if re.search(_ORDER, line.text[:1000]):
            text = say(
                "Each line was read as a row, from the top. If {words} says otherwise, type the "
                "grid that way.",
                words=quoted(printable(line.text)),
            )
            origin.doubt(line.number, "order-in-words", text)
    above = [line for line in prose if line.number < grid]
    title = None
    if len(above) == 1 and not re.match(_GREETING, above[0].unpadded) and not _may_matter(above[0]):
        if has_title:
            text = say(
                "{words} is not a row of this grid, and the puzzle has a title. "
                "Correct the line or take it out.",
                words=quoted(above[0].text),
            )
            raise origin.error(above[0].number, "second-title", text)
        words = re.sub(r"^#{1,6} +|^\*\*|\*\*$", "", above[0].unpadded).strip("|").split()
        title = Line(above[0].number, " ".join(words))
        text = say("{words} is taken as the title.", words=quoted(printable(title.text)))
        origin.tell(title.number, "line-as-title", text)
    left_out = [line for line in prose if not title or line is not above[0]]
    for line in filter(_may_matter, left_out):
        text = say(
            "{words} was left out. If it is part of the puzzle, make it a field: {fields}.",
            words=quoted(printable(line.text)),
            fields=[f"{name}:" for name in ("answer", *board_fields(), "title")],
        )
        origin.doubt(line.number, "field-in-words", text)
    if others := [line for line in left_out if not _may_matter(line)]:
        shown = [quoted(printable(line.unpadded)) for line in others[:6]]
        text = say("The words round the grid were left out: {words}.", words=shown)
        origin.tell(others[0].number, "words-left-out", text)
    return title


def _may_matter(line: Line) -> bool:
    """Whether it speaks of squares, moves or an answer."""
    fields = "|".join(name.removesuffix("s") for name in board_fields())
    return bool(
        re.search(
            rf"\b(?:{fields}|hole)s?\b.*[0-9]|[0-9] moves\b|\b(?:answer|solution) (?:is|was)\b"
            r"|(?-i:\b[A-Z][0-9]{1,2}\b.*\b[A-Z][0-9]{1,2}\b|\b[A-Z],? [A-Z],? [A-Z]\b)"
            r"|\b(?:row|column) [0-9A-Z]\b",
            line.text[:1000],
            re.IGNORECASE,
        )
    )
