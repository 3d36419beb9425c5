import pytest

import dotgrid
from tests.support.command import run
from tests.support.sudokus import made


@pytest.mark.parametrize(("size", "difficulty"), [(4, "easy"), (6, "medium"), (6, "hard")])
def test_a_small_puzzle_has_one_answer(size, difficulty):
    puzzles = made(size, difficulty, 3)
    assert {puzzle.board.size for puzzle in puzzles} == {(size, size)}
    assert [found.count for found in dotgrid.solve(*puzzles, count=True)] == [1, 1, 1]


def test_a_seed_gives_the_same_puzzle_in_another_process():
    def printed(hashes):
        asked = ("new", "sudoku", "--difficulty", "hard", "--seed", "3")
        return run(*asked, env={"PYTHONHASHSEED": hashes}).stdout

    (puzzle,) = dotgrid.parse(first := printed("1")).puzzles
    assert first == printed("2")
    assert not puzzle.doubts


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"size": 5}, "4 by 4, 6 by 6 or 9 by 9"),
        ({"size": 4, "difficulty": "hard"}, "is easy"),
        ({"letters": 3}, "letters"),
    ],
)
def test_what_cannot_be_made(options, words):
    with pytest.raises(dotgrid.InputError, match=words):
        dotgrid.new("sudoku", **options)
