from itertools import product
from random import Random

import pytest

from dotgrid.errors import InputError
from dotgrid.grid import Size
from dotgrid.puzzles.lits.generator import generate
from dotgrid.puzzles.lits.solver import solve
from dotgrid.puzzles.wish import Wish
from tests.puzzles.lits import by_hand
from tests.puzzles.lits.brute_force import all_answers, board_of


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
@pytest.mark.parametrize("size", [Size(5, 5), Size(8, 6), Size(5, 12), Size(12, 12)], ids=str)
def test_a_puzzle_has_one_answer_and_small_regions(size, difficulty):
    board = generate(Wish(size, difficulty), Random(1))
    solution = solve(board, float("inf"), count=False)
    assert solution.solutions == "one"
    assert (board.size, board.holes) == (size, frozenset())
    assert max(len(region.squares) for region in board.regions) <= 12
    assert board_of(list(map("".join, board.marks))) == board


@pytest.mark.parametrize("grade", by_hand.GRADES)
@pytest.mark.parametrize(("size", "seed"), [*product([Size(6, 6), Size(7, 5)], range(4))], ids=str)
def test_the_steps_of_its_grade_finish_it_and_those_below_get_stuck(size, seed, grade):
    board = generate(Wish(size, grade), Random(seed))
    answer, solver = solve(board, float("inf"), count=False).answer, by_hand.Solver(board)
    assert solver.shades(grade) == answer
    for below in by_hand.GRADES[: by_hand.GRADES.index(grade)]:
        assert len(answer - solver.shades(below)) >= min(10, len(board.regions))


def test_brute_force_agrees_that_there_is_one_answer():
    for seed in range(5):
        assert len(all_answers(generate(Wish(Size(5, 5), "medium"), Random(seed)))) == 1


def test_a_seed_gives_the_same_puzzle_and_another_seed_another():
    first, again, other = (generate(Wish(), Random(seed)) for seed in (7, 7, 8))
    assert first == again != other
    assert first.size == Size(6, 6)


@pytest.mark.parametrize(
    ("wish", "words"),
    [
        (Wish(letters=4), "Leave out --letters"),
        (Wish(Size(1, 1)), "No easy LITS puzzle of 1 by 1"),
        (Wish(Size(3, 3)), "both sides 5 or more"),
        (Wish(Size(4, 3), "hard"), "No hard LITS puzzle of 4 by 3"),
        (Wish(Size(26, 5)), "at most 25 squares a side"),
    ],
)
def test_a_request_that_cannot_be_met_says_so(wish, words):
    with pytest.raises(InputError, match=words):
        generate(wish, Random(0))
