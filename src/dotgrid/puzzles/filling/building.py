"""From a user's marks to a board to fill."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from dotgrid.errors import InputError, Notify
from dotgrid.grid import Labels, Size
from dotgrid.puzzles.filling.board import BLANK, BLANK_MARKS, DIGITS, Board
from dotgrid.puzzles.filling.rules import repeats
from dotgrid.puzzles.kind import Marks
from dotgrid.words import either, say


class Boards(NamedTuple):
    """Those that a kind allows."""

    box_by_side: Mapping[int, Size | None]

    @property
    def marks(self) -> Marks:
        sizes = tuple(Size(side, side) for side in self.box_by_side)
        return Marks("digits", DIGITS[: max(self.box_by_side)], BLANK_MARKS, sizes=sizes)

    def from_marks(self, marks: Labels, notify: Notify) -> Board:
        for fault in self.faults(marks):
            raise fault
        return self._drafted(marks)

    def misfit(self, size: Size) -> InputError | None:
        sizes = self.marks.sizes
        text = say("The grid is {size}. It must be {sizes}.", size=size, sizes=either(sizes))
        return None if size in sizes else InputError(text, code="wrong-size")

    def faults(self, marks: Labels) -> Iterator[InputError]:
        if misfit := self.misfit(Size.of(marks)):
            yield misfit
            return
        board = self._drafted(marks)
        for square, clue in board.clues.items():
            if clue not in tuple(board.digits):
                text = say(
                    '{square} holds "{mark}". Give it a digit from 1 to {last}, '
                    "or a dot for a blank.",
                    square=square,
                    mark=clue[:20],
                    last=board.digits[-1],
                )
                yield InputError(text, code="bad-mark", squares=[square])
        for clash in repeats(board, board.marks):
            yield InputError(clash.text, code="clues-clash", squares=clash.squares)

    def _drafted(self, marks: Labels) -> Board:
        rows = (
            tuple(BLANK if mark in ("", *BLANK_MARKS) else mark for mark in row) for row in marks
        )
        return Board(tuple(rows), self.box_by_side[len(marks)])
