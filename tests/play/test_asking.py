"""Questions, marks, short forms, and help for a player who is lost."""

import itertools
import random

import pytest

import dotgrid
from dotgrid import Game
from dotgrid.notation import parse_squares
from tests.support.games import last_reply, random_lits, replies
from tests.support.puzzles import make

SMALL = make("lits", ["EFFF", "EFFF", "EEFF"])
L_PIECE = "a1 a2 a3 b3"


def test_the_questions_answer_from_the_players_marks():
    assert replies(SMALL, L_PIECE, "b1", "blocks", "shapes f", "groups", "fits f")[2:] == [
        "Would make a block: B2.",
        "Region E: L piece, beside B1, B2, C3.",
        "1 group.\n5 squares from A1. Can grow: C1, C3.",
        "2 pieces fit. All use B1, C1, C2.\nT adds D1.\nS adds D2.",
    ]
    assert last_reply(SMALL, L_PIECE, "b1", "empty d2", "fits f") == "Only T fits: B1 to D1, C2."
    assert last_reply(SMALL, L_PIECE, "b1", "empty c2", "fits f") == "No piece fits region F."


@pytest.mark.parametrize("seed", range(25))
def test_fits_counts_just_the_pieces_that_the_checker_allows(seed):
    chance = random.Random(seed)
    puzzle = random_lits(chance)
    game, board = Game(puzzle), puzzle.board

    def faults(shaded):
        rules = ("block", "same-shape", "split-piece", "too-many")
        return [each for each in puzzle.kind.check(board, shaded).problems if each.rule in rules]

    shaded = frozenset()
    for region in chance.sample(board.regions, min(6, len(board.regions))):
        fours = map(frozenset, itertools.combinations(sorted(region.squares), 4))
        allowed = [four for four in fours if not faults(shaded | four)]
        reply = game.send(f"fits {min(region.squares)}")
        assert reply.startswith({0: "No ", 1: "Only "}.get(len(allowed), f"{len(allowed)} pieces"))
        if len(allowed) == 1:
            assert set(parse_squares(reply.split(":")[1], board.size)) == allowed[0]
        if allowed:
            shaded |= (piece := chance.choice(allowed))
            game.send(" ".join(map(str, piece)))


def test_try_makes_no_move():
    assert last_reply("flood-starter", "try c").startswith("C: would gain 4: B2, A3, B3, A4.")
    assert last_reply("flood-starter", "try c d b", "log") == "Start: A, size 3."


def test_a_maybe_is_heard_and_no_rule_looks_at_it():
    game = Game(SMALL)
    assert game.send("maybe a1 a2 b1 b2") == "Maybe: A1, B1, A2, B2."
    assert "marked maybe" in game.send("at b2")
    assert game.verdict == Game(SMALL).verdict
    assert game.send("fits f") == last_reply(SMALL, "fits f")


def test_shade_region_takes_only_what_is_left_of_a_small_region():
    assert last_reply(SMALL, "shade region e") == "Shaded A1 to A3, B3. Region E: L piece."
    assert "Name the squares" in last_reply(SMALL, "shade region f")
    assert "Solved" in last_reply(SMALL, L_PIECE, "empty b2 d2 c3 d3", "shade region f")


def test_a_bookmark_is_saved_and_loses_no_move():
    replies(SMALL, L_PIECE, "bookmark", "b1", "c1", save="game.lits")
    back, _, redone = replies("game.lits", "back", "redo", "redo", save=True)
    assert back == "At the bookmark. 1 of 2 regions filled."
    assert redone.startswith("Shaded C1.")
    assert dotgrid.check("game.lits").read == "A1 B1 C1 A2 A3 B3"


def test_a_bookmark_goes_with_the_moves_that_led_to_it():
    assert "No bookmark" in last_reply(SMALL, "a1", "bookmark", "undo", "a2", "back")


def test_more_gives_the_rest_of_a_list_once():
    game = Game(make("lits", [f"{n} {n} {n} {n}" for n in range(20)]))
    heard = [game.send(line) for line in ("options", "again", "more", "more", "more")]
    assert heard[0] == heard[1]
    assert len({line for line in "\n".join(heard).splitlines() if "Region" in line}) == 20
    assert heard[-1] == "There is no more."


@pytest.mark.parametrize(
    ("starter", "short", "full"),
    [
        ("lits", "r 2", "row 2"),
        ("lits", "r2", "row 2"),
        ("lits", "c b", "column b"),
        ("lits", "r g", "region g"),
        ("lits", "f g", "fits g"),
        ("lits", "x a1", "empty a1"),
        ("lits", "h", "help"),
        ("lits", "c 2", "shade c2"),
        ("flood", "c b", "move c b"),
        ("flood", "u", "undo"),
        ("flood", "what if c?", "try c"),
    ],
)
def test_a_short_form_counts_where_it_is_no_move(starter, short, full):
    assert last_reply(f"{starter}-starter", short) == last_reply(f"{starter}-starter", full)


def test_a_short_form_never_hides_a_move():
    assert last_reply(make("lits", ["A" * 20] * 2), "r 2").startswith("Shaded R2.")
    assert last_reply(make("flood", ["AUB"]), "u").startswith("U. Gained 1.")


@pytest.mark.parametrize("starter", ["flood-starter", "lits-starter"])
def test_a_lost_player_gets_help(starter):
    cries = ["help me", "I am stuck", "I'm lost", "what do I do?", "How does this work?", "hello"]
    assert set(replies(starter, *cries)) == {last_reply(starter, "stuck")}
    assert last_reply(starter, "Where am I?").startswith("You are at square A1")
    assert last_reply(starter, "how do I play") == last_reply(starter, "rules")


def test_fits_alone_says_which_region_it_took():
    assert last_reply(SMALL, "fits") == "Region E. Only L fits: A1 to A3, B3."


@pytest.mark.parametrize("line", ["more", "why?"])
def test_a_hint_goes_on_for_the_words_that_it_invites(line):
    assert replies(SMALL, "hint", line, line) == replies(SMALL, "hint", "hint", "hint")


def test_more_does_not_start_a_hint():
    assert last_reply(SMALL, "hint", L_PIECE, "more") == "There is no more."


def test_a_player_who_has_won_is_not_told_how_to_move():
    reply = last_reply("flood-starter", "c d b", "what now")
    assert reply.splitlines()[1].startswith("Type send")


def test_start_again_restarts():
    assert last_reply(SMALL, "b1", "start again").startswith("Restarted.")


@pytest.mark.parametrize("line", ["f 2", "x 2"])
def test_a_square_off_the_grid_is_not_taken_for_a_short_form(line):
    assert "off the grid" in last_reply(SMALL, line)
