from pathlib import Path

import pytest

import dotgrid
from tests.support.command import run


@pytest.mark.parametrize(("kind", "side"), [("flood", 4), ("lits", 6)])
def test_a_new_puzzle_is_a_file_with_no_answer(kind, side):
    result = run("new", kind, "--seed", 7)
    assert (result.returncode, result.stderr) == (0, "")
    Path("fresh.txt").write_text(result.stdout)
    puzzle = dotgrid.load("fresh.txt")
    assert (puzzle.kind.name, puzzle.board.size, puzzle.answer) == (kind, (side, side), None)
    assert puzzle == dotgrid.new(kind, seed=7).puzzles[0]


def test_a_book_goes_to_its_file_and_reads_back():
    result = run("new", "flood", "--size", "5x3", "--count", 3, "--seed", 1, "--output", "club.md")
    assert result.stdout == "Wrote 3 puzzles to club.md.\n"
    made = dotgrid.new("flood", size="5x3", count=3, seed=1)
    assert dotgrid.read("club.md").puzzles == made.puzzles
    assert {puzzle.board.size for puzzle in made.puzzles} == {(5, 3)}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("chess", "not a kind of puzzle"),
        ("flood --size big", "--size: Cannot read"),
        ("flood --size 101", "--size: Give sides from 1 to 100"),
        ("flood --size 0x4", "--size: Give sides from 1 to 100"),
        ("flood --difficulty fiendish", "Use easy, medium, hard or rising"),
        ("flood --count 0", "--count: Ask for 1 to 5,000"),
        ("flood --count 5001", "--count: Ask for 1 to 5,000"),
        ("flood --size 2 --letters 2 --count 15", "Found only 14 of 15"),
    ],
)
def test_a_request_that_cannot_be_met_says_so_and_writes_nothing(arguments, message):
    result = run("new", *arguments.split(), "--output", "fresh.md")
    assert result.returncode == 2
    assert message in result.stderr
    assert not Path("fresh.md").exists()
