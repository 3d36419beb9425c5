import re
import string

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dotgrid
from dotgrid import Game, InputError
from dotgrid.play.own import command_table
from dotgrid.words import plain
from tests.support.games import last_reply, random_lines, random_puzzle, replies
from tests.support.puzzles import make

STARTERS = ["flood-starter", "lits-starter"]


@pytest.mark.parametrize("starter", STARTERS)
@pytest.mark.parametrize("players", [None, 3])
def test_the_greeting_is_three_lines(starter, players):
    what, _, how = Game(starter, players=players).greeting.splitlines()
    assert re.search(r"\d by \d", what)
    assert "help" in how


@pytest.mark.parametrize("starter", STARTERS)
def test_every_command_is_in_the_help_and_its_example_works(starter):
    puzzle = dotgrid.load(starter)
    listing = re.findall(r"\w+", last_reply(starter, "help").lower())
    for command in command_table(puzzle.kind.play(puzzle.board, 0), hints=True):
        assert command.name in listing
        assert plain(command.summary) in last_reply(starter, f"help {command.name}")
        for name in (command.name, *command.aliases):
            line = name + command.example.removeprefix(command.name)
            assert not re.match("Unknown|Cannot|Name|Type", last_reply(starter, line))


@pytest.mark.parametrize(
    "line",
    ["B3", " b3. ", "b 3", "3b", "3 b", "b,3", "bravo 3", "Bravo three", "but 3", "\ufeffb3\r"],
)
def test_a_square_in_any_form(line):
    assert last_reply("lits-starter", line).startswith("Shaded B3.")
    assert last_reply("flood-starter", line) == "B3: C."
    assert last_reply("flood-starter", f"AT {line}") == "B3: C."


@pytest.mark.parametrize("line", ["c", "C.", "charlie", "can", "move c", "\uff23"])
def test_a_letter_in_any_form(line):
    assert last_reply("flood-starter", line).startswith("C. Gained 4.")


@pytest.mark.parametrize("letter", string.ascii_uppercase)
def test_a_lone_letter_is_always_a_move(letter):
    other = "B" if letter == "A" else "A"
    assert "Solved" in last_reply(make("flood", [other + letter]), letter.lower())


def test_a_column_named_like_a_command_is_still_a_column():
    wide = make("lits", ["A" * 50])
    assert replies(wide, "at1", "at at1") == [
        "Shaded AT1. Region A: 1 of 4.",
        "AT1: shaded, region A.",
    ]


@pytest.mark.parametrize("starter", STARTERS)
@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("hlep", "help"),
        ("rwo 2", "row"),
        ("und", "undo"),
        ("colum c", "column"),
        ("go left", "left"),
        ("show board", "board"),
    ],
)
def test_an_unknown_word_gets_the_nearest_command(starter, line, meant):
    said = replies(starter, line, "undo")
    assert said[0].endswith(f"Did you mean {meant}?")
    assert said[1] == "Nothing to undo."


@pytest.mark.parametrize("starter", STARTERS)
@pytest.mark.parametrize("line", ["\x1b[B", "b\x08c", "??", "b3?", "and", "bad", "shade ?", ""])
def test_stray_keys_make_no_move(starter, line):
    assert last_reply(starter, line, "undo") == "Nothing to undo."


@given(st.sampled_from(STARTERS), st.sampled_from(["", "at ", "row ", "help ", "find "]), st.text())
def test_any_line_gets_a_printable_reply(starter, command, text):
    lines = last_reply(starter, command + text).split("\n")
    assert all(line and line.isprintable() for line in lines)


def test_walking_starts_from_the_last_square_looked_at():
    assert replies("flood-starter", "up", "c3", "row 1", "right", "right", "row") == [
        "Edge of the grid. Still at square A1.",
        "C3: D.",
        "Row 1: A, A, B, B. Yours: A1, B1.",
        "D3: D.",
        "Edge of the grid. Still at square D3.",
        "Row 3: C, C, D, D.",
    ]


def test_restart_can_be_undone_and_a_new_move_ends_redo():
    assert replies("flood-starter", "c", "restart", "undo", "d", "redo")[1:] == [
        "Restarted. Your region: A, 3 of 16.",
        "Undid the restart. Your region: C, 7 of 16.",
        "D. Gained 5. 12 of 16.",
        "Nothing to redo.",
    ]


def test_again_repeats_without_doing():
    assert replies("flood-starter", "c", "", "again", "status")[2:] == [
        "C. Gained 4. 7 of 16.",
        "Your region: C, 7 of 16. 1 move made.",
    ]


@pytest.mark.parametrize("starter", STARTERS)
def test_each_hint_says_more_until_a_move_is_made(starter):
    said = replies(starter, "hint", "board", "hint", "hint", "hint", "hint play", "undo", "hint")
    assert len({said[0], said[2], said[3]}) == 3
    assert said[4] == said[3]
    assert said[7].startswith("Look at")


@pytest.mark.parametrize("seed", range(60))
def test_replies_are_fit_for_speech(seed):
    game = Game(random_puzzle(seed))
    for line in random_lines(game.puzzle, seed, 60):
        before = game.send("log")
        reply = game.send(line)
        assert reply.isascii() or not line.isascii()
        assert len(reply.splitlines()) < 20
        if game.verdict.status != "solved":
            assert "solved" not in reply.lower()
        if game.send("log") != before and "names" not in line and "estart" not in reply:
            assert 0 < len(reply.split()) <= 12


@pytest.mark.parametrize(
    ("players", "turns"),
    [
        (
            "Ann, Ben",
            ["Ben chooses, Ann traces and records.", "Ann chooses, Ben traces and records."],
        ),
        (
            ["Ann", "Ben", "Cy", "Di"],
            ["Ben chooses, Cy traces, Di records.", "Cy chooses, Di traces, Ann records."],
        ),
    ],
)
def test_flood_roles_rotate(players, turns):
    said = replies("flood-starter", "c", "d", "undo", "d", "b", players=players)
    assert [reply.splitlines()[1] for reply in said[:3]] == [*turns, turns[0]]
    assert "chooses" not in said[-1]


def test_lits_says_whose_turn_it_is():
    game = Game("lits-starter", players=2)
    assert "Player 1's turn." in game.greeting
    assert game.send("b1").endswith("\nPlayer 2's turn.")
    assert game.send("log") == "Move 1: shade B1. By Player 1."


@pytest.mark.parametrize(
    "players", [0, 7, "-1", "9" * 30, " , ", "Ann, ann", "a: b, c", ["a,b", "c"]]
)
def test_unusable_players(players):
    with pytest.raises(InputError, match=r"^--players: "):
        Game("flood-starter", players=players)


@pytest.mark.parametrize("players", [None, 6, "Ann, Ben", "A, B, C", "Mike, Victor 2, JO"])
@pytest.mark.parametrize("seed", range(12))
def test_check_reads_the_log_back(seed, players):
    game = Game(random_puzzle(seed), players=players)
    for line in random_lines(game.puzzle, seed, 80):
        if line != "restart":
            game.send(line)
    log = game.send("log")
    assert dotgrid.check(game.puzzle, log) == game.verdict, log


def test_a_long_log_stays_under_20_lines_and_is_read_back():
    puzzle = make("flood", ["AB" * 25])
    log = last_reply(puzzle, "b a " * 24, "b", "log", players=3)
    assert len(log.splitlines()) < 20
    assert dotgrid.check(puzzle, log).summary == "Solved in 49 moves."


def test_a_log_with_a_line_missing_is_refused():
    with pytest.raises(InputError, match="move 2"):
        dotgrid.check("lits-starter", "Move 1: shade B1.\nMove 3: clear B1.")
