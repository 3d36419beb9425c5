import pytest

import dotgrid
from dotgrid.puzzles.flood.route import route_of
from dotgrid.puzzles.flood.solve import solver
from dotgrid.puzzles.flood.solve.solution import Solution


def test_each_finding_has_an_answer_that_check_accepts():
    findings = dotgrid.solve("flood-starter", "lits-starter", count=True)
    assert [finding.count for finding in findings] == [4, 450]
    for finding in findings:
        assert dotgrid.check(finding.puzzle, finding.answer).status == "solved"


def test_a_new_book_can_be_solved_as_it_is():
    findings = dotgrid.solve(dotgrid.new("lits", count=2, seed=0))
    assert [finding.details["solutions"] for finding in findings] == ["one", "one"]


def test_a_wrong_answer_from_a_search_is_never_passed_on(monkeypatch):
    monkeypatch.setattr(solver, "solve", lambda *arguments: Solution(route_of("BC"), 2))
    with pytest.raises(dotgrid.DotgridError, match="fault in dotgrid"):
        dotgrid.solve("flood-starter")
