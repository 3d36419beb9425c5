"""pzprv3, the file that puzz.link saves a puzzle to."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from dotgrid.errors import InputError, Notify, Place, Report, unheard
from dotgrid.grid import MAX_SIDE
from dotgrid.puzzles.lits import KIND
from dotgrid.puzzles.lits.board import from_marks
from dotgrid.puzzles.shading.board import Board
from dotgrid.words import Text, joined, say

_USE_THE_LINK = say("Open the puzzle on puzz.link and give dotgrid its link instead.")
_HEAD_LINES = 5


class _Line(NamedTuple):
    place: Place
    text: str


def from_file(text: str, notify: Notify) -> tuple[Board, object]:
    """Its lines are the version, the kind, rows, columns, regions, the labels and the marks."""
    lines = _lines(text)
    if lines[0].text.lower() != "pzprv3":
        raise _damaged(
            lines[0], say('dotgrid reads pzprv3, not "{word}".', word=lines[0].text[:40])
        )
    if len(lines) > 1 and lines[1].text.lower() != "lits":
        fault = say('This is a "{word}" puzzle, and dotgrid reads lits.', word=lines[1].text[:40])
        raise InputError(fault, lines[1].place, code="unknown-kind")
    rows, columns, regions = (_number(lines, position) for position in (2, 3, 4))
    if max(rows, columns) > MAX_SIDE:
        fault = say(
            "The grid has {columns} columns and {rows} rows, and the limit is {most} by {most}. "
            "Use a smaller one.",
            columns=columns,
            rows=rows,
            most=MAX_SIDE,
        )
        raise InputError(fault, lines[2].place, code="grid-too-large")
    labels = _table(lines, _HEAD_LINES, rows, columns, r"[0-9]+|[@#]")
    try:
        # The labels are the program's, not a helper's, so their new letters are no news.
        board = from_marks(labels, unheard)
    except InputError as error:
        if squares := error.report.squares:
            error.place = lines[_HEAD_LINES + squares[0].row].place
        raise
    if (found := len({label for row in labels for label in row if label.isdigit()})) != regions:
        fault = say("This line says {n} regions, and the grid has {found}.", n=regions, found=found)
        raise _damaged(lines[4], fault)
    return board, _answer(lines, board, notify) if len(lines) > _HEAD_LINES + rows else None


def _damaged(line: _Line, text: Text) -> InputError:
    return InputError(joined([text, _USE_THE_LINK]), line.place, code="bad-pzprv3")


def _lines(text: str) -> list[_Line]:
    """No more than a puzzle can have. In an address, slashes stand for the line ends."""
    parts = enumerate(re.split("\n" if "\n" in text.strip() else "[/\n]", text), start=1)
    filled = (_Line(Place.of("", number), part.strip()) for number, part in parts if part.strip())
    return list(islice(filled, 3 * MAX_SIDE))


def _number(lines: Sequence[_Line], position: int) -> int:
    line = lines[min(position, len(lines) - 1)]
    if position >= len(lines) or not re.fullmatch("[1-9][0-9]{0,8}", line.text):
        fault = say(
            "A pzprv3 file gives its rows, columns and regions here, each as a number on its own "
            "line."
        )
        raise _damaged(line, fault)
    return int(line.text)


def _table(
    lines: Sequence[_Line], start: int, rows: int, columns: int, mark: str
) -> list[list[str]]:
    table = []
    for line in lines[start : start + rows]:
        table.append(line.text.split())
        if len(table[-1]) != columns or not all(re.fullmatch(mark, cell) for cell in table[-1]):
            raise _damaged(line, say("This is not a row of {n} squares.", n=columns))
    if len(table) < rows:
        raise _damaged(lines[-1], say("The file is cut short here."))
    return table


def _answer(lines: Sequence[_Line], board: Board, notify: Notify) -> object:
    """The shading, unless it is only somebody's game part way through."""
    columns, rows = board.size
    start = _HEAD_LINES + rows
    marks = _table(lines, start, rows, columns, "[#+.]")
    if rest := lines[start + rows :]:
        if not rest[0].text.startswith(("info:", "history:")):
            raise _damaged(rest[0], say("The puzzle ends above this line."))
        text = say("The notes and history from here on were left out.")
        notify(Report("history-left-out", text, rest[0].place))
    if not any("#" in row for row in marks):
        return None
    shading = KIND.parse_answer(board, "\n".join(map(" ".join, marks)))
    if KIND.check(board, shading).status != "unfinished":
        return shading
    text = say("The shading is unfinished, so it was left out.")
    notify(Report("shading-left-out", text, lines[start].place))
    return None
