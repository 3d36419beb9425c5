"""A Sudoku in the file that puzz.link saves."""

from collections.abc import Sequence

from dotgrid.errors import InputError, Notify, Report
from dotgrid.grid import Size
from dotgrid.puzzles.filling.board import BLANK, Board, digits_in, filled
from dotgrid.puzzles.pzprv3 import lines_of, number_at, require_end, table_at
from dotgrid.puzzles.sudoku.board import from_marks
from dotgrid.puzzles.sudoku.sizes import BOARDS
from dotgrid.words import say

_HEAD_LINES = 3


def from_file(text: str, notify: Notify) -> tuple[Board, object, Sequence[str]]:
    """Its lines are the version, the kind, the side, the clues and the player's digits."""
    lines = lines_of(text, "sudoku")
    side = number_at(lines, _HEAD_LINES - 1)
    if misfit := BOARDS.misfit(Size(side, side)):
        raise misfit
    try:
        board = from_marks(table_at(lines, _HEAD_LINES, side, side, f"[.1-{side}]"), notify)
    except InputError as error:
        if squares := error.report.squares:
            error.place = lines[_HEAD_LINES + squares[0].row].place
        raise
    start = _HEAD_LINES + side
    if len(lines) == start:
        return board, None, ()
    # A square may have a sign for its tint, and candidates in brackets.
    cells = table_at(lines, start, side, side, rf"[-+=%.1-{side}](?:\[[0-9,]*\])?")
    require_end(lines[start + side :], notify)
    written = tuple(tuple(it[0] if it[0].isdigit() else BLANK for it in row) for row in cells)
    entries = {at: digit for at, digit in digits_in(written).items() if at not in board.clues}
    if len(entries) == len(board.blanks):
        return board, filled(board, entries), ()
    if entries:
        told = say("The grid is unfinished, so it was read as a game in progress.")
        notify(Report("grid-unfinished", told, lines[start].place))
    return board, None, [f"enter {square} {digit}" for square, digit in entries.items()]
