"""The save format. The files in saves/ stay for good: every later version must resume them."""

import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dotgrid
from dotgrid import Game, InputError
from dotgrid.puzzles.puzzle import About
from tests.support.games import random_lines
from tests.support.puzzles import floods, lits_boards

SAVES = Path(__file__).parent / "saves"
FLOOD, LITS = ((SAVES / f"format-1.{kind}").read_text() for kind in ("flood", "lits"))


def saved(text):
    Path("game.txt").write_text(text, newline="\n")
    return Path("game.txt")


def test_a_format_1_flood_resumes():
    game = Game(SAVES / "format-1.flood")
    assert "Charlie, 7 of 16. 4 moves left. Ben chooses" in game.greeting
    game.send("redo")
    assert "Solved in 3 moves" in game.send("redo")


def test_a_format_1_lits_resumes():
    game = Game(SAVES / "format-1.lits")
    assert game.send("find empty") == "Marked empty: E5."
    assert "Solved" in game.send("redo")


@pytest.mark.parametrize("text", [FLOOD, LITS], ids=["flood", "lits"])
def test_it_is_written_as_it_was_read(text):
    game = Game(saved(text), save=True)
    game.send("redo")
    assert game.path.read_text() != text
    game.send("undo")
    assert game.path.read_text() == text


def test_check_judges_the_moves_since_the_last_restart():
    assert dotgrid.check(SAVES / "format-1.flood").details["sizes"] == [3, 7]
    assert dotgrid.check(SAVES / "format-1.lits").details["shaded"] == ["B1", "B2", "B3", "C3"]


def test_a_save_holds_no_answer():
    game = Game("flood-starter", save="game.txt")
    assert "answer" not in game.path.read_text()
    assert dotgrid.check(game.path).status == "unfinished"


@pytest.mark.parametrize(
    ("text", "good", "bad"),
    [
        (FLOOD, "move: C by Ann", "move: Z by Ann"),
        (FLOOD, "move: C by Ann", "move: A"),
        (FLOOD, "move: C by Ann", "move: C D"),
        (FLOOD, "move: C by Ann", "move:"),
        (FLOOD, "undone: B by Ann", "undone: D"),
        (FLOOD, "undone: B by Ann", "move: B"),
        (FLOOD, "names: words", "names: wor"),
        (FLOOD, "group: Ann, Ben", "group: Ann, Ann"),
        (FLOOD, "move: restart", "mvoe: restart"),
        (FLOOD, "move: restart", "%%% ?!"),
        (LITS, "move: shade C3", "move: shade C9"),
        (LITS, "move: shade C3", "move: shade C"),
        (LITS, "move: shade C3", "move: paint C3"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_damage_is_refused_by_line_and_left_alone(text, good, bad):
    number = text.splitlines().index(good) + 1
    damaged = text.replace(good, bad)
    for use in (lambda path: Game(path, save=True), dotgrid.check):
        with pytest.raises(InputError, match=f"^game.txt, line {number}:"):
            use(saved(damaged))
    assert Path("game.txt").read_text() == damaged


@pytest.mark.parametrize("text", [FLOOD, LITS], ids=["flood", "lits"])
def test_a_save_cut_short_anywhere_is_refused(text):
    for length in range(len(text) - 1):
        with pytest.raises(InputError):
            Game(saved(text[:length]), save=True)


def test_a_save_that_passed_through_notepad_resumes():
    Path("game.txt").write_text(FLOOD, encoding="utf-16", newline="\r\n")
    assert "7 of 16" in Game("game.txt").greeting


AWKWARD = st.lists(
    st.sampled_from([*"A1 ;|#\"'.=\t\u00e9\u2028", " by ", "```flood", "Move 2", "restart"]),
    min_size=1,
    max_size=3,
).map("".join)


@settings(max_examples=150)
@given(
    floods(5) | lits_boards(5),
    AWKWARD,
    AWKWARD,
    st.sampled_from(["", ".txt", ".md", ".csv", ".xlsx", ".flood", ".lits"]),
)
def test_any_game_resumes_as_it_was(puzzle, title, name, extension):
    puzzle = replace(puzzle, about=About(title))
    path = Path(tempfile.mkdtemp(dir=Path()), f"game{extension}")
    game = Game(puzzle, save=path, players=["Zed", f"{name}x", f"y{name}"])
    for line in random_lines(puzzle, 0, 20):
        game.send(line)
    resumed = Game(path)
    assert resumed.puzzle.board == puzzle.board
    for line in ("board", "log", "redo", "status"):
        assert resumed.send(line) == game.send(line)


@pytest.mark.parametrize(("starter", "line"), [("flood-starter", "c"), ("lits-starter", "b1")])
def test_a_games_verdict_equals_that_of_its_log(starter, line):
    game = Game(starter)
    before = game.verdict
    game.send(line)
    assert dotgrid.check(starter, game.send("log")) == game.verdict != before


def test_a_game_resumes_with_no_word_on_how_its_grid_was_read():
    told = []
    path = saved("saved: game\nformat: 1\nkind: flood\nA B C\nB C A\nC A B\nmove: B\nsaved: end\n")
    assert "Resumed" in Game(path, save=True, notify=told.append).greeting
    assert told == []
