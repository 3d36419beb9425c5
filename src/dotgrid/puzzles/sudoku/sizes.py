"""The sizes that are Sudoku, each with its box."""

from dotgrid.grid import Size
from dotgrid.puzzles.filling.building import Boards

BOXES = {4: Size(2, 2), 6: Size(3, 2), 9: Size(3, 3)}
BOARDS = Boards(BOXES)
