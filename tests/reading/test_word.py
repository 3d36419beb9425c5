"""A Word file is a book, and nothing in it is lost in silence."""

import os
import zipfile
from io import BytesIO
from pathlib import Path

import pytest
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml.ns import qn
from PIL import Image

import dotgrid
from dotgrid.document import Table
from tests.support.command import run
from tests.support.puzzles import make, published
from tests.support.word import NAMESPACES, document, fill, markup, read, saved, through_libreoffice

FLOOD = ["AABB", "ACBB", "CCDD", "CDDD"]
LITS = ["FFFGG"] * 5
SUDOKU = ["2.43", ".3..", "..2.", "12.4"]
SOLVED = ["2143", "4312", "3421", "1234"]


def rows(book):
    return [list(map("".join, puzzle.rows)) for puzzle in book.puzzles]


def codes(told, level="doubt"):
    return [report.code for report in told if report.level == level]


def markdown(book):
    return dotgrid.unparse(book).decode()


def club():
    made = document("Title| Tuesday club", "# Welcome")
    words = made.add_paragraph("Bring a ")
    words.add_run("sharp ").bold = True
    words.add_run("pencil").italic = True
    picture = BytesIO()
    Image.new("RGB", (9, 9)).save(picture, "PNG")
    made.add_picture(picture)._inline.docPr.set("descr", "A lake at dawn")
    for style, text in [
        ("Bullet", "Tea"),
        ("Bullet 2", "Green"),
        ("Number", "Sit"),
        ("Number", "Go"),
    ]:
        made.add_paragraph(text, f"List {style}")
    for heading, grid in [("A flood", FLOOD), ("LITS by the lake", LITS), ("Sudoku", SUDOKU)]:
        made.add_heading(heading, 1)
        fill(made.add_table(len(grid), len(grid[0])), grid)
    return made


CLUB = """# Tuesday club

## Welcome

Bring a **sharp** *pencil*

Picture: A lake at dawn

- Tea
  - Green

1) Sit
2) Go

## A flood
"""


def test_a_book_with_headings_lists_emphasis_a_picture_and_three_kinds():
    book, told = read(club())
    assert markdown(book).startswith(CLUB)
    assert rows(book) == [FLOOD, LITS, SUDOKU]
    assert book.puzzles[1].name == "Puzzle 2: LITS by the lake"
    assert not told


def test_the_commands_take_it_and_the_editor_saves_it_as_markdown():
    club().save("club.docx")
    assert "Solved" in run("check", "club.docx", "--puzzle", 1, "C D B").stdout
    editor = dotgrid.Editor("club.docx")
    editor.move(3, 1)
    with pytest.raises(dotgrid.InputError, match="cannot go in a"):
        editor.save("club.docx")
    editor.save("club.md")
    assert rows(dotgrid.read("club.md")) == [SUDOKU, FLOOD, LITS]
    assert "- Tea" in Path("club.md").read_text()


@pytest.mark.parametrize(
    ("parts", "name"),
    [
        (["Caption| Table 1: Sudoku", SUDOKU], "Puzzle 1: Table 1: Sudoku"),
        ([SUDOKU, "Caption| Little Sudoku"], "Puzzle 1: Little Sudoku"),
        (["Easy sudoku:", SUDOKU], "Puzzle 1: Easy sudoku"),
        (["# Sudokus", "## Monday", "Take your time.", SUDOKU], "Puzzle 1: Monday"),
        (["# Floods", "## Monday", "Caption| Sudoku", SUDOKU], "Puzzle 1: Monday"),
        (["Now try this Sudoku.", SUDOKU], "Puzzle 1: Sudoku"),
        (["Kind: sudoku", "Title: Tiny", SUDOKU], "Puzzle 1: Tiny"),
        (["## Sudoku", [".ABCD", *(f"{n}{row}" for n, row in enumerate(SUDOKU, 1))]], None),
        (["```sudoku", *SUDOKU, "```"], "Puzzle 1: Sudoku"),
        (["kind: sudoku", *SUDOKU], "Sudoku"),
    ],
)
def test_ways_to_name_the_kind(parts, name):
    book, told = read(document(*parts))
    assert (rows(book), codes(told)) == ([SUDOKU], [])
    assert book.puzzles[0].name == (name or "Puzzle 1: Sudoku")


def test_a_sudoku_with_empty_edges_keeps_its_places():
    grid = ["....", ".12.", ".34.", "...."]
    assert rows(read(document("# Sudoku", grid))[0]) == [grid]


def test_the_kind_option_serves_for_a_table_with_no_name():
    assert codes(read(document("Hello", FLOOD))[1]) == ["grid-in-prose"]
    assert rows(read(document("Hello", FLOOD), kind="flood")[0]) == [FLOOD]


def test_fields_under_a_table_belong_to_the_puzzle_and_stay_off_the_sheet():
    book, told = read(document("## Flood", FLOOD, "Limit: 4", "Solution: C D B", "Enjoy."))
    assert (book.puzzles[0].details["limit"], told) == (4, [])
    assert book.puzzles[0].answer is not None
    assert "C D B" not in dotgrid.show(book)


def test_a_title_between_two_tables_is_the_seconds():
    book, _ = read(document("## Flood", FLOOD, "Limit: 4", "Title: Tiny", "Kind: sudoku", SUDOKU))
    assert [puzzle.title for puzzle in book.puzzles] == ["Flood", "Tiny"]
    assert book.puzzles[0].details["limit"] == 4


def test_letters_count_a_list_and_a_footnote_follows_its_paragraph():
    made = document(f'<w:p>{words("Hello")}<w:r><w:footnoteReference w:id="2"/></w:r></w:p>')
    notes = f'<w:footnotes {NAMESPACES}><w:footnote w:id="2"><w:p>{words("Aside")}</w:p>'
    notes += "</w:footnote></w:footnotes>"
    part = Part(PackURI("/word/footnotes.xml"), "text/xml", notes.encode(), made.part.package)
    made.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
    for form in made.part.numbering_part.element.xpath("//w:numFmt[@w:val='decimal']"):
        form.set(qn("w:val"), "lowerLetter")
    for item in ("Sit", "Go"):
        made.add_paragraph(item, "List Number")
    assert markdown(read(made)[0]) == "Hello (see the note)\n\nNote: Aside\n\n- a. Sit\n- b. Go\n"


def test_a_link_on_its_own_is_a_puzzle():
    assert rows(read(document("# Web", "https://puzz.link/p?lits/5/5/48h20000"))[0]) == [LITS]


@pytest.mark.parametrize("after", [["## Answers", SOLVED], ["For the host", SOLVED]])
def test_a_table_of_the_answer_is_doubted_and_is_no_second_puzzle(after):
    book, told = read(document("# Sudoku", SUDOKU, *after))
    assert len(book.puzzles) == 1
    assert any("table 2: Please check. This holds an answer to puzzle 1" in it for it in told)


@pytest.mark.parametrize(
    "table",
    [
        [["Name", "Score"], ["Ann", "3"], ["Al", "4"]],
        [["Move", "Letter", "Size"], *([str(n), "", ""] for n in range(1, 6))],
    ],
)
def test_a_table_of_words_under_a_kind_stays_a_table(table):
    book, told = read(document("# Flood", FLOOD, "Scores", table))
    assert (len(book.puzzles), type(book.parts[-1]), told) == (1, Table, [])


def test_a_fault_names_its_table_and_row():
    with pytest.raises(dotgrid.InputError, match="docx, table 2, row 3"):
        read(document("# Flood", FLOOD, "Next", ["AABB", "ACBB", "CC.D", "CDDD"]))


def test_merged_squares_are_refused_and_a_merged_title_is_read():
    made = document("# LITS", LITS)
    made.tables[0].cell(3, 4).merge(made.tables[0].cell(4, 4))
    with pytest.raises(dotgrid.InputError, match="row 5: The cell in column 5 is merged"):
        read(made)
    made = document(["....", *SUDOKU])
    made.tables[0].cell(0, 0).merge(made.tables[0].cell(0, 3)).text = "Sudoku for Ann"
    book, told = read(made)
    assert (rows(book), book.puzzles[0].title, codes(told)) == ([SUDOKU], "Sudoku for Ann", [])


def test_tables_inside_a_table():
    side_by_side = document([["Flood", "Sudoku"], ["", ""]])
    for cell, grid in zip(side_by_side.tables[0].rows[1].cells, (FLOOD, SUDOKU), strict=True):
        fill(cell.add_table(4, 4), grid)
    assert rows(read(side_by_side)[0]) == [FLOOD, SUDOKU]
    boxes = document("# Sudoku", ["..", ".."])
    for y, x in [(0, 0), (0, 2), (2, 0), (2, 2)]:
        box = [row[x : x + 2] for row in SUDOKU[y : y + 2]]
        fill(boxes.tables[0].cell(y // 2, x // 2).add_table(2, 2), box)
    assert rows(read(boxes)[0]) == [SUDOKU]


def words(text, look=""):
    return f"<w:r><w:rPr>{look}</w:rPr><w:t>{text}</w:t></w:r>"


BOX = f"<w:pict><v:shape><v:textbox><w:txbxContent><w:p>{words('Boxed')}</w:p>"
BOX += "</w:txbxContent></v:textbox></v:shape></w:pict>"


@pytest.mark.parametrize(
    ("inside", "read_as", "told_of"),
    [
        (f"<w:del>{words('Old')}</w:del><w:ins>{words('New')}</w:ins>", "New", ["word-tracked"]),
        (words("Seen") + words("Secret", "<w:vanish/>"), "Seen", ["word-hidden"]),
        (words("Pale", '<w:color w:val="FFFFFF"/>'), "Pale", ["word-white"]),
        (f"<w:sdt><w:sdtContent>{words('Control')}</w:sdtContent></w:sdt>", "Control", []),
        (
            f"<w:r><mc:AlternateContent><mc:Choice>{BOX}</mc:Choice><mc:Fallback>{BOX}"
            "</mc:Fallback></mc:AlternateContent></w:r>",
            "Boxed",
            ["word-box"],
        ),
        ("<w:r><w:pict/></w:r>", "Picture: no description", ["word-undescribed"]),
        ('<w:r><w:sym w:font="Wingdings" w:char="F04A"/></w:r>', "(symbol)", ["word-symbol"]),
        (words("Hi") + '<w:r><w:commentReference w:id="1"/></w:r>', "Hi", ["word-comment"]),
        (
            f"""<w:fldSimple w:instr='HYPERLINK "https://example.org"'>{words("Us")}</w:fldSimple>""",
            "[Us](https://example.org)",
            [],
        ),
    ],
)
def test_what_hides_in_a_paragraph_is_read_rightly_or_named(inside, read_as, told_of):
    book, told = read(document(f"<w:p>{inside}</w:p>"))
    assert (markdown(book).strip(), [report.code for report in told]) == (read_as, told_of)


@pytest.mark.parametrize("look", ["<w:vanish/>", "<w:strike/>", '<w:color w:val="FFFFFF"/>'])
def test_a_square_that_is_not_what_it_seems_is_doubted(look):
    made = document("# Sudoku", SUDOKU)
    made.tables[0].cell(0, 1).paragraphs[0]._p.append(markup(words("1", look)))
    assert codes(read(made)[1])


def test_a_deleted_row_is_left_out_with_a_doubt():
    made = document("# Flood", [*FLOOD, "AAAA"])
    made.tables[0].rows[4]._tr.insert(0, markup("<w:trPr><w:del/></w:trPr>"))
    book, told = read(made)
    assert (rows(book), codes(told)) == ([FLOOD], ["word-tracked"])


def test_a_file_embedded_in_a_cell_is_doubted():
    made = document("# Sudoku", SUDOKU)
    made.tables[0].cell(0, 1)._tc.append(markup("<w:altChunk/>"))
    assert codes(read(made)[1]) == ["embedded-file"]


def test_a_long_line_of_styles_ends_though_one_has_no_key():
    made = document('<w:p><w:pPr><w:pStyle w:val="s0"/></w:pPr>' + words("Hello") + "</w:p>")
    for n in range(60):
        based_on = f'<w:basedOn w:val="s{n + 1}"/>'
        made.styles.element.append(markup(f'<w:style w:styleId="s{n}">{based_on}</w:style>'))
    made.styles.element.append(markup('<w:style w:styleId=""/>'))
    assert markdown(read(made)[0]) == "Hello\n"


def test_a_grid_of_colours_or_borders_alone_is_doubted():
    assert codes(read(document("# LITS", ["....."] * 5))[1]) == ["empty-table"]


def with_body(body):
    file = BytesIO()
    old = zipfile.ZipFile(BytesIO(saved(document())))
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new:
        for name in old.namelist():
            new.writestr(name, body() if name == "word/document.xml" else old.read(name))
    return file.getvalue()


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (lambda: b" " * 100_000_001, "file-too-large"),
        (lambda: b"<a>" * 5000, "file-too-large"),
        (lambda: b'<!DOCTYPE a [<!ENTITY b "c">]><a><body/></a>', "bad-word-file"),
        (lambda: b"<document><body>", "bad-word-file"),
        (lambda: b"<document><body/></document>", "empty"),
    ],
)
def test_limits_and_damage(body, code):
    with pytest.raises(dotgrid.InputError) as caught:
        read(with_body(body))
    assert caught.value.code == code


def test_an_answer_may_come_in_a_word_file():
    document("C D B").save("answer.docx")
    assert run("check", "flood-starter", "--answer", "answer.docx").stdout.startswith("Solved")


OWN = [
    make("lits", ["FFFGG"] * 4 + ["@FFGG"], title="The lake", walls="B2/B3 A1/B1"),
    make("flood", FLOOD, limit="5"),
    make("flood", ["ABCD" * 8, "BBCA" * 8] * 15),
    make("sudoku", SUDOKU, title="Flood of digits"),
]


def own_file(source, **layout):
    return dotgrid.sheet(source, format="docx", layout=dotgrid.Layout(**layout), time_limit=0)


@pytest.mark.parametrize(
    "layout", [{}, {"brief": True}, {"type_size": 48, "colours": "white-on-black"}]
)
@pytest.mark.parametrize("puzzle", OWN)
def test_dotgrids_own_sheet_reads_back(puzzle, layout):
    book, told = read(own_file(puzzle, **layout))
    assert ([each.board for each in book.puzzles], codes(told)) == ([puzzle.board], [])


def own_book():
    editor = dotgrid.Editor(dotgrid.new("flood,lits,sudoku", difficulty="easy", seed=1))
    editor.set_prose("Bring **tea**.\n\n- One\n- Two")
    editor.add(OWN[0])
    return editor.book


def test_dotgrids_own_book_gives_the_same_sheets_again():
    book = own_book()
    assert dotgrid.show(read(own_file(book))[0]) == dotgrid.show(book)


def test_files_saved_by_libreoffice():
    teachers, *own = through_libreoffice(saved(club()), *map(own_file, (own_book(), *OWN)))
    assert markdown(read(teachers)[0]) == markdown(read(club())[0])
    assert dotgrid.show(read(own[0])[0]) == dotgrid.show(own_book())
    assert [read(data)[0].puzzles[0].board for data in own[1:]] == [it.board for it in OWN]


@pytest.mark.parametrize("kind", ["flood", "lits"])
def test_published_puzzles_read_back(kind):
    for puzzle in list(published(kind))[:: 4 if os.environ.get("DOTGRID_TEST_ALL") else 40]:
        book, told = read(own_file(puzzle))
        assert ([each.board for each in book.puzzles], codes(told)) == ([puzzle.board], [])
