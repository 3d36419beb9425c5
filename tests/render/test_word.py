"""The Word file, read by python-docx and printed by LibreOffice."""

import os
import sys
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

import dotgrid
from dotgrid.grid import Square
from dotgrid.words import Language, speaking
from tests.support import word_sheets
from tests.support.browsing import AWKWARD, HOSTILE, WALLED, smallest_type
from tests.support.puzzles import make, published
from tests.support.sheets import CLUB, book, sheet, twelve_floods
from tests.support.sudokus import CLASSIC, sudoku

IS_THOROUGH = bool(os.environ.get("DOTGRID_TEST_ALL"))


def document(source, **options):
    return word_sheets.opened(sheet(source, "docx", **options))


def grid_table(opened):
    (table,) = (x for x in opened.tables if x.style.name == "Puzzle Grid")
    return table


def line(table, square, side):
    cell = table.cell(square.row + 1, square.column + 1)._tc
    style, width = (cell.xpath(f".//w:tcBorders/w:{side}/@w:{x}")[0] for x in ("val", "sz"))
    return "wall" if style == "double" else "thick" if int(width) > 20 else "thin"


@pytest.mark.parametrize("kind", ["flood", "lits"])
def test_the_corpus_reads_back_by_position(kind):
    for puzzle in list(published(kind))[:: 1 if IS_THOROUGH else 40]:
        assert word_sheets.grids(sheet(puzzle, "docx", brief=True)) == [puzzle.rows]


@pytest.mark.parametrize("points", [18, 28, 48, 72])
def test_a_grid_in_parts_reads_back(points):
    rows = ["".join("ABCDEFG"[(x * x + 3 * y) % 7] for x in range(30)) for y in range(23)]
    puzzle = make("flood", rows)
    assert word_sheets.grids(sheet(puzzle, "docx", type_size=points)) == [puzzle.rows]


def test_a_book_has_real_headings_lists_and_emphasis():
    paragraphs = document(book(CLUB)).paragraphs
    styles = {paragraph.text: paragraph.style.name for paragraph in paragraphs}
    assert styles["Tuesday club"] == "Heading 1"
    assert styles["Puzzle 2: Main course"] == "Heading 2"
    assert (styles["apples"], styles["windfall"]) == ("List Bullet", "List Number")
    runs = {run.text: run for paragraph in paragraphs for run in paragraph.runs}
    assert runs["gentle"].italic
    assert runs["bold"].bold
    links = [link for paragraph in paragraphs for link in paragraph.hyperlinks]
    assert [(link.text, link.url) for link in links] == [("our page", "https://example.org/club")]


def test_each_puzzles_pages_name_it_and_reading_back_does_not_mind():
    data, heard = sheet(book(CLUB), "docx"), []
    feet = [x.footer.paragraphs[0].text.strip() for x in word_sheets.opened(data).sections]
    assert [foot for foot in feet if foot] == ["Puzzle 1", "Puzzle 2", "Puzzle 3"]
    assert len(dotgrid.parse(data, notify=heard.append).puzzles) == 3
    assert "margins-left-out" not in [report.code for report in heard]


def test_every_table_has_a_header_row_and_a_name():
    tables = [table._tbl for table in document(book(CLUB)).tables]
    assert len(tables) > 8
    for table in tables:
        assert table.xpath("w:tr[1]/w:trPr/w:tblHeader")
        assert table.xpath("w:tblPr/w:tblCaption/@w:val")[0]


def test_it_has_its_title_language_paper_size_and_colours():
    class Spanish(Language):
        tag = "es"

    with speaking(Spanish()):
        opened = document(WALLED, paper="a4", type_size=28, colours="yellow-on-black")
    assert opened.core_properties.title == "Walled"
    assert round(opened.sections[0].page_width.mm) == 210
    assert opened.styles.element.xpath("w:docDefaults//w:rPr/*/@w:val") == [
        *("FFFF00", "56", "56", "es")
    ]
    assert opened.element.xpath("w:background/@w:color") == ["000000"]


def test_borders_walls_and_boxes_are_drawn_where_they_are():
    walled = grid_table(document(WALLED))
    assert [line(walled, Square(3, x), "right") for x in range(4)] == [
        *("thin", "wall", "thick", "thin")
    ]
    boxed = grid_table(document(sudoku(CLASSIC)))
    assert [x for x in range(9) if line(boxed, Square(x, 4), "bottom") == "thick"] == [2, 5, 8]
    assert "Box 5: D4 to F6." in boxed._tbl.xpath(".//w:tblDescription/@w:val")[0]


def test_a_key_sets_clues_in_bold_and_entries_in_italic():
    clues = dotgrid.load("sudoku-starter").rows
    (table,) = document("sudoku-starter", key=True).tables
    for row, marks in enumerate(clues, start=1):
        for column, mark in enumerate(marks, start=1):
            (run,) = table.cell(row, column).paragraphs[0].runs
            assert (bool(run.bold), bool(run.italic)) == (mark != ".", mark == ".")


def test_a_users_words_stay_words():
    opened = document(make("flood", ["AB"], title=HOSTILE))
    assert opened.paragraphs[0].text == opened.core_properties.title == HOSTILE


def test_the_bytes_owe_nothing_to_the_system_or_the_clock(monkeypatch):
    data = sheet(book(CLUB), "docx")
    entries = ZipFile(BytesIO(data)).infolist()
    assert {(x.date_time[0], x.compress_type) for x in entries} == {(1980, ZIP_DEFLATED)}
    monkeypatch.setattr(sys, "platform", "win32")
    assert sheet(book(CLUB), "docx") == data


@pytest.mark.skipif(not IS_THOROUGH, reason="LibreOffice is slow to start; --all runs it")
def test_libreoffice_prints_it():
    floods = twelve_floods()
    pages = word_sheets.printed(
        floods=sheet(floods, "docx"),
        key=dotgrid.sheet(floods, format="docx", key=True),
        large=sheet(floods, "docx", type_size=28, colours="white-on-black"),
        awkward=sheet(book(AWKWARD), "docx"),
    )
    assert len(pages["floods"]) <= 27
    assert len(pages["key"]) <= 13
    assert all("Keep separate" in page for page in pages["key"])
    for name in ("floods", "large"):
        opening = [page for page in pages[name] if page.lstrip().startswith("Puzzle")]
        assert len(opening) == 12
        assert all("ABCDEFGH1" in "".join(page.split()) for page in opening)
    assert (smallest_type("floods.pdf"), smallest_type("large.pdf")) == (18, 28)
    assert "W" * 200 in "".join("".join(pages["awkward"]).split())
