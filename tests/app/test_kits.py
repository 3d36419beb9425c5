import re
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

import dotgrid
from dotgrid.app import site
from tests.support.command import run
from tests.support.helper import CLUB

READERS = """\
# The club.
[Ann]
format = ["brf", "game"]
grade = 1  # for now

[Ben]
format = ["html", "tactile"]
type-size = 28
"""


@pytest.fixture
def folder(app):
    (app.folder / "club.md").write_text(CLUB)
    (app.folder / "readers.toml").write_text(READERS)
    return app.folder


def files_in(folder):
    return {x.relative_to(folder): x.read_bytes() for x in folder.rglob("*") if x.is_file()}


def unzipped(page):
    archive = ZipFile(BytesIO(page.data))
    return {Path(name): archive.read(name) for name in archive.namelist()}


def test_the_files_equal_the_command_lines(visitor, folder):
    page = visitor.post("book/club.md/kit", chosen="", reader=["Ann", "Ben"], puzzle="2")
    readers = ("--for", "all", "--readers", folder / "readers.toml")
    assert run("export", folder / "club.md", "--puzzle", 2, *readers).returncode == 0
    (kit,) = (folder / "kits").iterdir()
    assert files_in(kit) == files_in(Path("output"))
    for name, part in (("Ann", "player/Ann"), ("Ben", "player/Ben"), ("Keys", "keys")):
        assert unzipped(visitor.get(page.link(f"zip: {name}"))) == files_in(kit / part)
    sheets = (kit / "player/Ann/club-2.brf").read_bytes().count(b"\f")
    assert f"Braille: {sheets} sheets" in page.text
    assert re.search(r"Tactile diagram: [1-9] sheet", page.text)
    proof = visitor.get(f"{page.address}/0/sheet/proof")
    assert "uncontracted" in proof.text


def test_no_kit_replaces_another(app, visitor):
    for _ in range(2):
        assert "Your kit is ready" in visitor.post("book/flood-starter/kit").text
    assert len(list(app.folder.glob("kits/*/keys/flood-starter-key.brf"))) == 2


def test_a_reader_is_changed_and_the_comments_stay(visitor, folder):
    version = visitor.get("readers").version
    form = {"name": "Ann", "format": ["brf", "game"], "grade": 1, "spacing": 2, "keep": ""}
    visitor.post("readers/edit?reader=Ann", version=version, **form)
    written = (folder / "readers.toml").read_text()
    assert dotgrid.Readers(written)["Ann"].layout == dotgrid.Layout(grade=1, spacing=2)
    assert ("# The club." in written, "# for now" in written) == (True, True)
    assert visitor.post("readers/remove", version=version, reader="Ben").status == 409


@pytest.mark.parametrize(
    "wrong",
    [{"page": "big"}, {"page": "3x2"}, {"table": "none.ctb"}, {"type_size": "9"}, {"name": "ben"}],
    ids=str,
)
def test_a_reader_who_could_get_no_kit_is_not_saved(visitor, folder, wrong):
    form = {"name": "Cy", "format": "brf", "keep": "", "version": visitor.get("readers").version}
    page = visitor.post("readers/edit", **form | wrong)
    assert (page.status, (folder / "readers.toml").read_text()) == (422, READERS)
    assert not re.search("--[a-z]", page.text)


@pytest.mark.parametrize(
    ("kind", "form", "words", "marked", "faults"),
    [
        ("flood", {"sent": "", "text": "Hi! I got C, D, B."}, "Solved in 3", list(range(16)), []),
        ("flood", {"read": "", "move": "C"}, "7 of 16", [0, 1, 4, 5, 8, 9, 12], []),
        ("flood", {"read": "C 7", "back": ""}, "3 of 16", [0, 1, 4], []),
        ("lits", {"square": ["A1", "B1", "A2", "B2"]}, "2 by 2", [0, 1, 5, 6], [0, 1, 5, 6]),
        ("sudoku", {"square": ["B1", "A2"], "entry": ["4", ""]}, "row 1", [1], [1, 2]),
        ("sudoku", {"hint": ""}, "The move itself", [], []),
    ],
)
def test_the_verdict_is_on_the_grid(visitor, kind, form, words, marked, faults):
    page = visitor.post(f"book/{kind}-starter/1/check", **form)
    assert words in page.text
    assert (page.squares("marked"), page.squares("fault")) == (marked, faults)


def test_a_spanish_readers_kit_and_hint_are_spanish(app, visitor):
    (app.folder / "readers.toml").write_text('[Ana]\nformat = ["text"]\nlanguage = "es"\n')
    assert "Language: Spanish" in visitor.get("readers").text
    kit = visitor.post("book/lits-starter/kit")
    spanish = dotgrid.sheet("lits-starter", format="text", layout=dotgrid.Layout(language="es"))
    assert visitor.get(kit.link("Plain text")).data == spanish
    for form, tag in (({}, "es"), ({"language": "en"}, "en")):
        page = visitor.post("book/lits-starter/1/check", sent="hint", text="B1 B2", **form)
        hint = dotgrid.hint("lits-starter", "B1 B2", language=tag)
        assert f'lang="{tag}">{hint.where}<' in page.markup
        assert ("Spanish (Ana)" in page.text, "The move itself" in page.text) == (True, True)


def test_an_answer_among_the_words_is_told_up_to_the_kit(visitor, folder):
    (folder / "club.md").write_text(CLUB.replace("## Two", "Play C, D, B.\n\n## Two"))
    kit = visitor.post("book/club.md/kit")
    for page in (visitor.get("book/club.md"), visitor.get("book/club.md/kit"), kit):
        assert "seem to give an answer away" in page.text
        assert ("“Play C, D, B.”" in page.text, "fence" in page.text) == (True, False)
    assert "hand them all over" not in kit.text
    assert "Please check" in visitor.get().text
    assert 'data-line="17"' in visitor.get(kit.link("Mend it")).markup


def test_a_puzzles_rules_are_a_press_away(visitor):
    sheet = visitor.get(visitor.get("book/lits-starter/1").link("See its rules"))
    assert sheet.data == dotgrid.sheet("lits-starter", format="html")


def test_the_game_is_the_exported_one(visitor, folder):
    assert visitor.get("book/club.md/play").data == dotgrid.sheet(folder / "club.md", format="game")


def test_on_windows_liblouis_is_fetched_only_when_asked(visitor, monkeypatch):
    asked, lacking = [], dotgrid.doctor()[0]._replace(present=False, detail="doctor --liblouis")

    def doctor(liblouis=None, notify=None):
        asked.append(liblouis)
        return [lacking]

    monkeypatch.setattr(dotgrid, "doctor", doctor)
    monkeypatch.setattr(site, "IS_WINDOWS", True)
    page = visitor.get("setup")
    assert ("Download liblouis" in page.text, "--" in page.text) == (True, False)
    assert visitor.post("setup").status == 422
    visitor.upload("setup", "zip", {"liblouis.zip": b"PK"})
    visitor.post("setup", download="")
    assert list(filter(None, asked)) == [b"PK", "download"]
