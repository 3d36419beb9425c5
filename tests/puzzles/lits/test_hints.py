from itertools import islice
from random import Random

import pytest

from dotgrid.grid import Size
from dotgrid.notation import parse_squares
from dotgrid.puzzles.lits.generator import generate
from dotgrid.puzzles.lits.hints.hinter import Hinter
from dotgrid.puzzles.lits.rules import check
from dotgrid.puzzles.playing import Move
from dotgrid.puzzles.wish import Wish
from dotgrid.words import plain
from tests.puzzles.lits.brute_force import STARTER, all_answers, board_of, small_board, tiled
from tests.support.puzzles import published

NOTHING = frozenset()


def told(board, shaded="", empty="", **options):
    """A hint's three sentences and its line, the squares having been marked in the order given."""
    marks = [parse_squares(names, board.size) if names else [] for names in (shaded, empty)]
    hint = Hinter(board, **options).hint(
        frozenset(marks[0]), [Move("empty", tuple(marks[1])), Move("shade", tuple(marks[0]))]
    )
    return (*map(plain, hint[:3]), str(hint.step or ""))


def followed(board, shaded=NOTHING, empty=NOTHING):
    """Each hint to the end of the game: its verb, squares and reason, and the marks before it."""
    hinter, moves = (
        Hinter(board, time_limit=600),
        [Move("shade", tuple(shaded)), Move("empty", tuple(empty))],
    )
    for _ in range(2 * board.size.area + 1):
        hint = hinter.hint(shaded, moves)
        words = " ".join(map(plain, hint[:3]))
        assert words.isascii()
        assert "solved" not in words.lower()
        if not hint.step:
            break
        verb, names = str(hint.step).split(" ", 1)
        squares = frozenset(parse_squares(names, board.size))
        yield verb, squares, plain(hint.why), shaded, empty
        moves.append(hint.step)
        shaded = shaded | squares if verb == "shade" else shaded - squares
        empty = empty | squares if verb == "empty" else empty - squares
    assert check(board, shaded).status == "solved"


@pytest.mark.parametrize("seed", range(200))
def test_from_any_position_hints_are_true_and_finish_the_puzzle(seed):
    board, random = small_board(seed), Random(seed)
    answers = all_answers(board)
    if not answers:
        assert told(board)[::3] == ("This puzzle has no answer, so there is no hint to give.", "")
        return
    marked = random.sample(list(board.size.squares()), random.randint(0, 8))
    start = frozenset(marked[::2]), frozenset(marked[1::2])
    for verb, squares, why, shaded, empty in followed(board, *start):
        kept = [answer for answer in answers if shaded <= answer and answer.isdisjoint(empty)]
        assert bool(kept) == (verb != "clear")
        if verb == "clear":
            assert squares <= (shaded | empty) & frozenset(marked)
        elif "may choose" in why:
            assert {squares <= answer for answer in kept} == {True, False}
        else:
            assert squares.isdisjoint(shaded | empty)
            assert all(
                answer & squares == (squares if verb == "shade" else NOTHING) for answer in kept
            )


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
@pytest.mark.parametrize("seed", range(3))
def test_hints_on_a_new_puzzle_keep_to_its_grade(difficulty, seed):
    board = generate(Wish(Size(7, 7), difficulty), Random(seed))
    reasons = " ".join(why for _, _, why, _, _ in followed(board))
    assert "search" not in reasons
    assert ("If " in reasons) == (difficulty == "hard")
    beyond_easy = ("path", "cut off", "no legal piece", "If ")
    assert any(words in reasons for words in beyond_easy) == (difficulty != "easy")


def test_hints_finish_published_puzzles_with_few_notes():
    verbs = [
        verb
        for puzzle in islice(published("lits"), 0, None, 6)
        if puzzle.board.size.area <= 300
        for verb, *_ in followed(puzzle.board)
    ]
    assert "clear" not in verbs
    assert verbs.count("empty") < len(verbs) / 8


def test_the_starter_has_no_forced_square():
    _, why, move, _ = told(board_of(STARTER))
    assert why == "More than one piece there leads to an answer, so you may choose."
    assert move.startswith("One choice is to shade ")


@pytest.mark.parametrize(
    ("rows", "shaded", "why", "line"),
    [
        (["AAAA"], "", "It has only 4 squares, so its piece takes them all.", "shade A1 B1 C1 D1"),
        (["AAAAA"], "", "Every piece that fits there covers B1, C1 and D1.", "shade B1 C1 D1"),
        (["AAAAA"], "A1", "Only one piece fits there with your marks.", "shade B1 C1 D1"),
        (
            ["AAAABBBB", "@@@@@@B@"],
            "A1-D1 F1 G1",
            "Any piece there that misses G2 would share a side with its own shape, "
            "the I in region J.",
            "shade G2",
        ),
        (
            ["AAAABBBB", "@@@@@@B@"],
            "A1-D1 F1 G1 G2",
            "Any piece there that misses E1 would be cut off from every other piece.",
            "shade E1",
        ),
        (
            STARTER,
            "C1-C4",
            "Any piece there that misses E3 would make a block with C2, C3 or with C3, C4.",
            "shade E3",
        ),
    ],
)
def test_a_reason_names_what_stands_in_the_way(rows, shaded, why, line):
    assert told(board_of(rows), shaded)[1::2] == (why, line)


@pytest.mark.parametrize(
    ("shaded", "empty", "where", "why", "line"),
    [
        ("B1 B2 B3 C3 A1", "", "Shading A1", "Region F takes only 4 shaded squares.", "clear A1"),
        ("C1 D1 D2 C2", "", "Shading C2", "It makes a block at C1, D1, C2, D2.", "clear C2"),
        ("C5 C1", "", "Shading C1", "With C1 shaded, no piece would fit in region F.", "clear C1"),
        ("C1 C5", "", "Shading C5", "With C5 shaded, no piece would fit in region F.", "clear C5"),
        (
            "C1 C4",
            "C2",
            "Noting C2 as empty",
            "With C2 empty, no piece would fit in region F.",
            "clear C2",
        ),
    ],
)
def test_a_wrong_turn_names_the_move_to_take_back(shaded, empty, where, why, line):
    move = f"Clear {line.split()[1].upper()}."
    assert told(board_of(STARTER), shaded, empty) == (f"{where} was a wrong turn.", why, move, line)


def test_a_shaded_hole_is_taken_back():
    assert told(board_of(["AAAA@"]), "E1")[1::2] == ("A hole is never shaded.", "clear E1")


def test_a_search_that_runs_out_of_time_says_so():
    assert told(board_of(STARTER), time_limit=0)[::3] == (
        "The search for a hint ran out of time.",
        "",
    )


def test_regions_too_large_to_reason_about_still_get_hints():
    assert [verb for verb, *_ in followed(tiled(40, 20, 40))] == ["shade", "shade"]
