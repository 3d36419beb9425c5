"""One puzzle of a book keeps its number and its name, in every command and format."""

from pathlib import Path

import pytest

import dotgrid
from tests.support.command import run
from tests.support.sheets import CLUB


@pytest.fixture(autouse=True)
def club(private_folders):
    Path("club.md").write_text(CLUB, encoding="utf-8")


@pytest.mark.parametrize(
    ("choice", "numbers", "name"),
    [
        (3, [3], "club-3"),
        ("2-3", [2, 3], "club-2-3"),
        ("3,1", [1, 3], "club-1,3"),
        ("main", [2], "club-2"),
        ("WARM UP", [1], "club-1"),
    ],
)
def test_choices(choice, numbers, name):
    book = dotgrid.read("club.md", puzzle=choice, notify=print)
    assert ([puzzle.number for puzzle in book.puzzles], book.name) == (numbers, name)


@pytest.mark.parametrize("choice", [0, 4, "2-9", "soup", ""])
def test_a_puzzle_that_is_not_there_is_refused(choice):
    with pytest.raises(dotgrid.InputError) as caught:
        dotgrid.read("club.md", puzzle=choice, notify=print)
    assert caught.value.code == "no-such-puzzle"


@pytest.mark.parametrize(
    "command", ["show", "export", "check", "hint", "play", "solve", "convert", "emboss"]
)
def test_every_command_chooses(command):
    assert "There is no puzzle 9" in run(command, "club.md", "--puzzle", 9).stderr


@pytest.mark.parametrize("format", ["text", "markdown", "html", "proof", "game"])
def test_a_chosen_puzzle_has_its_name_from_the_whole_book(format):
    sheet = dotgrid.sheet("club.md", puzzle=3, format=format, notify=print).decode()
    assert "Dessert" in sheet
    assert "Puzzle 3" in sheet
    assert "Warm up" not in sheet
