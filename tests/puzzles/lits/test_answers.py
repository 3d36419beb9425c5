import pytest
from hypothesis import given
from hypothesis import strategies as st

import dotgrid
from dotgrid.grid import Size, Square, column_name
from dotgrid.puzzles.shading.answers import format_answer, parse_answer
from dotgrid.puzzles.shading.board import Board

KEY = "B1 B2 D2 B3 C3 D3 D4 D5"
DRAWN = [".#...", ".#.#.", ".###.", "...#.", "...#."]


def read(text, columns=5, rows=5):
    return format_answer(parse_answer(Board(Size(columns, rows), (), 4), text))


@pytest.mark.parametrize(
    "text",
    [
        *("Shade B1-B3, C3, D2-D5.\nThere are other answers too.", "b1b2b3c3d2d3d4d5"),
        *("bravo one to bravo three, charlie 3, delta 2 to delta 5", "L: B1-B3 C3; I: D2-D5"),
        *("B1-3 C3 D2-5", "b 1 to 3, c 3 and d 2 to 5.", "B1-3\nC3\nD2–5", "B1 to 3 B, C3, D5-2"),
        *("My answer is: B1 down to B3, C3, from D5 up to D2", "My answer is\n" + "\n".join(DRAWN)),
        "bee one to bee three, see three, D for Delta 2 to dee five",
        "- B1\n- B2\n- B3\n- C3\n- D2\n- D3\n- D4\n- D5",
        "1. B 1 to B 3\n2. C 3\n3. D2-D5",
        "- Region F, shape L: B1, B2, B3, C3.\n- Region G at D1, shape I: D2, D3, D4, D5.",
        "- Region F, shape L: B1, B2, B3, C3.\n- Region G, from D1, shape I: D2, D3, D4, D5.",
        "Row 1: B.\nRow 2: B and D.\nRow 3: B to D.\nRow 4: D.\nRow 5: column D.",
        "Row 1: B1\nRow 2: B2, D2\nRow 3: B3-D3\nRow 4: D4\nRow 5: D5",
        *(" ".join(DRAWN), "/".join(DRAWN), "\n\n".join(DRAWN).replace("...", "…")),
        *("".join(DRAWN), "5 5\n" + "\n".join(DRAWN), "-B1\n-B2-B3\n-C3\n-D2-D5"),
        "01000\n01010\n01110\n00010\n00010",
        ",x,,,\n,x,,x,\n,x,x,x,\n,,,x,\n,,,x,",
        "\tX\n\tX\t\tX\n\tX\tX\tX\n\t\t\tX\n\t\t\tX".replace("X\n", "X\t\t\t\n") + "\t",
        "+■+++\n□■-■.\n.■■■.\n...■.\n@..■.",
    ],
)
def test_answers_as_typed(text):
    assert read(text) == KEY


@pytest.mark.parametrize(
    "opening", ["- Row ", "| ", "- Region F, s", "   A B"], ids=["list", "table", "pieces", "text"]
)
def test_the_answer_as_the_key_prints_it(opening):
    if opening == "   A B":
        key = dotgrid.show("lits-starter", key=True)
        copied = key[key.index(opening) : key.index("First hints")]
    else:
        key = dotgrid.show("lits-starter", key=True, format="markdown")
        copied = key[key.index(opening) :].split("\n\n")[0]
    assert read(copied) == KEY


def heading(columns):
    return [column_name(column) for column in range(columns)]


FORMS = [
    lambda rows: "\n".join(map("".join, rows)),
    lambda rows: "\n".join(map(" ".join, rows)),
    lambda rows: "\n".join(map(",".join, rows)),
    lambda rows: "\n".join(f"{n} {' '.join(row)}" for n, row in enumerate(rows, 1)),
    lambda rows: "\n".join(f"{n}. {''.join(row)}" for n, row in enumerate(rows, 1)),
    lambda rows: "\n".join(f"Row {n}: {', '.join(row)}" for n, row in enumerate(rows, 1)),
    lambda rows: f"  {' '.join(heading(len(rows[0])))}\n{FORMS[3](rows)}",
    lambda rows: "\n".join(
        f"| {' | '.join(cells)} |"
        for cells in [
            ["", *heading(len(rows[0]))],
            ["---"] * (len(rows[0]) + 1),
            *([str(n), *row] for n, row in enumerate(rows, 1)),
        ]
    ),
]


@given(st.integers(2, 30), st.integers(2, 12), st.randoms(use_true_random=True))
def test_random_shadings_read_back_from_every_form(columns, rows, random):
    size = Size(columns, rows)
    board = Board(size, (), 4)
    share = random.random()
    shaded = frozenset(square for square in size.squares() if random.random() < share)
    assert parse_answer(board, format_answer(shaded)) == shaded
    for form in FORMS:
        on, off = random.choice(["#.", "x-", "10", "L-", "I+", "T."])
        marks = [[off, on][Square(r, c) in shaded] for r in range(rows) for c in range(columns)]
        drawn = [marks[row * columns : (row + 1) * columns] for row in range(rows)]
        assert parse_answer(board, form(drawn)) == shaded, form(drawn)


@pytest.mark.parametrize(
    ("text", "squares"),
    [
        *(("L1 L10 L11", "L1 L10 L11"), ("I1\nL1", "I1 L1"), ("1 L\n10 I", "L1 I10")),
        *(("from 1 to from 2", "F1 F2"), ("3 from, 4 from", "F3 F4"), ("from from 1-f2", "F1 F2")),
    ],
)
def test_squares_whose_names_could_be_marks_or_words(text, squares):
    assert read(text, 12, 12) == squares


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("\n".join(DRAWN[:4]), "has 4"),
        ("\n".join(DRAWN)[:-1], "Row 5"),
        (".....\n.....", "has 2"),
        ("\n".join(DRAWN).replace(".", "x", 1), "x may mean"),
        ("\n".join(DRAWN).replace("#", "o"), '"o"'),
        ("B1 B", '"b"'),
        ("B1-3-D3", '"3"'),
        ("B1-3 C 3", "one row or one column"),
        ("B1-9", "B9 is off the grid"),
        ("B1 down", '"down"'),
        ("shade b1\nclear b1", "clear"),
        ("I1\nI10", "off the grid"),
    ],
)
def test_what_cannot_be_read_is_refused(text, words):
    with pytest.raises(dotgrid.InputError) as caught:
        read(text)
    assert words in str(caught.value)


def test_text_that_is_both_a_grid_and_squares_is_refused():
    with pytest.raises(dotgrid.InputError, match="could be a grid"):
        read("I1 L1 I1 L1 I1 L1", 12, 1)
