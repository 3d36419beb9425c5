"""A program written against a release keeps working: add to these tables, and never take away."""

import ast
import doctest
import inspect
from operator import attrgetter
from pathlib import Path

import pytest

import dotgrid
from tests.support import outside
from tests.support.command import run

BRAILLE = "page grade table interpoint strict"
PARAMETERS = {
    "App": "* folder port",
    "embossers": "*",
    "store": "path content * was",
    "Game": "source * save players language kind notify",
    "Layout": f"* {BRAILLE} paper language",
    "Editor": "source * kind notify",
    "Reader": "name formats layout *",
    "Readers": "content * name",
    "cancellable": "stop *",
    "faults": "rows * kind fields",
    "findings": "sources * time_limit count language kind notify",
    "formats": "*",
    "kinds": "*",
    "parse": "content * name kind fields notify",
    "sheet": "source * format key layout time_limit found kind notify",
    "unparse": "source * kind notify",
    "check": "source answer * language kind notify",
    "hint": "source answer * time_limit language puzzle kind notify",
    "convert": "source * to output kind notify",
    "doctor": "* liblouis notify",
    "emboss": "source * printer key copies pages dry_run test_page embosser layout time_limit "
    "found kind notify",
    "export": "sources * output formats layout time_limit found kind notify",
    "load": "source * kind notify",
    "new": "kind * size difficulty letters count seed output language notify",
    "printers": "*",
    "read": "source * kind notify",
    "show": "source * format key layout time_limit kind notify",
    "solve": "sources * time_limit count language kind notify",
    "tables": "word *",
}
TYPES = """Book Puzzle Verdict Report Notice
    DotgridError InputError MissingComponentError NotSolvedError CancelledError"""
OPTIONS = {
    "app": "folder port no-browser",
    "check": "answer kind language json",
    "hint": "answer puzzle kind language time-limit json",
    "convert": "to output kind",
    "doctor": "liblouis json",
    "emboss": "printer key copies pages dry-run test-page embosser list kind time-limit " + BRAILLE,
    "export": f"output format kind time-limit paper language {BRAILLE}",
    "new": "size difficulty letters count seed output language",
    "play": "save players list kind language",
    "show": f"format key kind language json time-limit {BRAILLE}",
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


OPTION = "keyword label help type default choices least most"
ATTRIBUTES = [
    (lambda: dotgrid.read("lits-starter"), "name puzzles is_markdown"),
    (
        lambda: dotgrid.load("lits-starter"),
        "title rows kind.name place regions walls boxes details",
    ),
    (lambda: dotgrid.check("lits-starter"), "status summary details problems"),
    (lambda: dotgrid.check("lits-starter", "A1").problems[0], "rule squares message"),
    (lambda: dotgrid.solve("lits-starter")[0], "puzzle answer impossible count summary details"),
    (
        lambda: dotgrid.Game("lits-starter"),
        "send greeting summary verdict puzzle ended path saved_games",
    ),
    (lambda: dotgrid.emboss(test_page=True, dry_run=True), "pages sheets job"),
    (lambda: dotgrid.doctor()[0], "name purpose present optional detail"),
    (lambda: dotgrid.Layout(), "page_size.cells page_size.lines"),
    (
        lambda: dotgrid.Editor("lits-starter"),
        "book title retitle add replace rename redraw remove move save "
        "prose set_prose introduction set_introduction",
    ),
    (
        lambda: dotgrid.faults([], kind="lits")[0],
        "code level place line squares option cause advice done total",
    ),
    (
        lambda: dotgrid.kinds()[0],
        "name title starter answer fields link options marks.style marks.symbols "
        " marks.blanks marks.holes marks.walls marks.sizes",
    ),
    (lambda: dotgrid.kinds()[0].options[0], OPTION),
    (lambda: dotgrid.formats()[2], "name title about extension media_type default has_key options"),
    (lambda: dotgrid.formats()[2].options[0], OPTION),
]


@pytest.mark.parametrize(("made", "names"), ATTRIBUTES, ids=range(len(ATTRIBUTES)))
def test_attributes_stay(made, names):
    assert len(attrgetter(*names.split())(made())) == len(names.split())


@pytest.mark.parametrize("front_end", ["cli", "app"])
def test_a_front_end_reaches_no_module_through_the_package(front_end):
    """import-linter sees imports, but not `dotgrid.reading.read`."""
    used = {
        node.attr
        for path in Path(dotgrid.__file__).with_name(front_end).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "dotgrid"
    }
    assert {"read"} <= used <= set(dotgrid.__all__)


def test_the_manuals_examples_run():
    result = doctest.testfile(str(outside.ROOT / "docs/scripting.md"), module_relative=False)
    assert (result.failed, bool(result.attempted)) == (0, True)
