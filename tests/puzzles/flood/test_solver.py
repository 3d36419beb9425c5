import math
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dotgrid.puzzles.flood.rules import check
from dotgrid.puzzles.flood.solve import counting, search
from dotgrid.puzzles.flood.solver import solve
from dotgrid.system import deadline
from dotgrid.words import plain
from tests.support.floods import board_of, random_board, shortest_routes, small_boards
from tests.support.outside import corpus

STARTER = ["AABB", "ACBB", "CCDD", "CDDD"]


def solves(board, solution):
    return check(board, solution.answer).status == "solved"


def test_the_starter_has_four_routes_of_three_moves():
    solution = solve(board_of(STARTER), 10, True)
    assert "".join(move.letter for move in solution.answer) in ("BCD", "BDC", "CBD", "CDB")
    assert list(map(plain, solution.describe(counted=True)))[1:] == [
        "This is the minimum, proved.",
        "4 shortest routes.",
    ]


def test_a_covered_board_needs_no_move():
    solution = solve(board_of(["AA", "AA"]), 0, True)
    assert (solution.answer, solution.proved, solution.total) == ((), True, 1)
    assert solution.details()["answer"] == []


@settings(max_examples=300)
@given(small_boards())
def test_the_minimum_and_the_count_are_those_of_brute_force(board):
    solution = solve(board, math.inf, True)
    assert solves(board, solution)
    assert solution.proved
    assert (len(solution.answer), solution.total) == shortest_routes(board)


@pytest.mark.parametrize("seed", range(25))
def test_with_little_memory_the_proof_and_the_count_are_the_same(seed, monkeypatch):
    board = random_board(8, 8, 5, seed)
    roomy = solve(board, math.inf, True)
    monkeypatch.setattr(search, "most_games", lambda patches: 2)
    monkeypatch.setattr(counting, "most_games", lambda patches: 8)
    cramped = solve(board, math.inf, True)
    assert solves(board, cramped)
    assert (cramped.proved, cramped.lower_bound) == (True, roomy.lower_bound)
    assert cramped.total == roomy.total


@pytest.mark.parametrize("seed", range(6))
def test_whenever_the_time_runs_out_the_claims_are_true(seed, monkeypatch):
    board = random_board(10, 10, 6, seed)
    whole = solve(board, math.inf, True)
    outcomes = Counter()
    for looks in (int(1.8**power) for power in range(19)):
        clock = iter([0.0] * (1 + looks))
        monkeypatch.setattr(deadline, "monotonic", lambda clock=clock: next(clock, 1e12))
        cut = solve(board, 1e9, True)
        assert solves(board, cut)
        assert cut.lower_bound <= whole.lower_bound <= len(cut.answer)
        assert cut.total in (None, whole.total)
        outcomes[cut.proved, cut.total is not None] += 1
    assert outcomes[False, False] and outcomes[True, True]


@given(small_boards(), st.integers(0, 8))
def test_a_limit_under_the_minimum_is_proved_impossible(board, limit):
    minimum, routes = shortest_routes(board)
    solution = solve(board_of(board.marks, limit), math.inf, True)
    assert solution.impossible == (solution.answer is None) == (limit < minimum)
    assert solution.total == (0 if limit < minimum else routes)


def test_a_limit_that_was_not_met_in_time_is_not_called_impossible():
    board = random_board(14, 14, 6, seed=1)
    solution = solve(board_of(board.marks, solve(board, 10, False).lower_bound), 0, False)
    assert (solution.answer, solution.impossible, solution.proved) == (None, False, False)
    assert "none was ruled out" in plain(solution.describe(counted=False)[0])


@pytest.mark.parametrize("size", [(100, 100), (100, 1), (1, 100)])
@pytest.mark.parametrize("letters", [2, 26])
@pytest.mark.parametrize("seconds", [0, 0.2])
def test_the_largest_boards_get_a_legal_route(size, letters, seconds):
    board = random_board(*size, letters, seed=0)
    solution = solve(board, seconds, True)
    assert solves(board, solution)
    assert solution.lower_bound <= len(solution.answer)


def test_a_search_cut_short_says_so():
    solution = solve(random_board(30, 30, 6, seed=0), 0, True)
    assert (solution.details()["proved"], solution.total) == (False, None)
    _, proof, count = list(map(plain, solution.describe(counted=True)))
    assert proof.startswith("Not proved")
    assert "cut short" in count


def test_published_minimums_are_found_and_proved():
    # scripts/bench proves them all.
    for record in Random(0).sample(corpus("flood"), 150):
        board = board_of(record["rows"])
        solution = solve(board, math.inf, False)
        assert solves(board, solution)
        assert len(solution.answer) == solution.lower_bound == record["minimum"], record["id"]
