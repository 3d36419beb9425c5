"""Books, `send` and the tutorial."""

import textwrap
from pathlib import Path

import pytest

import dotgrid
from dotgrid import Game, InputError
from tests.support.command import run
from tests.support.games import (
    last_reply,
    random_lines,
    random_puzzle,
    replies,
    taught_kinds,
)


@pytest.fixture
def book():
    boards = {"Ponds": "AB", "Lakes, part B2": "ABC", "Seas": "ABCD"}
    fences = (f"## {title}\n\n```flood\n{row}\n{row}\n```\n" for title, row in boards.items())
    Path("club.md").write_text("# The club\n\n" + "\n".join(fences))
    return "club.md"


def test_the_list_tells_what_is_solved_and_begun_in_any_later_sitting(book):
    won, opened, _ = replies(book, "b", "next", "b", save=True)
    assert won.endswith("Type next for another puzzle.")
    assert opened.startswith("Puzzle 2: Lakes")
    assert last_reply(None, "list", save=True).splitlines() == [
        "3 puzzles: 1 solved, 1 begun. To open one, type puzzle and its number.",
        "Puzzle 1: Ponds, 2 by 2. Solved.",
        "Puzzle 2: Lakes, part B2, 3 by 2. Begun. Open now.",
        "Puzzle 3: Seas, 4 by 2.",
    ]


def test_next_passes_over_what_is_solved(book):
    heard = replies(book, "b", "puzzle three", "b c d", "next", "next", "puzzle 4")
    assert heard[3].startswith("Puzzle 2")
    assert heard[4:] == ["Every other puzzle is solved.", "Name a puzzle by its number in list."]


def test_one_chosen_puzzle_is_where_the_book_opens(book):
    game = Game(book, puzzle=2)
    assert game.greeting.startswith("Puzzle 2")
    assert game.send("next").startswith("Puzzle 3")
    assert last_reply(book, "list", puzzle="2-3").startswith("2 puzzles")


@pytest.mark.parametrize("seed", range(16))
def test_check_reads_what_send_gives(seed):
    game = Game(random_puzzle(seed))
    for line in random_lines(game.puzzle, seed, 30):
        game.send(line)
    sent = game.send("send")
    if game.verdict == Game(game.puzzle).verdict:
        assert sent == "There is no answer to send yet."
        return
    mail = f"Hi Ann,\n\n{textwrap.fill(sent, 70, break_long_words=False)}\n\nThanks"
    for text in (sent, sent.replace("\n", " "), mail):
        assert dotgrid.check(game.puzzle, text, time_limit=0) == game.verdict


def test_what_is_sent_names_its_puzzle_of_the_book(book):
    sent = last_reply(book, "puzzle 2", "b c", "send")
    assert sent == "From dotgrid: Puzzle 2: Lakes, part B2: Corner flood, 3 by 2.\nMy answer: B C"
    Path("mail.txt").write_text(sent)
    said = run("check", book, "--answer", "mail.txt").stdout
    assert said.startswith("Puzzle 2: Lakes, part B2: Solved")
    with pytest.raises(InputError, match="for puzzle 2, not puzzle 3"):
        dotgrid.check(book, sent, puzzle=3)


@pytest.mark.parametrize("kind", taught_kinds(), ids=lambda kind: kind.name)
def test_each_lesson_is_won_by_its_steps_and_the_players_game_is_untouched(kind):
    game = Game(f"{kind.name}-starter", save=True)
    before = game.path.read_bytes(), game.send("log")
    game.send("tutorial")
    for lesson in kind.tutorial.LESSONS:
        for step in lesson.steps:
            assert "To go on" not in (reply := game.send(step.line))
        assert "Solved" in reply
    assert "That is the whole tutorial" in reply
    assert (game.path.read_bytes(), game.send("log")) == before


def test_a_step_can_be_done_by_parts_and_a_stray_move_is_taken_back():
    lines = ("tutorial", "board", "a1", "d1", "list", "a2 a3 b3", "skip", "stop")
    *_, part, stray, shelved, done, skipped, left = replies("lits-starter", *lines)
    assert part.endswith("To go on, type a1 a2 a3 b3.")
    assert "Taken back" in stray
    assert shelved == "First type stop, to leave the tutorial."
    assert "That is an L piece" in done
    assert skipped.endswith("Type undo.")
    assert left.startswith("Back to your own game.")


def test_a_player_lost_in_a_free_step_hears_the_task_again():
    reply = last_reply("flood-starter", "tutorial", *["skip"] * 4, "I am stuck")
    assert "Type skip" in reply
    assert reply.endswith("Do that now, in two moves.")


@pytest.mark.parametrize(("kind", "size"), [("flood", 9), ("lits", 8), ("sudoku", 9)])
def test_check_reads_what_send_gave_after_mail_has_wrapped_it(kind, size):
    game = Game(dotgrid.new(kind, size=size, difficulty="easy", seed=1))
    for _ in range(9):
        game.send("hint play")
    for width in (30, 72):
        wrapped = "\n".join(textwrap.fill(line, width) for line in game.send("send").splitlines())
        mail = f"Hi Jo,\n\n{wrapped}\n\nLove, Ann"
        assert dotgrid.check(game.puzzle, mail, time_limit=0) == game.verdict
