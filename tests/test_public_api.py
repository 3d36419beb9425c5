"""A program written against a release keeps working: add to these tables, and never take away."""

import doctest
import inspect

import pytest

import dotgrid
from tests.support import outside
from tests.support.command import run

BRAILLE = "page grade table interpoint strict"
PARAMETERS = {
    "Game": "source * save players kind notify",
    "Layout": f"* {BRAILLE} paper",
    "Editor": "source * kind notify",
    "cancellable": "stop *",
    "faults": "rows * kind fields",
    "findings": "sources * time_limit count kind notify",
    "kinds": "*",
    "parse": "content * name kind fields notify",
    "sheet": "source * format key layout time_limit found kind notify",
    "unparse": "source * kind notify",
    "check": "source answer * kind notify",
    "convert": "source * to output kind notify",
    "doctor": "*",
    "emboss": "source * printer key copies pages dry_run test_page layout time_limit kind notify",
    "export": "sources * output formats layout time_limit kind notify",
    "load": "source * kind notify",
    "new": "kind * size difficulty letters count seed output notify",
    "printers": "*",
    "read": "source * kind notify",
    "show": "source * format key layout time_limit kind notify",
    "solve": "sources * time_limit count kind notify",
    "tables": "word *",
}
TYPES = """Book Puzzle Verdict Report Notice
    DotgridError InputError MissingComponentError NotSolvedError CancelledError"""
OPTIONS = {
    "check": "answer kind json",
    "convert": "to output kind",
    "doctor": "json",
    "emboss": f"printer key copies pages dry-run test-page list kind time-limit {BRAILLE}",
    "export": f"output format kind time-limit paper {BRAILLE}",
    "new": "size difficulty letters count seed output",
    "play": "save players list kind",
    "show": f"format key kind json time-limit {BRAILLE}",
    "solve": "count time-limit kind json",
    "tables": "json",
}


def test_the_public_names():
    assert sorted(dotgrid.__all__) == sorted([*PARAMETERS, *TYPES.split()])
    assert all(getattr(dotgrid, name).__name__ == name for name in dotgrid.__all__)


@pytest.mark.parametrize("name", PARAMETERS)
def test_parameters_stay(name):
    positional, keywords = (part.split() for part in PARAMETERS[name].split("*"))
    parameters = list(inspect.signature(getattr(dotgrid, name)).parameters)
    assert parameters[: len(positional)] == positional
    assert set(keywords) <= set(parameters)


@pytest.mark.parametrize("command", OPTIONS)
def test_options_stay(command):
    helped = run(command, "--help").stdout.split()
    assert [name for name in OPTIONS[command].split() if f"--{name}" not in helped] == []


def test_the_manuals_examples_run():
    result = doctest.testfile(str(outside.ROOT / "docs/scripting.md"), module_relative=False)
    assert (result.failed, bool(result.attempted)) == (0, True)
