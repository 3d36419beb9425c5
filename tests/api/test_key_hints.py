"""A key lists the first three hints, and they lead to its own answer."""

import re
from io import BytesIO
from itertools import product
from zipfile import ZipFile

import pytest

import dotgrid
from dotgrid.grid import Square
from tests.support.puzzles import make

STARTERS = ["flood-starter", "lits-starter", "sudoku-starter"]


def hints(puzzle, **options):
    listed = dotgrid.show(puzzle, key=True, **options).partition("First hints")[2]
    items = re.findall(r"^\d\. (.*(?:\n   .*)*)", listed, re.MULTILINE)
    return [" ".join(item.split()) for item in items]


@pytest.mark.parametrize("starter", STARTERS)
def test_a_key_has_hints_and_the_players_sheet_none(starter):
    assert 2 <= len(hints(starter)) <= 3
    for format, key in product(("markdown", "html", "docx"), (False, True)):
        data = dotgrid.sheet(starter, format=format, key=key)
        if format == "docx":
            data = ZipFile(BytesIO(data)).read("word/document.xml")
        assert (b"First hints" in data) == key


@pytest.mark.parametrize(
    ("answer", "played"),
    [("B C D E", "BCD"), ("C B D E", "CBD"), ("E B C D E", "BCD")],
)
def test_flood_hints_follow_the_keys_route_but_waste_no_move(answer, played):
    puzzle = make("flood", ["ABDE", "CBDE"], answer)
    assert "".join(hint[-2] for hint in hints(puzzle)) == played


@pytest.mark.parametrize("answer", ["B1 B2 B3 C3 D2 D3 D4 D5", "B1 B2 B3 C3 D1 D2 E2 D3"])
def test_where_there_are_several_answers_the_hints_shade_the_keys(answer):
    puzzle = make("lits", ["FFFGG"] * 5, answer)
    moves = " ".join(hint.rpartition("Shade")[2] for hint in hints(puzzle))
    shaded = {Square(int(y) - 1, ord(x) - ord("A")) for x, y in re.findall(r"([A-E])(\d)", moves)}
    assert shaded
    assert shaded <= puzzle.answer


def test_a_short_game_has_fewer_and_no_search_means_none():
    assert len(hints(make("flood", ["AB"]))) == 1
    assert hints("flood-starter", time_limit=0) == []
