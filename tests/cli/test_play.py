import random
import subprocess
import sys
import time
from pathlib import Path

import pexpect
import pytest

import dotgrid
from tests.support.command import COMMAND, run

GAMES = {
    "flood-starter": ["c", "row 2", "undo", "redo", "d", "b"],
    "lits-starter": ["b1 b2 b3", "c2", "clear c2", "c3", "shade d2-d5"],
}


def terminal(*arguments):
    child = pexpect.spawn(COMMAND[0], [*COMMAND[1:], "play", *arguments], encoding="utf-8")
    child.expect_exact("Play: ")
    return child


def exit_code(child):
    child.expect(pexpect.EOF)
    assert "Traceback" not in child.before
    return child.wait()


@pytest.mark.parametrize("starter", GAMES)
def test_a_whole_game_through_a_pipe(starter):
    game = dotgrid.Game(starter)
    expected = [game.greeting, *map(game.send, GAMES[starter])]
    result = run("play", starter, "--save", "game.txt", input="\n".join(GAMES[starter]))
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout == "\n".join(expected) + "\n"
    assert result.stdout.count("Solved") == 1
    assert run("check", "game.txt").returncode == 0


@pytest.mark.parametrize("starter", GAMES)
def test_a_whole_game_through_a_terminal(starter):
    child, game = terminal(starter), dotgrid.Game(starter)
    for line in GAMES[starter]:
        child.sendline(line)
        child.expect_exact("Play: ")
        assert child.before.splitlines() == [line, *game.send(line).splitlines()]
    assert "Solved" in child.before
    child.sendline("quit")
    assert exit_code(child) == 0


@pytest.mark.parametrize("key", ["c", "d"])
def test_control_keys_leave_with_the_game_saved(key):
    child = terminal("flood-starter")
    child.sendline("c")
    child.expect_exact("Play: ")
    child.sendcontrol(key)
    assert exit_code(child) == 0
    assert "Resumed after 1 move." in run("play").stdout


@pytest.mark.parametrize("seed", range(6))
def test_a_killed_game_has_every_move_that_was_answered(seed):
    Path("big.lits").write_text("AAAAAAAAAAAAAAAAAAAA\n" * 20)
    squares = list(map(str, dotgrid.load("big.lits").board.size.squares()))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([*COMMAND, "play", "big.lits"], text=True, **pipes) as child:
        child.stdin.write("\n".join(squares) + "\n")
        child.stdin.flush()
        said = [child.stdout.readline() for _ in range(4)]
        time.sleep(random.Random(seed).uniform(0, 0.1))
        child.kill()
        said += child.stdout.readlines()
    kept = dotgrid.Game().verdict.details["shaded"]
    assert kept == squares[: len(kept)]
    assert len(kept) - len(said[3:]) in (0, 1)


def test_list_shows_every_game_and_a_damaged_one():
    assert "No saved games" in run("play", "--list").stdout
    for name in ("one.txt", "two.txt"):
        dotgrid.Game("flood-starter", save=name).send("c")
    dotgrid.Game("lits-starter", save=True)
    Path("one.txt").write_text("saved: game")
    lits, two, one = run("play", "--list").stdout.splitlines()
    assert lits.startswith("Linked tetromino regions, 5 by 5. 0 of 2 regions filled.")
    assert "7 of 16" in two
    assert two.endswith("two.txt")
    assert one.startswith("Damaged.")


def test_a_group_log_is_accepted_by_check():
    played = run("play", "flood-starter", "--players", "3", input="c\nd\nb\nlog\n").stdout
    result = run("check", "flood-starter", "--answer", "-", input=played[played.index("Start:") :])
    assert result.stdout.startswith("Solved in 3 moves.\n")


def test_stray_bytes_and_an_ascii_console_do_no_harm(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    Path("p.flood").write_text("title: Caf\u00e9\nA B\nB B\n", encoding="utf-8")
    result = subprocess.run(
        [*COMMAND, "play", "p.flood"], input=b"\xff\0\nb\n", capture_output=True
    )
    assert (result.returncode, result.stderr) == (0, b"")
    assert b"Solved" in result.stdout


@pytest.mark.parametrize("arguments", [[], ["flood-starter", "--players", "7"], ["missing.txt"]])
def test_unusable_input_exits_2_and_writes_nothing(arguments):
    result = run("play", *arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert list(Path().iterdir()) == []


def test_check_on_a_starter_does_not_load_play():
    code = "import sys, dotgrid; dotgrid.check('lits-starter'); print(*sys.modules)"
    assert ".play" not in subprocess.check_output([sys.executable, "-c", code], text=True)
