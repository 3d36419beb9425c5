"""Boards of every kind, as mail, chat, Word, forums and scanners hand them over."""

from random import Random

import pytest

import dotgrid
from dotgrid.errors import unheard
from tests.support.dresses import outcome, pattern, tally
from tests.support.puzzles import make, published
from tests.support.sudokus import CLASSIC, how_many, made

BOARDS = {
    "flood": "BCADBA ADBBCC CCADAB DBCACD ABDDBA CADBCC",
    "lits": "AAABBB ACABDB CCCDDB CEEEDD FFEGGG FFFGGG",
    "sudoku": " ".join(CLASSIC[n : n + 9] for n in range(0, 81, 9)),
}
IN_SPANISH = "uno dos tres cuatro cinco seis siete ocho nueve"


def lines(form="{row}", between=" ", above="", below="", end="\n"):
    def dress(rows):
        typed = (
            form.format(row=between.join(row), n=n, down=20 - n, palabra=IN_SPANISH.split()[n - 1])
            for n, row in enumerate(rows, start=1)
        )
        return above + end.join(typed) + below

    return dress


def columns(form):
    return lambda rows: lines(form)(list(zip(*rows, strict=True)))


CLEAR = {
    "a mail with a signature": lines(
        above="From: Jo <jo@example.org>\nSent: April 3, 2026 10:31 AM\nTo: Ann\n\nHi,\n\n",
        below="\n\nKind regards\nJo\n\nT: 01234 567890",
        end="\n\n",
    ),
    "a mail in Spanish": lines(above="De: Jo\nEnviado el: martes\nAsunto: puzzle\n\nHola Ana:\n\n"),
    "quoted with initials": lines("JB> {row}"),
    "HTML": lines('<p class="MsoNormal"><span>{row}</span></p>', "&nbsp;"),
    "WhatsApp": lines("4/3/26, 10:{down}\u202fAM - Jo: {row}"),
    "a meeting's chat": lines("10:{down}:01 From Jo to Everyone: {row}"),
    "one time on every line": lines("10:31 {row}"),
    "times after": lines("{row} 10:{down}"),
    "bold": lines("*{row}*"),
    "a forum's code": lines(above="[code]", below="[/code]"),
    "a forum's table": lines("[tr][td]{row}[/td][/tr]", "[/td][td]"),
    "LaTeX": lines("{row} \\\\ \\hline", " & ", "\\begin{tabular}{|c|}\n", "\n\\end{tabular}"),
    "Word's outline numbers": lines("1.{n}.\t{row}"),
    "Word's first bullet unselected": lambda rows: lines("•\t{row}")(rows)[2:],
    "Word's first number unselected": lambda rows: lines("{n}.\t{row}")(rows)[3:],
    "Word's marks shown": lines("{row}¶", "·"),
    "a page's number": lines(below="\n12"),
    "Spanish labels": lines("Fila {palabra}: {row}.", ", "),
    "Spanish ordinals": lines("{n}.ª {row}"),
    "labels with two numbers": lines("Row {n} of 9: {row}"),
    "by columns, in words": columns("The {n}th column: {row}"),
    "by columns": columns("Column {n}: {row}"),
    "Gmail's wrapped heading": lines(
        "> {row}", above="On Tue, 3 Mar 2026 at 09:14, Jo <jo@example.org>\nwrote:\n\n"
    ),
    "a heading on each message": lines("Jo Bloggs, [03.03.2026 09:{down}]\n{row}\n"),
    "one message's heading": lines(above="Jo — Today at 09:14\n"),
    "a terminal's colours": lines("\x1b[1;31m{row}\x1b[0m", "\x1b[0m \x1b[32m"),
    "one row in bold": lambda rows: "*" + lines()(rows).replace("\n", "*\n", 1),
    "labels over their rows": lines("Row {n}\n{row}"),
}
UNCLEAR = {
    "words before the first row": lines(between="", above="Here is the puzzle for this week: "),
    "words after the last row": lines(between="", below=" thanks a lot, Jo"),
    "side by side": lines("{row} {row}"),
    "kisses": lines(between="", below="\nxxxxxx"),
    "a scan's frame": lines("I {row} I"),
    "a scan's ruled lines": lines(between=" I "),
    "Wingdings": lines("n {row}"),
    "one square to a line": lines(between="\n"),
    "pasted twice": lambda rows: "\n".join([lines()(rows)] * 2),
    "columns, perhaps": columns("C{n}: {row}"),
    "two grids and a rule": lambda rows: "\n---\n".join(map(lines(), (rows, rows[::-1]))),
    "two grids and a bar": lambda rows: "\n".join(
        f"{' '.join(left)} | {' '.join(right)}"
        for left, right in zip(rows, rows[::-1], strict=True)
    ),
}
REFUSED = {
    "not-rows": lines("Box {n}: {row}"),
    "row-out-of-order": lambda rows: lines("Fila {n}: {row}")(rows).replace("Fila 3", "Fila 4"),
}


def parsed(text, kind):
    return dotgrid.parse(text, kind=kind, notify=unheard).puzzles[0]


@pytest.mark.parametrize("kind", BOARDS)
@pytest.mark.parametrize("dress", CLEAR)
def test_a_clear_dress_is_read_right(kind, dress):
    rows = BOARDS[kind].split()
    assert outcome(CLEAR[dress](rows), make(kind, rows)) == "right"


@pytest.mark.parametrize("kind", BOARDS)
@pytest.mark.parametrize("dress", UNCLEAR)
def test_an_unclear_dress_is_never_wrong_in_silence(kind, dress):
    rows = BOARDS[kind].split()
    text = UNCLEAR[dress](rows)
    if (result := outcome(text, make(kind, rows))) != "doubted":
        assert result == "right" or (kind, result) == ("sudoku", "refused")
        return
    readings = [parsed(text, kind)]
    for reading in readings:
        readings += filter(None, map(reading.other_reading, reading.doubts))
    assert pattern(make(kind, rows)) in map(pattern, readings)


@pytest.mark.parametrize("kind", BOARDS)
@pytest.mark.parametrize("code", REFUSED)
def test_a_refusal_names_the_cause(kind, code):
    with pytest.raises(dotgrid.InputError) as caught:
        parsed(REFUSED[code](BOARDS[kind].split()), kind)
    assert caught.value.code == code


@pytest.mark.parametrize(
    ("dress", "code"),
    [
        (lines(between="", below="\nC, D, B, A, C, D"), "row-unlike"),
        (lines(between="", below="\nand finally CDBACD"), "row-as-words"),
        (lines(above="F R I D A Y\n"), "row-unlike"),
        (lines(above="Here it is by columns\n"), "order-in-words"),
    ],
)
def test_a_line_that_may_change_the_board_is_doubted(dress, code):
    assert [it.code for it in parsed(dress(BOARDS["flood"].split()), "flood").doubts] == [code]


def new(kind, count):
    if kind == "sudoku":
        return [puzzle for size in (4, 6, 9) for puzzle in made(size, "easy", count)]
    sizes = (4, 6, 8) if kind == "flood" else (5, 6, 7)
    books = (dotgrid.new(kind, size=size, count=count, seed=1) for size in sizes)
    return [puzzle for book in books for puzzle in book.puzzles]


@pytest.mark.parametrize("kind", BOARDS)
def test_random_dresses(kind):
    outcomes, wrong = tally(new(kind, 3), Random(1), how_many(25, 300))
    assert wrong == []
    assert outcomes["right"] > 0.9 * outcomes.total()


@pytest.mark.parametrize("kind", BOARDS)
def test_new_puzzles_are_seldom_doubted(kind):
    puzzles = new(kind, how_many(5, 100) * (20 if kind == "flood" else 1))
    doubted = [it for it in puzzles if parsed(lines()(it.rows), kind).doubts]
    assert len(doubted) < 0.01 * len(puzzles)


@pytest.mark.parametrize("kind", ["flood", "lits"])
@pytest.mark.parametrize("form", ["{row}", "•\t{row}"])
def test_published_puzzles_raise_no_doubt(kind, form):
    for puzzle in list(published(kind))[:: how_many(10, 1)]:
        text = "\n".join(form.format(row=" ".join(row)) for row in puzzle.rows)
        assert outcome(text, puzzle) == "right", text
