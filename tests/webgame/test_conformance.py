"""The page and Python must be one game."""

from dataclasses import replace

from dotgrid import Book, Game
from dotgrid.puzzles.puzzle import About
from tests.support.games import random_lines, random_puzzle
from tests.support.puzzles import published

PLAY = """([index, lines]) => {
  const [chooser, box] = ["chooser", "command"].map((id) => document.getElementById(id));
  const heard = () => [
    document.getElementById("reply").textContent.trim(),
    document.querySelector("#board table").dataset.status,
  ];
  chooser.selectedIndex = index;
  chooser.dispatchEvent(new Event("change"));
  return [heard(), ...lines.map((line) => {
    box.value = line;
    box.form.requestSubmit();
    return heard();
  })];
}"""


def play_both(open_game, games):
    """Returns every reply and verdict, once the two have agreed on each."""
    puzzles = [replace(puzzle, about=About(f"Game {n}")) for n, (puzzle, _) in enumerate(games)]
    page = open_game(Book("games", tuple(puzzles), is_markdown=True))
    heard = []
    for index, (puzzle, (_, lines)) in enumerate(zip(puzzles, games, strict=True)):
        game = Game(puzzle)
        greeting, *replies = page.evaluate(PLAY, [index, lines])
        assert greeting == [game.greeting, game.verdict.status]
        for line, reply in zip(lines, replies, strict=True):
            assert reply == [game.send(line), game.verdict.status], (index, line)
        heard += replies
    return heard


def test_seeded_games_get_the_same_replies_and_verdicts(open_game):
    puzzles = list(map(random_puzzle, range(300)))
    games = [(puzzle, random_lines(puzzle, seed, 40)) for seed, puzzle in enumerate(puzzles)]
    heard = play_both(open_game, games)
    assert {status for _, status in heard} == {"solved", "unfinished", "broken"}
    everything = " ".join(reply for reply, _ in heard)
    for rare in (
        "the minimum",
        "The minimum is",
        "The limit is",
        "Every rule holds",
        "a wall splits",
        "pieces touch",
        "Hole shaded",
        "Not connected",
        "Piece not joined",
    ):
        assert rare in everything


def test_published_answers_finish_in_both(open_game):
    lits = sorted(published("lits"), key=lambda puzzle: puzzle.board.size.area)[:-1:40]
    games = [
        (puzzle, [" ".join(map(str, r.squares & puzzle.answer)) for r in puzzle.board.regions])
        for puzzle in lits
    ]
    heard = play_both(open_game, [(p, [*lines, "board", "log"]) for p, lines in games])
    assert sum("Solved" in reply for reply, _ in heard) == len(games)
