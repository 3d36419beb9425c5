from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dotgrid
from dotgrid.puzzles.puzzle import About
from dotgrid.reading.puzzle_file import format_puzzle
from tests.support.puzzles import floods, lits_boards

GRID = "AABB\nACBB\nCCDD\nCDDD\n"
LINK = "https://puzz.link/p?lits/5/5/48h20800"


@pytest.mark.parametrize("name", ["kept.flood", "kept.lits"])
def test_format_1_is_read_for_good(name):
    """Never edit these files: people keep theirs."""
    path = Path(__file__).parent / "format-1" / name
    puzzle = dotgrid.load(path)
    assert dotgrid.check(puzzle).status == "solved"
    assert f"format: 1\n{format_puzzle(puzzle)}" == path.read_text("utf-8")


WORDS = st.text(st.characters(categories=["L", "N", "P", "S"]) | st.sampled_from(' ,;:"|#`>'))


@given(st.one_of(floods(), lits_boards()), WORDS.map(str.strip), WORDS.map(str.strip))
def test_what_is_written_reads_back(load, puzzle, title, source):
    puzzle = replace(puzzle, about=About(title, source=source))
    assert load(format_puzzle(puzzle), "grid.txt") == puzzle


@pytest.mark.parametrize(
    "fields",
    [
        "KIND : Corner-Flood\nTitle:Tea, cake\n{}Answer: c d b",
        "{}answer: CDB\ntitle: Tea, cake\nkind: flood",
        "kind：ｆｌｏｏｄ\ntitle:\u00a0Tea,\u00a0cake\u200b\n{}answer: C→D→B",
        'kind: flood,,,\n"title: Tea, cake",,,\n{}"answer: C, D, B",,,',
        'kind:,flood,,\ntitle:,"Tea, cake",,\n{}answer:,C,D,B',
        '"kind";"flood"\n"Title";"Tea, cake"\n{}"answer";"C";"D";"B"',
        ",,kind\tflood\n\ttitle\tTea, cake\n{}answer\tC D B",
        "kind = flood\ntitle = Tea, cake\n{}answer = C D B",
        "kind: flood\ntitle: Tea, cake\nlimit:\ngrid:\n{}answer:\n1. C\n2. D\n3. B",
        "Tea, cake\nkind: flood\n{}answer: C D B\nauthor:",
    ],
)
def test_fields_as_typed_and_as_spreadsheets_save_them(load, fields):
    grid = GRID.replace("AABB", "A,A,B,B") if '"' in fields else GRID
    assert load(fields.format(grid), "grid.txt") == replace(
        dotgrid.load("flood-starter"), about=About("Tea, cake")
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"titel: Tuesday\n{GRID}", ["line 1", "titel", '"title"']),
        (f"Tittle: Tuesday\n{GRID}", ["line 1", '"title"']),
        (f"Solution: C D B\n{GRID}", ["line 1", '"answer"']),
        (f"The answer: C D B\n{GRID}", ["line 1", "not a field"]),
        (f"weather: fine\n{GRID}", ["line 1", "The fields are"]),
        (f"sorce: https://example.org\n{GRID}", ["line 1", '"source"']),
        (f"{GRID}Note: hard", ["line 5", "note"]),
        (f"answer C D B\n{GRID}", ["line 1", '"answer:"']),
        (f"{GRID}answer CDB", ["line 5", '"answer:"']),
        (f"limit 5\n{GRID}", ["line 1", '"limit:"']),
        (f"kind flood\n{GRID}", ["line 1", '"kind:"']),
        (f"kind: kakuro\n{GRID}", ["line 1", "kakuro"]),
        (f"title: a\n{GRID}title: b", ["line 6", "line 1"]),
        (f"title: a\nTuesday club\n{GRID}", ["line 2", "has a title"]),
        (f"{GRID}answer: C D\nB A C D", ["line 5", "one line"]),
        (f"answer:\nC D B A\n\n{GRID}", ["line 1", "one line"]),
        (f"{GRID}title: Second\n{GRID}", ["line 5", "before or after"]),
        (f"{GRID}walls: A1/A2", ["line 5", "walls"]),
        (f"{GRID}limit: many", ["line 5", "many"]),
        (f"{GRID}answer: C ? B", ["line 5", "?"]),
        (f"colours: 4\nkind: maze\n{GRID}format: 2", ["line 7", "format 2", "Upgrade"]),
        (f"format: braille\n{GRID}", ["line 1", "not a format"]),
        ("title: Tuesday", ["grid is missing"]),
        (f"{LINK}\n{LINK}", ["line 2", "book"]),
        (f"{GRID}{LINK}", ["source:"]),
        (f"kind: flood\n{LINK}", ["line 2", "lits"]),
        ("https://example.org/puzzle", ["fetches nothing"]),
    ],
)
def test_refusals_name_the_line_and_the_mend(refusal, text, words):
    message = refusal(text)
    assert [word for word in words if word not in message] == [], message


@pytest.mark.parametrize(
    ("text", "name", "option", "kind"),
    [
        ("kind: lits\n", "a.flood", "flood", "lits"),
        ("", "a.LITS", "flood", "lits"),
        ("", "a.txt", "Linked tetromino regions", "lits"),
        ("", "a.lits.txt", None, "lits"),
        ("", "a.lits.txt", "flood", "flood"),
        ("kind: lits\n", "a.md", None, "lits"),
        ("# Tuesday\n", "a.md", "lits", "lits"),
    ],
)
def test_where_the_kind_comes_from(load, notices, text, name, option, kind):
    assert load(f"{text}AAAA", name, option).kind.name == kind
    assert any("though" in notice for notice in notices) == (option == "flood")


def test_a_wrong_kind_option_is_refused_even_where_it_is_not_needed(refusal):
    assert refusal(GRID, kind="maze").startswith("--kind: ")


@pytest.mark.parametrize(
    "text", [LINK, f" <{LINK}>\n", f'"{LINK}",,', f"[Play]({LINK})", f"Tuesday\n{LINK}\nanswer: B1"]
)
def test_a_link_in_a_file(load, text):
    assert load(text, "link.txt").board == dotgrid.load(LINK).board


def test_a_field_beside_a_link_replaces_the_links_own(load, notices):
    assert load("2x2:0110,3\nlimit: 5").board.limit == 5
    assert "limit: 3" in notices[0]


def test_a_saved_games_fields_pass_through_in_order(load):
    saved = [("saved", "1"), ("move", "C"), ("group", "a, b,"), ("undone", ""), ("move", '"D"')]
    puzzle = load(format_puzzle(dotgrid.load("flood-starter"), saved))
    assert [line[:2] for line in puzzle.saved] == saved
    assert puzzle.saved[1].place == "grid.flood, line 12"


@pytest.mark.parametrize("form", ["title: {}", "{}"])
def test_control_characters_leave_a_title(load, form):
    title = form.format("Bell\a and \x1b[2J\x9b\u202e clear")
    assert load(f"{title}\n{GRID}").title == "Bell and [2J clear"
