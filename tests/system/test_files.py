import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import dotgrid
from dotgrid.system import files
from dotgrid.system.outputs import write_outputs

NAMES = ["kit/player/a", "kit/player/b", "kit/keys/a", "kit/keys/b"]
STOPPED_WRITER = f"""
import os, signal, sys
from pathlib import Path
from dotgrid.system.files import replace
signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores these.
signal.signal(signal.SIGHUP, signal.SIG_DFL)
moves, move = iter(range(1, 99)), os.replace
def stop(*paths):
    if next(moves) == int(sys.argv[1]):
        os.kill(os.getpid(), int(sys.argv[2]))
    move(*paths)
os.replace = stop
replace(dict.fromkeys(map(Path, {NAMES}), b"new"))
"""
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals, pipes and links")


def kit(data):
    return dict.fromkeys(map(Path, NAMES), data)


def on_disk():
    found = {path: path.read_bytes() for path in Path("kit").rglob("*") if path.is_file()}
    assert not list(Path("kit").rglob(".*"))
    return found


def fail_at_move(monkeypatch, number, error):
    moves, move = iter(range(1, 99)), os.replace

    def failing(*paths):
        if next(moves) == number:
            raise error
        move(*paths)

    monkeypatch.setattr(os, "replace", failing)


@pytest.mark.parametrize("move", range(1, 8))
def test_a_locked_file_leaves_every_file_as_it_was(monkeypatch, move):
    write_outputs(kit(b"old"))
    fail_at_move(monkeypatch, move, PermissionError(13, "It is in use", "kit/keys/a"))
    with pytest.raises(dotgrid.InputError, match="nothing was changed: It is in use"):
        write_outputs(kit(b"new"))
    assert on_disk() == kit(b"old")


@pytest.mark.parametrize("move", range(1, 5))
def test_a_first_kit_that_fails_leaves_not_even_a_folder(monkeypatch, move):
    fail_at_move(monkeypatch, move, KeyboardInterrupt())
    with pytest.raises(KeyboardInterrupt):
        write_outputs(kit(b"new"))
    assert not Path("kit").exists()


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_waits_until_the_kit_is_whole(name):
    write_outputs(kit(b"old"))
    command = [sys.executable, "-c", STOPPED_WRITER, "4", str(getattr(signal, name).value)]
    assert subprocess.run(command, capture_output=True).returncode == -getattr(signal, name)
    assert on_disk() == kit(b"new")


@posix
@pytest.mark.parametrize("move", [1, 2, 6])
def test_after_a_hard_kill_the_next_writer_clears_up(monkeypatch, move):
    write_outputs(kit(b"old"))
    subprocess.run([sys.executable, "-c", STOPPED_WRITER, str(move), "9"])
    assert list(Path("kit").rglob(".*"))
    monkeypatch.setattr(files, "STALE_SECONDS", 0.05)
    others = {Path("kit/player/c"): b"other", Path("kit/keys/c"): b"other"}
    write_outputs(others)
    assert on_disk() == kit(b"new") | others


def test_writers_at_once_never_mix_their_files():
    def write(data):
        for _ in range(10):
            files.replace(kit(data), provided=lambda: not seen.append(is_one_kit()))

    def is_one_kit():
        return len({Path(name).read_bytes() for name in NAMES}) == 1

    seen = []
    write_outputs(kit(b"old"))
    threads = [threading.Thread(target=write, args=(bytes([n]),)) for n in range(3)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert seen == [True] * 30


@posix
def test_output_goes_through_a_link_and_a_pipe():
    text = dotgrid.convert("flood-starter")
    Path("link").symlink_to("real")
    dotgrid.convert("flood-starter", output="link")
    assert (Path("link").is_symlink(), Path("real").read_text()) == (True, text)
    os.mkfifo("pipe")
    with subprocess.Popen(["cat", "pipe"], stdout=subprocess.PIPE, text=True) as reader:
        dotgrid.convert("flood-starter", output="pipe")
        assert (reader.communicate(timeout=20)[0], Path("pipe").is_fifo()) == (text, True)


def test_new_keeps_what_the_file_held_and_says_so():
    heard = []
    Path("club.md").write_text("My own words")
    for seed in (1, 1, 2):
        dotgrid.new("flood", seed=seed, output="club.md", notify=heard.append)
    assert Path("club-old.md").read_text() == "My own words"
    assert sorted(path.name for path in Path().glob("*.md")) == [
        "club-old-2.md",
        "club-old.md",
        "club.md",
    ]
    assert ["club-old.md" in heard[0], "club-old-2.md" in heard[1], len(heard)] == [True, True, 2]
