import json
from pathlib import Path
from random import Random

import pytest

import dotgrid
from tests.support.command import run
from tests.support.sudokus import (
    CLASSIC,
    CLASSIC_ANSWER,
    from_qqwing,
    graded_by_qqwing,
    how_many,
    line_of,
    made,
    rows_of,
    solved_by_qqwing,
    sudoku,
)

GRADES = ("easy", "medium", "hard")


def solved(line):
    (found,) = dotgrid.solve(sudoku(line), count=True)
    return line_of(found.details["answer"] or ()), found.count


def test_qqwings_puzzles_have_its_answer_and_no_other():
    puzzles = from_qqwing(how_many(40, 1000))
    assert len(puzzles) == how_many(40, 1000)
    for line, answer in puzzles:
        assert solved(line) == (answer, 1), line


@pytest.mark.parametrize("difficulty", GRADES)
def test_qqwing_agrees_on_our_puzzles_and_their_grades(difficulty):
    lines = [line_of(puzzle.rows) for puzzle in made(9, difficulty, how_many(5, 100))]
    assert solved_by_qqwing(lines) == [(solved(line)[0], 1) for line in lines]
    # Its steps are ours: singles, then pairs and locked digits. Beyond those it guesses.
    theirs = {"easy": {"Simple", "Easy"}, "medium": {"Intermediate"}, "hard": {"Expert"}}
    assert set(graded_by_qqwing(lines)) <= theirs[difficulty]


def test_qqwing_counts_as_many_answers_with_clues_left_out():
    random = Random(1)
    lines = ["".join(it if random.random() < 0.9 else "." for it in CLASSIC) for _ in range(20)]
    counts = [solved(line)[1] for line in lines]
    assert counts == [count for _, count in solved_by_qqwing(lines)]
    assert max(counts) > 1


def test_an_empty_4_by_4_has_the_known_number_of_answers():
    assert solved("." * 16)[1] == 288


def test_a_count_that_time_cuts_short_claims_no_total():
    (found,) = dotgrid.solve(sudoku("." * 81), count=True, time_limit=0.2)
    assert (found.count, found.details["solutions"]) == (None, "several")


def test_the_commands_json():
    Path("classic.sudoku").write_text("\n".join(rows_of(CLASSIC)))

    def fields(command, *words):
        return json.loads(run(command, "classic.sudoku", *words, "--json").stdout)

    assert fields("show")["rows"] == list(map(list, rows_of(CLASSIC)))
    found = fields("solve")
    assert found["answer"] == list(map(list, rows_of(CLASSIC_ANSWER)))
    assert found["solutions"] == "one"
    verdict = fields("check", "B1 2, A3 6, C1 7")
    assert (verdict["status"], verdict["can_finish"]) == ("broken", False)
    assert [(problem["rule"], *problem["cells"]) for problem in verdict["problems"]] == [
        ("row", "C1", "E1"),
        ("row", "A3", "H3"),
        ("column", "A2", "A3"),
        ("box", "A2", "A3"),
        ("given", "B1"),
    ]


@pytest.mark.parametrize(("answer", "can_finish"), [("c1 4", True), ("c1 1", False)])
def test_whether_an_unfinished_answer_can_be_finished(answer, can_finish):
    verdict = dotgrid.check(sudoku(CLASSIC), answer)
    assert (verdict.status, verdict.can_finish) == ("unfinished", can_finish)
