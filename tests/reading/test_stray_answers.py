"""An answer in the wrong place never reaches the player in silence."""

import pytest

import dotgrid
from tests.support.sheets import FLOOD, book

GRIDS = ["AABB\nACBB\n", "   A B C\n1  A A B\n2  A C B\n", "Row 1: A, A, B.\nRow 2: A, C, B.\n"]


def notices(text, name="club.md"):
    heard = []
    dotgrid.read(book(text, name), notify=heard.append)
    return " ".join(heard)


@pytest.mark.parametrize("fence", ["", "flod"])
@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("answer", ["answer: C B", "answer:\nC B"])
def test_an_answered_puzzle_outside_its_fence_is_refused(fence, grid, answer):
    with pytest.raises(dotgrid.InputError, match=r"line 3.*printed for the player"):
        notices(f"# T\n\n```{fence}\n{grid}{answer}\n```\n")


@pytest.mark.parametrize(
    "prose",
    [
        "Answer:\nC D B",
        "## Answers",
        "### Solution to puzzle 1",
        "**Answer to puzzle 1:** C D B",
        "| Puzzle | Answer |\n|-|-|\n| 1 | CDB |",
    ],
)
def test_answers_in_the_prose_are_told(prose):
    assert "the player will get it" in notices(f"# T\n\n{FLOOD}\n{prose}\n")


def test_the_word_answer_alone_is_no_alarm():
    assert not notices(f"# T\n\nAnswer in your own time. The answers are with the host.\n\n{FLOOD}")


def test_a_key_exported_as_a_handout_is_told():
    key = dotgrid.show("flood-starter", format="markdown", key=True)
    assert "line 1: Please check. This looks like an answer" in notices(key)


def test_moves_under_a_bare_answer_are_not_taken_for_a_row_in_silence():
    with pytest.raises(dotgrid.InputError, match="line 2"):
        notices("answer:\nB C D A\nABCD\nBBCD\n", "b.flood")
    assert "line 2: Please check. This line was read as part" in notices(
        "answer:\nBCDA\nABCD\nBBCD\n", "b.flood"
    )


@pytest.mark.parametrize("row", ["title,Tuesday,,answer,C D B", "author:,Ann,answer:,CDB"])
def test_two_fields_in_a_spreadsheets_row_are_refused(row):
    with pytest.raises(dotgrid.InputError, match='"answer" stands beside'):
        notices(f"kind,flood\n{row}\nA,A,B\nA,C,B\n", "c.csv")


def test_an_answer_on_the_titles_line_is_told():
    assert "goes to the player" in notices("title: Tuesday answer: B\nAB\nAB\n", "t.flood")
