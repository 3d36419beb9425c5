"""Taking liblouis from a zip. tests/windows adopts one that works."""

import zipfile
from io import BytesIO
from pathlib import Path

import pytest

import dotgrid
from dotgrid.render.braille import adopting
from tests.support.downloads import serving

PARTS = ["bin/liblouis.dll", "share/liblouis/tables/en.ctb", "COPYING.LESSER"]


def zipped(*names):
    with zipfile.ZipFile(data := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name in names:
            archive.writestr(name, name * 50)
    return data.getvalue()


def files():
    return sorted(path.as_posix() for path in Path().rglob("*") if path.is_file())


@pytest.mark.parametrize("top", ["", "liblouis-3.38.0/"])
def test_only_the_library_its_tables_and_its_licence_are_unpacked(top):
    adopting.unpack(zipped(*(top + name for name in [*PARTS, "bin/lou_trace.exe"])), Path("here"))
    assert files() == sorted(f"here/{name}" for name in PARTS)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"<html>Not found", "not a zip"),
        (zipped(*PARTS)[:-40], "cut short"),
        (zipped("photo.jpg"), "does not hold liblouis"),
        (zipped(*PARTS, "../copying"), "outside itself"),
        (zipped(*PARTS, "..\\copying"), "outside itself"),
        (zipped(*PARTS, "C:/copying"), "outside itself"),
        (zipped(*PARTS), "does not write braille rightly"),
    ],
    ids=lambda value: value if isinstance(value, str) else "zip",
)
def test_a_bad_zip_changes_nothing(data, cause):
    Path("data/liblouis").mkdir(parents=True)
    Path("data/liblouis/working").touch()
    with pytest.raises(dotgrid.InputError, match=f"{cause}.*Nothing was changed"):
        adopting.adopt(data, Path("data/liblouis"))
    assert files() == ["data/liblouis/working"]


def test_a_download_comes_whole():
    with serving(b"zip" * 50_000) as address:
        assert adopting.download(address, lambda _: None) == b"zip" * 50_000


@pytest.mark.parametrize(("how", "cause"), [({"cut": True}, "cut short"), ({"status": 404}, "404")])
def test_a_failed_download_says_what_to_do(how, cause):
    failure = pytest.raises(dotgrid.MissingComponentError, match=f"{cause}.*choose that file")
    with serving(b"zip" * 50_000, **how) as address, failure:
        adopting.download(address, lambda _: None)


def test_other_systems_are_told_their_own_way():
    with pytest.raises(dotgrid.InputError, match=r"Windows only.*To install it"):
        dotgrid.doctor(liblouis="liblouis.zip")
