import pytest

import dotgrid

HEAD = "pzprv3\nlits\n5\n5\n2\n" + "0 0 0 1 1 \n" * 5
BLANK = ". . . . . \n" * 5
SOLVED = ". # . . +\n. # . # .\n. # # # .\n. . . # .\n. . . # .\n"


@pytest.mark.parametrize("text", [HEAD, HEAD + BLANK, (HEAD + BLANK).replace("\n", "/")])
def test_the_regions(load, notices, text):
    puzzle = load(text, "a.txt")
    assert (puzzle.board, puzzle.answer, notices) == (dotgrid.load("lits-starter").board, None, [])


def test_finished_shading_is_the_answer(load):
    assert load(HEAD + SOLVED, "a.txt").answer == dotgrid.load("lits-starter").answer


def test_unfinished_shading_and_history_are_told(load, notices):
    assert load(HEAD + BLANK.replace(".", "#", 1) + "\nhistory:{\n}", "a.txt").answer is None
    assert [notice.split(":")[0] for notice in notices] == ["a.txt, line 17", "a.txt, line 11"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (HEAD.replace("pzprv3", "pzprv3.1"), "link instead"),
        (HEAD.replace("lits", "norinori"), "norinori"),
        (HEAD.replace("\n2\n", "\n3\n"), "line 5"),
        (HEAD.replace("5\n5", "5\n4"), "line 6"),
        (HEAD.replace("5\n5", "500\n5"), "100 by 100"),
        (HEAD.replace("5\n5", "4\n5"), "line 10"),
        (HEAD + BLANK[:22], "cut short"),
        (HEAD + BLANK + HEAD, "line 16"),
        ("pzprv3", "rows, columns"),
    ],
)
def test_refusals(refusal, text, words):
    assert words in refusal(text, "a.txt")


TODAY = "pzprv3.1\nlits\n5\n5\n" + "0 0 1 0 \n" * 5 + "0 0 0 0 0 \n" * 4
TAB = "https://puzz.link/p?type=editor&" + (TODAY + BLANK).replace("\n", "/").replace(" ", "%20")


@pytest.mark.parametrize(
    "text", [TODAY + BLANK, TAB, "Try this (https://puzz.link/p?lits/5/5/48h20000). Love, Jo"]
)
def test_todays_files_and_addresses(load, text):
    assert load(text, "a.txt").board == dotgrid.load("lits-starter").board


@pytest.mark.parametrize("head", [HEAD, TODAY])
@pytest.mark.parametrize(
    ("marks", "status"),
    [
        (SOLVED, "solved"),
        (SOLVED.replace("#", ".", 2), "unfinished"),
        ("# # . . .\n" * 2 + ". . . . .\n" * 3, "broken"),
    ],
)
def test_check_judges_a_file_by_its_shading(read, head, marks, status):
    assert dotgrid.check(read(head + marks, "a.txt")).status == status
