"""Words beside a grid or under an answer are left out only if they can change nothing."""

import csv
from io import BytesIO, StringIO

import pytest
from openpyxl import Workbook

import dotgrid

GRIDS = {
    "flood": ["AABB", "ACBB", "CCDD", "CDDD"],
    "lits": ["AAABB"] * 5,
    "sudoku": ["2.43", ".3..", "..2.", "12.4"],
}
FILLED = "2143\n4312\n3421\n1234\n"


def as_csv(rows):
    text = StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def as_workbook(rows):
    book, data = Workbook(), BytesIO()
    for row in rows:
        book.active.append([cell or None for cell in row])
    book.save(data)
    return data.getvalue()


def table(kind, notes, left=()):
    rows = [[mark.strip(".") for mark in row] for row in GRIDS[kind]]
    width = max(map(len, notes))
    notes = [[*note, *[""] * width][:width] for note in (*notes, *[[]] * len(rows))]
    return [
        [*(cell if n == 1 else "" for cell in left), *row, *notes[n]] for n, row in enumerate(rows)
    ]


def read(content, kind):
    told = []
    return dotgrid.parse(content, kind=kind, notify=told.append).puzzles[0], " ".join(told)


@pytest.mark.parametrize("saved", [as_csv, as_workbook])
@pytest.mark.parametrize("kind", GRIDS)
@pytest.mark.parametrize(
    ("notes", "left", "named"),
    [
        ([[], ["", "Hard, I think"]], (), "Hard, I think"),
        ([["tricky bit"]], (), "tricky bit"),
        ([["", "A", "red"], ["", "B", "blue"]], (), "B blue"),
        ([[]], ("Week 3", ""), "Week 3"),
    ],
)
def test_notes_beside_a_table_are_left_out_and_named(saved, kind, notes, left, named):
    puzzle, told = read(saved(table(kind, notes, left)), kind)
    assert puzzle.rows == read("\n".join(GRIDS[kind]), kind)[0].rows
    assert named in told
    assert not puzzle.doubts or kind == "sudoku"


@pytest.mark.parametrize(
    "notes", [[["AB"]], [["hole"], ["hole"]], [["", "A", "a note"], *[["", "B"]] * 4]]
)
def test_what_may_be_squares_is_no_note(notes):
    with pytest.raises(dotgrid.InputError):
        read(as_csv(table("lits", notes)), "lits")


def test_a_note_does_not_shift_a_grid_whose_last_column_is_blank():
    rows = [["Week 3", "", *"214"], ["", "", *"431"], ["", "", *"342"], ["", "", *"123"]]
    with pytest.raises(dotgrid.InputError):
        read(as_workbook(rows), "sudoku")


def test_an_answer_beside_a_table_is_doubted():
    puzzle, _ = read(as_csv(table("flood", [["", "Play C D B"]])), "flood")
    assert [doubt.code for doubt in puzzle.doubts] == ["field-in-words"]


@pytest.mark.parametrize("kind", ["flood", "lits"])
@pytest.mark.parametrize(
    ("line", "is_title"),
    [("One two three four", True), ("12/03/2026", True), ("Name: ____ Date: ____", False)],
)
def test_a_line_above_the_grid_is_no_row(kind, line, is_title):
    puzzle, _ = read("\n".join([line, *map(" ".join, GRIDS[kind])]), kind)
    assert len(puzzle.rows) == len(GRIDS[kind])
    assert (puzzle.title == line) == is_title


def test_words_round_another_programs_file_are_named():
    with pytest.raises(dotgrid.InputError, match="line 2: Another program's file starts here"):
        read("Here it is:\npzprv3.1\nlits\n2\n3\n0 0\n0 0\n0 0 0\n. . .\n. . .", "lits")


@pytest.mark.parametrize(
    ("prose", "code"),
    [
        ("Play Charlie, then Delta, then Bravo.", "answer-in-prose"),
        ("Row 1: A A B B. Row 2: A C B B. Row 3: C C D D.", "grid-in-prose"),
        ("wall: B2/B3", "field-outside"),
    ],
)
def test_a_slip_in_a_books_prose_is_doubted(prose, code):
    told, grid = [], "\n".join(GRIDS["flood"])
    dotgrid.parse(f"```flood\n{grid}\n```\n\n{prose}\n", name="club.md", notify=told.append)
    assert code in [report.code for report in told]


@pytest.mark.parametrize(
    ("kind", "text", "word"),
    [
        ("flood", "sea the bee", "the"),
        ("flood", "the sea bee", "the"),
        ("flood", "C then dee then be done", "be"),
        ("flood", "C D A oops B", "oops"),
        ("flood", "C D B\nActually swap the last two", "swap"),
        ("sudoku", f"{FILLED}Ignore that, I got it wrong", "Ignore that"),
        ("sudoku", f"{FILLED}The last row is four three two one", "row"),
        ("sudoku", f"{FILLED}The last row is backwards", "row"),
        ("sudoku", f"{FILLED}the first 2 is a 3", "is a 3"),
    ],
)
def test_a_misheard_move_or_a_correction_gets_no_verdict(kind, text, word):
    with pytest.raises(dotgrid.InputError, match=f'"{word}"'):
        dotgrid.check(f"{kind}-starter", text)


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("flood", "C, then the D, then the B"),
        ("flood", "C D B should be right"),
        ("flood", "Oops, forgot to send this. C D B"),
        ("flood", "C D B\nP.S. Can I have a harder one, for a change?"),
        ("flood", "I got C D B.\nA. Smith"),
        ("lits", "B1, 2 and 3; C3; D2/3/4/5 (8 squares)"),
        ("lits", "b1, 2b, 3b, c3, d2, 3 d, d4, d5"),
        ("sudoku", f"{FILLED}Sorry it is late. Harder than the last one!"),
        ("sudoku", "r1c2=1 r2c1=4 r2c3=1 r2c4=2 r3c1=3 r3c2=4 r3c4=1 r4c3=3"),
    ],
)
def test_harmless_words_and_short_forms_are_read(kind, text):
    assert dotgrid.check(f"{kind}-starter", text).status == "solved"
