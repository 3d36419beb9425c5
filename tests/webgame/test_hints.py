"""The page's hints: the terminal's where they can be, and true and final from any position."""

import base64
import json
import os
import re
import subprocess
from functools import cache
from pathlib import Path
from random import Random

import pytest

import dotgrid
from dotgrid.notation import parse_squares
from dotgrid.puzzles.flood.solve.patches import outside as patches_outside
from dotgrid.puzzles.flood.solve.search import Search
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.system.deadline import NEVER
from dotgrid.webgame.script import engine
from dotgrid.words import speaking
from tests.puzzles.lits.brute_force import all_answers, small_board
from tests.puzzles.lits.reading_reasons import assert_holds
from tests.puzzles.sudoku.listener import Listener
from tests.support import outside
from tests.support.command import run
from tests.support.firefox import firefox
from tests.support.puzzles import make, published
from tests.support.sudokus import CLASSIC, line_of, sudoku
from tests.webgame.test_conformance import Stamped, agreed, book_of

EVERYTHING = bool(os.environ.get("DOTGRID_TEST_ALL"))
KINDS = [kind.name for kind in dotgrid.kinds()]
A_WHOLE_HINT = ["hint", "hint", "hint", "hint", "hint play"]
PLAY_OUT = """([index, lines]) => {
  const [chooser, box] = ["chooser", "command"].map((id) => document.getElementById(id));
  const status = () => document.querySelector("#board table").dataset.status;
  const type = (line) => { box.value = line; box.form.requestSubmit(); };
  chooser.selectedIndex = index;
  chooser.dispatchEvent(new Event("change"));
  ["restart", ...lines].forEach(type);
  const before = status();
  for (let hints = 0; hints < 600 && status() !== "solved"; hints += 1) type("hint play");
  return [before === "solved", status()];
}"""


def book(puzzles):
    return book_of([(puzzle, []) for puzzle in puzzles])


def data_in(page):
    return json.loads(re.search('id="data">(.*?)</script>', page.decode())[1])


def followed(puzzles, openings, **options):
    """The page's hints to the end, after each opening: a puzzle's index and some lines."""
    data = data_in(dotgrid.sheet(book(puzzles), format="game", **options))
    driver = Path(__file__).with_name("follow_hints.js").read_text()
    Path("hints.cjs").write_text(engine(p.kind.family for p in puzzles) + driver, "utf-8")
    given = json.dumps({"data": data, "openings": openings}).encode()
    return json.loads(subprocess.check_output([outside.program("node"), "hints.cjs"], input=given))


@cache
def new(kind):
    size = {"flood": 6, "lits": 7, "sudoku": 9}[kind]
    grades = ("easy", "medium", "hard")
    books = (dotgrid.new(kind, size=size, difficulty=it, seed=3) for it in grades)
    return [puzzle for each in books for puzzle in each.puzzles]


def answer_to(puzzle):
    return puzzle.answer or puzzle.kind.solver.solve(puzzle.board, 60, False).answer


def wrong_move(puzzle, random):
    """One that the puzzle's answer does not have."""
    answer = answer_to(puzzle)
    squares = list(puzzle.board.size.squares())
    if puzzle.kind.family == "shading":
        return f"shade {random.choice([it for it in squares if it not in answer])}"
    if puzzle.kind.family == "flood":
        others = set(puzzle.board.letters) - {answer[0].letter, puzzle.board.start.letter}
        return f"move {random.choice(sorted(others))}"
    square = random.choice([it for it in squares if it not in puzzle.board.clues])
    return f"{square} {int(answer[square.row][square.column]) % len(answer) + 1}"


def fresh_and_wrong(puzzles):
    wrong = [[index, [wrong_move(it, Random(index))]] for index, it in enumerate(puzzles)]
    return [[index, []] for index in range(len(puzzles))] + wrong


def corpus(kind):
    return [puzzle for puzzle in published(kind) if max(puzzle.board.size) <= 17]


@pytest.mark.parametrize("kind", KINDS)
def test_from_the_start_every_reply_is_the_terminals(kind):
    puzzles = [dotgrid.load(f"{kind}-starter"), *new(kind)]
    lines = ["hint me", "hint 3", "help hint", "names words", *A_WHOLE_HINT * 70]
    heard = agreed([(puzzle, lines) for puzzle in puzzles])
    assert sum("Solved" in reply for reply, _ in heard) == len(puzzles)
    with speaking(Stamped()):
        assert all("~" in reply for reply, _ in agreed([(puzzles[1], A_WHOLE_HINT * 9)]))


@pytest.mark.parametrize("kind", ["lits", "sudoku"])
def test_a_wrong_turn_is_the_one_that_the_terminal_names(kind):
    puzzles = new(kind)
    openings = [
        [n, [wrong_move(p, Random(seed))]] for n, p in enumerate(puzzles) for seed in range(3)
    ]
    for (index, (line,)), game in zip(openings, followed(puzzles, openings), strict=True):
        terminal = dotgrid.Game(puzzles[index])
        terminal.send(line)
        where, _, move = (terminal.send("hint").partition(" Type hint")[0] for _ in range(3))
        assert game["hints"][0][::2] == [where, move]
        assert game["solved"]


def marks_made(lines, size):
    """The shaded and the empty squares before each line."""
    verbs = {}
    for line in lines:
        yield [frozenset(s for s in verbs if verbs[s] == verb) for verb in ("shade", "empty")]
        verb, names = line.split(" ", 1)
        verbs |= dict.fromkeys(parse_squares(names, size), verb)


def assert_lits_hints_hold(board, lines, game, answers):
    assert game["solved"]
    marks = list(marks_made([*lines, *(hint[3] for hint in game["hints"])], board.size))
    for (shaded, empty), (where, why, _, line) in zip(
        marks[len(lines) :], game["hints"], strict=True
    ):
        can_finish = any(shaded <= answer and not empty & answer for answer in answers)
        assert can_finish != line.startswith("clear")
        assert_holds(board, shaded, empty, where, why, line)


def test_with_several_answers_only_a_truly_wrong_mark_is_cleared():
    kind = dotgrid.load("lits-starter").kind
    answers = {
        board: found for board in map(small_board, range(40)) if (found := all_answers(board))
    }
    puzzles, openings = [Puzzle(kind, board) for board in answers], []
    for index, board in [*enumerate(answers)] * 3:
        random = Random(len(openings))
        squares = random.sample(list(board.size.squares()), random.randint(1, 4))
        verbs = random.choices(["shade", "shade", "empty", "maybe"], k=len(squares))
        openings.append([index, list(map("{} {}".format, verbs, squares))])
    for (index, lines), game in zip(openings, followed(puzzles, openings), strict=True):
        board = puzzles[index].board
        assert_lits_hints_hold(board, lines, game, answers[board])


def test_a_lits_reason_holds_whatever_else_the_player_has_marked():
    puzzles, openings = new("lits"), []
    answers = [answer_to(puzzle) for puzzle in puzzles]
    for index, answer in [*enumerate(answers)] * 6:
        random = Random(len(openings))
        squares = random.sample(sorted(puzzles[index].board.region_at), random.randint(1, 20))
        lines = [f"{'shade' if square in answer else 'empty'} {square}" for square in squares]
        openings.append(
            [index, lines + [wrong_move(puzzles[index], random)] * random.randint(0, 1)]
        )
    for (index, lines), game in zip(openings, followed(puzzles, openings), strict=True):
        assert_lits_hints_hold(puzzles[index].board, lines, game, [answers[index]])


def test_a_wrong_lits_mark_is_nearly_always_explained_and_in_few_words():
    puzzles = new("lits")
    openings = [
        [n, [wrong_move(p, Random(seed))]] for n, p in enumerate(puzzles) for seed in range(8)
    ]
    reasons = []
    for (index, lines), game in zip(openings, followed(puzzles, openings), strict=True):
        assert_lits_hints_hold(puzzles[index].board, lines, game, [answer_to(puzzles[index])])
        reasons.append(game["hints"][0][1])
    assert sum("No short reason" in why for why in reasons) <= 2
    assert max(len(why.split()) for why in reasons) <= 60


def test_a_sudoku_reason_holds_whatever_else_the_player_has_entered():
    puzzles, openings = new("sudoku"), []
    for index, puzzle in [*enumerate(puzzles)] * 8:
        random, answer = Random(len(openings)), answer_to(puzzle)
        squares = random.sample(puzzle.board.blanks, random.randint(1, 20))
        openings.append([index, [f"{it} {answer[it.row][it.column]}" for it in squares]])
    for (index, lines), game in zip(openings, followed(puzzles, openings), strict=True):
        listener = Listener(line_of(puzzles[index].rows))
        listener.held |= dict(map(str.split, lines))
        for _, why, _, line in game["hints"]:
            _, square, digit = line.split()
            if why == f"Only one digit fits {square}.":
                assert listener.fits(square) == {digit}
            elif found := re.fullmatch(f"The digit {digit} fits only one blank of (.*).", why):
                assert listener.places(found[1], digit) == {square}
            elif "Every other digit" not in why:
                assert listener.follow(why) == (square, digit), why
            listener.struck = set()
            listener.held[square] = digit


def test_more_and_why_go_on_with_a_hint_as_in_the_terminal():
    lines = [
        "more",
        "hint",
        "more",
        "why",
        "more",
        "hint play",
        "more",
        "start again",
        "x 2",
        "fits",
    ]
    lines += [*["hint play"] * 9, "stuck"]
    agreed([(dotgrid.load(f"{kind}-starter"), lines) for kind in KINDS])


def test_a_sudoku_with_several_answers_lets_the_player_choose():
    openings = [[0, [f"a1 {digit}"]] for digit in "1234"]
    for game in followed([sudoku("." * 16)], openings):
        assert game["solved"]
        assert not [hint for hint in game["hints"] if hint[3].startswith("clear")]


def test_a_wrong_digit_is_explained_from_the_board():
    openings = [[0, [line]] for line in ("c1 5", "a7 3")]
    assert [game["hints"][0][1] for game in followed([sudoku(CLASSIC)], openings)] == [
        "More than one 5 in row 1: A1 and C1.",
        "Now 9 has no place in column A.",
    ]


def fewest_moves(board, letters):
    held = board.start
    for letter in letters:
        held = board.after(held, letter)
    search = Search(patches_outside(board, held))
    search.run(NEVER)
    return len(search.route)


def random_floods(count, **fields):
    for random in map(Random, range(count)):
        rows = ["".join(random.choices("ABCDE", k=8)) for _ in range(8)]
        letters = [letter for letter in random.sample("ABCDE", 4) if letter != rows[0][0]]
        yield make("flood", rows, **fields), letters


def test_a_flood_hint_claims_the_minimum_only_where_it_is():
    puzzles, routes = zip(*random_floods(20), strict=True)
    claims = 0
    for puzzle, letters, game in zip(
        puzzles, routes, followed(puzzles, [*enumerate(routes)]), strict=True
    ):
        claim, moves = re.search(r"(At best,|finish in) (\d+)", game["hints"][0][1]).groups()
        assert (game["solved"], len(game["hints"])) == (True, int(moves))
        if claim == "At best,":
            claims += 1
            assert int(moves) == fewest_moves(puzzle.board, letters)
    assert claims > 10


def test_a_flood_move_that_loses_the_limit_is_taken_back():
    games = []
    for puzzle, letters in random_floods(8):
        limit = str(fewest_moves(puzzle.board, ""))
        games.append((make("flood", list(map("".join, puzzle.rows)), limit=limit), letters))
    heard = agreed([(puzzle, [*letters, *A_WHOLE_HINT]) for puzzle, letters in games])
    assert any("cannot be met" in reply for reply, _ in heard)
    puzzles, routes = zip(*games, strict=True)
    assert all(game["solved"] for game in followed(puzzles, [*enumerate(routes)]))


def test_a_page_made_with_no_search_works_its_hints_out():
    puzzles = [new(kind)[1] for kind in KINDS]
    assert all(it["solved"] for it in followed(puzzles, fresh_and_wrong(puzzles), time_limit=0))


def test_a_puzzle_with_no_answer_says_so():
    puzzles = [make("lits", ["AAAA", "BBBB"]), make("flood", ["ABC"], limit="1")]
    assert [game["last"] for game in followed(puzzles, [[0, []], [1, []]])] == [
        dotgrid.hint(puzzle).why for puzzle in puzzles
    ]


@pytest.mark.parametrize("kind", ["flood", "lits"])
def test_hints_finish_published_puzzles_from_the_start_and_after_a_wrong_move(kind):
    """DOTGRID_WHOLE_CORPUS plays them all, which takes minutes."""
    step = {"flood": 250, "lits": 60}[kind] // (10 if EVERYTHING else 1)
    puzzles = corpus(kind)[:: 1 if os.environ.get("DOTGRID_WHOLE_CORPUS") else step]
    openings = fresh_and_wrong(puzzles)
    games = followed(puzzles, openings)
    assert [it for it, game in zip(openings, games, strict=True) if not game["solved"]] == []


def finish_in(browser, puzzles):
    path = Path("book.play.html").absolute()
    path.write_bytes(dotgrid.sheet(book(puzzles), format="game"))
    browser.goto(path.as_uri())
    for opening in fresh_and_wrong(puzzles):
        assert browser.evaluate(PLAY_OUT, opening) == [False, "solved"], opening


def sample():
    puzzles = [new(kind)[1] for kind in KINDS]
    if EVERYTHING:
        puzzles += (
            corpus("flood")[:2] + sorted(corpus("lits"), key=lambda p: -p.board.size.area)[::50]
        )
    return puzzles


def test_hints_finish_a_sample_in_chromium(page):
    finish_in(page, sample())


@pytest.mark.skipif(not EVERYTHING, reason="Firefox is slow to start; scripts/test --all runs it")
def test_hints_finish_a_sample_in_firefox(tmp_path):
    with firefox(tmp_path / "profile") as browser:
        finish_in(browser, sample())


@pytest.mark.parametrize("kind", KINDS)
def test_a_game_is_one_small_file_that_keeps_its_hints_from_a_reader(kind, page, tmp_path):
    size = 9 if kind == "sudoku" else 10
    (puzzle,) = dotgrid.new(kind, size=size, difficulty="medium", seed=1).puzzles
    path, requests = tmp_path / "game.play.html", []
    path.write_bytes(dotgrid.sheet(puzzle, format="game"))
    assert path.stat().st_size < 250_000
    page.on("request", lambda request: requests.append(request.url))
    page.goto(path.as_uri())
    guide = base64.b64decode(data_in(path.read_bytes())["puzzles"][0]["guide"]).decode("latin-1")
    answer = puzzle.kind.format_answer(answer_to(puzzle))
    for readable in (path.read_text("utf-8"), page.content(), guide):
        for secret in (answer, answer.replace(" ", ""), dotgrid.hint(puzzle).move):
            assert secret not in readable
    page.fill("#command", "hint play")
    page.press("#command", "Enter")
    assert page.text_content("#reply").strip() == dotgrid.Game(puzzle).send("hint play")
    assert requests == [path.as_uri()]


def test_a_game_for_a_contest_has_no_hint_and_no_solver(page):
    run("export", "lits-starter", "--format", "game", "--no-hints")
    (path,) = Path("output/player").absolute().glob("*.html")
    assert data_in(path.read_bytes())["puzzles"][0]["guide"] == ""
    assert "Hinter" not in path.read_text("utf-8")
    page.goto(path.as_uri())
    assert not page.get_by_role("button", name="Hint").is_visible()
    replies = []
    for line in ("hint", "hint play", "help", "stuck"):
        page.fill("#command", line)
        page.press("#command", "Enter")
        replies.append(page.text_content("#reply").strip())
    assert replies[:2] == ["This game has no hints."] * 2
    assert "hint" not in "".join(replies[2:])
