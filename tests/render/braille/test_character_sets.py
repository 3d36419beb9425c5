import re
from pathlib import Path

import pytest

import dotgrid
from dotgrid.embosser.brf import format_brf, read_brf
from dotgrid.render.braille import tables
from tests.support.sheets import CLUB, book, job, sheet

GERMAN = "de-eurobrl6.dis"


def test_each_byte_is_the_one_that_the_display_table_gives_its_cell():
    rules = (tables.installed_folder() / GERMAN).read_text("utf-8", "replace")
    cells = {"\r": "", "\n": "\n", "\f": "\f", " ": "\u2800"}
    for written, dots in re.findall(r"(?m)^display (\S+)\s+([1-6]+)\b", rules):
        mark = chr(int(written[2:], 16)) if written.startswith("\\x") else written[-1]
        cells[mark] = chr(0x2800 + sum(1 << int(dot) - 1 for dot in dots))
    made = job(book(CLUB), characters=GERMAN)
    assert made.render("brf") != sheet(book(CLUB))
    read = "".join(cells[mark] for mark in made.render("brf").decode("latin-1"))
    assert read == made.render("unicode").decode()


@pytest.mark.parametrize("written_in", [GERMAN, None])
def test_a_file_reaches_the_embosser_in_its_set_and_is_never_converted_twice(written_in):
    Path("a.brf").write_bytes(sheet("lits-starter", characters=written_in))
    heard = []
    pages = read_brf(Path("a.brf"), dotgrid.Layout(characters=GERMAN), heard.append)
    assert format_brf(pages, GERMAN) == sheet("lits-starter", characters=GERMAN)
    assert [notice.code for notice in heard] == ([] if written_in else ["converted"])


def test_a_file_that_could_be_in_either_set_is_doubted():
    Path("a.brf").write_bytes(b"A1 B.\r\n\f")
    heard = []
    read_brf(Path("a.brf"), dotgrid.Layout(characters="de-eurobrl6u.dis"), heard.append)
    assert ["Please check" in notice for notice in heard] == [True]


@pytest.mark.parametrize(
    ("name", "says"),
    [
        ("klingon", r"\.dis files"),
        ("es-new.dis", "printable"),
        ("unicode", "printable"),
        ("few.dis", "every cell"),
    ],
)
def test_a_set_that_an_embosser_cannot_take_is_refused(name, says):
    Path("few.dis").write_text("display a 1\n")
    with pytest.raises(dotgrid.InputError, match=says):
        sheet("flood-starter", characters=name)
