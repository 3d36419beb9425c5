from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dotgrid.puzzles.flood import hints
from dotgrid.puzzles.flood.hints import Hinter
from dotgrid.puzzles.flood.route import route_of
from dotgrid.puzzles.flood.rules import check
from dotgrid.puzzles.flood.solver import solve
from dotgrid.puzzles.playing import UNDO
from dotgrid.words import plain
from tests.support.floods import board_of, random_board, shortest_routes, small_boards
from tests.support.outside import corpus


def told(hint):
    return [*map(plain, hint[:3]), str(hint.step or "")]


def follow(board, played=""):
    """The moves that stand once the hints have nothing more to give."""
    hinter = Hinter(board)
    for _ in range(2000):
        hint = hinter.hint(route_of(played))
        assert "solved" not in " ".join(told(hint)).lower()
        if not hint.step:
            return played
        played = played[:-1] if hint.step == UNDO else played + str(hint.step)
    pytest.fail("The hints went round in circles")


def wander(board, moves, seed):
    random, position, played = Random(seed), board.start, ""
    while position.border and len(played) < moves:
        played += random.choice([letter for letter in board.letters if letter != position.letter])
        position = board.after(position, played[-1])
    return played


def solves(board, played):
    return check(board, route_of(played)).status == "solved"


@pytest.fixture
def unhurried(monkeypatch):
    """A busy test machine must not cut a search short."""
    monkeypatch.setattr(hints, "SECONDS_FOR_A_ROUTE", 60)
    monkeypatch.setattr(hints, "SECONDS_TO_TEST_A_MOVE", 60)


def test_each_asking_tells_more():
    hinter = Hinter(board_of(["ABCB"]))
    assert told(hinter.hint(route_of(""))) == [
        "Look at square B1, beside your region.",
        "Its letter gains 1 and opens the way to C1. At best, 3 moves to go.",
        "Play B.",
        "B",
    ]
    assert plain(hinter.hint(route_of("B")).why).startswith("One move takes all of its letter.")
    assert plain(hinter.hint(route_of("BC")).why) == "Its letter covers the rest of the board."


@settings(max_examples=150)
@given(small_boards(), st.integers(0, 5), st.integers())
def test_hints_finish_in_the_fewest_moves_from_any_position(unhurried, board, moves, seed):
    played = wander(board, moves, seed)
    finished = follow(board, played)
    assert solves(board, finished)
    assert len(finished) == len(played) + shortest_routes(board, played)[0]


@settings(max_examples=150)
@given(small_boards(), st.integers(0, 2), st.integers(0, 9), st.integers())
def test_hints_take_back_only_what_the_limit_requires(unhurried, board, slack, moves, seed):
    limit = shortest_routes(board)[0] + slack
    board, played = board_of(board.marks, limit), wander(board, moves, seed)
    kept = max(
        length
        for length in range(len(played) + 1)
        if length + shortest_routes(board, played[:length])[0] <= limit
    )
    finished = follow(board, played)
    assert solves(board, finished)
    assert finished.startswith(played[:kept])
    if kept < len(played):
        move = plain(Hinter(board).hint(route_of(played)).move)
        assert move.endswith(f"back move {kept + 1}, {played[kept]}.")


def test_a_wrong_turn_is_named():
    assert told(Hinter(board_of(["ABCB"], limit=3)).hint(route_of("CB"))) == [
        "The limit of 3 moves cannot be met from here.",
        "It could still be met before move 1, C.",
        "Undo now, 2 times in all, to take back move 1, C.",
        "undo",
    ]


def test_a_limit_that_no_route_meets_is_told_and_no_move_is_blamed():
    hint = Hinter(board_of(["ABCB"], limit=2)).hint(route_of("C"))
    assert plain(hint.where) == "No route meets the limit of 2 moves. The board needs at least 3."
    assert hint.step is None


def test_with_no_time_to_prove_hints_claim_less_and_still_meet_the_limit(monkeypatch):
    monkeypatch.setattr(hints, "SECONDS_FOR_A_ROUTE", 0)
    monkeypatch.setattr(hints, "SECONDS_TO_TEST_A_MOVE", 0)
    board = random_board(14, 14, 6, seed=3)
    assert "perhaps fewer" in plain(Hinter(board).hint(route_of("")).why)
    board = board_of(board.marks, solve(board, 60, False).lower_bound)
    assert solves(board, follow(board, wander(board, 9, seed=0)))


def test_an_unproved_plan_is_searched_again_as_the_board_shrinks(monkeypatch):
    monkeypatch.setattr(hints, "SECONDS_FOR_A_ROUTE", 0)
    board = random_board(14, 14, 6, seed=3)
    hinter = Hinter(board)
    first = hinter.hint(route_of(""))
    monkeypatch.setattr(hints, "SECONDS_FOR_A_ROUTE", 60)
    played, reasons = str(first.step), [plain(first.why)]
    while (hint := hinter.hint(route_of(played))).step:
        played += str(hint.step)
        reasons.append(plain(hint.why))
    assert "perhaps fewer" in reasons[0]
    assert "At best" in reasons[len(reasons) // 2]


def test_hints_take_the_minimum_on_published_boards(unhurried):
    for record in corpus("flood")[:25]:
        assert len(follow(board_of(record["rows"]))) == record["minimum"]
