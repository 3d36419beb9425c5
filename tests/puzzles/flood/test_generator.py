from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dotgrid.errors import InputError
from dotgrid.grid import ALPHABET, Size
from dotgrid.puzzles.flood.generator import generate
from dotgrid.puzzles.flood.solver import solve
from dotgrid.puzzles.wish import Wish


def test_the_default_is_the_kits_board():
    board = generate(Wish(), Random(0))
    assert (board.size, board.letters, board.limit) == (Size(4, 4), tuple("ABCD"), None)


@given(st.integers(1, 30), st.integers(2, 30), st.integers(2, 26), st.integers())
def test_every_letter_is_used_and_the_board_is_not_covered(columns, rows, letters, seed):
    size, letters = Size(columns, rows), min(letters, columns * rows)
    board = generate(Wish(size, letters=letters), Random(seed))
    assert (board.size, board.letters) == (size, tuple(ALPHABET[:letters]))
    assert board.start.border


@pytest.mark.parametrize("side", [4, 8])
def test_harder_boards_need_more_moves(side):
    def minimum(difficulty, seed):
        board = generate(Wish(Size(side, side), difficulty), Random(seed))
        return solve(board, 60, False).lower_bound

    grades = [[minimum(level, seed) for level in ("easy", "medium", "hard")] for seed in range(12)]
    assert all(easy <= medium <= hard for easy, medium, hard in grades)
    easy, medium, hard = map(sum, zip(*grades, strict=True))
    assert easy < medium < hard


def test_the_largest_board_takes_a_difficulty():
    assert generate(Wish(Size(100, 100), "hard"), Random(0)).size == Size(100, 100)


@pytest.mark.parametrize(
    ("wish", "message"),
    [
        (Wish(Size(1, 1)), "--size: One square"),
        (Wish(letters=1), "--letters: Ask for 2 to 26"),
        (Wish(Size(9, 9), letters=27), "--letters: Ask for 2 to 26"),
        (Wish(Size(2, 2), letters=5), "room for only 4 letters"),
    ],
)
def test_a_request_that_cannot_be_met_says_so(wish, message):
    with pytest.raises(InputError, match=message):
        generate(wish, Random(0))
