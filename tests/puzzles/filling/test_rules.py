import pytest

from dotgrid.errors import InputError, unheard
from dotgrid.grid import Size
from dotgrid.puzzles.filling.answers import format_answer, parse_answer
from dotgrid.puzzles.filling.building import Boards
from dotgrid.puzzles.filling.rules import check

BOARDS = Boards({4: Size(2, 2), 6: Size(3, 2)})
BOARD = BOARDS.from_marks(["1.3.", "34.2", ".1.3", "4..1"], unheard)
SOLVED = "1234 3412 2143 4321"


def test_boxes_are_numbered_in_reading_order():
    board = BOARDS.from_marks(["......"] * 6, unheard)
    corners = [f"{min(box)} {max(box)}" for box in board.boxes]
    assert corners == ["A1 C2", "D1 F2", "A3 C4", "D3 F4", "A5 C6", "D5 F6"]


@pytest.mark.parametrize(
    ("answer", "summary", "problems"),
    [
        (SOLVED, "Solved. Every rule holds.", []),
        ("b1 2", "Unfinished: 6 squares left.", []),
        ("c2 4", "Broken: 1 problem.", ["row B2 C2"]),
        ("b4 2, c4 4", "Broken: 1 problem.", ["row A4 C4"]),
        ("a3 4", "Broken: 2 problems.", ["column A3 A4", "box A3 A4"]),
        ("a1 2", "Broken: 1 problem.", ["given A1"]),
    ],
)
def test_verdicts(answer, summary, problems):
    verdict = check(BOARD, parse_answer(BOARD, answer))
    assert verdict.summary == summary
    assert [" ".join([it.rule, *map(str, it.squares)]) for it in verdict.problems] == problems


@pytest.mark.parametrize(
    "text",
    [
        "1234341221434321",
        "1 2 | 3 4\n3 4 | 1 2\n----+----\n2 1 | 4 3\n4 3 | 2 1",
        "  A B C D\n1 1 2 3 4\n2 3 4 1 2\n3 2 1 4 3\n4 4 3 2 1",
        "   A  B    C  D\n1  1* 2  | 3* 4\n2  3* 4* | 1  2*\n   ======+======\n"
        "3  2  1* | 4  3*\n4  4* 3  | 2  1*",
        "- Row 1: 1, 2; 3, 4.\n- Row 2: 3, 4; 1, 2.\n- Row 3: 2, 1; 4, 3.\n- Row 4: 4, 3; 2, 1.",
        ".2.4\n--1-\n2040\n_32_",
        "B1 2, D1 4, C2 1, A3 2, C3 4, B4 3, C4 2",
        "Put 2 in B1, 4 in D1, 1 in C2, 2 in A3, 4 in C3, 3 in B4 and 2 at square C4.",
        "My answer is b1=2 d1: 4 and charlie two one, a 3 is 2; c3 4 then b4 3 c4 2.",
    ],
)
def test_answers_as_people_give_them(text):
    assert format_answer(parse_answer(BOARD, text)) == SOLVED


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("123\n43412\n2143\n4321", "misfit"),
        ("1234", "misfit"),
        ("b1 5", "bad-digit"),
        ("b1 23", "bad-digit"),
        ("b1 2, b1 3", "two-digits"),
        ("b1 d1 4", "no-digit"),
        ("b1", "no-digit"),
        ("e1 2", "off-the-grid"),
        ("b1 2 hello", "not-a-square"),
    ],
)
def test_what_cannot_be_read_is_refused(text, code):
    with pytest.raises(InputError) as refused:
        parse_answer(BOARD, text)
    assert refused.value.code == code


def test_a_drafts_faults():
    assert [fault.code for fault in BOARDS.faults(["12", "21"])] == ["wrong-size"]
    assert list(map(str, BOARDS.faults(["1..1", "....", "..7.", "...."]))) == [
        'C3 holds "7". Give it a digit from 1 to 4, or a dot for a blank.',
        "More than one 1 in row 1: A1 and D1.",
    ]
