"""Pastes and answers that have lost or gained something on the way."""

import json
import textwrap

import pytest

import dotgrid
from dotgrid.errors import unheard
from tests.support.command import run
from tests.support.sudokus import CLASSIC

FLOOD = "A A B B\nA C B B\nC C D D\nC D D D\n"
WIDE = ["B C A D B A", "A D B B C C", "C C A D A B", "D B C A C D", "A B D D B A", "C A D B C C"]
SUDOKU = [CLASSIC[n : n + 9].replace("0", ".") for n in range(0, 81, 9)]


def parsed(text, kind="flood"):
    return dotgrid.parse(text, kind=kind, notify=unheard).puzzles[0]


def boxed(row, blank):
    boxes = (" ".join(row[n : n + 3]).replace(".", blank) for n in (0, 3, 6))
    return f"| {' | '.join(boxes)} |"


def labelled(labels):
    return "\n".join(f"{label} {row}" for label, row in zip(labels, WIDE, strict=True))


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (f"{FLOOD}... Read more", "grid-cut-short"),
        (FLOOD.replace("A C B B", "[…]"), "grid-cut-short"),
        (FLOOD.replace("\n", " ...\n"), "grid-cut-short"),
        ("\n".join(WIDE) + "\n\f" + "\n".join(WIDE[::-1]), "gap-between-rows"),
        ("".join(f"[3/3/26, 09:14] Jo: {it}" for it in (FLOOD, FLOOD[-2::-1])), "gap-between-rows"),
        (f"A 5 by 4 grid\n{FLOOD}", "grid-cut-short"),
        (f"{FLOOD}C D A B".replace("C D D D", "C D D A"), "moves-as-row"),
        (labelled("ABCEFG"), "row-letters"),
        (f"title: Easy (C D B)\n{FLOOD}", "answer-in-field"),
    ],
)
def test_a_slip_is_doubted(text, code):
    assert [doubt.code for doubt in parsed(text).doubts] == [code]


@pytest.mark.parametrize(
    ("text", "kind", "cause"),
    [
        (labelled("abcefg"), "flood", 'go from "c" to "e"'),
        (labelled("123456") + "\n" + labelled("123456"), "flood", "holds one puzzle"),
        ("red red blue\nred bleu blue\ngreen green blue", "flood", 'B2 holds "bleu"'),
        ("\n".join(SUDOKU * 2), "sudoku", "2 grids"),
        ("\n".join([CLASSIC] * 3), "sudoku", "3 grids"),
        ("\n".join(SUDOKU).replace(".", ""), "sudoku", "a dot for each blank"),
        ("".join(f"Row {n}: - - - -\n" for n in "1234"), "sudoku", "The grid is empty"),
        ("1,2,3,4" + "\n,,," * 4, "sudoku", "The grid is empty"),
        ("|| / ||", "flood", "The grid is empty"),
        (" [10:01,\n [10:02,\n [10:03,", "lits", "A1 is empty"),
        ("❶ 1..4\n❷ .4..\n❸ 2..3\n❹ .3..", "sudoku", "5 by 4"),
    ],
)
def test_a_refusal_names_the_cause(text, kind, cause):
    with pytest.raises(dotgrid.InputError, match=cause):
        parsed(text, kind)


@pytest.mark.parametrize("blank", [" ", "__", "*", "NA"])
def test_blanks_between_box_bars(blank):
    puzzle = parsed("\n".join(boxed(row, blank) for row in SUDOKU), "sudoku")
    assert (list(map("".join, puzzle.rows)), puzzle.doubts) == (SUDOKU, ())


def test_spaces_as_blanks_are_doubted_without_bars():
    puzzle = parsed("\n".join(SUDOKU).replace(".", " "), "sudoku")
    assert list(map("".join, puzzle.rows)) == SUDOKU
    assert [doubt.code for doubt in puzzle.doubts] == ["spaces-as-blanks"]


@pytest.mark.parametrize(
    "text",
    [
        FLOOD.translate({65: "light blue", 66: "dark blue", 67: "red", 68: "green"}),
        FLOOD.translate({65: "rojo", 66: "azul", 67: "verde", 68: "rosa"}),
        FLOOD.translate(
            {32: "", 65: ":red_square:", 66: ":large_blue_square:", 67: ":green_square:"}
            | {68: ":white_large_square:"}
        ),
        f"Título: Martes, 4x4\nAutor: Ana\n{FLOOD}",
    ],
)
def test_other_words_for_the_same_board(text):
    puzzle = parsed(text)
    assert (puzzle.rows, puzzle.doubts) == (parsed(FLOOD).rows, ())


def test_dictated_rows_that_a_mail_wrapped():
    paragraph = " ".join(f"Row {n}: {row}." for n, row in enumerate(WIDE, start=1))
    assert parsed(textwrap.fill(paragraph, 65)).rows == parsed("\n".join(WIDE)).rows


@pytest.mark.parametrize(
    "dress",
    [
        "{}\nx",
        "{} :D",
        "{}\n\nThanks\nA",
        "{}\n\nCheers, Mike",
        "Dear Mrs B,\n\n{}\n\nFrom Dee\nClass 4B",
        "{}\n\nOn Tue, 3 Mar 2026 at 09:14, Jo <jo@example.org>\nwrote:\n> Try A1",
        "Ed — Today at 09:14\n{}",
        "\x1b[1m{}\x1b[0m",
        "**{}**",
    ],
)
@pytest.mark.parametrize(
    ("puzzle", "answer"),
    [("flood-starter", "C A D"), ("lits-starter", "B1 B2"), ("sudoku-starter", "B1 1, A2 4")],
)
def test_what_a_sender_adds_is_no_part_of_the_answer(puzzle, answer, dress):
    assert dotgrid.check(puzzle, dress.format(answer)).read == dotgrid.check(puzzle, answer).read


@pytest.mark.parametrize(
    ("puzzle", "answer"),
    [
        ("flood-starter", "C-D-B (3)"),
        ("flood-starter", "o\tC\no\tD\no\tB"),
        ("flood-starter", "C D B\nC D B"),
        ("sudoku-starter", "1. 2143\n2. 4312\n3. 3421\n4. 1234"),
        ("sudoku-starter", "I got 2143\n4312\n3421\n1234"),
        ("sudoku-starter", "Column A: 2431\nColumn B: 1342\nColumn C: 4123\nColumn D: 3214"),
        ("sudoku-starter", 'B#A"A1 A#B"D1 C#B"A1 D#B"B1 A#C"C1 B#C"D1 D#C"A1 C#D"C'),
    ],
)
def test_a_right_answer_is_solved(puzzle, answer):
    assert dotgrid.check(puzzle, answer).status == "solved"


@pytest.mark.parametrize(
    ("puzzle", "answer"),
    [
        ("flood-starter", "See D be."),
        ("flood-starter", "I start on A, then C D B"),
        ("sudoku-starter", "By columns: 2431 1342 4123 3214"),
    ],
)
def test_an_unclear_answer_gets_no_verdict(puzzle, answer):
    with pytest.raises(dotgrid.InputError, match="Give the answer alone"):
        dotgrid.check(puzzle, answer)


def test_a_wrong_grid_in_a_list_is_judged():
    verdict = dotgrid.check("sudoku-starter", "1. 2143\n2. 4312\n3. 3412\n4. 1234")
    assert (verdict.status, verdict.read) == ("broken", "2143 4312 3412 1234")


def book(title, rows=FLOOD):
    return dotgrid.parse(f"# Club\n\n## {title}\n\n```flood\n{rows}```\n" * 2, name="club.md")


@pytest.mark.parametrize("other", [book("The hill"), book("The lake", FLOOD + "C D D D\n")])
def test_an_answer_sent_for_another_book_gets_no_verdict(other):
    game = dotgrid.Game(other)
    game.send("c")
    sent = game.send("send")
    assert dotgrid.check(other, sent).read == "C"
    with pytest.raises(dotgrid.InputError, match="another title or size"):
        dotgrid.check(book("The lake"), sent)


def test_show_lists_the_doubts_about_prose(tmp_path):
    (path := tmp_path / "club.md").write_text(f"```flood\n{FLOOD}```\n\nlimit: 5\n")
    shown = json.loads(run("show", str(path), "--json").stdout)
    assert [(it["code"], it["line"]) for it in shown["doubts"]] == [("field-outside", 8)]


def test_a_no_break_space_among_readers_is_named():
    with pytest.raises(dotgrid.InputError, match="no-break space"):
        dotgrid.Readers("[Ann]\ngrade\u00a0= 1\n")
