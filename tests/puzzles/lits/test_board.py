from itertools import product

import pytest
from hypothesis import given

import dotgrid
from dotgrid.puzzles.lits.board import from_marks
from tests.support.puzzles import lits_boards, make


def joined(puzzle):
    return ["".join(row) for row in puzzle.rows]


def test_letters_start_after_the_last_column_and_skip_the_shapes():
    assert joined(make("lits", ["1122334455"] * 2))[0] == "KKMMNNOOPP"
    assert joined(make("lits", ["11223344"] * 2))[0] == "JJKKMMNN"
    assert joined(make("lits", ["1" * 24, "2" * 24, "3" * 24])) == ["Y" * 24, "Z" * 24, "A" * 24]
    assert joined(make("lits", ["1" * 26])) == ["A" * 26]


def test_one_label_in_two_places_is_two_regions():
    assert joined(make("lits", ["AABBAA"] * 2))[0] == "GGHHJJ"


def test_case_counts_unless_it_leaves_a_region_too_small():
    heard = []
    assert len(from_marks(["AAaa", "AAaa"], heard.append).regions) == 2
    assert len(from_marks(["AAAa", "AAAA"], heard.append).regions) == 1
    assert sum("only in case" in notice for notice in heard) == 1


def test_a_small_region_is_refused_by_its_squares():
    with pytest.raises(dotgrid.InputError, match="C1, C2"):
        make("lits", ["AAB", "AAB"])


@pytest.mark.parametrize("walls", ["A1/C1", "C1/D1", "A1", "A1/A9"])
def test_a_wall_stands_between_neighbours_in_one_region(walls):
    with pytest.raises(dotgrid.InputError, match=walls[-2:]):
        make("lits", ["AAABB"] * 5, walls=walls)


@given(lits_boards(24))
def test_regions_that_touch_never_share_a_letter(puzzle):
    board = puzzle.board
    for (row, column), region in board.region_at.items():
        for down, across in product((-1, 0, 1), repeat=2):
            other = board.region_at.get((row + down, column + across), region)
            assert other is region or other.letter != region.letter
    assert from_marks(board.marks, print) == board
    assert (", from " in dotgrid.show(puzzle).split("\nRegions\n")[1]) == (len(board.regions) > 22)


def test_a_regions_squares_are_listed_in_the_fewest_runs():
    assert "Region G, 10 squares: D1 to D5, E1 to E5." in dotgrid.show("lits-starter")
    assert "8 squares: A1 to D1, A2 to D2." in dotgrid.show(make("lits", ["AAAA"] * 2))
