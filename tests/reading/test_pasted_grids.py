"""Every puzzle of tests/pasted: read right, or where it is unclear, doubted or refused by cause."""

import json
from pathlib import Path

import pytest

import dotgrid
from tests.support.dresses import pattern

PASTED = Path(__file__).parents[1] / "pasted"
CASES = [
    case
    for case in map(json.loads, (PASTED / "cases.jsonl").read_text("utf-8").splitlines())
    if "kind" in case
]
NOT_SURE = {}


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
            dotgrid.parse(case["rows"], kind=case["kind"], notify=print).puzzles[0]
        )
    assert case.get("unclear") or not codes
    assert " ".join(codes) == NOT_SURE.get(case["puzzle"], "")
