"""What all pzprv3 files share. puzz.link saves a puzzle to one."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from dotgrid.errors import InputError, Notify, Place, Report
from dotgrid.grid import MAX_SIDE
from dotgrid.puzzles import kinds
from dotgrid.words import Text, all_of, joined, say

_USE_THE_LINK = say("Open the puzzle on puzz.link and give dotgrid its link instead.")


class Line(NamedTuple):
    place: Place
    text: str


def lines_of(text: str, kind: str) -> list[Line]:
    """The first two are the version and the kind."""
    lines = _lines(text)
    if lines[0].text.lower() not in ("pzprv3", "pzprv3.1"):
        fault = say('dotgrid reads pzprv3 and pzprv3.1, not "{word}".', word=lines[0].text[:40])
        raise damaged(lines[0], fault)
    if len(lines) > 1 and lines[1].text.lower() != kind:
        fault = say(
            'This is a "{word}" puzzle, and from such a file dotgrid reads {kinds}.',
            word=lines[1].text[:40],
            kinds=all_of(each.name for each in kinds() if each.file),
        )
        raise InputError(joined([fault, _USE_THE_LINK]), lines[1].place, code="unknown-kind")
    return lines


def damaged(line: Line, text: Text) -> InputError:
    return InputError(joined([text, _USE_THE_LINK]), line.place, code="bad-pzprv3")


def _lines(text: str) -> list[Line]:
    """No more than a puzzle can have. In an address, slashes stand for the line ends."""
    parts = enumerate(re.split("\n" if "\n" in text.strip() else "[/\n]", text), start=1)
    filled = (Line(Place.of("", number), part.strip()) for number, part in parts if part.strip())
    return list(islice(filled, 4 * MAX_SIDE))


def number_at(lines: Sequence[Line], position: int) -> int:
    line = lines[min(position, len(lines) - 1)]
    if position >= len(lines) or not re.fullmatch("[1-9][0-9]{0,8}", line.text):
        fault = say(
            "A pzprv3 file gives its rows, columns and regions here, each as a number on its own "
            "line."
        )
        raise damaged(line, fault)
    return int(line.text)


def table_at(
    lines: Sequence[Line], start: int, rows: int, columns: int, mark: str
) -> list[list[str]]:
    table = []
    for line in lines[start : start + rows]:
        table.append(line.text.split())
        if len(table[-1]) != columns or not all(re.fullmatch(mark, cell) for cell in table[-1]):
            raise damaged(line, say("This is not a row of {n} squares.", n=columns))
    if len(table) < rows:
        raise damaged(lines[-1], say("The file is cut short here."))
    return table


def require_end(rest: Sequence[Line], notify: Notify) -> None:
    if rest:
        if not rest[0].text.startswith(("info:", "history:")):
            raise damaged(rest[0], say("The puzzle ends above this line."))
        text = say("The notes and history from here on were left out.")
        notify(Report("history-left-out", text, rest[0].place))
