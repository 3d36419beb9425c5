import json
import subprocess
import sys
from pathlib import Path

import pytest

from dotgrid.cli import COMMANDS
from tests.support.command import COMMAND, run
from tests.support.sheets import FLOOD, LITS, book


@pytest.mark.parametrize(
    ("arguments", "code", "first_line"),
    [
        (("flood-starter",), 0, "Solved in 3 moves."),
        (("flood-starter", "C", "D"), 1, "Unfinished: 12 of 16 squares after 2 moves."),
        (("lits-starter", "B1 B2 C1 C2 D2 E2 E3 E4"), 1, "Broken: 1 problem."),
        (("lits-starter", "F9"), 2, ""),
    ],
)
def test_check_says_the_main_fact_first_and_exits_by_it(arguments, code, first_line):
    result = run("check", *arguments)
    assert (result.returncode, result.stdout.split("\n")[0]) == (code, first_line)
    assert bool(result.stderr) == (code == 2)


def test_check_json():
    flood = json.loads(run("check", "flood-starter", "--answer", "-", "--json", input="CDB").stdout)
    expected = {"kind": "flood", "status": "solved", "sizes": [3, 7, 12, 16], "problems": []}
    assert flood.items() >= expected.items()
    lits = json.loads(run("check", "lits-starter", "B1 B2 C1 C2 D2 E2 E3 E4", "--json").stdout)
    assert lits["problems"][0]["cells"] == ["B1", "C1", "B2", "C2"]
    assert len(lits["shaded"]) == 8


def test_export_sums_up_a_long_book_and_names_the_odd_puzzle():
    long = book("# Club\n\n" + FLOOD * 30 + "## Odd\n\n```flood\nABB\nBAB\n```\n")
    assert run("export", long, "--format", "text").stderr.splitlines()[-3:] == [
        "Read 30 puzzles: flood, 4 columns, 4 rows, 4 letters.",
        'Read "Puzzle 31: Odd": flood, 3 columns, 2 rows, 2 letters.',
        "0 doubts.",
    ]


def test_in_a_book_the_highest_code_wins():
    result = run("check", book(FLOOD.replace("C D B", "C D") + LITS), "--json")
    statuses = [json.loads(line)["status"] for line in result.stdout.splitlines()]
    assert (result.returncode, statuses) == (1, ["unfinished", "solved"])


def test_show_json():
    shown = json.loads(run("show", "-", "--json", input="kind: lits\nAAAA\nwalls: B1/A1").stdout)
    assert (shown["rows"], shown["walls"]) == ([["E"] * 4], [["A1", "B1"]])


@pytest.mark.parametrize("command", [(), *((name,) for name in COMMANDS)])
def test_help_and_usage_errors_are_plain_lines(command):
    helped, refused = run(*command, "--help"), run(*command, "--nonsense")
    assert (helped.returncode, refused.returncode, refused.stdout) == (0, 2, "")
    for text in (helped.stdout, refused.stderr):
        assert text.startswith("Usage: dotgrid")
        assert text.isascii()
        assert not set(text) & set("\x1b<>{}")


@pytest.mark.parametrize(
    "option",
    ["--page=wide", "--page=900x25", "--grade=3", "--format=doc", "--paper=a0", "--time-limit=nan"],
)
def test_a_bad_option_is_named_and_writes_nothing(option):
    result = run("export", "flood-starter", option)
    assert (result.returncode, result.stderr.split(":")[0]) == (2, option.split("=")[0])
    assert not Path("output").exists()


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_title_does_not_crash_a_narrow_console(encoding):
    source = book(f"# Club\n\n## 规则\n\n{FLOOD}")
    for command in ("show", "check", "solve", "export"):
        assert run(command, source, env={"PYTHONIOENCODING": encoding}).returncode == 0


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="Only Linux has /dev/full")
def test_a_full_disk_is_told():
    with Path("/dev/full").open("w") as full:
        result = subprocess.run(
            [*COMMAND, "show", "flood-starter"], stdout=full, stderr=subprocess.PIPE, text=True
        )
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)


def test_check_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "dotgrid", "check", "lits-starter"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    heavy = ("markdown_it", "pysat", "jinja2", "reportlab", "calamine", "ctypes", "rich")
    assert [name for name in heavy if f" {name}" in loaded] == []


def test_a_braille_export_loads_no_other_format_and_no_solver():
    arguments = ["export", "lits-starter", "--format", "brf", "--time-limit", "0"]
    command = [sys.executable, "-X", "importtime", "-m", "dotgrid", *arguments]
    loaded = subprocess.run(command, capture_output=True, text=True).stderr
    assert "dotgrid.api.replacing" in loaded
    heavy = ("pysat", "jinja2", "reportlab", "regex", "flask", "tomllib", "polib", "pydantic")
    assert [name for name in heavy if f" {name}" in loaded] == []
