"""A Sudoku in the file that puzz.link saves."""

from collections.abc import Sequence

from dotgrid.errors import Notify, Report
from dotgrid.grid import Size
from dotgrid.puzzles.filling.board import Board, filled
from dotgrid.puzzles.pzprv3 import Reader
from dotgrid.puzzles.sudoku.board import from_marks
from dotgrid.puzzles.sudoku.sizes import BOARDS
from dotgrid.words import say


def from_file(text: str, notify: Notify) -> tuple[Board, object, Sequence[str]]:
    """Its lines are the version, the kind, the side, the clues and the player's digits."""
    reader = Reader(text, "sudoku")
    side = reader.number()
    size = Size(side, side)
    if misfit := BOARDS.misfit(size):
        raise misfit
    with reader.placing_squares():
        board = from_marks(reader.table(size, f"[.1-{side}]"), notify)
    place = reader.place
    # A square may have a sign for its tint, and candidates in brackets.
    marks = reader.players_marks(size, rf"[-+=%.1-{side}](?:\[[0-9,]*\])?", notify)
    if not marks:
        return board, None, ()
    entries = {at: marks[at][0] for at in board.blanks if marks[at][0].isdigit()}
    if len(entries) == len(board.blanks):
        return board, filled(board, entries), ()
    if entries:
        told = say("The grid is unfinished, so it was read as a game in progress.")
        notify(Report("grid-unfinished", told, place))
    return board, None, [f"enter {square} {digit}" for square, digit in entries.items()]
