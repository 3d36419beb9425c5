from random import Random

import pytest

import dotgrid
from dotgrid.puzzles.hinting import hints_from_the_start
from dotgrid.words import plain
from tests.puzzles.sudoku.listener import Listener
from tests.support.sudokus import (
    CLASSIC,
    CLASSIC_ANSWER,
    from_qqwing,
    how_many,
    line_of,
    made,
    sudoku,
)

UNREASONED = "No short reason"
# Arto Inkala's puzzle of 2012, built to resist steps like these.
INKALA = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."


def followed(line):
    """The grid that the hints lead to, and their reasons, each checked in its own position."""
    puzzle, listener, reasons = sudoku(line), Listener(line), []
    for hint in hints_from_the_start(puzzle.kind, puzzle.board, 100):
        why, square, digit = plain(hint.why), str(*hint.step.squares), str(*hint.step.marks)
        if UNREASONED not in why:
            assert listener.follow(why) == (square, digit), (line, why)
        place = plain(hint.where).removeprefix("Look at ").removesuffix(".")
        assert square in listener.groups.get(place, place)
        assert plain(hint.move) == f"Put {digit} in {square}."
        listener.held[square] = digit
        reasons.append(why)
    return "".join(listener.held.values()), " ".join(reasons)


def test_hints_finish_qqwings_expert_puzzles_and_nearly_always_say_why():
    puzzles, reasoned = from_qqwing(how_many(10, 100), "expert"), 0
    for line, answer in puzzles:
        grid, reasons = followed(line)
        assert grid == answer, line
        reasoned += UNREASONED not in reasons
    # A sample is too small for a share, and qqwing's puzzles differ from run to run.
    assert reasoned >= how_many(7, 95)


@pytest.mark.parametrize(
    ("size", "difficulty"),
    [(4, "easy"), *((size, grade) for size in (6, 9) for grade in ("easy", "medium", "hard"))],
)
def test_a_new_puzzles_hints_use_the_steps_of_its_grade(size, difficulty):
    for puzzle in made(size, difficulty, how_many(2, 10)):
        grid, reasons = followed(line_of(puzzle.rows))
        assert dotgrid.check(puzzle, grid).status == "solved"
        assert UNREASONED not in reasons
        assert ("ruled out" in reasons) == (difficulty != "easy")
        assert difficulty == "hard" or "If " not in reasons


def test_where_the_steps_run_out_a_hint_says_so():
    grid, reasons = followed(INKALA)
    assert dotgrid.check(sudoku(INKALA), grid).status == "solved"
    assert UNREASONED in reasons


def test_a_wrong_digit_is_found_and_truly_refuted():
    random, refuted = Random(1), 0
    for _ in range(30):
        listener = Listener(CLASSIC)
        right = dict(zip(listener.held, CLASSIC_ANSWER, strict=True))
        wrong = [(at, it) for at in right for it in sorted(listener.fits(at)) if it != right[at]]
        square, digit = random.choice(wrong)
        hint = dotgrid.hint(sudoku(CLASSIC), f"{square} {digit}")
        assert hint.line == f"clear {square}"
        if UNREASONED not in hint.why:
            assert listener.refutes(hint.why) == (square, digit)
            refuted += 1
    assert refuted >= 25


@pytest.mark.parametrize(
    ("line", "answer", "why"),
    [
        (CLASSIC, "c1 7", "C1 cannot be 7, because square E1 is the 7 of row 1."),
        (CLASSIC, "c1 7, d1 5", "Also wrong, and taken as blank: D1."),
        (CLASSIC, "a1 2", "A1 is given as 5, and cannot change."),
        (CLASSIC, CLASSIC_ANSWER, "Every square is filled"),
        ("12.....3..3.4...", "", "no answer"),
        ("." * 16, "", "you may choose"),
    ],
)
def test_where_no_step_leads_on(line, answer, why):
    assert why in dotgrid.hint(sudoku(line), answer).why


def test_hints_finish_a_puzzle_with_several_answers():
    game = dotgrid.Game(sudoku("1" + "." * 35))
    for _ in range(35):
        game.send("hint play")
    assert game.verdict.status == "solved"
