import signal
from threading import Timer

import pytest

from dotgrid.puzzles.lits import counting
from dotgrid.puzzles.lits.counting import count_answers
from dotgrid.puzzles.lits.rules import check
from dotgrid.puzzles.lits.solver import Solution, solve
from dotgrid.system.deadline import NEVER
from dotgrid.words import plain
from tests.puzzles.lits.brute_force import STARTER, all_answers, board_of, small_board, tiled
from tests.support.puzzles import published

FOREVER = float("inf")


@pytest.mark.parametrize("seed", range(150))
def test_it_agrees_with_brute_force(seed):
    board = small_board(seed)
    answers = all_answers(board)
    for count in (False, True):
        solution = solve(board, FOREVER, count)
        assert solution.solutions == ("none", "one", "several")[min(len(answers), 2)]
        assert solution.answer in (answers or [None])
    assert solution.total == count_answers(board, NEVER) == len(answers)


@pytest.mark.parametrize(("fields", "total"), [({}, 450), ({"walls": "B2/B3"}, 334)])
def test_the_starter_is_counted(fields, total):
    assert solve(board_of(STARTER, **fields), FOREVER, count=True).total == total


def test_counting_in_bulk_and_one_by_one_agree(monkeypatch):
    board = board_of(["AAABBB", "AAABBB", "CCDDEE", "CCDDEE", "CCDDEE", "CCDDEE"])
    in_bulk = count_answers(board, NEVER)
    monkeypatch.setattr(counting, "_MOST_BYTES", 0)
    assert count_answers(board, NEVER) is None
    assert solve(board, FOREVER, count=True).total == in_bulk > 200


def test_every_published_answer_is_found_and_proved_alone():
    for puzzle in published("lits"):
        found = solve(puzzle.board, FOREVER, count=False)
        assert (found.answer, found.solutions) == (puzzle.answer, "one")


def test_no_time_allows_no_search():
    assert solve(board_of(STARTER), 0, count=True) == Solution(None, is_complete=False)


@pytest.mark.parametrize("columns", [100, 50])
def test_giant_regions_are_solved(columns):
    board = tiled(100, columns, 100)
    solution = solve(board, FOREVER, count=False)
    assert solution.solutions == "several"
    assert check(board, solution.answer).status == "solved"


def test_giant_regions_that_cannot_all_meet_are_proved_to_have_no_answer():
    assert solve(tiled(60, 20, 20), FOREVER, count=False).impossible


@pytest.mark.parametrize("rows", [["AAAAABBBBB"] * 6, ["AAAAAAA"] * 4 + ["BBBCCCC"] * 2])
def test_large_regions_lose_no_answer(rows, monkeypatch):
    monkeypatch.setattr(counting, "_MOST_BYTES", 0)
    board = board_of(rows)
    listed = solve(board, FOREVER, count=True).total
    monkeypatch.undo()
    assert listed == count_answers(board, NEVER) > 0


def test_a_search_that_is_stopped_claims_nothing():
    assert solve(tiled(100, 5, 5), 0.5, count=False) == Solution(None, is_complete=False)


def test_a_count_that_is_stopped_gives_no_total():
    solution = solve(tiled(15, 3, 3), 2, count=True)
    assert (solution.solutions, solution.total) == ("several", None)
    assert "cut the count short" in plain(solution.describe(counted=True)[-1])


def test_ctrl_c_stops_a_search_with_no_limit():
    board = tiled(100, 5, 5)
    with pytest.raises(KeyboardInterrupt):
        Timer(0.5, signal.raise_signal, [signal.SIGINT]).start()
        solve(board, FOREVER, count=False)
