"""A starter's answer, typed as it is declared, wins the game."""

from pathlib import Path

import dotgrid


def test_the_answer_wins_and_can_be_taken_back(kind, starter):
    game = dotgrid.Game(starter)
    assert game.verdict.status == "unfinished"
    assert "Solved" in game.send(kind.starter.answer)
    assert game.verdict.status == "solved"
    game.send("undo")
    assert game.verdict.status == "unfinished"


def test_the_shared_commands_answer(starter):
    game = dotgrid.Game(starter)
    unknown = game.send("xyzzy")
    lines = ("board", "row 2", "column b", "at b2", "around", "rules", "help", "status", "check")
    replies = [game.send(line) for line in lines]
    assert all(replies)
    assert unknown not in replies
    assert len(replies[0].splitlines()) >= starter.board.size.rows


def test_a_saved_game_resumes_with_its_moves(kind, starter):
    path = Path(f"saved.{kind.name}")
    game = dotgrid.Game(starter, save=path)
    game.send(kind.starter.answer)
    game.send("undo")
    resumed = dotgrid.Game(path, save=True)
    assert resumed.send("log") == game.send("log")
    assert resumed.verdict == game.verdict
    resumed.send("redo")
    assert dotgrid.check(path).status == "solved"


def test_the_web_game_replies_as_the_terminal_does(kind, starter, page):
    path = Path("game.html").absolute()
    path.write_bytes(dotgrid.sheet(starter, format="game"))
    page.goto(path.as_uri())
    game = dotgrid.Game(starter)
    for line in ("row 2", kind.starter.answer):
        page.get_by_role("textbox").fill(line)
        page.keyboard.press("Enter")
        page.get_by_text(game.send(line).splitlines()[0]).first.wait_for(timeout=5000)
    assert game.verdict.status == "solved"
