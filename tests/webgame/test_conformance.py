"""The page and Python must be one game."""

import json
import random
import re
import subprocess
import zlib
from dataclasses import replace
from pathlib import Path

import pytest

import dotgrid
from dotgrid import Book, Game
from dotgrid.notation import own_words
from dotgrid.puzzles.puzzle import About
from dotgrid.system.languages import language_named
from dotgrid.webgame.script import engine
from dotgrid.words import Language, speaking
from tests.support import outside
from tests.support.games import Accented, command_names, random_lines, random_puzzle, taught_kinds
from tests.support.puzzles import published
from tests.support.spanish import SPANISH_LINES, dictated
from tests.webgame.fillings import filling_game

PLAY = """(lines) => {
  const box = document.getElementById("command");
  const heard = () => [
    document.getElementById("reply").textContent.trim(),
    document.querySelector("#board table").dataset.status,
  ];
  return lines.map((line) => {
    box.value = line;
    box.form.requestSubmit();
    return heard();
  });
}"""


RARE = {
    "flood": ["the minimum", "The minimum is", "The limit is"],
    "shading": [
        "Every rule holds",
        "a wall splits",
        "pieces touch",
        "Hole shaded",
        "Not connected",
        "Piece not joined",
    ],
    "filling": ["Every rule holds", "Row clash", "Column clash", "Box clash", "More than one"],
}


class Stamped(Language):
    """Marks each template, so that the same words from another template differ."""

    tag = "x-stamped"

    def template(self, english):
        return f"{zlib.crc32(english.encode()) % 997}~{english}"

    def plural_template(self, one, others, n):
        return self.template((others, one, f"few:{others}")[n % 10 if n % 10 < 3 else 0])


def seeded_games(family, count, filled="latin"):
    if family == "filling":
        return [filling_game(seed, 40, filled) for seed in range(count)]
    seeds = range(family == "shading", 2 * count, 2)
    return [(puzzle := random_puzzle(seed), random_lines(puzzle, seed, 40)) for seed in seeds]


def book_of(games):
    puzzles = [
        replace(puzzle, about=About(f"Game {n}"), number=n)
        for n, (puzzle, _) in enumerate(games, 1)
    ]
    return Book("games", tuple(puzzles), is_markdown=True)


def under_node(book, games, as_one_book=False):
    page = dotgrid.sheet(book, format="game").decode()
    data = json.loads(re.search('id="data">(.*?)</script>', page)[1])
    driver = Path(__file__).with_name("play_games.js").read_text()
    Path("games.cjs").write_text(engine(p.kind.family for p in book.puzzles) + driver, "utf-8")
    given = json.dumps({"data": data, "games": games, "asOneBook": as_one_book}).encode()
    node = [outside.program("node"), "games.cjs"]
    return json.loads(subprocess.run(node, input=given, stdout=subprocess.PIPE, check=True).stdout)


def same_in_python(source, lines, script):
    game, (greeting, *replies) = Game(source), script
    assert greeting == [game.greeting, game.verdict.status]
    for line, reply in zip(lines, replies, strict=True):
        assert reply == [game.send(line), game.verdict.status], (game.puzzle.title, line)
    return replies


def agreed(games):
    """Every reply and verdict, once the script and Python have agreed on each."""
    book, typed = book_of(games), [lines for _, lines in games]
    played = zip(book.puzzles, typed, under_node(book, typed), strict=True)
    return [reply for game in played for reply in same_in_python(*game)]


@pytest.mark.parametrize("family", RARE)
def test_seeded_games_get_the_same_replies_and_verdicts(family):
    heard = agreed(seeded_games(family, 150))
    everything = " ".join(reply for reply, _ in heard)
    assert [rare for rare in RARE[family] if rare not in everything] == []
    assert {"solved", "unfinished"} <= {status for _, status in heard}


@pytest.mark.parametrize("family", RARE)
def test_the_script_words_each_reply_from_the_same_templates(family):
    with speaking(Stamped()):
        heard = agreed(seeded_games(family, 20))
    assert all("~" in reply for reply, _ in heard)
    assert any("few:" in reply for reply, _ in heard)


@pytest.mark.parametrize("family", RARE)
def test_seeded_games_agree_in_spanish(family):
    """Each line is typed in English, and then as a Spanish player would dictate it."""
    with speaking(language_named("es")):
        games = [
            (puzzle, [*lines[:20], *map(dictated, lines[20:]), *SPANISH_LINES])
            for puzzle, lines in seeded_games(family, 40, filled="sudoku")
        ]
        heard = agreed(games)
    assert {"solved", "unfinished"} <= {status for _, status in heard}
    assert "Escribe" in str(heard)
    assert "Type" not in str(heard)


def test_a_book_agrees_as_its_puzzles_are_opened_begun_and_solved():
    chance, games = random.Random(0), seeded_games("flood", 8) + seeded_games("shading", 4)
    lines = ["list", "more", "puzzle 13", "puzzle", "puzzle two"]
    for number, (_, typed) in [*enumerate(games, 1)] * 2:
        asked = chance.sample(["list", "more", "next", "send"], 3)
        lines += [f"puzzle {number}", *typed[:20], *asked]
    book = book_of(games)
    heard = str(same_in_python(book, lines, under_node(book, [lines], as_one_book=True)[0]))
    assert [each for each in ("Begun.", "Type next", "From dotgrid") if each not in heard] == []


def tutorial_game(kind, seed):
    """A pupil who follows, strays and skips."""
    chance, puzzle = random.Random(seed), dotgrid.load(f"{kind.name}-starter")
    lines = ["tutorial"]
    for step in (step for lesson in kind.tutorial.LESSONS for step in lesson.steps):
        astray = ["stuck", "list", "again", "undo", "a1", "b", "row 1", "names words", "where"]
        lines += chance.sample(astray, seed % 3)
        lines.append(chance.choice([step.line, step.line, "skip"]))
    return puzzle, [*lines, "stop", "status", "tutorial", "stop", "next", "list"]


def test_the_tutorials_agree():
    heard = str(
        agreed([tutorial_game(kind, seed) for kind in taught_kinds() for seed in range(12)])
    )
    assert [
        each for each in ("whole tutorial", "Taken back", "First type") if each not in heard
    ] == []


@pytest.mark.parametrize("starter", ["flood-starter", "lits-starter"])
def test_every_command_and_its_help_agree_in_a_languages_own_words(starter):
    puzzle, names = dotgrid.load(starter), sorted(command_names(dotgrid.load(starter)))
    with speaking(Accented()):
        # The page has no quit, and its list of commands says so.
        words = [own_words(name) for name in names if name not in ("quit", "help")]
        forms = ("{}", "{} b3", "{} c", "helpñ {}", "{}x")
        agreed([(puzzle, ["b1 b2", "c", *(form.format(word) for form in forms)]) for word in words])


def test_a_sample_of_every_family_agrees_in_the_browser(open_game):
    games = [game for family in RARE for game in seeded_games(family, 3)]
    lines = [line for n, (_, typed) in enumerate(games, 1) for line in (f"puzzle {n}", *typed)]
    book = book_of(games)
    game = Game(book)
    for line, reply in zip(lines, open_game(book).evaluate(PLAY, lines), strict=True):
        assert reply == [game.send(line), game.verdict.status], line


def test_the_page_has_its_own_words_in_the_current_language(open_game):
    with speaking(Stamped()):
        page = open_game(book_of([game for family in RARE for game in seeded_games(family, 1)]))
    assert page.get_attribute("html", "lang") == "x-stamped"
    for index in range(len(RARE)):
        page.select_option("#chooser", index=index)
        own = "h2, legend, label, option, button:not(td *), #game p, .reading > p, #commands li"
        words = page.locator(own).all_text_contents()
        assert [each for each in words if len(each) > 1 and "~" not in each] == []


def test_published_answers_finish_in_both():
    lits = sorted(published("lits"), key=lambda puzzle: puzzle.board.size.area)[:-1:40]
    games = [
        (puzzle, [" ".join(map(str, r.squares & puzzle.answer)) for r in puzzle.board.regions])
        for puzzle in lits
    ]
    heard = agreed([(p, [*lines, "board", "log"]) for p, lines in games])
    assert sum("Solved" in reply for reply, _ in heard) == len(games)
