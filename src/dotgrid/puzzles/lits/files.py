"""pzprv3, the file that puzz.link saves a puzzle to."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from dotgrid.errors import InputError, Notify, Place, Report, unheard
from dotgrid.grid import MAX_SIDE, Size, Square
from dotgrid.puzzles.lits import KIND
from dotgrid.puzzles.lits.board import from_marks
from dotgrid.puzzles.lits.links import from_borders
from dotgrid.puzzles.shading.board import Board
from dotgrid.words import Text, joined, say

_USE_THE_LINK = say("Open the puzzle on puzz.link and give dotgrid its link instead.")
_HEAD_LINES = 4


class _Line(NamedTuple):
    place: Place
    text: str


def from_file(text: str, notify: Notify) -> tuple[Board, object, Sequence[str]]:
    """Its lines are the version, the kind, rows, columns, the regions and the marks."""
    lines = _lines(text)
    version = lines[0].text.lower()
    if version not in ("pzprv3", "pzprv3.1"):
        fault = say('dotgrid reads pzprv3 and pzprv3.1, not "{word}".', word=lines[0].text[:40])
        raise _damaged(lines[0], fault)
    if len(lines) > 1 and lines[1].text.lower() != "lits":
        fault = say(
            'This is a "{word}" puzzle, and from such a file dotgrid reads lits.',
            word=lines[1].text[:40],
        )
        raise InputError(joined([fault, _USE_THE_LINK]), lines[1].place, code="unknown-kind")
    rows, columns = _number(lines, 2), _number(lines, 3)
    if max(rows, columns) > MAX_SIDE:
        fault = say(
            "The grid has {columns} columns and {rows} rows, and the limit is {most} by {most}. "
            "Use a smaller one.",
            columns=columns,
            rows=rows,
            most=MAX_SIDE,
        )
        raise InputError(fault, lines[2].place, code="grid-too-large")
    read_regions = _labelled if version == "pzprv3" else _bordered
    board, start = read_regions(lines, Size(columns, rows))
    shaded = _shaded(lines, start, board, notify) if len(lines) > start else []
    if len(shaded) >= board.quota * len(board.regions):
        return board, KIND.parse_answer(board, " ".join(shaded)), ()
    if shaded:
        told = say("The shading is unfinished, so it was read as a game in progress.")
        notify(Report("shading-unfinished", told, lines[start].place))
    return board, None, [f"shade {' '.join(shaded)}"] if shaded else ()


def _bordered(lines: Sequence[_Line], size: Size) -> tuple[Board, int]:
    """A block for the borders between left and right neighbours, then one for upper and lower."""
    borders, start = set(), _HEAD_LINES
    for down, across in ((0, 1), (1, 0)):
        rows = size.rows - down if size.columns > across else 0
        for row, cells in enumerate(_table(lines, start, rows, size.columns - across, "[01]")):
            borders |= {
                (Square(row, column), Square(row + down, column + across))
                for column, cell in enumerate(cells)
                if cell == "1"
            }
        start += rows
    return from_borders(size, borders), start


def _labelled(lines: Sequence[_Line], size: Size) -> tuple[Board, int]:
    """The number of regions, then each square's. Also gives the line after them."""
    regions, start = _number(lines, _HEAD_LINES), _HEAD_LINES + 1
    labels = _table(lines, start, size.rows, size.columns, r"[0-9]+|[@#]")
    try:
        # The labels are the program's, not a helper's, so their new letters are no news.
        board = from_marks(labels, unheard)
    except InputError as error:
        if squares := error.report.squares:
            error.place = lines[start + squares[0].row].place
        raise
    if (found := len({label for row in labels for label in row if label.isdigit()})) != regions:
        fault = say("This line says {n} regions, and the grid has {found}.", n=regions, found=found)
        raise _damaged(lines[4], fault)
    return board, start + size.rows


def _damaged(line: _Line, text: Text) -> InputError:
    return InputError(joined([text, _USE_THE_LINK]), line.place, code="bad-pzprv3")


def _lines(text: str) -> list[_Line]:
    """No more than a puzzle can have. In an address, slashes stand for the line ends."""
    parts = enumerate(re.split("\n" if "\n" in text.strip() else "[/\n]", text), start=1)
    filled = (_Line(Place.of("", number), part.strip()) for number, part in parts if part.strip())
    return list(islice(filled, 4 * MAX_SIDE))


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


def _shaded(lines: Sequence[_Line], start: int, board: Board, notify: Notify) -> list[str]:
    columns, rows = board.size
    marks = _table(lines, start, rows, columns, "[#+.]")
    if rest := lines[start + rows :]:
        if not rest[0].text.startswith(("info:", "history:")):
            raise _damaged(rest[0], say("The puzzle ends above this line."))
        text = say("The notes and history from here on were left out.")
        notify(Report("history-left-out", text, rest[0].place))
    return [str(it) for it in board.size.squares() if marks[it.row][it.column] == "#"]
