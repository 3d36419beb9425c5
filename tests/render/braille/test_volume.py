import re
import subprocess
import zipfile
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dotgrid
from tests.support import brf, outside
from tests.support.puzzles import make
from tests.support.sheets import CLUB, FLOOD, LITS, book, credited, job, sheet

PEF = "{http://www.daisy.org/ns/2008/pef}"


def lines_of(text, **options):
    pages = brf.pages(sheet(book(text), grade=1, **options))
    return [line for page in pages for line in brf.body(page)]


def contents(pages):
    entries = (re.fullmatch(r' *(,\S.*?) "{2,} (#[A-J]+)', line) for page in pages for line in page)
    return {entry[1]: brf.number(entry[2]) for entry in entries if entry}


def test_a_book_has_its_front_matter_and_all_its_words():
    data = sheet(book(CLUB), grade=1)
    first = [line.strip() for line in brf.pages(data)[0]]
    assert first[0] == ",TUESDAY CLUB"
    assert first.index(",TRANSCRIBER'S NOTES") < first.index(",CONTENTS")
    wanted = "WELCOME .1GENTLE ^1BOLD EXAMPLE4ORG HELP TEAPOT RUSSET WINDFALL QUOTED HALL INDENTED"
    assert all(word in brf.words(data) for word in [*wanted.split(), "GOODBYE"])
    assert brf.words(data).count("THE CHOOSER NAMES") == 1


@pytest.mark.parametrize("interpoint", [False, True])
@pytest.mark.parametrize("key", [False, True])
def test_contents_give_true_pages(interpoint, key):
    text = "# Many\n\n" + "".join(f"## Game {n}\n\n{[FLOOD, LITS][n % 2]}\n" for n in range(60))
    data = sheet(book(text), grade=1, interpoint=interpoint, key=key)
    brf.assert_laid_out(data, 40, 25)
    pages = brf.pages(data)
    games = {title: page for title, page in contents(pages).items() if "GAME" in title}
    assert len(games) == 60
    for title, page in games.items():
        assert pages[page - 1][0].strip() == title


@pytest.fixture(scope="module")
def twelve():
    wish = {"size": "10x10", "count": 12, "seed": 1, "difficulty": "easy"}
    return dotgrid.new("lits", **wish)


def test_twelve_puzzles_take_little_paper(twelve):
    def pages(**options):
        layout = dotgrid.Layout(**{x: options[x] for x in options if x != "key"})
        return brf.pages(dotgrid.sheet(twelve, format="brf", key="key" in options, layout=layout))

    assert len(pages()) <= 18
    assert len(pages(brief=True)) == 12
    assert pages(interpoint=True) == pages()
    assert len(pages(key=True)) <= 27
    assert len(pages(region_lists=True)) > 24
    for number, page in enumerate(pages()[-12:], start=1):
        assert brf.number(re.search("#[A-J]+", page[0])[0]) == number
        assert page.index(brf.OPEN) <= 3


@pytest.mark.parametrize("options", [{}, {"spacing": 2}, {"brief": True}, {"page": "28x27"}])
def test_every_page_names_its_puzzle_and_a_key_says_so(options):
    text = f"# Club\n\n## Ant\n\n{LITS}\n## Bee\n\n{FLOOD}\n{'word ' * 400}\n"
    for key, lead in ((False, ""), (True, ",KEY3 ")):
        pages = brf.pages(sheet(book(text), grade=1, key=key, **options))
        assert all(brf.name(page).startswith(lead) for page in pages)
        for page in pages:
            if any(re.fullmatch("#A  (A A B B|F F F G G|- L - - -)", line) for line in page):
                assert brf.name(page).startswith(f"{lead},PUZZLE #")
        assert key or brf.name(pages[-1]) == ",CLUB"


def test_published_puzzles_keep_to_a_page_each_with_their_credits():
    data = sheet(credited(), brief=True)
    assert len(brf.pages(data)) == 12
    assert brf.words(data).count(",S\\RCE3") == brf.words(data).count("M9UTES") == 12
    assert len(brf.pages(sheet(credited()))) <= 18


def test_a_sudokus_key_and_its_hints_take_one_page():
    three = dotgrid.new("sudoku", count=3, seed=1)
    pages = brf.pages(dotgrid.sheet(three, format="brf", key=True))
    assert [sum("LOOK AT" in line for line in page) for page in pages[-3:]] == [3] * 3


def test_a_floods_key_opens_with_its_grid():
    said = sheet(book(CLUB), key=True, grade=1).decode()
    assert said.index("#A  A A B B") < said.index("#C MOVES3")


@pytest.mark.parametrize("grade", [1, 2])
def test_a_double_spaced_grid_is_whole_under_its_title(twelve, grade):
    for source, last_row in ((twelve, "#AJ "), (dotgrid.new("sudoku", count=12, seed=1), "#I  ")):
        pages = brf.pages(sheet(source, spacing=2, grade=grade, brief=True))
        with_grids = [page for page in pages if any(x.startswith("#A  ") for x in page)]
        assert [page[0].split()[0] for page in with_grids] == [",PUZZLE"] * 12
        assert all(any(line.startswith(last_row) for line in page) for page in with_grids)


def test_a_long_name_is_cut_short_with_no_passage_left_open():
    puzzle = make("flood", ["AB"], title="ONE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE")
    assert brf.name(brf.pages(sheet(puzzle, grade=1))[0]) == ",,,ONE TWO THREE FOUR FIVE SIX,'"


def test_a_list_that_repeats_the_grid_goes_only_where_there_is_room():
    def lists(rows, **options):
        return "SQUARES3" in brf.words(sheet(make("lits", rows), grade=1, brief=True, **options))

    many = [x * 4 + y * 4 for x, y in zip("ACEGIKMOQS", "BDFHJLNPRT", strict=True)]
    assert (lists(many[:2]), lists(many), lists(many, region_lists=True)) == (True, False, True)


def test_brief_is_the_puzzle_alone():
    (page,) = brf.pages(sheet("flood-starter", brief=True, grade=1))
    assert page[:3] == [",CORNER FLOOD".center(39).rstrip(), "", "    A B C D"]
    assert not any("@.<" in line or "RULES" in line for line in page)


@pytest.mark.parametrize("page", ["40x25", "28x28", "40x9"])
def test_double_spacing_leaves_a_blank_line_after_every_line(page):
    double, single = (sheet(book(CLUB), spacing=x, page=page, grade=1) for x in (2, 1))
    brf.assert_laid_out(double, *map(int, page.split("x")))
    assert not any(a and b for lines in brf.pages(double) for a, b in pairwise(lines))
    assert brf.grids(double) == brf.grids(single)


def test_the_notes_tell_only_of_what_the_book_holds():
    def notes(text):
        said = brf.words(sheet(book(f"# T\n\n{text}\n"), grade=1))
        return [word for word in ("DIVIDES", "WIDE TABLE", "ONE CELL", "PARTS") if word in said]

    assert notes("Hello.") == []
    assert notes("x" * 50) == ["DIVIDES"]
    assert notes(f"| a | b |\n|-|-|\n| c | {'long ' * 9} |") == ["WIDE TABLE"]
    assert notes(FLOOD) == ["ONE CELL"]


def test_indents():
    long = "word " * 12
    lines = lines_of(
        f"# T\n\n## Top\n\n### Mid\n\n#### Low\n\npara {long}\n\n- a {long}\n  - sub\n"
    )
    at = len(lines) - lines[::-1].index(",TOP".center(40).rstrip()) - 1
    shape = [(len(line) - len(line.lstrip()), line.split()[0]) for line in lines[at:] if line]
    assert shape == [
        (18, ",TOP"),
        (4, ",MID"),
        (6, ",LOW"),
        (2, "PARA"),
        (0, "WORD"),
        (0, "A"),
        (2, "WORD"),
        (2, "SUB"),
    ]


def test_the_note_comes_before_the_first_grid():
    text = sheet("lits-starter").decode()
    note = re.search(r"(?m)^ {6}@\.<.*\r\n( {4}\S.*\r\n)+", text)
    assert note[0].endswith("@.>\r\n")
    assert note.end() < text.index(brf.OPEN)


@pytest.mark.parametrize("starter", ["flood-starter", "lits-starter"])
def test_a_starters_grid_shares_the_last_page_with_its_title(starter):
    last = brf.pages(sheet(starter, grade=1))[-1]
    assert (last[0].strip(), last[2][:11]) == (brf.name(last), "    A B C D")


def test_a_drawing_keeps_its_columns():
    lines = lines_of("# T\n\n```text\n   a b c\n1  a   a\n12 # i o\n```\n")
    assert [line for line in lines if line][-3:] == ["    A  B C", "#A  A    A", "#AB _? I O"]


def test_columns_that_are_lost_are_told():
    heard = []
    sheet(book("# T\n\n```text\nname    room\nx       hall\n```\n"), notify=heard.append)
    assert ["club.md, line 3" in notice for notice in heard] == [True]


def test_an_empty_item_is_not_dropped():
    assert [line for line in lines_of("# T\n\n- one\n-\n- two\n") if line][-3:] == [
        "ONE",
        "_4",
        "TWO",
    ]


def test_a_table_is_in_columns_or_else_a_list():
    table = "# T\n\n| day | room |\n|-|-|\n| monday | {} |\n"
    assert "MONDAY  HALL" in lines_of(table.format("hall"))
    assert any(
        line.startswith("DAY3 MONDAY2 ROOM3") for line in lines_of(table.format("hall " * 9))
    )


@given(st.lists(st.tuples(st.integers(2, 4), st.integers(0, 60)), min_size=1, max_size=25))
def test_no_heading_ends_a_page(sections):
    text = "# T\n\n" + "".join(
        f"{'#' * level} zzz\n\n{'word ' * length}\n\n" for level, length in sections[:-1]
    )
    data = sheet(book(f"{text}end\n"), grade=1, page="28x14")
    brf.assert_laid_out(data, 28, 14)
    for page in brf.pages(data):
        filled = [line.strip() for line in brf.body(page) if line]
        assert filled[-1] != "ZZZ" or set(filled) == {"ZZZ"}


def test_lists_nested_to_the_limit_still_fit():
    text = "# T\n\n" + "".join(f"{'  ' * depth}- level words here\n" for depth in range(9))
    data = sheet(book(text), grade=1, page="28x27")
    brf.assert_laid_out(data, 28, 27)
    assert brf.words(data).count("LEVEL WORDS HERE") == 9


def as_brf(cells):
    return brf.from_unicode(cells).decode()


@pytest.mark.parametrize("options", [{}, {"interpoint": True, "page": "32x27"}])
def test_pef_and_unicode_equal_the_brf_cell_for_cell(options):
    made = job(book(CLUB), **options)
    pages = brf.pages(made.render("brf"))
    volume = ElementTree.fromstring(made.render("pef")).find(f"{PEF}body/{PEF}volume")
    rows = [[as_brf(row.text or "") for row in page] or [""] for page in volume.iter(f"{PEF}page")]
    assert rows == pages
    assert (int(volume.get("cols")), int(volume.get("rows"))) == made.layout.page_size
    assert volume.get("duplex") == str(bool(options)).lower()
    unicode = made.render("unicode").decode().split("\f")[:-1]
    assert [list(map(as_brf, page.split("\n")[:-1])) for page in unicode] == pages


def test_pef_passes_the_official_schema():
    jars = outside.file("/usr/share/java").glob("*raille*.jar")
    name = "org/daisy/braille/pef/resource-files/pef-2008-1-full.rng"
    holders = [jar for jar in map(zipfile.ZipFile, jars) if name in jar.namelist()]
    schema = (holders or outside.lacking("libbrailleutils-java"))[0].extract(name)
    source = book(CLUB.replace("Tuesday club", "Tea \\<&> cake"))
    Path("one.pef").write_bytes(sheet(source, "pef"))
    Path("two.pef").write_bytes(sheet(source, "pef", interpoint=True, key=True))
    command = [outside.program("jing"), schema, "one.pef", "two.pef"]
    result = subprocess.run(command, capture_output=True)
    assert result.returncode == 0, result.stdout
