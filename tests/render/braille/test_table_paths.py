import shutil
from pathlib import Path

import pytest

import dotgrid
from dotgrid.render.braille import tables
from tests.support import outside
from tests.support.command import run


def test_a_comma_in_the_install_path_does_not_stop_braille():
    home = Path("Łukasz, Jo").absolute()
    shutil.copytree(outside.ROOT / "src/dotgrid", home / "dotgrid")
    shutil.copytree(outside.ROOT / "tables", home / "dotgrid/tables")
    arguments = ("show", "flood-starter", "--format", "unicode")
    moved = run(*arguments, env={"PYTHONPATH": str(home)})
    assert (moved.returncode, moved.stdout) == (0, run(*arguments).stdout), moved.stderr


def test_tables_of_one_name_in_two_such_folders_stay_apart():
    def sheet(table):
        return dotgrid.show("flood-starter", format="unicode", layout=dotgrid.Layout(table=table))

    installed = tables.installed_folder()
    for grade in ("g1", "g2"):
        Path(f"Jo, {grade}").mkdir()
        Path(f"Jo, {grade}/own.ctb").write_text(f"include {installed}/en-ueb-{grade}.ctb\n")
    here = Path.cwd()
    assert len(sheet("Jo, g1/own.ctb").split()) > 50
    assert sheet("Jo, g1/own.ctb") != sheet("Jo, g2/own.ctb")
    assert Path.cwd() == here


def test_a_comma_in_a_tables_own_name_is_refused_by_name():
    Path("a,b.ctb").touch()
    with pytest.raises(dotgrid.InputError, match=r"a,b\.ctb.*plain name"):
        tables.prose_table("a,b.ctb")
