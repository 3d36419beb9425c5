"""An answer to a LITS board, and whether there is none, one or several."""

from dotgrid.puzzles.lits.solve.search import Search
from dotgrid.puzzles.results import Tally
from dotgrid.puzzles.shading.board import Board, Shading
from dotgrid.system.deadline import Deadline, OutOfTimeError
from dotgrid.words import Text, say

_MOST_LISTED = 200
"""Past this many answers, counting them in bulk is likely to be quicker than finding each."""


class Solution(Tally[Shading]):
    def as_json(self, answer: Shading) -> object:
        return list(map(str, sorted(answer)))

    def in_lines(self, answer: Shading) -> list[Text]:
        return [say("Shade {squares}.", squares=answer)]


def solve(board: Board, time_limit: float, count: bool) -> Solution:
    """With `count`, go on past the second answer to the last."""
    deadline = Deadline(time_limit)
    answer, seen = None, 0
    try:
        deadline.check()
        search = Search(board, deadline)
        while (cells := search.answer(deadline)) is not None:
            answer = answer or search.frame.squares(cells)
            seen += 1
            if seen > 1 and not count:
                return Solution(answer, seen)
            if seen == _MOST_LISTED:
                from dotgrid.puzzles.lits.counting import count_answers

                if total := count_answers(board, deadline):
                    return Solution(answer, total, is_complete=True)
            search.forbid(cells)
    except OutOfTimeError:
        return Solution(answer, seen)
    return Solution(answer, seen, is_complete=True)
