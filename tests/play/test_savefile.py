import errno
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import dotgrid
from dotgrid import Game
from dotgrid.system import files


def shaded(path):
    return dotgrid.check(path).details["shaded"]


def full_disk(*arguments, **options):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def test_a_full_disk_is_told_once_and_costs_no_move(monkeypatch):
    notices = []
    game = Game("lits-starter", save="game.lits", notify=notices.append)
    game.send("a1")
    with monkeypatch.context() as patch:
        patch.setattr(files.os, "fsync", full_disk)
        assert [game.send(line)[:6] for line in ("a2", "a3")] == ["Shaded"] * 2
    assert len(notices) == 1
    assert "No space left" in notices[0]
    assert (game.path, shaded("game.lits")) == (None, ["A1"])
    game.send("quit")
    assert shaded(game.path) == ["A1", "A2", "A3"]
    assert sorted(path.name for path in Path().iterdir()) == ["game.lits", "state"]


def test_a_folder_that_cannot_be_made_is_told_once():
    Path("state").touch()
    notices = []
    game = Game("flood-starter", save=True, notify=notices.append)
    assert "Solved" in [game.send(letter) for letter in "cdb"][-1]
    assert [notice[:11] for notice in notices] == ["Cannot save"]


def test_a_save_elsewhere_works_without_the_state_folder():
    Path("state").touch()
    notices = []
    game = Game("lits-starter", save="game.lits", notify=notices.append)
    game.send("a1")
    assert shaded("game.lits") == ["A1"]
    assert len(notices) == 1
    assert notices[0].endswith(f"dotgrid play {game.path}")


def test_the_second_of_two_games_moves_to_a_file_of_its_own():
    notices = []
    first = Game("lits-starter", save="game.lits")
    second = Game("game.lits", save=True, notify=notices.append)
    second.send("board")
    for game, square in ((first, "a1"), (second, "e5"), (first, "a2"), (second, "e4")):
        game.send(square)
    assert (shaded("game.lits"), shaded("game-2.lits")) == (["A1", "A2"], ["E4", "E5"])
    assert len(notices) == 1
    assert "game-2.lits" in notices[0]


def test_games_that_save_at_the_same_moment_all_survive():
    Game("lits-starter", save="game.lits")
    games = {f"{column}1": Game("game.lits", save=True) for column in "ABCDE"}
    with ThreadPoolExecutor(len(games)) as pool:
        list(pool.map(Game.send, games.values(), games))
    assert [shaded(game.path) for game in games.values()] == [[square] for square in games]


def test_a_lock_left_by_a_killed_game_is_taken_over(monkeypatch):
    monkeypatch.setattr(files, "STALE_SECONDS", 0.05)
    game = Game("lits-starter", save="game.lits")
    lock = Path(files.WORK_FOLDER)
    lock.mkdir()
    game.send("a1")
    assert shaded("game.lits") == ["A1"]
    assert not lock.exists()
