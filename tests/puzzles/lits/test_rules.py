from itertools import combinations, product

import pytest

import dotgrid
from dotgrid.puzzles.lits.rules import check
from dotgrid.puzzles.lits.sheets import EXAMPLES
from tests.support.puzzles import make, published

STARTER = ["AAABB"] * 5


def problems(puzzle, answer):
    found = dotgrid.check(puzzle, answer).problems
    return {problem.rule: " ".join(map(str, problem.squares)) for problem in found}


@pytest.mark.parametrize(
    ("answer", "rules", "status"),
    [
        ("B1 B2 B3 C3 D2 D3 D4 D5", "", "solved"),
        ("B1 B2 B3 C3", "too-few", "unfinished"),
        ("C1 C2 C3 C4 D2 D3 D4 D5", "block same-shape", "broken"),
        ("C1 C2 C3 B3 D3 E3 E4 E5", "same-shape", "broken"),
        ("A1 A2 A3 A4 E2 E3 E4 E5", "disconnected", "broken"),
        ("B1 B2 C1 C2 D2 E2 E3 E4", "block", "broken"),
        ("A1 A2 C3 C4 D4 E4 E3 E2", "split-piece disconnected", "broken"),
        ("A1 B1 B2 B3 C3 D3 D2 D1", "too-many too-few", "broken"),
        ("B1 B2 B3 C3 D1 D2 E2 D3", "", "solved"),
        ("A1 E5", "too-few disconnected", "unfinished"),
        ("", "too-few", "unfinished"),
    ],
)
def test_answers_to_the_starter(answer, rules, status):
    verdict = dotgrid.check("lits-starter", answer)
    assert ({problem.rule for problem in verdict.problems}, verdict.status) == (
        set(rules.split()),
        status,
    )
    assert all(str(problem.squares[0]) in problem.message for problem in verdict.problems)


def test_a_problem_names_its_squares():
    assert problems("lits-starter", "B1 B2 C1 C2 D2 E2 E3 E4") == {"block": "B1 C1 B2 C2"}


def test_a_hole_is_never_shaded():
    assert problems(make("lits", ["AAAA", "A@#A"]), "A1-D1 B2") == {"hole": "B2"}


def test_a_wall_stops_a_piece():
    walled = make("lits", STARTER, walls="B2/B3")
    assert problems(walled, "B1 B2 B3 C3 D2-D5") == {"split-piece": "B1 B2 B3 C3"}


def test_squares_split_by_a_wall_have_no_shape_to_match():
    walled = make("lits", ["AAAABBBB"] * 2, walls="B1/C1")
    assert problems(walled, "A1-H1") == {"split-piece": "A1 B1 C1 D1"}


def test_the_squares_cut_off_are_those_outside_the_largest_group():
    assert problems("lits-starter", "A1 C2 C3 C4 D2-D5")["disconnected"] == "A1"


@pytest.mark.parametrize(("walls", "count"), [("none", 450), ("B2/B3", 334)])
def test_the_checker_accepts_exactly_the_known_answers(walls, count):
    board = make("lits", STARTER, walls=walls).board
    # Four squares that break a rule alone, apart from the other region being empty, always do.
    fours = [
        [
            four
            for four in map(frozenset, combinations(region.squares, 4))
            if check(board, four).status == "unfinished"
        ]
        for region in board.regions
    ]
    assert sum(check(board, a | b).status == "solved" for a, b in product(*fours)) == count


def test_every_published_answer_is_accepted_and_not_with_a_square_less():
    for puzzle in published("lits"):
        assert dotgrid.check(puzzle).status == "solved"
        assert check(puzzle.board, puzzle.answer - {min(puzzle.answer)}).status != "solved"


def test_the_worked_examples_are_right():
    assert {check(board, answer).status for board, answer in EXAMPLES.items()} == {"solved"}
