"""Errors and notices keep their facts, whether a puzzle comes as text, bytes or rows."""

import pytest

import dotgrid
from dotgrid.errors import unheard
from dotgrid.reading import from_rows, parse


def facts(report):
    return report.code, report.line, [str(square) for square in report.squares], report.option


@pytest.mark.parametrize(
    ("text", "kind", "wanted"),
    [
        ("A,B,A\nA,,B", "flood", ("empty-square", 2, ["B2"], "")),
        ("A B A\nA B\nA A B", "flood", ("uneven-row", 2, ["C2"], "")),
        ("# Club\n\n```flood\nAB\nB?\n```", None, ("bad-mark", 5, ["B2"], "")),
        ("a\n```lits\npzprv3\nlits\n1\n4\n1\n0 0 0\n```", None, ("bad-pzprv3", 8, [], "")),
        ("AB\nBA", None, ("no-kind", None, [], "kind")),
        ("AB\nBA", "chess", ("unknown-kind", None, [], "kind")),
    ],
)
@pytest.mark.parametrize("form", [str, str.encode])
def test_an_error(text, kind, wanted, form):
    with pytest.raises(dotgrid.InputError) as caught:
        parse(form(text), "", kind, unheard)
    assert facts(caught.value.report) == wanted
    assert "--" not in caught.value.report.cause


def test_notices(notices):
    parse("kind: flood\nThe lake\nA B\nB A", "a.txt", "lits", notices.append)
    assert list(map(facts, notices)) == [
        ("kind-overruled", None, [], "kind"),
        ("line-as-title", 2, [], ""),
    ]


def test_rows_are_taken_as_they_are():
    puzzle = from_rows([["1", "A", "B"]] * 4, "lits", {"title": "Row 1: a"}, unheard)
    assert (str(puzzle.board.size), puzzle.title) == ("3 by 4", "Row 1: a")
    assert str(from_rows([["red"]] * 4, "lits", {}, unheard).board.size) == "1 by 4"
