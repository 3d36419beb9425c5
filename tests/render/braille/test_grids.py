import os
import subprocess
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dotgrid
from tests.support import brf, ebraille, outside
from tests.support.puzzles import floods, lits_boards, make, published
from tests.support.sheets import sheet

STARTER = """\r
""=;;;\r
    A B C D\r
    "333333\r
#A  A A B B\r
#B  A C B B\r
#C  C C D D\r
#D  C D D D\r
""=;'\r
\r
"""


def test_the_grid_of_contracted_ueb_is_framed():
    assert STARTER in sheet("flood-starter").decode()


@pytest.mark.parametrize("options", [{"grade": 1}, {"table": "fr-bfu-g2.ctb"}, {"table": "es-g1"}])
def test_elsewhere_the_same_grid_has_no_frame(options):
    text = sheet("flood-starter", **options).decode()
    assert STARTER.replace(f"{brf.OPEN}\r\n", "").replace(f"{brf.CLOSE}\r\n", "") in text
    assert '""=' not in text
    assert ("@.<" in text) == ("grade" in options)


def test_rows_that_prose_would_contract():
    puzzle = make("flood", ["ABBA", "BEAD", "CCCC"])
    assert brf.grids(sheet(puzzle))[-1] == puzzle.rows


def test_holes_and_the_answer():
    puzzle = make("lits", ["FFFF", "F@@F"], "A1-D1")
    assert b"#B  E = = E\r\n" in sheet(puzzle)
    assert brf.grids(sheet(puzzle, key=True)) == [(tuple("IIII"), tuple("-@@-"))]


@given(
    floods(40) | lits_boards(32),
    st.integers(20, 45),
    st.integers(6, 30),
    st.fixed_dictionaries({"interpoint": st.booleans(), "grade": st.integers(1, 2)}),
    st.booleans(),
)
def test_any_grid_reads_back_from_any_page(puzzle, cells, lines, options, is_double):
    spacing = 2 if is_double and lines > 20 else 1
    data = sheet(puzzle, page=f"{cells}x{lines}", spacing=spacing, **options)
    brf.assert_laid_out(data, cells, lines)
    _, grid = brf.grids(data)
    assert grid == puzzle.rows


@pytest.mark.parametrize("page", ["40x25", "28x27"])
def test_the_largest_grid_reads_back(page):
    rows = ["".join("ABCDEFG"[(r * c + c) % 7] for c in range(100)) for r in range(100)]
    data = sheet(make("flood", rows), page=page)
    brf.assert_laid_out(data, *map(int, page.split("x")))
    assert brf.grids(data)[-1] == tuple(map(tuple, rows))


def test_17_by_17_fits_one_page():
    frames = list(brf.frames(sheet(make("flood", ["ABCDEFGHIJKLMNOPQ"] * 17))))
    assert len(frames[-1]) == 17 * 17


def test_parts_are_labelled_in_reading_order():
    data = sheet(make("flood", ["AB" * 10] * 20), grade=1, page="40x20")
    assert [min(frame) for frame in brf.frames(data)][1:] == [(1, 1), (1, 11), (11, 1), (11, 11)]
    assert "PART #B OF #D3 COLUMNS K TO T1 ROWS #A TO #AJ" in brf.words(data).replace(";", "")


def test_a_grid_in_two_parts_lies_on_facing_pages():
    for brief in (False, True):
        pages = brf.pages(sheet(make("flood", ["AB" * 5] * 24), interpoint=True, brief=brief))
        *_, first, second = (at for at, page in enumerate(pages, start=1) if brf.OPEN in page)
        assert (first % 2, second) == (0, first + 1)


@pytest.mark.parametrize(("page", "side"), [("40x9", 8), ("32x10", 9), ("20x8", 7)])
def test_a_display_gives_every_line_to_the_grid(page, side):
    data = sheet(make("flood", ["ABCDEFGHI"[:side]] * side), page=page)
    assert len(list(brf.frames(data))[-1]) == side * side
    assert not any(sign in data.decode() for sign in (brf.OPEN, '"333'))


NINE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"


@pytest.mark.parametrize("options", [{}, {"page": "28x27"}, {"grade": 1}])
def test_nine_by_nine_with_boxes_shares_a_page_with_its_title(options):
    puzzle = make("sudoku", textwrap.wrap(NINE, 9), title="Zzz")
    (page,) = brf.pages(sheet(puzzle, brief=True, **options))
    assert page[0].strip() == ",ZZZ"
    assert page.count("    333333W3333333W333333") == 2
    assert "#I  - - - _ - H - _ - G I" in page


def test_on_a_monarch_it_fills_one_screen_and_its_boxes_can_still_be_felt():
    data = sheet(make("sudoku", textwrap.wrap(NINE, 9)), page="32x10", grade=1)
    (screen,) = (page for page in brf.pages(data) if page[-1].startswith("#I "))
    assert screen[0] == "    A B C   D E F   G H I"
    assert "".join(row[10] + row[18] for row in screen[1:]) == "______WW____WW____"
    assert "DOTS #BDEF" in brf.words(data)


def test_the_shapes_are_drawn_under_their_letters():
    drawn = [";L     I          ;T       ;S", "=      = = = =    = = =      = ="]
    assert "\r\n".join(drawn) in sheet("lits-starter").decode()
    narrow = sheet("lits-starter", page="20x8").decode()
    assert ";T       ;S\r\n= = =      = =\r\n  =      = =\r\n" in narrow


@pytest.mark.parametrize("page", ["40x5", "8x25", "0x0"])
def test_a_small_page_is_refused_naming_the_least_that_works(page):
    with pytest.raises(dotgrid.InputError, match="least that works") as refusal:
        sheet("lits-starter", page=page)
    least = str(refusal.value).split()[-1].rstrip(".")
    assert brf.grids(sheet("lits-starter", page=least))[-1] == dotgrid.load("lits-starter").rows
    cells, lines = map(int, least.split("x"))
    with pytest.raises(dotgrid.InputError):
        sheet(
            "lits-starter", page=f"{cells - 1}x{lines}" if "x25" in page else f"{cells}x{lines - 1}"
        )


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"spacing": 2},
        *({"page": page} for page in ("28x27", "40x9", "32x10", "20x8")),
        {"format": "ebraille"},
    ],
    ids=str,
)
@pytest.mark.parametrize("kind", ["flood", "lits"])
def test_every_published_puzzle_and_key_reads_back(kind, options):
    step = 1 if os.environ.get("DOTGRID_TEST_ALL") else 25
    puzzles, records = tuple(published(kind))[::step], outside.corpus(kind)[::step]
    book = dotgrid.Book(kind, puzzles, is_markdown=True)
    player, key = sheet(book, **options), sheet(book, key=True, **options)
    if "format" in options:
        player, key = map(ebraille.drawings, (player, key))
    else:
        for data in (player, key):
            brf.assert_laid_out(data, *map(int, options.get("page", "40x25").split("x")))
    assert brf.grids(player)[1:] == [puzzle.rows for puzzle in puzzles]
    for record, puzzle, grid in zip(records, puzzles, brf.grids(key), strict=True):
        rows = ["".join(row).replace("@", "-") for row in grid]
        assert rows == [row.replace("@", "-") for row in record.get("key", record["rows"])]
        assert [x == "@" for x in sum(grid, ())] == [x == "@" for x in sum(puzzle.rows, ())]


@pytest.mark.parametrize(
    "command", [("lou_checktable", "dotgrid.utb"), ("lou_checkyaml", "dotgrid.yaml")]
)
def test_liblouis_passes_the_grid_table(command):
    tool, file = outside.program(command[0]), command[1]
    result = subprocess.run([tool, file], cwd=outside.ROOT / "tables", capture_output=True)
    assert result.returncode == 0, result.stderr
