"""The lower bounds in pyproject.toml install with no compiler, and work."""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.support import outside
from tests.support.command import run

pytestmark = pytest.mark.skipif(
    not os.environ.get("DOTGRID_TEST_ALL"), reason="It downloads packages; use scripts/test --all"
)


def sentences(help):
    """By their last words, since each version of typer names an option's value in its own way."""
    return re.findall(r"\w+\.(?=\s)", help)


def test_the_lowest_versions_give_the_same_help_and_read_and_write_every_format():
    project = tomllib.loads((outside.ROOT / "pyproject.toml").read_text())["project"]
    lowest = [need.replace(">=", "==") for need in project["dependencies"]]
    assert all("==" in need for need in lowest)
    install = ["-m", "pip", "install", "-q", "--only-binary", ":all:", "--target", "old", *lowest]
    subprocess.run([sys.executable, *install], check=True)

    def old(*arguments):
        return subprocess.run(
            [sys.executable, "-S", "-m", "dotgrid", *map(str, arguments)],
            env=os.environ | {"PYTHONPATH": f"old{os.pathsep}{outside.ROOT / 'src'}"},
            stdout=subprocess.PIPE,
            text=True,
            check=True,
        ).stdout

    for command in ("export", "new", "emboss", "app"):
        assert sentences(old(command, "--help")) == sentences(run(command, "--help").stdout)
    Path("readers.toml").write_text('[Ann]\nformat = ["all"]\n')
    old("new", "flood,lits,sudoku", "--count", 3, "--seed", 1, "--output", "book.md")
    old("export", "book.md", "--for", "Ann")
    workbook = outside.ROOT / "tests/reading/two-regions.xls"
    for file in ("output/player/Ann/book.docx", workbook):
        assert old("show", file, "--kind", "lits") == run("show", file, "--kind", "lits").stdout
