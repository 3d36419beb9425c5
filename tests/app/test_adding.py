import re

import pytest
from markupsafe import escape

import dotgrid
from tests.support import outside
from tests.support.helper import CLUB

KINDS = pytest.mark.parametrize("kind", dotgrid.kinds(), ids=lambda kind: kind.name)


def drawn(visitor, kind, rows, /, **form):
    cells = [mark.strip() for row in rows for mark in row]
    return visitor.post("add/draw", kind=kind, width=len(rows[0]), cell=cells, **form)


def kept(app):
    return dotgrid.read(app.folder / "my-puzzles.md").puzzles


@KINDS
def test_every_kind_is_drawn(app, visitor, kind):
    starter = dotgrid.load(kind.starter)
    drawn(visitor, kind.name, starter.rows, title="Mine", keep="", columns=2, rows=2)
    assert [(each.title, each.rows) for each in kept(app)] == [("Mine", starter.rows)]


@KINDS
def test_every_kind_is_made(app, visitor, kind):
    visitor.post("add/new", kind=kind.name, count=2, size=6, difficulty="easy")
    assert [(each.kind.name, len(each.rows)) for each in kept(app)] == [(kind.name, 6)] * 2


def test_kinds_are_mixed_in_a_rising_course(app, visitor):
    assert "Rising" in visitor.get(visitor.get("add/new").link("A mix")).text
    assert "Tick at least one" in visitor.post("add/new", kind="mixed").text
    visitor.post(
        "add/new", kind="mixed", among=["sudoku", "flood"], count=3, size=6, difficulty="rising"
    )
    made = [(each.kind.name, each.fields["difficulty"]) for each in kept(app)]
    assert made == [("sudoku", "easy"), ("flood", "medium"), ("sudoku", "hard")]


@pytest.mark.parametrize(
    ("kind", "rows", "words", "faults"),
    [
        ("sudoku", ["2 43", " 3  ", "  2 ", "12 4"], "exactly one answer", []),
        ("sudoku", ["2   ", "    ", "    ", "    "], "several answers", []),
        ("sudoku", ["2  2", "    ", "    ", "    "], "row 1", [0, 3]),
        ("lits", ["AA", "AA"], "It has no answer", []),
        ("lits", ["AAAB", "AAAB"], "Too small", [3, 7]),
        ("lits", ["AAAB", "AAA "], "1 square still to draw", []),
        ("flood", ["AB", "BC"], "solved in 2 moves", []),
    ],
)
def test_a_drawing_is_judged(visitor, kind, rows, words, faults):
    page = drawn(visitor, kind, rows)
    assert words in page.text
    assert page.squares("fault") == faults


def test_a_drawings_doubt_is_said(visitor):
    page = drawn(visitor, "sudoku", ["12  ", "  3 ", "   4", " 1  "])
    assert re.search("<p data-say>Please check.*a clue is likely wrong", page.markup)
    assert page.squares("doubt") == [0, 1, 6]


def test_a_refused_drawing_stays_on_the_page(app, visitor):
    page = drawn(visitor, "lits", ["AAAB", "AAAB"], keep="")
    assert "".join(re.findall(r'name="cell" value="(.)"', page.markup)) == "AAABAAAB"
    assert (page.status, list(app.folder.iterdir())) == (422, [])


def test_a_new_size_keeps_what_is_drawn(visitor):
    page = drawn(visitor, "flood", ["AB", "CD"], columns=3, rows=1, resize="")
    assert re.findall(r'name="cell" value="(.?)"', page.markup) == ["A", "B", ""]


def test_a_doubt_is_marked_and_read_the_other_way(app, visitor):
    page = visitor.post("add/paste", text="kind: flood\nA B C\nB C A\nC A B\nD A B")
    assert ("Please check" in page.text, page.squares("doubt")) == (True, [0, 1, 2, 3, 6, 9])
    visitor.post(page.link("Read it the other way"))
    assert kept(app)[0].rows == tuple(map(tuple, ["BCA", "CAB", "DAB"]))


def test_a_doubt_in_a_book_is_read_the_other_way(app, visitor):
    (app.folder / "my-puzzles.md").write_text(
        "# B\n\n## Odd\n\n```flood\nA B C\nB C A\nC A B\nD A B\n```"
    )
    visitor.post("book/my-puzzles.md/1/other", version=visitor.get("book/my-puzzles.md").version)
    assert [(each.title, len(each.rows)) for each in kept(app)] == [("Odd", 3)]


def test_a_grid_of_no_kind_asks_which_and_shows_its_faults(visitor):
    page = visitor.post("add/paste", text="AAAB\nAAAB\nAAAA")
    assert "Which kind" in page.text
    assert visitor.get(page.link("Linked")).squares("fault") == [3, 7]


@pytest.mark.parametrize("title", ["title: Two rooms", "Two rooms"])
def test_a_faulty_grid_keeps_the_lines_that_came_with_it(visitor, title):
    text = f"kind: lits\nauthor: Kim\n{title}\nA A A B\nA A A B\nA A A A\nwalls: A1/A2"
    page = visitor.post("add/paste", text=text)
    fields = dict(re.findall(r'name="(title|author|walls)"[^>]* value="([^"]*)"', page.markup))
    assert fields == {"title": "Two rooms", "author": "Kim", "walls": "A1/A2"}
    assert page.squares("fault") == [3, 7]


def test_a_faulty_grid_does_not_lose_the_rest_of_its_book(app, visitor):
    faulty = CLUB.replace("AAABB\n```", "AAABC\n```")
    page = visitor.upload("add/paste", "file", {"club.md": faulty.encode()})
    assert f"{escape(faulty)}</textarea>" in page.markup
    assert 'name="called" value="club.md" checked' in page.markup
    visitor.post(visitor.post("add/paste", text=CLUB, called="club.md").address, whole="")
    assert (app.folder / "tuesday-club.md").read_text() == CLUB


@pytest.mark.parametrize("first", [b"AAB\nABB", b"kind: lits\nAAAB\nAAAB", b"%PDF-"], ids=len)
def test_a_file_that_needs_help_does_not_lose_those_behind_it(visitor, first):
    page = visitor.upload("add/paste", "file", {"a.txt": first, "club.md": CLUB.encode()})
    assert "How club.md was read" in visitor.get(page.link("Skip this one")).text
    then = re.findall(r'name="then" value="(\w+)"', page.markup)
    assert "How club.md was read" in drawn(visitor, "flood", ["AB"], then=then, keep="").text


def test_a_wrong_answer_is_told_and_can_be_dropped(app, visitor):
    page = visitor.post("add/paste", text="kind: flood\nauthor: Kim\nAB\nBC\nanswer: B")
    assert "does not solve it" in page.text
    mending = visitor.get(page.link("Change the grid")).markup
    assert re.findall(r'name="carried" value="(\w+)"', mending) == ["author", "answer"]
    drawn(visitor, "flood", ["AB", "BC"], carried=["author", "answer"], author="Kim", keep="")
    assert kept(app)[0].fields == {"title": "Corner flood", "author": "Kim"}


def test_dropped_files_are_read_in_turn(app, visitor):
    workbook = outside.ROOT / "tests/inputs/workbook.xlsx"
    files = {"club.md": CLUB.encode(), "w.xlsx": workbook.read_bytes()}
    page = visitor.post(visitor.upload("add/paste", "file", files).address, whole="")
    assert (app.folder / "tuesday-club.md").read_text() == CLUB
    assert "How w.xlsx was read" in page.text or "Which kind" in page.text


def test_a_word_file_becomes_a_book(app, visitor):
    book = dotgrid.parse(CLUB, name="club.md")
    page = visitor.upload("add/paste", "file", {"club.docx": dotgrid.sheet(book, format="docx")})
    visitor.post(page.address, whole="")
    saved = dotgrid.read(app.folder / "tuesday-club.md")
    assert [each.rows for each in saved.puzzles] == [each.rows for each in book.puzzles]


def test_a_bad_paste_comes_back_with_its_line(visitor):
    page = visitor.post("add/paste", text="kind: flood\nAAB\nAB\nABB")
    assert "Line 3: Row 2 has 2 squares" in page.text
    assert "AAB\nAB\nABB</textarea>" in page.markup


@pytest.mark.parametrize(
    "content", [b"", b"\x89PNG\r\n\x1a\n\0\0", b"PK\x03\x04", b"A" * 11_000_000], ids=len
)
def test_a_bad_file_gets_a_message_with_no_flag(app, visitor, content):
    page = visitor.upload("add/paste", "file", {"x.flood": content})
    assert page.status in (413, 422)
    assert not re.search("--[a-z]|fault in dotgrid", page.text)
    assert list(app.folder.iterdir()) == []
