"""Every format shows every type of cell, or says that it cannot."""

import re

import pytest

from dotgrid.document import Cell, Document, Grid, Heading, Meaning, Numbered, Section, section
from dotgrid.errors import InputError
from dotgrid.grid import Square
from dotgrid.render import FORMATS, Job
from dotgrid.render.layout import Layout
from dotgrid.words import literal
from tests.support import swell

CLUES = ["1..4", ".4..", "...3", "4.2."]
ANSWER = ["1234", "3412", "2143", "4321"]
BRAILLE = ("brf", "pef", "unicode", "proof", "tactile")


def boxes(side, across, down):
    return tuple(
        frozenset(Square(top + r, left + c) for r in range(down) for c in range(across))
        for top in range(0, side, down)
        for left in range(0, side, across)
    )


def puzzle(rows, **facts):
    cells = [[Cell("blank") if x == "." else Cell("clue", x) for x in row] for row in rows]
    return Grid(tuple(map(tuple, cells)), "puzzle", **facts)


PUZZLE = puzzle(CLUES, boxes=boxes(4, 2, 2))
KEY = Grid(
    tuple(
        tuple(Cell("entry" if x == "." else "clue", y) for x, y in zip(*rows, strict=True))
        for rows in zip(CLUES, ANSWER, strict=True)
    ),
    "answer",
    boxes=PUZZLE.boxes,
)


def made(grid, format, **layout):
    title = literal("Digits")
    sections = (
        section("title", Heading(1, title)),
        Section("grid", (grid,), puzzle=Numbered(1, title, "")),
    )
    data = Job(Document(title, sections), Layout(**layout), print).render(format)
    return data if format == "tactile" else data.decode().replace("\r", "")


def test_text_rules_the_boxes():
    assert made(PUZZLE, "text").splitlines()[3:] == [
        "   A B   C D",
        "1  1 - | - 4",
        "2  - 4 | - -",
        "   ====+====",
        "3  - - | - 3",
        "4  4 - | 2 -",
        "",
        "Bars and rows of equals signs are box lines. A dash is a blank.",
    ]


def test_braille_has_one_upper_cell_for_a_digit_and_rules_the_boxes():
    assert "\n".join([
        "    A B   C D",
        '    "33333333',
        "#A  A - _ - D",
        "#B  - D _ - -",
        "    3333W3333",
        "#C  - - _ - C",
        "#D  D - _ B -",
    ]) in made(PUZZLE, "brf")  # fmt: skip


def test_the_braille_note_explains_only_what_the_grid_holds():
    note = " ".join(made(PUZZLE, "brf", grade=1).split())
    assert all(words in note for words in ("NO NUMBER SIGN", "A BLANK", "BOX LINES"))
    assert not any(words in note for words in ("REGION", "SHAPE", "HOLE", "ENTRIES"))


@pytest.mark.parametrize("page", ["20x14", "20x17", "22x15", "28x18", "40x25"])
@pytest.mark.parametrize("shape", [(6, 3, 2), (9, 3, 3)])
def test_no_square_or_box_line_is_lost_where_a_grid_is_cut(page, shape):
    side, across, down = shape
    rows = ["".join(".123456789"[(r * 3 + c) % 10] for c in range(side)) for r in range(side)]
    brf = made(puzzle(rows, boxes=boxes(*shape)), "brf", page=page)
    assert max(map(len, re.split("[\n\f]", brf))) <= int(page[:2])
    read, ruled_left, ruled_above = {}, set(), set()
    for frame in re.findall(r'""=;;;\n(.*?)\n""=;\'', brf, re.S):
        assert "\f" not in frame
        header, _, *lines = frame.split("\n")
        for above, line in zip(["", *lines], lines, strict=False):
            for name in re.finditer("[A-I]", header) if line[0] == "#" else ():
                square = Square(ord(line[1]) - ord("A"), ord(name[0]) - ord("A"))
                read[square] = ".123456789"["-ABCDEFGHI".index(line[name.start()])]
                if line[name.start() - 2] in "_W":
                    ruled_left.add(square)
                if "333" in above or "W" in line:
                    ruled_above.add(square)
    assert ["".join(read[r, c] for c in range(side)) for r in range(side)] == rows
    assert ruled_left == {x for x in read if x.column and x.column % across == 0}
    assert ruled_above == {x for x in read if x.row and x.row % down == 0}


@pytest.mark.parametrize("format", ["markdown", "html"])
def test_a_spoken_row_counts_its_blanks_and_pauses_between_boxes(format):
    assert "Row 2: blank, 4; 2 blanks." in made(PUZZLE, format)
    assert "Row 1: 3 blanks, 7, 7." in made(puzzle(["...77"]), format)


def test_a_square_on_the_web_page_says_its_box_and_draws_it():
    cell = re.search(r"<td([^>]*)><small>C2(.*?)</td>", made(PUZZLE, "html"))
    assert cell[1] == ' class="border-below border-left"'
    assert re.sub("<.*?>", "", cell[2]) == ": blank, box 2."


def test_swell_paper_has_bare_digits_and_thick_box_lines():
    (page,) = swell.pages(made(PUZZLE, "tactile"))
    assert "BOX" in page.text()
    squares = {place: (x, y, side) for place, x, y, side in page.squares()}
    rows = [
        "".join(page.centred(*squares[r, c][:2]).strip() or "." for c in range(4)) for r in range(4)
    ]
    assert rows == ["A..D", ".D..", "...C", "D.B."]
    left = [page.line_at(x - side / 2, y) for x, y, side in (squares[0, c] for c in (1, 2, 3))]
    above = [page.line_at(x, y - side / 2) for x, y, side in (squares[r, 0] for r in (1, 2, 3))]
    assert [round(line.width, 1) for line in left + above] == [0.5, 2, 0.5] * 2


@pytest.mark.parametrize(
    ("format", "shown"),
    [
        ("text", "1  1* 2  | 3  4*\n"),
        ("brf", "#A  A' B  _ C  D'\n"),
        ("markdown", "Clues: A1, D1, B2, D3, A4, C4. The rest are entries."),
        ("html", '<b>1<span class="spoken">, clue, box 1.</span>'),
        ("html", '<b><i>2</i><span class="spoken">, box 1.</span>'),
    ],
)
def test_clues_are_told_apart_from_entries(format, shown):
    assert shown in made(KEY, format)


@pytest.mark.parametrize(
    ("format", "shown"),
    [("text", "1  # - @ 3"), ("brf", "#A  7 - = C"), ("markdown", "shaded, empty, hole, 3.")],
)
def test_a_shade_needs_no_mark(format, shown):
    row = (Cell("shade"), Cell("unshaded"), Cell("hole"), Cell("clue", "3"))
    assert shown in made(Grid((row,), "answer"), format)


def test_the_kind_says_what_a_line_means():
    legend = {"outline": Meaning(literal("pond"), literal("the pond"))}
    grid = puzzle(CLUES, outlined=frozenset([Square(1, 1)]), legend=legend)
    assert "A thick line goes round the pond." in made(grid, "html")
    assert "POND" in swell.pages(made(grid, "tactile", grade=1))[0].text()


def refusal(grid, format):
    with pytest.raises(InputError) as caught:
        made(grid, format)
    assert caught.value.code == "cannot-show"
    return caught.value.report


@pytest.mark.parametrize("format", BRAILLE)
@pytest.mark.parametrize("mark", ["12", "é", "a"])
def test_a_mark_with_no_braille_cell_is_refused_by_square(format, mark):
    assert refusal(puzzle([["1", mark]]), format).squares == (Square(0, 1),)


@pytest.mark.parametrize("format", BRAILLE)
def test_a_digit_is_never_taken_for_the_letter_that_shares_its_cell(format):
    refusal(puzzle(["1A"]), format)


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("cell", [Cell("clue", "<"), Cell("clue"), Cell("blank", "1"), Cell("x")])
def test_an_unsound_cell_is_refused(format, cell):
    refusal(Grid(((cell,),), "puzzle"), format)


@pytest.mark.parametrize("format", ["text", "markdown", "brf"])
def test_crooked_boxes_are_refused_rather_than_straightened(format):
    corner = frozenset([Square(0, 0)])
    refusal(puzzle(CLUES, boxes=(corner, frozenset(PUZZLE.size.squares()) - corner)), format)
