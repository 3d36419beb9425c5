import pytest

from dotgrid.grid import Square
from dotgrid.puzzles.lits.solver import Solution
from dotgrid.words import plain

PIECE = frozenset(Square(0, column) for column in range(4))
SHADE = "Shade A1, B1, C1, D1."


@pytest.mark.parametrize(
    ("solution", "counted", "lines"),
    [
        (Solution(None, is_complete=True), True, ["This puzzle has no answer."]),
        (Solution(PIECE, 1, is_complete=True), True, [SHADE, "This is the only answer."]),
        (Solution(PIECE, 2), False, [SHADE, "There are other answers too."]),
        (Solution(PIECE, 450, is_complete=True), True, [SHADE, "There are 450 answers in all."]),
        (
            Solution(PIECE, 1),
            True,
            [
                SHADE,
                "Time ran out before it was known whether there are other answers.",
                "The time limit cut the count short, at 1 answer or more.",
            ],
        ),
        (
            Solution(None),
            False,
            ["No answer was found in the time allowed, though there may be one."],
        ),
    ],
)
def test_it_says_only_what_was_proved(solution, counted, lines):
    assert list(map(plain, solution.describe(counted=counted))) == lines


def test_the_json_fields():
    squares = ["A1", "B1", "C1", "D1"]
    one, none = Solution(PIECE, 1, is_complete=True), Solution(None, is_complete=True)
    assert one.details() == {"answer": squares, "solutions": "one"}
    assert none.details() == {"answer": None, "solutions": "none"}
