import pytest

import dotgrid
from dotgrid.puzzles.flood import solver
from dotgrid.puzzles.flood.route import route_of
from dotgrid.puzzles.flood.solve.search import Search
from dotgrid.puzzles.flood.solve.solution import Solution
from dotgrid.system import parallel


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


def test_a_finding_comes_before_the_next_search(monkeypatch):
    monkeypatch.setattr(parallel, "usable_cores", lambda: 1)
    monkeypatch.setattr(solver, "solve", lambda *arguments: pytest.fail("Searched too soon."))
    assert next(dotgrid.findings("lits-starter", "flood-starter")).answer


def test_what_was_found_is_not_searched_for_again(monkeypatch):
    book = dotgrid.new("flood", size=5, count=2, seed=1)
    searched = [path.read_bytes() for path in dotgrid.export(book, formats="text,game")]
    found = dotgrid.solve(book)
    monkeypatch.setattr(solver, "solve", lambda *arguments: pytest.fail("Searched again."))
    monkeypatch.setattr(Search, "run", lambda *arguments: pytest.fail("Searched again."))
    paths = dotgrid.export(book, formats="text,game", found=found)
    assert [path.read_bytes() for path in paths] == searched
    assert dotgrid.sheet(book, format="game", found=found) in searched


def test_a_finding_serves_only_its_own_board():
    book = dotgrid.new("flood", size=5, count=3, seed=1)
    found = dotgrid.solve(book.puzzles[1], "lits-starter")
    assert dotgrid.sheet(book, key=True, found=found) == dotgrid.sheet(book, key=True)
