"""A LITS in the file that puzz.link saves."""

from collections.abc import Sequence

from dotgrid.errors import InputError, Notify, Report, unheard
from dotgrid.grid import MAX_SIDE, Size, Square
from dotgrid.puzzles.lits.board import from_marks
from dotgrid.puzzles.lits.links import from_borders
from dotgrid.puzzles.pzprv3 import Reader, damaged
from dotgrid.puzzles.shading.board import Board
from dotgrid.words import say


def from_file(text: str, notify: Notify) -> tuple[Board, object, Sequence[str]]:
    """Its lines are the version, the kind, rows, columns, the regions and the marks."""
    reader = Reader(text, "lits")
    size = _size(reader)
    board = _labelled(reader, size) if reader.version == "pzprv3" else _bordered(reader, size)
    place = reader.place
    marks = reader.players_marks(size, "[#+.]", notify)
    shaded = [square for square, mark in marks.items() if mark == "#"]
    if not shaded:
        return board, None, ()
    if len(shaded) >= board.quota * len(board.regions):
        return board, frozenset(shaded), ()
    told = say("The shading is unfinished, so it was read as a game in progress.")
    notify(Report("shading-unfinished", told, place))
    return board, None, [f"shade {' '.join(map(str, shaded))}"]


def _size(reader: Reader) -> Size:
    place = reader.place
    rows, columns = reader.number(), reader.number()
    if max(rows, columns) > MAX_SIDE:
        fault = say(
            "The grid has {columns} columns and {rows} rows, and the limit is {most} by {most}. "
            "Use a smaller one.",
            columns=columns,
            rows=rows,
            most=MAX_SIDE,
        )
        raise InputError(fault, place, code="grid-too-large")
    return Size(columns, rows)


def _bordered(reader: Reader, size: Size) -> Board:
    """A block for the borders between left and right neighbours, then one for upper and lower."""
    borders = set()
    for down, across in ((0, 1), (1, 0)):
        table = reader.table(Size(size.columns - across, size.rows - down), "[01]")
        borders |= {
            (Square(row, column), Square(row + down, column + across))
            for row, cells in enumerate(table)
            for column, cell in enumerate(cells)
            if cell == "1"
        }
    return from_borders(size, borders)


def _labelled(reader: Reader, size: Size) -> Board:
    """The number of regions, then each square's."""
    place, regions = reader.place, reader.number()
    with reader.placing_squares():
        labels = reader.table(size, r"[0-9]+|[@#]")
        # The labels are the program's, not a helper's, so their new letters are no news.
        board = from_marks(labels, unheard)
    if (found := len({label for row in labels for label in row if label.isdigit()})) != regions:
        fault = say("This line says {n} regions, and the grid has {found}.", n=regions, found=found)
        raise damaged(place, fault)
    return board
