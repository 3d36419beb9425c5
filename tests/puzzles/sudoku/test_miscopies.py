from pathlib import Path
from random import Random

import pytest

import dotgrid
from tests.support.command import run
from tests.support.sudokus import CLASSIC, line_of, made, rows_of

NO_ANSWER = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..49"
SEVERAL = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8...."


def doubts_of(line):
    return dotgrid.parse("\n".join(rows_of(line)), kind="sudoku").puzzles[0].doubts


def test_a_true_copy_has_no_doubt():
    assert not doubts_of(CLASSIC)


def test_clues_that_clash_are_refused_by_square():
    with pytest.raises(dotgrid.InputError, match="More than one 5 in row 1: A1 and C1"):
        doubts_of(f"535{CLASSIC[3:]}")


@pytest.mark.parametrize("command", ["show", "export", "solve", "check", "hint", "play"])
@pytest.mark.parametrize(("line", "words"), [(NO_ANSWER, "no answer"), (SEVERAL, "more than one")])
def test_every_command_tells_a_helper(command, line, words):
    Path("copied.sudoku").write_text("\n".join(rows_of(line)))
    told = run(command, "copied.sudoku", *["--format", "text"] * (command == "export")).stderr
    assert told.count(f"Please check. This puzzle has {words}") == 1


def test_a_link_a_saved_game_and_a_drawn_grid_keep_the_doubt_too():
    saved = "SAVEFILE:1:x\nGAME    :4:Solo\nPARAMS  :3:2x2\nDESC    :2:1o\n"
    (drawn,) = dotgrid.parse(rows_of("1" + "." * 15), kind="sudoku").puzzles
    for puzzle in (dotgrid.load("2x2:1o"), *dotgrid.parse(saved).puzzles, drawn):
        assert [doubt.code for doubt in puzzle.doubts] == ["several-answers"]


def test_a_slip_of_the_pen_is_named_and_never_misplaced():
    random, named, doubted = Random(1), 0, 0
    for puzzle in made(9, "medium", 4):
        line = line_of(puzzle.rows)
        for square in random.sample(sorted(puzzle.board.clues), 4):
            at = square.row * 9 + square.column
            for mark in ".123456789":
                rows = rows_of(line[:at] + mark + line[at + 1 :])
                if not list(puzzle.kind.faults(rows)):
                    for doubt in doubts_of(line_of(rows)):
                        assert not doubt.squares or square in doubt.squares
                        named, doubted = named + bool(doubt.squares), doubted + 1
    assert named > doubted / 2 > 10


def test_a_6_by_6_with_tall_boxes_is_told_to_turn():
    for puzzle in made(6, "easy", 10):
        try:
            (told,) = doubts_of(line_of(zip(*puzzle.rows, strict=True)))
        except dotgrid.InputError as refusal:
            told = refusal
        assert "Type each of its columns as a row." in str(told)
