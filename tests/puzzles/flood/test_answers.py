import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dotgrid
from dotgrid.grid import ALPHABET
from dotgrid.puzzles.flood.answers import format_answer, parse_answer
from dotgrid.puzzles.flood.board import Board
from dotgrid.puzzles.flood.route import Choice

EVERY_LETTER = Board((tuple(ALPHABET),))


def read(text):
    return format_answer(parse_answer(EVERY_LETTER, text))


@pytest.mark.parametrize(
    "text",
    [
        *(
            "CDB",
            "cdb",
            "Cdb",
            "CD B",
            "C-D-B",
            "C > D => B",
            "C/D/B",
            "ｃ\u200b，ｄ，ｂ",
            "C\nD\nB",
        ),
        *("C, then D and B.", "charlie, DELTA, b", "can do but", "see dee bee", '["C", "D", "B"]'),
        *("1 C 2 D 3 B", "1) c 2) d 3) b", "Move 1: C. Move 2: D. Move 3: B.", "- C\n- D\n- B"),
        *(
            "answer: C D B",
            "Moves: C, D, B",
            "C D B (3 moves)",
            "move one C move two D move three B",
        ),
        *("My answer is C D B", "The moves are: c, d, b.", "sea, dee, bee", "1st C 2nd D 3rd B"),
        *("C for Charlie, D as in dog, B for Bravo", "C followed by D followed by B"),
        *("First C, second D, third B", "1st move C\n2nd move D\n3rd move B"),
        "1. C\n2. D\n3. B\n4.\n5.",
        "Move,Letter,Gained\n1,C,4\n2,D,5\n3,B,4",
        "3 moves: C, D, B.\nThis is the minimum, proved.\n4 shortest routes.",
    ],
)
def test_letters(text):
    assert read(text) == "C D B"


@pytest.mark.parametrize(
    "text",
    [
        *("C7 D12 B16", "c,7,d,12,b,16", "C (7), D (12), B (16)", "C=7; D=12; B=16", "C7D12B16"),
        *("C 7. D 12. B 16.", "C\n7\nD\n12\nB\n16", "3 C 7 D 12 B 16", "1 C 7 2 D 12 3 B 16"),
        "Charlie seven, Delta twelve, Bravo sixteen",
        "1. C 7\n2. D 12\n3. B 16",
        "1. C - 7 squares\n2. D - 12 squares\n3. B - 16 squares",
        "Recorder's log for week 3\n1. C 7/16\n2. D 12/16\n3. B 16/16",
        "C 7 Ann\nD 12 Ed\nB 16 Ann",
        "Move\tLetter\tSize\n0\tA\t3\n1\tC\t7\n2\tD\t12\n3\tB\t16",
        "Start 3, C 7, D 12, B 16",
        "Start: A, size 3. Move 1: C, size 7. Move 2: D, size 12. Move 3: B, size 16.",
        "Move log\nStart at A1: A, 3 of 16.\nMove 1: C, 7 of 16\nMove 2: D, 12\nMove 3: B, 16",
        "Move 1: C, size 7. Mike.\nMove 2: D, size 12, by Player 2.\nMove 3: B, size 16. By R2.",
        "Move 1: Charlie, size 7. Charlie chooses, Ed traces.\nMove 2: D, size 12.\n3 B 16 Zoë",
        "Move  Letter    New size\n1     C_______  7_______\n2     _D_  12\n3  B  16\n4  ___  ___",
        "| Move | Letter | New size |\n|---|---|---|\n|1|C|7|\n|2|D|12|\n|3|B|16|\n|4| | |\n|5|||",
        "Size,Player,Letter\n7,Ann,C\n12,Mike,D\n16,Ann,B",
        "# | Letter | Gained | Size\n1 | C | 4 | 7\n2 | D | 5 | 12\n3 | B | 4 | 16",
        "C. Gained 4. 7 of 16.\nD. Gained 5. 12 of 16.\nB. Gained 4. 16 of 16. Solved in 3 moves.",
    ],
)
def test_logs(text):
    assert read(text) == "C 7 D 12 B 16"


@pytest.mark.parametrize(
    ("text", "route"),
    [
        *(
            ("", ""),
            ("Echo", "E"),
            ("ECHO", "E"),
            ("AND", "A N D"),
            ("START", "S T A R T"),
            ("X-ray", "X"),
        ),
        *(("C 7 D B 16", "C 7 D B 16"), ("1 C 3 D 7", "C 3 D 7"), ("1. C 2\n2. D 3", "C 2 D 3")),
        *(("C 7 D", "C 7 D"), ("C 7 Delta\nB 16", "C 7 D B 16")),
        ("C 7 DB\nA 16", "C 7 D B A 16"),
        ("Start: A, size 3.", ""),
        ("1 move: B.", "B"),
    ],
)
def test_close_calls(text, route):
    assert read(text) == route


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Charlie Detla Bravo", "Detla"),
        ("i think c d b", "think"),
        ("So C D B", "So"),
        ("C ? B", "?"),
        ("C for Delta", "for"),
        ("1st C 3rd B", "in order"),
        ("1. C 7 DB\n2. A 9", "in order"),
        ("Move 1: C, size 7, then delta", "in order"),
        ("C É", "É"),
        ("7 12 16", "no letter"),
        ("1. C\n2. D\n4. B", "in order"),
        ("1. C 7\n3. D 12", "in order"),
        ("7 C 12 D 16 B", "in order"),
        ("1 C 2 D 3 B 4", "Cannot tell"),
        ("C 4 7 D 5 12", "after move 1"),
        ("4 moves: C, D, B.", "lists 3"),
        ("2 moves: C, D.\nMove 1: D.\nMove 2: C.", "two different"),
        ("Start C D B", "start"),
        ("C " + "9" * 5000, "999"),
    ],
)
def test_what_cannot_be_read_is_refused(text, words):
    with pytest.raises(dotgrid.InputError) as caught:
        read(text)
    assert words in str(caught.value)


@pytest.mark.parametrize("format", ["text", "markdown"])
def test_the_answer_as_the_key_prints_it(format):
    key = dotgrid.show("flood-starter", key=True, format=format)
    answer = key[key.index("3 moves") : re.search("#* ?Puzzle grid", key).start()]
    assert read(answer) == "C 7 D 12 B 16"


@given(st.lists(st.builds(Choice, st.sampled_from(ALPHABET), st.none() | st.integers(0, 10_000))))
def test_what_is_written_reads_back(moves):
    assert parse_answer(EVERY_LETTER, format_answer(moves)) == tuple(moves)
