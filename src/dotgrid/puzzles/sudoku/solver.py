"""The answer to a Sudoku, and whether there is none, one or several."""

from dotgrid.puzzles.filling.board import Board, Filling
from dotgrid.puzzles.results import Tally
from dotgrid.puzzles.sudoku.cover import cover_of
from dotgrid.puzzles.sudoku.search import answers
from dotgrid.system.deadline import Deadline, OutOfTimeError
from dotgrid.words import Text, say


class Solution(Tally[Filling]):
    def as_json(self, answer: Filling) -> object:
        return list(map(list, answer))

    def in_lines(self, answer: Filling) -> list[Text]:
        rows = enumerate(answer, start=1)
        return [say("Row {row}: {digits}.", row=row, digits=digits) for row, digits in rows]


def solve(board: Board, time_limit: float, count: bool) -> Solution:
    """With `count`, go on past the second answer to the last."""
    cover = cover_of(board.size.rows)
    answer, seen = None, 0
    try:
        for state in answers(cover, cover.choices_in(board.marks), Deadline(time_limit)):
            answer = answer or cover.filling(cover.answer_in(state))
            seen += 1
            if seen > 1 and not count:
                return Solution(answer, seen)
    except OutOfTimeError:
        return Solution(answer, seen)
    return Solution(answer, seen, is_complete=True)
