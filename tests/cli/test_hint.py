"""`hint` and the outlook of `check`, for a player on paper."""

import json
from pathlib import Path

import pytest

import dotgrid
from tests.support.command import run
from tests.support.puzzles import make
from tests.support.sudokus import CLASSIC, sudoku

LITS = "kind: lits\nGGGGGG\nGHHHHH\nGHJJJJ\nGHKJMM\nGKKJJM\nKKJJJM\n"


def test_hint_gives_three_lines_and_saves_nothing():
    Path("club.lits").write_text(LITS)
    result = run("hint", "club.lits")
    assert (result.returncode, result.stdout.splitlines()) == (
        0,
        [
            "Look at region M.",
            "It has only 4 squares, so its piece takes them all.",
            "Shade E4, F4, F5, F6.",
        ],
    )
    told = json.loads(run("hint", "club.lits", "b2", "b3", "c2", "d2", "--json").stdout)
    assert (told["move"], told["line"]) == ("Clear D2.", "clear D2")
    assert Path("club.lits").read_text() == LITS
    assert dotgrid.Game.saved_games() == []


def test_hint_names_the_answer_where_it_cannot_be_read():
    result = run("hint", "lits-starter", "z9")
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith("The answer: Z9 is off the grid")


def followed_on_paper(puzzle):
    """The reasons, where each hint knows only the answer so far."""
    play = puzzle.kind.play(puzzle.board, 0)
    position, reasons = play.start, []
    while not position.solved:
        assert len(reasons) < 50
        hint = dotgrid.hint(puzzle, puzzle.kind.format_answer(position.answer))
        position = position.after(play.parse_move(hint.line))
        reasons.append(hint.why)
    return reasons


@pytest.mark.parametrize("kind", dotgrid.kinds(), ids=lambda kind: kind.name)
def test_hints_on_paper_finish_a_puzzle(kind):
    assert followed_on_paper(dotgrid.load(kind.starter))


def test_a_note_is_told_within_the_hint_that_needs_it():
    (puzzle,) = dotgrid.new("lits", size=7, difficulty="hard", seed=1).puzzles
    assert any("as empty. Look at region" in why for why in followed_on_paper(puzzle))


def test_hint_starts_from_the_saved_moves():
    dotgrid.Game("flood-starter", save="game.flood").send("c")
    assert dotgrid.hint("game.flood") == dotgrid.hint("flood-starter", "c")
    assert dotgrid.hint("game.flood") != dotgrid.hint("flood-starter")


@pytest.mark.parametrize(
    ("puzzle", "answer", "can_finish"),
    [
        (dotgrid.load("lits-starter"), "C1 C4", True),
        (dotgrid.load("lits-starter"), "C1 C5", False),
        (sudoku(CLASSIC), "C1 4", True),
        (sudoku(CLASSIC), "C1 2", False),
        (make("flood", ["ABC"], limit="2"), "B", True),
        (make("flood", ["ABC"], limit="2"), "C", False),
    ],
)
def test_check_says_whether_an_answer_can_still_be_finished(puzzle, answer, can_finish):
    verdict = dotgrid.check(puzzle, answer)
    assert (verdict.status, verdict.can_finish) == ("unfinished", can_finish)
    assert ("cannot be finished" in verdict.outlook) != can_finish


def test_check_claims_nothing_without_a_search():
    assert dotgrid.check("lits-starter", "C1 C5", time_limit=0).can_finish is None
    assert dotgrid.check("flood-starter", "C D B", time_limit=0).details["minimum"] is None


@pytest.mark.parametrize(
    ("route", "outlook"),
    [
        ("C D B", "That is the minimum."),
        ("C A D B", "The minimum is 3. This route has 1 move more."),
        ("C", "It can still be finished. The minimum is 3."),
    ],
)
def test_check_compares_a_route_with_the_minimum(route, outlook):
    verdict = dotgrid.check("flood-starter", route)
    assert (verdict.outlook, verdict.details["minimum"]) == (outlook, 3)


def test_what_send_gave_names_its_puzzle_of_a_book():
    book = dotgrid.new("flood,lits,sudoku", count=3, seed=4)
    for number in (1, 2, 3):
        game = dotgrid.Game(book, puzzle=number)
        game.send("hint play")
        assert game.verdict.read == dotgrid.check(book, game.send("send")).read != ""
        assert dotgrid.hint(book, game.send("send")) == dotgrid.hint(game.puzzle, game.verdict.read)
