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
from tests.puzzles.lits.reading_reasons import assert_holds
from tests.support.puzzles import published

NOTHING = frozenset()


def told(board, shaded="", empty="", **options):
    """A hint's three sentences and its line, the squares having been marked in the order given."""
    marks = [parse_squares(names, board.size) if names else [] for names in (shaded, empty)]
    hint = Hinter(board, **options).hint(
        frozenset(marks[0]), [Move("empty", tuple(marks[1])), Move("shade", tuple(marks[0]))]
    )
    return (*map(plain, hint[:3]), str(hint.step or ""))


def followed(board, shaded=NOTHING, empty=NOTHING, *, checked=True):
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
        if checked:
            assert_holds(board, shaded, empty, plain(hint.where), plain(hint.why), str(hint.step))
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
    assert ("Suppose " in reasons) == (difficulty == "hard")
    beyond_easy = ("path", "another piece", "legal piece", "Suppose ")
    assert any(words in reasons for words in beyond_easy) == (difficulty != "easy")


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
@pytest.mark.parametrize("seed", range(4))
def test_a_wrong_turn_is_explained_from_the_board_as_it_stands(difficulty, seed):
    board, random = generate(Wish(Size(6, 6), difficulty), Random(seed)), Random(seed)
    for *_, shaded, empty in list(followed(board, checked=False)):
        blank = sorted(set(board.region_at) - shaded - empty)
        first, *others = random.sample(blank, min(3, len(blank)))
        next(followed(board, shaded.union(others), empty), None)
        next(followed(board, shaded, empty | {first}), None)


def test_a_reason_asks_nothing_more_of_a_full_region():
    board = board_of(["GGGGGG", "GHHHHH", "GHJJJJ", "GHKJMM", "GKKJJM", "KKJJJM"])
    assert told(board, "B2 B3 C2 D2") == (
        "1 mark of yours is wrong. Look at region H.",
        "Region G: now any piece makes a block.",
        "Clear D2.",
        "clear D2",
    )
    assert list(followed(board, frozenset(parse_squares("B2 B3 C2 D2", board.size))))


def test_a_region_of_four_squares_comes_first():
    assert told(board_of(["AAAAA", "@@@@B", "@@BBB"]))[1::2] == (
        "It has only 4 squares, so its piece takes them all.",
        "shade E2 C3 D3 E3",
    )


@pytest.mark.parametrize(
    ("why", "line"),
    [
        ("Every piece that fits covers A1.", "shade A1"),
        ("Every piece that fits covers B1.", "shade B1 E1"),
        ("A1 must stay empty, or it makes a block. That leaves one piece: the I.", "shade E1"),
        ("Suppose A1 is shaded. Now no piece fits region F.", "empty A1"),
        ("It is plain to see.", "shade B1"),
    ],
)
def test_the_reader_of_reasons_refuses_a_false_one(why, line):
    with pytest.raises(AssertionError):
        assert_holds(board_of(["FFFFF"]), NOTHING, NOTHING, "Look at region F.", why, line)


def test_hints_finish_published_puzzles_with_few_notes():
    verbs = [
        verb
        for puzzle in islice(published("lits"), 0, None, 6)
        if puzzle.board.size.area <= 300
        for verb, *_ in followed(puzzle.board, checked=puzzle.board.size.area <= 100)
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
        (
            ["AAAAA"],
            "",
            "Only 2 pieces fit: I on A1 to D1; I on B1 to E1. Each covers B1, C1 and D1.",
            "shade B1 C1 D1",
        ),
        (["AAAAA"], "A1", "Only one piece fits: the I.", "shade B1 C1 D1"),
        (
            ["AAAABBBB", "@@@@@@B@"],
            "A1-D1 F1 G1",
            "No I may touch the I in region J. Every piece left covers G2.",
            "shade G2",
        ),
        (
            ["AAAABBBB", "@@@@@@B@"],
            "A1-D1 F1 G1 G2",
            "To touch another piece, it needs E1. That leaves one piece: the L.",
            "shade E1",
        ),
        (
            ["AAAA", "BBB@", "BBB@"],
            "A1-D1 B2",
            "A2 and C2 must stay empty, or each makes a block. That leaves one piece: the T.",
            "shade A3 B3 C3",
        ),
        (
            STARTER,
            "C1-C4",
            "D2 and D3 together would make a block. D3 and D4 together would make a block. "
            "Every piece left covers E3.",
            "shade E3",
        ),
    ],
)
def test_a_reason_names_what_stands_in_the_way(rows, shaded, why, line):
    assert told(board_of(rows), shaded)[1::2] == (why, line)


@pytest.mark.parametrize(
    ("shaded", "empty", "why", "line"),
    [
        (
            "B1 B2 B3 C3 A1",
            "",
            "Region F: 5 shaded, and it takes only 4. Shaded: A1, B1, B2, B3, C3.",
            "clear A1",
        ),
        ("C5 C1", "", "Now no piece fits region F.", "clear C1"),
        ("C1 C5", "", "Now no piece fits region F.", "clear C5"),
        ("C1 C4", "C2", "Now no piece fits region F.", "clear C2"),
    ],
)
def test_a_wrong_turn_names_the_move_to_take_back(shaded, empty, why, line):
    where, move = "1 mark of yours is wrong. Look at region F.", f"Clear {line[6:]}."
    assert told(board_of(STARTER), shaded, empty) == (where, why, move, line)


def test_a_shaded_hole_is_taken_back():
    assert told(board_of(["AAAA@"]), "E1")[1::2] == ("A hole is shaded: E1.", "clear E1")


def test_a_search_that_runs_out_of_time_says_so():
    assert told(board_of(STARTER), time_limit=0)[::3] == (
        "The search for a hint ran out of time.",
        "",
    )


def test_regions_too_large_to_reason_about_still_get_hints():
    assert [verb for verb, *_ in followed(tiled(40, 20, 40), checked=False)] == ["shade", "shade"]
