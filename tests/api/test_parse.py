from pathlib import Path

import pytest

import dotgrid

BOOK = "# Café\r\n\r\nHello,   *you*.\r\n\r\n## One\r\n\r\nTry it.\r\n\r\n"
BOOK += "```flood\r\nAB\r\nBA\r\n```\r\n"


def test_text_bytes_and_rows_give_one_puzzle():
    text = "kind: flood\nlimit: 3\nAB\nBA\n"
    rows = dotgrid.parse([["A", "B"], ["B", "A"]], kind="flood", fields={"limit": "3"})
    assert dotgrid.parse(text).puzzles == rows.puzzles
    assert dotgrid.parse(text.encode("utf-16")).puzzles == rows.puzzles


def test_text_is_never_taken_for_the_name_of_a_file():
    Path("mine.flood").write_text("AB\nBA")
    with pytest.raises(dotgrid.InputError):
        dotgrid.parse("mine.flood")


def test_a_book_comes_back_byte_for_byte():
    data = BOOK.encode("utf-8-sig")
    assert dotgrid.unparse(dotgrid.parse(data, name="club.md")) == data


def test_an_edited_book_is_saved_with_its_other_lines_as_they_were():
    editor = dotgrid.Editor(dotgrid.parse(BOOK, name="club.md"))
    assert (editor.prose(), editor.introduction(1)) == ("Hello,   *you*.", "Try it.")
    editor.add("lits-starter")
    editor.add("flood-starter")
    editor.move(3, 1)
    editor.remove(3)
    editor.replace(1, "lits-starter")
    editor.set_introduction(1, "Shade.")
    editor.retitle("Club")
    editor.save("club.md")
    saved = dotgrid.read("club.md").puzzles
    assert [puzzle.title for puzzle in saved] == ["Linked tetromino regions", "One"]
    data = Path("club.md").read_bytes()
    assert data.startswith(b"# Club\r\n\r\nHello,   *you*.\r\n")
    assert BOOK[BOOK.index("## One") :].encode() in data


@pytest.mark.parametrize(
    ("kind", "rows", "places"),
    [
        ("lits", ["AAAA", "BBBB"], []),
        ("lits", ["AAAAC", "DBBBB"], ["E1", "A2"]),
        ("lits", ["AAAAC", "BBBB"], ["E2", "E1"]),
        ("flood", [["A", ""], ["?", " "]], ["B1 B2", "A2"]),
        ("flood", [["", ""]], ["A1 B1"]),
        ("flood", [], [""]),
        ("flood", ["A" * 101], [""]),
    ],
)
def test_every_fault_of_a_draft_has_its_squares(kind, rows, places):
    faults = dotgrid.faults(rows, kind=kind)
    assert [" ".join(map(str, fault.squares)) for fault in faults] == places


def test_an_answer_is_read_from_a_file_that_its_faults_name():
    answer = Path("sent.txt")
    answer.write_text("C D B", encoding="utf-16")
    assert dotgrid.check("flood-starter", answer).status == "solved"
    with pytest.raises(dotgrid.InputError, match=r"^sent\.txt"):
        dotgrid.check("lits-starter", answer)
