"""Every puzzle of tests/pasted: read right, or where it is unclear, doubted or refused by cause."""

import json
from pathlib import Path

import pytest

import dotgrid
from dotgrid.errors import unheard
from tests.support.dresses import pattern

PASTED = Path(__file__).parents[1] / "pasted"
LINES = list(map(json.loads, (PASTED / "cases.jsonl").read_text("utf-8").splitlines()))
CASES = [case for case in LINES if "kind" in case]
NOT_SURE = {
    "Acolon.txt": "lettered-rows",
    "trailing-stop-sp.txt": "edge-dropped",
    "box-dots2.txt": "groups-as-squares sign-as-region lines-not-read",
    "word-table-cell-per-line.txt": "unlikely-shape",
    "heading-joined.txt": "heading-as-squares",
    "footer-only.txt": "heading-dropped",
    "title-RGB.txt": "title-as-row",
    "title-digits-2026.txt": "title-as-row",
    "two-side-by-side.txt": "gap-in-rows pasted-twice",
    "merged-last-row.ods": "merged-cell",
    "error-last-col.xls": "formula-without-result",
    "hidden-row.xlsx": "hidden-cells gap-between-rows",
    "colours-legend.xlsx": "colours-only",
    "colours-title.xlsx": "colours-only",
    "colours-x.xlsx": "colours-only",
    "digit-groups-of-5.txt": "groups-as-squares",
    "groups-of-5.txt": "groups-as-squares",
    "joined-gap.txt": "groups-as-squares",
    "box-regions-joined.txt": "groups-as-squares",
    "hole-dot.txt": "sign-as-region",
    "word-caps-l.txt": "labels-merged",
    "cyr-lookalike.txt": "labels-alike",
    "groups-of-4.txt": "groups-as-squares",
    "colours-only.xlsx": "colours-only",
    "merged-last-row.xlsx": "merged-cell row-as-words",
}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["puzzle"])
def test_case(case, notices):
    try:
        puzzle = dotgrid.load(PASTED / case["puzzle"], kind=case["kind"], notify=notices.append)
    except dotgrid.InputError as error:
        codes = [error.code]
    else:
        codes = [doubt.code for doubt in puzzle.doubts]
        assert [notice for notice in notices if "Please check" in notice] == list(puzzle.doubts)
        assert codes or pattern(puzzle) == pattern(
            dotgrid.parse(case["rows"], kind=case["kind"], notify=unheard).puzzles[0]
        )
    assert case.get("unclear") or not codes
    assert " ".join(codes) == NOT_SURE.get(case["puzzle"], "")


@pytest.mark.parametrize(
    "case", [it for it in LINES if "answer" in it], ids=lambda it: it["answer"]
)
def test_a_right_answer_is_solved_or_if_unclear_refused(case, monkeypatch):
    monkeypatch.chdir(PASTED)
    try:
        status = dotgrid.check(case["puzzle"], case["answer"], notify=unheard).status
    except dotgrid.InputError:
        status = "refused"
    assert status in (["solved", "refused"] if case.get("unclear") else ["solved"])
