"""Grids as people type them. Each form gives the clean file's puzzle, or a refusal by place."""

from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dotgrid
from dotgrid.grid import column_name
from dotgrid.reading import grid as reader
from dotgrid.reading.grid.rules import RULES
from tests.support.puzzles import floods, lits_boards

FLOOD = "AABB ACBB CCDD CDDD"
LITS = "FFFGG FFFGG FFFGG FFFGG FFFGG"


def letters(row):
    return [column_name(column) for column in range(len(row))]


def each(form, heading=None):
    """A way to type a grid, from a way to type one row."""

    def typed(rows):
        above = [heading(rows[0])] if heading else []
        return "\n".join([*above, *(form(n, row) for n, row in enumerate(rows, start=1))])

    return typed


def table(heading):
    return lambda row: f"| {' | '.join(heading(row))} |\n{'|---' * len(heading(row))}|"


FORMS = {
    **{
        f"separated by {separator!r}": each(lambda n, row, s=separator: s.join(row))
        for separator in ("", " ", "   ", ",", ", ", " , ", ";", "; ", "\t", "|", " | ", ",\t")
    },
    "lower case": each(lambda n, row: "".join(row).lower()),
    "indented unevenly": each(lambda n, row: " " * (n % 3) + " ".join(row) + " " * n),
    "wide spaces": each(lambda n, row: "\u3000".join(row) + "\u200b\u200e"),
    "full width": each(lambda n, row: "，".join(chr(ord(mark) + 0xFEE0) for mark in row)),
    "double spaced": each(lambda n, row: " ".join(row) + "\n"),
    "trailing commas": each(lambda n, row: ",".join(row) + ",,"),
    "offset in a sheet": each(lambda n, row: ";;" + ";".join(row) + ";", lambda row: ";;;\n;;;"),
    "offset by tabs": each(lambda n, row: "\t\t" + "\t".join(row)),
    "excel's sep line": each(lambda n, row: ";".join(row), lambda row: "sep=;"),
    "quoted": each(lambda n, row: ",".join(f'"{mark}"' for mark in row) + ',""'),
    "quoted with spaces": each(lambda n, row: ", ".join(f"“{mark}”" for mark in row)),
    "each row quoted": each(lambda n, row: f'"{",".join(row)}"'),
    "joined in one column": each(lambda n, row: "," + "".join(row) + ","),
    "python lists": each(lambda n, row: f"{list(row)},"),
    "full stops": each(lambda n, row: ", ".join(row) + "."),
    "bullets": each(lambda n, row: "- " + " ".join(row)),
    "quoted in mail": each(lambda n, row: "> > " + " ".join(row)),
    "in a bare fence": lambda rows: "```\n" + "\n".join(map(" ".join, rows)) + "\n```",
    "row numbers": each(lambda n, row: f"{n} {' '.join(row)}"),
    "row numbers, joined": each(lambda n, row: f"{n:>2} {''.join(row)}"),
    "numbered list": each(lambda n, row: f"{n}. {''.join(row)}"),
    "numbers with colons": each(lambda n, row: f"{n}: {', '.join(row)}"),
    "numbers with a pipe": each(lambda n, row: f"{n} | {' '.join(row)}"),
    "spoken": each(lambda n, row: f"Row {n}: {', '.join(row)}."),
    "spoken list": each(lambda n, row: f"- row {n}: {', '.join(row)}."),
    "spoken, joined": each(lambda n, row: f"ROW {n} {''.join(row)}"),
    "spoken in cells": each(lambda n, row: f"Row {n},{','.join(row)}"),
    "both labels": each(lambda n, r: f"{n:>2}  {' '.join(r)}", lambda r: " ".join(letters(r))),
    "both labels, joined": each(lambda n, r: f"{n} {''.join(r)}", lambda r: "".join(letters(r))),
    "both labels in cells": each(
        lambda n, r: f"{n},{','.join(r)}", lambda r: "Row," + ",".join(letters(r))
    ),
    "counted from 0": each(
        lambda n, r: f"{n - 1},{','.join(r)}", lambda r: "".join(f",{n}" for n in range(len(r)))
    ),
    "named columns": each(
        lambda n, r: ",".join(r), lambda r: ",".join(f"Column {name}" for name in letters(r))
    ),
    "table": each(
        lambda n, r: f"| **{n}** | {' | '.join(r)} |", table(lambda r: ["", *letters(r)])
    ),
    "table, no labels": each(lambda n, r: f"| {' | '.join(r)} |", table(lambda r: [""] * len(r))),
    "table, letters only": each(lambda n, r: f"| {' | '.join(r)} |", table(letters)),
    "boxed": each(
        lambda n, r: f"| {' | '.join(r)} |\n{'+---' * len(r)}+", lambda r: f"{'+---' * len(r)}+"
    ),
    "under its size": lambda rows: "\n".join([f"{len(rows)} {len(rows[0])}", *map(" ".join, rows)]),
    "one line, commas": lambda rows: ", ".join(map("".join, rows)),
    "one line, spaces": lambda rows: " ".join(map("".join, rows)),
    "one line, slashes": lambda rows: " / ".join(map(" ".join, rows)),
    "one line, semicolons": lambda rows: ";".join(map(",".join, rows)),
    "one line, pipes": lambda rows: "|".join(map("".join, rows)),
    "one line, lists": lambda rows: str(list(map(list, rows))),
    "one line, spoken": lambda rows: FORMS["spoken"](rows).replace("\n", " "),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("title", ["", "Tuesday club, week 3\n"])
@pytest.mark.parametrize(
    ("name", "grid", "expected"),
    [
        ("grid.flood", FLOOD, FLOOD),
        ("grid.lits", "AAABB " * 5, LITS),
        ("grid.lits", "11122 " * 5, LITS),
    ],
)
def test_each_form_gives_the_same_puzzle(load, form, title, name, grid, expected):
    if title and form in ("quoted in mail", "excel's sep line"):
        title = ""
    puzzle = load(title + FORMS[form](grid.split()), name)
    assert " ".join(map("".join, puzzle.rows)) == expected
    assert puzzle.about.title == title.strip()


@given(st.one_of(floods(), lits_boards()), st.data())
def test_random_boards_read_back_from_every_form(load, puzzle, data):
    if min(puzzle.board.size) > 1:
        for form in data.draw(st.lists(st.sampled_from(list(FORMS)), min_size=8, max_size=8)):
            read = load(FORMS[form](puzzle.rows), f"grid.{puzzle.kind.name}")
            assert read.board == puzzle.board or read.doubts


@pytest.mark.parametrize("starter", ["flood-starter", "lits-starter"])
@pytest.mark.parametrize("opening", ["- Row ", "| "])
def test_a_grid_copied_from_our_markdown_sheet_reads_back(load, starter, opening):
    sheet = dotgrid.show(starter, format="markdown").split("### Grid")[1].split("###")[0]
    grid = "\n".join(line for line in sheet.splitlines() if line.startswith(opening))
    puzzle = dotgrid.load(starter)
    assert load(grid, kind=puzzle.kind.name, name="grid.txt").board == puzzle.board


@pytest.mark.parametrize(
    ("text", "name", "expected", "notice"),
    [
        ("A B C D\nA A B B\nC C D D", "g.flood", "ABCD AABB CCDD", "first row"),
        ("|A|A|B|\n|-|-|-|\n|C|C|B|", "g.flood", "AAB CCB", None),
        ("A B C D E\n" + "1 1 1 2 2\n" * 5, "g.lits", LITS, "names of the columns"),
        ("A B C D E\n" + "A A A B B\n" * 5, "g.lits", LITS, "names of the columns"),
        ("1 2 3\nA A B\nC C B", "g.flood", "AAB CCB", "names of the columns"),
        ("  1 2 3\nA A A B\nB C C B", "g.flood", "AAB CCB", "rows have letters"),
        ("1 1 2\n2 1 3\n3 3 3", "g.flood", "AAB BAC CCC", "colon"),
        ("1  1 1 2\n2  1 3 3\n3  3 3 2", "g.flood", "AAB ACC CCB", None),
        ("1 1 2\n2 1 2\n3 1 1\n4 2 1", "g.flood", "AB AB AA BA", "row numbers"),
        ("1 2 3 4\n2 3 4 1\n3 4 1 2\n4 1 2 3", "g.flood", "ABCD BCDA CDAB DABC", "first row"),
        ("1 1 1 1\n2 2 2 2\n3 3 3 3", "g.lits", "EEEE FFFF GGGG", None),
        ("2 2\n1 1\n1 2", "g.flood", "BB AA AB", "size"),
        ("4 2\n1 2\n1 2\n1 2\n1 2", "g.lits", "CD CD CD CD", None),
        ("3x2\nAAB\nCCB", "g.flood", "AAB CCB", None),
        ("Club\nAABB\nCCDD", "g.flood", "AABB CCDD", "not read as a row"),
        ("CLUB\nAABB\nCCDD", "g.flood", "CLUB AABB CCDD", '"title:"'),
        ("Tuesday\nAABB\nCCDD\nJane", "g.flood", "AABB CCDD", "not read as a row"),
        ("a a b b\nc c d d\ndave", "g.flood", "AABB CCDD DAVE", '"author:"'),
        ("RGBY\nYYGR\nMARK", "g.flood", "RGBY YYGR MARK", '"author:"'),
        ("AABB\nCCDD\nAbba", "g.flood", "AABB CCDD", "not read as a row"),
        ("AB\nBA\nHave fun", "g.flood", "AB BA", "left out"),
        ("Tuesday\nSecond line\nAAB\nBBA\nABA", "g.flood", "AAB BBA ABA", "left out"),
        ("AABB ACBB\nCCDD CDDD", "g.flood", "AABBACBB CCDDCDDD", "Please check"),
        (
            "1 2 1 2 2\n2 1 3 2 2\n3 1 3 4 4\n4 3 4 4 4",
            "g.flood",
            "ABABB BACBB CACDD DCDDD",
            "colon",
        ),
        ("AABBCCDD", "g.flood", "AABBCCDD", "1 row of 8"),
        ("A\nB\nC", "g.flood", "A B C", None),
        ("AB\nBA\n\nCD\nDC", "g.flood", "AB BA CD DC", "two puzzles"),
        ("AABB\nA C B B\nc,c,d,d\nC-D-D-D", "g.flood", FLOOD, None),
        ("Row one: Alfa, Bravo\nRow two: Charlie, Alfa", "g.flood", "AB CA", None),
        ("Row 1: F, F, hole.\nRow 2: F, F, F.", "g.lits", "DD@ DDD", None),
        ("top left,top left,end\n" * 4, "g.lits", "DDE DDE DDE DDE", None),
        ("# 1 1\n# 1 1", "g.lits", "@DD @DD", None),
        ("AA--\nAA--\n----", "g.lits", "EEFF EEFF FFFF", None),
        ("AAAA\n----\nBBBB", "g.lits", "EEEE FFFF GGGG", None),
        ("AA..\nAA..", "g.lits", "EEFF EEFF", None),
        ("AAA.\nAB..\nBBB.", "g.lits", "EEEF EGFF GGGF", None),
        ("🟥🟥🟦🟦\n🟥🟥🟦🟦", "g.lits", "EEFF EEFF", None),
        ("arrow arrow arrow arrow\nrow row row row", "g.lits", "EEEE FFFF", None),
    ],
)
def test_what_could_be_read_two_ways(rows, notices, text, name, expected, notice):
    assert rows(text, name) == expected
    assert notice is None or notice in " ".join(notices)


@pytest.mark.parametrize(
    "text",
    [
        *("BEAD\nAABB\nFACE", "Aabb\nAcbb\nCcdd", "RGBY\nGGYB\nBBRO", "AAAA\nBBBB\nZZZZ"),
        "|A|A|B|\n|-|-|-|\n|C|C|B|\n|C|A|A|",
    ],
)
def test_ordinary_rows_raise_no_doubt(rows, notices, text):
    assert len(rows(text).split()) == 3
    assert notices == []


@pytest.mark.parametrize(
    "title",
    [
        *("Tuesday", "TUESDAY", "Puzzle 1", "A bad day", "One two three go", "Easy 4x4 board"),
        *("Week 3: The lake", "Café", "火曜日", "Time for tea", "Kind hearts", "Answer me this"),
        *("Row your boat", "Player's board (easy)", "Flood", "Corner flood", "No. 12"),
        *("Puzzle 3: The lake", "Time, please", "1. Tuesday", "10:30 club", "FLOOD", "CLUB NIGHT"),
    ],
)
def test_words_above_the_grid_are_its_title(load, notices, title):
    puzzle = load(f"{title}\n" + FLOOD.replace(" ", "\n"))
    assert (puzzle.title, len(puzzle.rows)) == (title, 4)
    assert "line 1" in notices[0]


@pytest.mark.parametrize("above", ["# Tuesday", "Tuesday\n=======", '"Tuesday",,,', ",,Tuesday"])
def test_a_title_loses_its_decoration(load, above):
    assert load(f"{above}\nA,B\nB,A").title == "Tuesday"


@pytest.mark.parametrize(
    "first",
    [
        "AAB",
        "AABBC",
        "aab",
        "Aab",
        "aab b",
        "EEF",
        "A A B",
        "A A BB",
        "AA BB",
        "AAB8",
        "A,A,B,B,C",
        "112",
        "EFEF FEFE",
        "EFGHEF",
    ],
)
def test_a_faulty_first_row_is_never_a_title(refusal, first):
    assert "line 1" in refusal(f"{first}\nACBB\nCCDD\nCDDD")


@pytest.mark.parametrize("first", ["left left right", "top top top", "left lfet left right"])
def test_a_faulty_first_row_of_words_is_never_a_title(refusal, first):
    assert "line 1" in refusal(f"{first}\n" + "left left right right\n" * 3, "g.lits")


@pytest.mark.parametrize(
    ("text", "name", "words"),
    [
        ("A,A,B\n,A,B\nC,C,B", "g.flood", ["line 2", "A2"]),
        ("A,A,B\nA,A,\nC,C,B", "g.flood", ["line 2", "C2"]),
        ("A,A,B,\n,A,B,B", "g.flood", ["line 2", "A2"]),
        ("A,B,,A,B\nB,A,,B,A", "g.flood", ["line 1", "C1"]),
        ("| A | B | A |\n|   | A | B |", "g.flood", ["line 2", "A2"]),
        ("Row 1: A, B.\nRow 3: B, A.", "g.flood", ["line 2", "row 2"]),
        ("Row 1: A, B,\nC, D.\nRow 2: B, A.", "g.flood", ["line 2", "no number"]),
        ("1 AB\n2 BA\n4 AB", "g.flood", ["line 3", "numbered 4"]),
        ("  A B\n2 A B\n1 B A", "g.flood", ["line 2", "numbered 2"]),
        ("  A B C\n1 A B\n2 B A", "g.flood", ["line 2"]),
        ("  A B C\n1 A B C\n2 B A", "g.flood", ["line 3", "3 columns"]),
        ("5 5\n" + "1 1 1 2 2\n" * 4, "g.lits", ["line 1", "5 rows"]),
        ("AABB, ACB, CCDD", "g.flood", ["Row 2", "3 squares"]),
        ("1 2 2 2\n2 2 2 2\n3 3 3 3", "g.lits", ["line 1", "A1"]),
        ("AB\nB?", "g.flood", ["line 2", "B2"]),
        ("AB\nBА", "g.flood", ["line 2", "B2", "cyrillic"]),
        ("|---|\n", "g.flood", ["empty"]),
    ],
)
def test_refusals_name_the_place(refusal, text, name, words):
    message = refusal(text, name)
    assert [word for word in words if word not in message] == [], message


@given(st.one_of(floods(6), lits_boards(6)), st.booleans())
def test_the_rules_that_a_grid_with_no_dress_skips_would_find_nothing(
    load, notices, puzzle, in_numbers
):
    rows, is_lits = puzzle.rows, bool(puzzle.regions)
    if is_lits and in_numbers:
        rows = [[mark if mark == "@" else str(ord(mark) - 65) for mark in row] for row in rows]

    def outcome(rules):
        notices.clear()
        text = "".join(f"{' '.join(row)}\n" for row in rows)
        try:
            with patch.object(reader, "RULES_WITHOUT_DRESS", rules):
                return load(text, "g.lits" if is_lits else "g.flood"), list(notices)
        except dotgrid.InputError as error:
            return str(error)

    assert outcome(reader.RULES_WITHOUT_DRESS) == outcome(RULES)
