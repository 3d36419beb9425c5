"""The two ways to liblouis: its own binding, and the bare library as on Windows."""

import shutil
from pathlib import Path

import pytest

from dotgrid.render.braille import liblouis, tables
from dotgrid.words import plain
from tests.support import outside
from tests.support.command import run
from tests.support.sheets import CLUB, book, sheet

ABSENT = {"DOTGRID_LIBLOUIS": "nowhere"}


@pytest.fixture
def library():
    found = (
        path for prefix in liblouis.PREFIXES for path in Path(prefix).glob("lib*/**/liblouis.*")
    )
    return next((p for p in found if ".so" in p.name or p.suffix == ".dylib"), None) or (
        outside.lacking("The liblouis library")
    )


def test_the_library_alone_gives_the_same_braille_as_the_binding(library, monkeypatch):
    source = book(CLUB + "\nCafé 规则 🧩 " + "long " * 3000)
    if not liblouis.load().binding:
        outside.lacking("python3-louis")
    expected = [sheet(source, format) for format in ("brf", "proof")]
    monkeypatch.setenv("DOTGRID_LIBLOUIS", str(library))
    assert liblouis.load().binding is None
    assert [sheet(source, format) for format in ("brf", "proof")] == expected


def test_an_unpacked_download_finds_its_own_tables(library, tmp_path):
    shutil.copytree(tables.installed_folder(), tmp_path / "share/liblouis/tables")
    (tmp_path / "share/liblouis/tables/only-here.ctb").write_text("include en-ueb-g1.ctb\n")
    (tmp_path / "bin").mkdir()
    shutil.copy(library, tmp_path / "bin")
    arguments = ("show", "flood-starter", "--format", "unicode")
    result = run(*arguments, "--table", "only-here", env={"DOTGRID_LIBLOUIS": str(tmp_path)})
    assert result.stdout.split("\n")[0] == run(*arguments, "--grade", 1).stdout.split("\n")[0]


def test_a_strangers_louis_is_never_run(tmp_path):
    (tmp_path / "louis.py").write_text("raise SystemExit(9)")
    assert run("doctor", env={"PYTHONPATH": str(tmp_path)}).returncode == 0


def test_without_liblouis_the_other_formats_are_still_written():
    result = run("export", "flood-starter", "lits-starter", env=ABSENT)
    assert result.returncode == 2
    assert plain(liblouis.how_to_install()) in result.stderr
    suffixes = sorted(path.suffix for path in Path("output").glob("*/*"))
    assert suffixes == [".flood", ".lits", *[".md"] * 4, *[".txt"] * 4]


def test_doctor_says_what_is_missing():
    assert run("doctor").stdout.startswith("Ready")
    result = run("doctor", env=ABSENT)
    assert result.returncode == 2
    assert result.stdout.startswith("Not ready for braille.\nMissing: liblouis")


def test_tables_are_found_by_language():
    assert "en-ueb-g2.ctb" in run("tables").stdout
    for word in ("french", "FR"):
        listed = run("tables", word).stdout
        assert "fr-bfu-g2.ctb" in listed
        assert "en-ueb" not in listed
    assert run("tables", "klingon").returncode == 1
