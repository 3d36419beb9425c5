import os
from pathlib import Path

import pytest

from dotgrid import Game, InputError
from tests.support.puzzles import make

PUZZLE = "kind: flood\nA B\nC A\nanswer: B C A\n"


def played(source, *lines, save=True, **options):
    game = Game(source, save=save, **options)
    for line in lines:
        game.send(line)
    return game


def test_a_program_writes_nothing_unless_it_asks():
    assert played("flood-starter", "c", save=False).path is None
    assert list(Path().iterdir()) == []


def test_with_no_game_there_is_nothing_to_resume():
    with pytest.raises(InputError, match="dotgrid play flood-starter"):
        Game()


def test_the_last_game_is_resumed_wherever_it_was_saved():
    first = played("flood-starter", "c")
    second = played("lits-starter", "b1", save="mine.lits")
    assert Game.saved_games() == [second.path, first.path]
    assert played(None).path == second.path
    played(first.path)
    assert played(None).verdict == first.verdict


def test_an_unfinished_puzzle_is_resumed_and_a_finished_one_is_kept():
    first = played("flood-starter", "c")
    assert played("flood-starter", "d b").path == first.path
    assert played("flood-starter").verdict.details["sizes"] == [3]
    assert [Game(path).verdict.status for path in Game.saved_games()] == ["unfinished", "solved"]


def test_puzzles_of_one_title_have_their_own_games():
    paths = {played(make("flood", [rows], title="../Tuesday"), "b").path for rows in ("ABA", "ABC")}
    assert len(paths) == 2
    assert {path.parent.name for path in paths} == {"games"}


def test_the_puzzle_file_is_never_changed():
    Path("puzzle.txt").write_text(PUZZLE)
    played("puzzle.txt", "b")
    with pytest.raises(InputError, match="not a saved game"):
        played("puzzle.txt", "b", save="puzzle.txt")
    assert Path("puzzle.txt").read_text() == PUZZLE


def test_save_takes_an_existing_file_only_for_the_same_puzzle():
    played("flood-starter", "c", save="game.txt")
    Path("notes.txt").write_text("Buy milk.")
    before = {path: path.read_bytes() for path in Path().glob("*.txt")}
    for target in (*before, "state", os.devnull):
        with pytest.raises(InputError):
            Game("lits-starter", save=target)
    assert {path: path.read_bytes() for path in before} == before
    for source in ("flood-starter", None):
        assert "Resumed after 1 move." in Game(source, save="game.txt").greeting


def test_save_copies_a_saved_game_to_a_new_file():
    played("flood-starter", "c", save="first.txt")
    played("first.txt", "d", save="second.txt")
    sizes = [Game(name).verdict.details["sizes"] for name in ("first.txt", "second.txt")]
    assert sizes == [[3, 7], [3, 7, 12]]


def test_a_damaged_earlier_game_is_told_and_left():
    path = played("flood-starter", "c").path
    path.write_text(damaged := path.read_text().replace("move: C", "move: ?"))
    with pytest.raises(InputError, match=r"line \d+"):
        played(None)
    notices = []
    assert played("flood-starter", "b", notify=notices.append).path != path
    assert "damaged" in notices[0]
    assert path.read_text() == damaged


def test_players_and_names_are_resumed_and_can_be_changed():
    played("lits-starter", "names words", "b1", players="Ann, Ben")
    assert "Ben's turn." in played(None).greeting
    game = played(None, "b2", players="Cy, Di, Ed")
    assert game.send("log") == "Move 1: shade Bravo 1. By Ann.\nMove 2: shade Bravo 2. By Di."
    assert "turn" not in played(None, players=1).greeting


@pytest.mark.parametrize(
    ("starter", "name"),
    [
        ("flood-starter", "corner-flood-1bac95.flood"),
        ("lits-starter", "linked-tetromino-regions-42e5d1.lits"),
    ],
)
def test_a_game_keeps_the_file_name_by_which_every_release_finds_it(starter, name):
    assert Game(starter, save=True).path.name == name
