"""A published Sudoku has one answer, so one with none or several was most likely miscopied."""

from collections.abc import Iterator

from dotgrid.errors import Report, doubt, unheard
from dotgrid.grid import Labels, Square
from dotgrid.puzzles.filling.board import Board
from dotgrid.puzzles.sudoku.cover import Choice, cover_of
from dotgrid.puzzles.sudoku.search import first_two
from dotgrid.puzzles.sudoku.sizes import BOARDS
from dotgrid.system.deadline import Deadline, OutOfTimeError
from dotgrid.words import either, joined, say

_SECONDS = 2
_MOST_NAMED = 8
"""With more suspects, it is as quick to compare the whole grid."""
_FEWEST_CLUES = {4: 4, 6: 8, 9: 17}
"""No puzzle with fewer has just one answer."""
TURN_IT = say(
    "Its boxes seem to be 2 wide and 3 tall, and dotgrid's are 3 wide and 2 tall. "
    "Type each of its columns as a row."
)


def has_tall_boxes(marks: Labels) -> bool:
    """Whether it is a 6 by 6 that has one answer when its columns are taken as rows."""
    turned = list(zip(*marks, strict=True))
    if len(turned) != 6 or any(BOARDS.faults(turned)):
        return False
    cover = cover_of(len(turned))
    return len(first_two(cover, cover.choices_in(BOARDS.from_marks(turned, unheard).marks))) == 1


def miscopied(board: Board) -> Report | None:
    copy = _Copy(board)
    try:
        found = len(first_two(copy.cover, copy.clues, copy.deadline))
    except OutOfTimeError:
        return None
    if found == 1:
        return None
    try:
        squares = copy.suspects(several=found > 1)
    except OutOfTimeError:
        squares = []
    if found:
        code = "several-answers"
        text = say("This puzzle has more than one answer, so a clue is likely missing or wrong.")
    else:
        code = "no-answer"
        text = say("This puzzle has no answer, so a clue is likely wrong or in the wrong square.")
    if has_tall_boxes(board.marks):
        advice, squares = TURN_IT, []
    elif squares:
        advice = say(
            "Compare it with the original, first at square {squares}.", squares=either(squares)
        )
    else:
        advice = say("Compare each row with the original.")
    return doubt(code, joined([text, advice]), squares=squares)


class _Copy:
    def __init__(self, board: Board) -> None:
        self.board, self.cover = board, cover_of(board.size.rows)
        self.clues = self.cover.choices_in(board.marks)
        self.deadline = Deadline(_SECONDS)

    def suspects(self, several: bool) -> list[Square]:
        """Where undoing one slip of the pen leaves a puzzle with one answer."""
        if len(self.clues) + 1 < _FEWEST_CLUES[self.cover.side]:
            return []
        odd = self._out_of_symmetry()
        squares = [square for square in odd if self._is_mendable(square, several)]
        if not squares:
            everywhere = self.board.size.squares()
            squares = [square for square in everywhere if self._is_mendable(square, several)]
        return squares if len(squares) <= _MOST_NAMED else []

    def _out_of_symmetry(self) -> list[Square]:
        """Most setters place clues alike under a half turn, and a slip may spoil that."""
        last, clues = self.board.size.last, self.board.clues
        odd = [
            square
            for square in self.board.size.squares()
            if (square in clues)
            != (Square(last.row - square.row, last.column - square.column) in clues)
        ]
        return odd if len(odd) <= 4 else []

    def _is_mendable(self, square: Square, several: bool) -> bool:
        others = [clue for clue in self.clues if self.cover.square(clue) != square]
        if square not in self.board.clues and not several:
            return False
        if not first_two(self.cover, others, self.deadline):
            return False
        return any(
            len(first_two(self.cover, [*others, meant], self.deadline)) == 1
            for meant in self._meant(square)
        )

    def _meant(self, square: Square) -> Iterator[Choice]:
        """Another digit there, or the same digit in a blank beside it."""
        yield from (self.cover.choice(square, digit) for digit in self.board.digits)
        if clue := self.board.clues.get(square):
            for beside in self.board.size.neighbours[square]:
                if beside not in self.board.clues:
                    yield self.cover.choice(beside, clue)
