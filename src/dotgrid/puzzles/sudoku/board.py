"""The boards that are Sudoku."""

from dotgrid.errors import Notify, unheard
from dotgrid.grid import Labels, Size
from dotgrid.puzzles.filling.board import Board
from dotgrid.puzzles.filling.building import Boards

BOXES = {4: Size(2, 2), 6: Size(3, 2), 9: Size(3, 3)}
BOARDS = Boards(BOXES)


def from_marks(marks: Labels, notify: Notify) -> Board:
    """A board without exactly one answer opens, with a doubt."""
    board = BOARDS.from_marks(marks, notify)
    if notify is not unheard:
        from dotgrid.puzzles.sudoku.miscopies import miscopied

        if doubt := miscopied(board):
            notify(doubt)
    return board
