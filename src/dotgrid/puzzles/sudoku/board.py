"""From a helper's marks to a Sudoku, with a word where it seems miscopied."""

from dotgrid.errors import InputError, Notify, unheard
from dotgrid.grid import Labels
from dotgrid.puzzles.filling.board import Board
from dotgrid.puzzles.sudoku.sizes import BOARDS


def from_marks(marks: Labels, notify: Notify) -> Board:
    """A board without exactly one answer opens, with a doubt."""
    try:
        board = BOARDS.from_marks(marks, notify)
    except InputError as fault:
        from dotgrid.puzzles.sudoku.miscopies import TURN_IT, has_tall_boxes

        if fault.code == "clues-clash" and has_tall_boxes(marks):
            text, squares = fault.report.text, fault.report.squares
            raise InputError(text, code=fault.code, mend=TURN_IT, squares=squares) from None
        raise
    if notify is not unheard:
        from dotgrid.puzzles.sudoku.miscopies import miscopied

        if doubt := miscopied(board):
            notify(doubt)
    return board
