import pytest

from dotgrid import Game
from tests.support.games import last_reply, random_lines, replies
from tests.support.puzzles import make, published

STARTER = "lits-starter"
WALLED = make("lits", ["AAA@", "AAAB", "BBBB"], walls="B1/B2")


@pytest.mark.parametrize(
    ("lines", "reply"),
    [
        ("b1 b2 b3", "Shaded B1 to B3. Region F: 3 of 4."),
        ("b1-b3|c3", "Shaded C3. Region F: L piece."),
        ("b1-b3 c3|d2-d5", "Shaded D2 to D5. I piece. Solved. Every rule holds."),
        ("b1 c1 b2|c2", "Shaded C2. Block: B1, C1, B2, C2."),
        ("a1-a4|a5", "Shaded A5. Too many in region F: A1 to A5."),
        ("a1 a2 c3|c4", "Shaded C4. Piece not joined: A1, A2, C3, C4."),
        ("c1-c3 b3 e3-e5|d3", "Shaded D3. L piece. Two L pieces touch: C3, D3."),
        ("a1-a4|e2-e5", "Shaded E2 to E5. I piece. Not connected: E2 to E5."),
        ("b1 c1 b2 c2 e1-e3|e4", "Shaded E4. I piece. Not connected: E1 to E4."),
        ("b1 c1 b2 c2 d2 e2 e3|e4", "Shaded E4. L piece. Block: B1, C1, B2, C2."),
        ("a1-a5|clear a3", "Cleared A3. Piece not joined: A1, A2, A4, A5."),
        ("b1|empty b1", "Marked empty: B1. Region F: 0 of 4."),
        ("b1|b1", "Already shaded. Nothing changed."),
        ("b1|b1 b2|undo", "Undid shade B2. Region F: 1 of 4."),
        ("at b2|right|shade", "Shaded C2. Region F: 1 of 4."),
        (
            "b1|empty e1|row 1",
            "Row 1: A1 to C1 in region F. D1, E1 in region G. Shaded: B1. Marked empty: E1.",
        ),
        ("names compact|row 2", "Row 2: FFF GG."),
        ("c3|at c3", "C3: shaded, region F. Border right."),
        (
            "region g",
            "Region G, 10 squares: D1 to D5, E1 to E5.\nTouches region F.",
        ),
        (
            "d1|empty e1-e5|region g",
            "Region G, 10 squares: D1 to D5, E1 to E5.\n"
            "Shaded: D1. Marked empty: E1 to E5. Blank: D2 to D5.\nTouches region F.",
        ),
        ("a1-a4|find i", "I piece in region F: A1 to A4."),
        ("a1 e5|find shaded", "Shaded: A1, E5."),
        ("a1|options", "Region G: 10 blank.\nRegion F: 1 shaded, 14 blank."),
        ("a1-a4 e5|check", "Unfinished: 1 of 2 regions filled. No rule is broken."),
        ("b1 c1 b2 c2|status", "1 of 2 regions filled. 1 problem: type check. 1 move made."),
    ],
)
def test_replies(lines, reply):
    assert last_reply(STARTER, *lines.split("|")) == reply


def test_holes_and_walls_are_told():
    assert replies(WALLED, "row 1", "at b2", "around b1", "d1", "a1 b1 b2 c2") == [
        "Row 1: A1 to C1 in region E. Hole: D1. Wall between B1 and B2.",
        "B2: blank, region E. Border below. Wall above.",
        "Left, A1: blank, same region.\nRight, C1: blank, same region.\n"
        "Down, B2: blank, across a wall.",
        "Shaded D1. Hole shaded: D1.",
        "Shaded A1, B1, B2, C2. Piece not joined: A1, B1, B2, C2.",
    ]


def test_one_bad_square_changes_nothing():
    game = Game(STARTER)
    assert game.send("b1 b2 f9") == "F9 is off the grid, which ends at square E5."
    assert game.verdict.details["shaded"] == []


def test_a_region_is_found_by_the_name_that_replies_give_it():
    many = make("lits", [" ".join([str(row)] * 4) for row in range(24)])
    assert "region E, from A23" in last_reply(many, "row 23")
    assert last_reply(many, "region e, from a23").startswith("Region E, from A23, 4 squares")
    assert len(last_reply(many, "find e").splitlines()) == 2


def test_a_move_that_finishes_many_pieces_is_still_short():
    many = make("lits", [" ".join([str(row)] * 4) for row in range(24)])
    line = " ".join(f"a{row}-d{row}" for row in range(1, 24, 2))
    assert last_reply(many, line) == "Shaded 48 squares. 12 of 24 regions filled."


def finish_by_hints(game):
    for _ in range(2 * game.puzzle.board.size.area):
        if "Solved" in game.send("hint play"):
            break
    return game.verdict


@pytest.mark.parametrize("seed", range(15))
def test_hints_finish_from_any_position(seed):
    game = Game(STARTER)
    for line in random_lines(game.puzzle, seed, 12):
        game.send(line)
    if game.verdict.status != "solved":
        assert finish_by_hints(game).status == "solved"
    assert game.send("hint") == "Every region has its piece, and every rule holds."


def test_hints_keep_the_players_squares():
    game = Game(STARTER)
    game.send("a5 e4")
    assert {"A5", "E4"} <= set(finish_by_hints(game).details["shaded"])


def test_hints_reach_the_published_answer():
    for puzzle in [p for p in published("lits") if p.board.size.area <= 100][:3]:
        shaded = finish_by_hints(Game(puzzle)).details["shaded"]
        assert shaded == list(map(str, sorted(puzzle.answer)))
