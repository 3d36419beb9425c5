import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dotgrid
from dotgrid.app.words import to_edit
from tests.support.helper import CLUB


@pytest.fixture
def club(app):
    (app.folder / "club.md").write_bytes(CLUB.encode())
    return app.folder / "club.md"


def change(visitor, path, **form):
    return visitor.post(path, version=visitor.get("book/club.md").version, **form)


def titles(path):
    return [puzzle.title for puzzle in dotgrid.read(path).puzzles]


def test_a_new_title_leaves_every_other_line(visitor, club):
    welcome = "<!-- Bring biscuits. -->\r\nWelcome, *all*."
    change(visitor, "book/club.md/words", title="Friday club", welcome=welcome)
    assert club.read_text() == CLUB.replace("Tuesday", "Friday")


def test_a_puzzles_title_words_and_place(visitor, club):
    change(visitor, "book/club.md/1", title="Pond", before="2 * 3 * 4", after="", place=2)
    assert titles(club) == ["Two rooms", "Pond"]
    assert dotgrid.load(club, puzzle=2).fields == {"title": "Pond", "author": "Kim", "limit": "5"}
    assert "2 * 3 * 4" in dotgrid.show(club)


@pytest.mark.parametrize("line", ["", "title: The lake\n"])
def test_a_renamed_puzzle_keeps_its_grid_as_it_was_typed(visitor, club, line):
    typed = CLUB.replace("author:", f"{line}author:").replace("\n", "\r\n")
    club.write_bytes(typed.encode())
    change(visitor, "book/club.md/1", title="Pond", before="", after="")
    assert club.read_bytes() == typed.replace("The lake", "Pond").encode()


@given(st.text(st.sampled_from("ab1 *_#`<>[]&;\\|~=.!"), min_size=1, max_size=12))
def test_typed_words_reach_the_sheet_as_typed(signs):
    typed = " ".join(f"x{signs}x".split())
    editor = dotgrid.Editor(dotgrid.parse("# Club", name="club.md"))
    editor.set_prose(to_edit("").as_markdown(typed))
    assert typed in dotgrid.show(editor.book)
    assert to_edit(editor.prose()) == (typed, False)


def test_every_change_is_undone_and_made_again(visitor, club):
    states = [club.read_bytes()]
    for path in ("1/later", "1/remove"):
        change(visitor, f"book/club.md/{path}")
        states.append(club.read_bytes())
    assert titles(club) == ["The lake"]
    for way, state in (("undo", 1), ("undo", 0), ("redo", 1), ("redo", 2)):
        change(visitor, f"{way}/club.md")
        assert club.read_bytes() == states[state]


def test_a_deleted_book_comes_back_after_a_restart(app, visitor, club):
    assert "Deleted “Tuesday club”" in change(visitor, "book/club.md/delete").text
    app.quit()
    assert not club.exists()
    with dotgrid.App(folder=app.folder) as again:
        visitor = visitor._replace(address=again.address)
        assert "Bring back" in visitor.get().text
        visitor.post("undo/club.md", version="")
    assert club.read_text() == CLUB


@pytest.mark.parametrize(
    "path", ["book/club.md/" + x for x in ("words", "1", "1/remove", "1/later", "delete")]
)
def test_a_book_changed_from_outside_is_never_overwritten(visitor, club, path):
    version = visitor.get("book/club.md").version
    club.write_text(f"{CLUB}\nP.S.\n")
    page = visitor.post(path, version=version, title="Mine", welcome="", before="", after="")
    assert (page.status, club.read_text()) == (409, f"{CLUB}\nP.S.\n")
    assert path[-1] not in "s1" or ('value="Mine"' in page.markup and page.version == version)
    assert visitor.get(page.link("Open it afresh")).version != version


def test_undo_leaves_an_outside_change_alone(visitor, club):
    change(visitor, "book/club.md/1/remove")
    club.write_text("# Other\n")
    assert visitor.post("undo/club.md", version="0").status == 409
    assert change(visitor, "undo/club.md").status == 404
    assert club.read_text() == "# Other\n"


def test_a_redrawn_puzzle_keeps_its_title_and_credit(visitor, club):
    form = {"kind": "flood", "width": 2, "cell": list("ABBA"), "limit": "4", "keep": ""}
    change(visitor, "book/club.md/1/draw", **form)
    puzzle = dotgrid.load(club, puzzle=1)
    assert puzzle.rows == (("A", "B"), ("B", "A"))
    assert puzzle.fields == {"title": "The lake", "author": "Kim", "limit": "4"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_book_that_cannot_be_read_is_mended_in_its_own_encoding(app, visitor, encoding):
    file, bad = app.folder / "bad.md", "# Café\r\n\n```flood\r\nAAB\r\nAB\r\nABB\r\n```\r\n"
    file.write_bytes(bad.encode(encoding))
    assert "bad.md, line 5: Row 2 has 2 squares" in visitor.get().text
    page = visitor.get(visitor.get().link("Mend bad.md"))
    assert ("“AB”" in page.text, f"{bad}</textarea>" in page.markup) == (True, True)
    good = bad.replace("\nAB\r", "\nABC\r")
    assert visitor.post(page.address, version="0", text=good).status == 409
    mended = visitor.post(page.address, version=page.version, text=good.replace("\r", ""))
    assert ("1 puzzle" in mended.text, file.read_bytes()) == (True, good.encode(encoding))
    assert "Row 2 has 2" in visitor.post("undo/bad.md", version=mended.version).text
    assert file.read_bytes() == bad.encode(encoding)


def test_a_book_broken_outside_goes_back_or_is_deleted(visitor, club):
    change(visitor, "book/club.md/1/later")
    saved = club.read_bytes()
    for path, left in (("mend/club.md", [saved]), ("book/club.md/delete", [])):
        club.write_bytes(bytes(50))
        page = visitor.get(visitor.get("book/club.md").link("Mend club.md"))
        assert "<textarea" not in page.markup
        visitor.post(path, version=page.version, restore="")
        assert [file.read_bytes() for file in club.parent.glob("*.md")] == left


def test_broken_readers_are_mended_and_no_other_file(app, visitor):
    (app.folder / "readers.toml").write_text("[Ann]\ngrade = 3\n")
    (app.folder / "notes.txt").write_text("Mine")
    page = visitor.get(visitor.post("book/flood-starter/kit").link("Mend readers.toml"))
    assert not re.search("--[a-z]", page.text)
    page = visitor.post(page.address, version=page.version, text="[Ann]\r\ngrade = 1\r\n")
    assert "Braille grade: 1" in page.text
    assert (app.folder / "readers.toml").read_bytes() == b"[Ann]\ngrade = 1\n"
    assert visitor.get("mend/notes.txt").status == 404
    assert visitor.post("book/notes.txt/delete").status == 404


def test_store_saves_only_over_what_was_there(tmp_path):
    file = tmp_path / "file"
    dotgrid.store(file, b"one", was=None)
    for content in (b"two", None):
        with pytest.raises(dotgrid.InputError, match="Another program"):
            dotgrid.store(file, content, was=b"other")
    assert file.read_bytes() == b"one"
    dotgrid.store(file, None, was=b"one")
    assert not file.exists()
