"""A LITS in the file that puzz.link saves."""

from collections.abc import Sequence

from dotgrid.errors import InputError, Notify, Report, unheard
from dotgrid.grid import MAX_SIDE, Size, Square
from dotgrid.puzzles.lits import KIND
from dotgrid.puzzles.lits.board import from_marks
from dotgrid.puzzles.lits.links import from_borders
from dotgrid.puzzles.pzprv3 import Line, damaged, lines_of, number_at, require_end, table_at
from dotgrid.puzzles.shading.board import Board
from dotgrid.words import say

_HEAD_LINES = 4


def from_file(text: str, notify: Notify) -> tuple[Board, object, Sequence[str]]:
    """Its lines are the version, the kind, rows, columns, the regions and the marks."""
    lines = lines_of(text, "lits")
    rows, columns = number_at(lines, 2), number_at(lines, 3)
    if max(rows, columns) > MAX_SIDE:
        fault = say(
            "The grid has {columns} columns and {rows} rows, and the limit is {most} by {most}. "
            "Use a smaller one.",
            columns=columns,
            rows=rows,
            most=MAX_SIDE,
        )
        raise InputError(fault, lines[2].place, code="grid-too-large")
    read_regions = _labelled if lines[0].text.lower() == "pzprv3" else _bordered
    board, start = read_regions(lines, Size(columns, rows))
    shaded = _shaded(lines, start, board, notify) if len(lines) > start else []
    if len(shaded) >= board.quota * len(board.regions):
        return board, KIND.parse_answer(board, " ".join(shaded)), ()
    if shaded:
        told = say("The shading is unfinished, so it was read as a game in progress.")
        notify(Report("shading-unfinished", told, lines[start].place))
    return board, None, [f"shade {' '.join(shaded)}"] if shaded else ()


def _bordered(lines: Sequence[Line], size: Size) -> tuple[Board, int]:
    """A block for the borders between left and right neighbours, then one for upper and lower."""
    borders, start = set(), _HEAD_LINES
    for down, across in ((0, 1), (1, 0)):
        rows = size.rows - down if size.columns > across else 0
        for row, cells in enumerate(table_at(lines, start, rows, size.columns - across, "[01]")):
            borders |= {
                (Square(row, column), Square(row + down, column + across))
                for column, cell in enumerate(cells)
                if cell == "1"
            }
        start += rows
    return from_borders(size, borders), start


def _labelled(lines: Sequence[Line], size: Size) -> tuple[Board, int]:
    """The number of regions, then each square's. Also gives the line after them."""
    regions, start = number_at(lines, _HEAD_LINES), _HEAD_LINES + 1
    labels = table_at(lines, start, size.rows, size.columns, r"[0-9]+|[@#]")
    try:
        # The labels are the program's, not a helper's, so their new letters are no news.
        board = from_marks(labels, unheard)
    except InputError as error:
        if squares := error.report.squares:
            error.place = lines[start + squares[0].row].place
        raise
    if (found := len({label for row in labels for label in row if label.isdigit()})) != regions:
        fault = say("This line says {n} regions, and the grid has {found}.", n=regions, found=found)
        raise damaged(lines[4], fault)
    return board, start + size.rows


def _shaded(lines: Sequence[Line], start: int, board: Board, notify: Notify) -> list[str]:
    columns, rows = board.size
    marks = table_at(lines, start, rows, columns, "[#+.]")
    require_end(lines[start + rows :], notify)
    return [str(it) for it in board.size.squares() if marks[it.row][it.column] == "#"]
