"""A key claims only what was proved."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dotgrid
from dotgrid.puzzles.flood.solve.greedy import completed
from dotgrid.puzzles.flood.solve.patches import outside
from tests.support.floods import random_board, shortest_routes, small_boards
from tests.support.puzzles import make, published

WINDING = ["ABCB"]


def key(puzzle, time_limit=10):
    return " ".join(dotgrid.show(puzzle, key=True, time_limit=time_limit).split())


def test_a_puzzle_with_no_answer_gets_the_proved_minimum():
    assert "3 moves: B, C, B. This is the minimum: a complete search" in key(make("flood", WINDING))


def test_with_no_search_only_the_count_of_letters_proves_a_minimum():
    assert "This is the minimum: outside the starting region" in key("flood-starter", 0)
    unproved = key(make("flood", WINDING, "B C B"), 0)
    assert "minimum" not in unproved
    assert "A shorter route may exist. None takes fewer than 2 moves." in unproved


def test_a_longer_given_answer_stands_beside_the_shorter_one():
    text = key(make("flood", WINDING, "C B C B"))
    assert "4 moves: C, B, C, B. A shorter route takes 3 moves, which a complete search" in text


def test_a_search_that_ran_out_of_time_claims_no_minimum():
    text = key(make("flood", list(map("".join, random_board(40, 40, 8, 0).marks))), 0.01)
    assert "minimum" not in text
    assert "A shorter route may exist" in text


@given(small_boards().filter(lambda board: board.start.border), st.sampled_from([0, 1e-9, 10]))
def test_every_claim_agrees_with_brute_force(board, time_limit):
    route, (minimum, _) = completed(outside(board, board.start)), shortest_routes(board)
    text = key(make("flood", list(map("".join, board.marks)), " ".join(route)), time_limit)
    if bound := re.search(r"None takes fewer than (\d+)", text):
        assert int(bound[1]) <= minimum
        assert time_limit < 10
    elif "This is the minimum" in text:
        assert len(route) == minimum
    else:
        assert f"A shorter route takes {minimum} move" in text


@pytest.mark.parametrize("rows", [["AB" * 10], ["ABCABC", "BCABCA", "CABCAB"] * 2, None])
def test_the_log_has_a_row_for_every_move_of_the_target(rows):
    for puzzle in [make("flood", rows)] if rows else list(published("flood"))[::50]:
        text = dotgrid.show(puzzle)
        assert len(re.findall(r"^\d+ +_", text, re.M)) >= int(re.search(r"Target: (\d+)", text)[1])


def test_a_limit_that_cannot_be_met_stops_the_export_by_name(tmp_path):
    with pytest.raises(dotgrid.NotSolvedError, match='"Tight" has no answer'):
        dotgrid.export("flood-starter", make("flood", WINDING, title="Tight", limit="2"))
    assert not (tmp_path / "output").exists()
