import pytest

from dotgrid import Game
from dotgrid.puzzles.flood.solve.solution import Solution
from tests.support.games import last_reply, replies
from tests.support.puzzles import make, published

STARTER = "flood-starter"
ROWS = ["AABB", "ACBB", "CCDD", "CDDD"]


@pytest.mark.parametrize(
    ("lines", "reply"),
    [
        ("c", "C. Gained 4. 7 of 16."),
        ("d", "D. Gained 0. 3 of 16."),
        ("c|d|b", "B. Solved in 3 moves, the minimum."),
        ("d|c|d|b", "B. Solved in 4 moves. The minimum is 3."),
        ("c, d", "C, D. Gained 9. 12 of 16."),
        ("a", "Your region is already A. Choose another letter."),
        ("c z", "The board has no Z. It has A, B, C, D."),
        ("c d b|a", "The board is covered. You can undo or restart."),
        ("row 2", "Row 2: A, C, B, B. Yours: A2."),
        ("c|row 2", "Row 2: C, C, B, B. Yours: A2, B2."),
        ("c|column a", "Column A: all yours, C."),
        ("names compact|row 3", "Row 3: CCDD."),
        ("names words|b2", "Bravo 2: Charlie, touches your region."),
        ("c|b2", "B2: C, yours."),
        ("around a4", "Up, A3: C, touches your region.\nRight, B4: D."),
        (
            "region",
            "Your region: A, 3 squares: A1, B1, A2.\nTouched by B: C1.\nTouched by C: B2, A3.",
        ),
        (
            "region c1",
            "Area B, 4 squares: C1, D1, C2, D2. It touches your region.\n"
            "Touched by C: B2.\nTouched by D: C3, D3.",
        ),
        ("find d", "D, 5 squares: C3, D3, B4 to D4."),
        ("c|find c", "C: none outside your region. Your region is C."),
        ("c|options", "B: gains 4. D: gains 5."),
        ("c|status", "Your region: C, 7 of 16. 1 move made."),
        ("c|d|log", "Start: A, size 3.\nMove 1: C, size 7.\nMove 2: D, size 12."),
    ],
)
def test_replies(lines, reply):
    assert last_reply(STARTER, *lines.split("|")) == reply


def test_the_limit_is_counted_down_and_kept():
    assert replies(make("flood", ROWS, limit="3"), "d", "c", "d", "b") == [
        "D. Gained 0. 3 of 16. 2 moves left.",
        "C. Gained 4. 7 of 16. 1 move left.",
        "D. Gained 5. 12 of 16. 0 moves left.",
        "The limit is 3 moves. You can undo or restart.",
    ]


def test_an_unproved_route_is_not_called_the_minimum(monkeypatch):
    unproved = Solution(answer=("any",) * 4, lower_bound=2)
    monkeypatch.setattr("dotgrid.puzzles.flood.solver.solve", lambda *arguments: unproved)
    assert (
        last_reply(STARTER, "c d", "b") == "B. Solved in 3 moves. The minimum is between 2 and 3."
    )


def test_a_board_of_one_letter_starts_solved():
    assert "Solved in 0 moves." in Game(make("flood", ["AA"])).greeting


def test_hints_lead_back_under_the_limit_and_on_to_the_finish():
    game = Game(make("flood", ROWS, limit="3"))
    game.send("d c")
    assert "move 1, D" in [game.send("hint") for _ in range(3)][-1]
    said = [game.send("hint play") for _ in range(5)]
    assert [reply.startswith("Undid") for reply in said] == [True, True, False, False, False]
    assert game.verdict.status == "solved"


def test_hints_take_the_published_minimum():
    for puzzle in list(published("flood"))[:3]:
        assert "the minimum" in last_reply(puzzle, *["hint play"] * len(puzzle.answer))
