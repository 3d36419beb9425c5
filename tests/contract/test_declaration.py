"""What a kind declares holds, and its puzzles go to text and back."""

import pickle
from dataclasses import replace
from pathlib import Path

import pytest

import dotgrid
from dotgrid import puzzles
from dotgrid.errors import unheard
from dotgrid.grid import Square
from dotgrid.puzzles import parts


def test_a_kind_is_found_by_its_name_and_its_title(kind):
    assert puzzles.find_kind(kind.name.upper()) is puzzles.find_kind(kind.english_title) is kind
    assert kind.name in [each.name for each in dotgrid.kinds()]
    assert isinstance(kind.sheets, parts.Sheets)


def test_a_puzzle_can_go_to_a_worker(starter):
    assert pickle.loads(pickle.dumps(starter)) == starter


def test_the_starter_has_the_declared_marks(kind, starter):
    marks = kind.marks
    used = {mark for row in starter.rows for mark in row} - {*marks.blanks[:1], *marks.holes[:1]}
    assert not marks.symbols or used <= set(marks.symbols)
    assert not marks.sizes or starter.board.size in marks.sizes
    assert not list(kind.faults(starter.rows))


def test_every_fault_of_a_draft_is_given(kind, starter):
    draft, last = list(map(list, starter.rows)), starter.board.size.last
    draft[0][0] = draft[last.row][last.column] = "%"
    assert [fault.report.squares for fault in kind.faults(draft)] == [(Square(0, 0),), (last,)]
    with pytest.raises(dotgrid.InputError) as refused:
        kind.board(draft, unheard)
    assert refused.value.report.squares[0] == Square(0, 0)


def test_a_puzzle_file_reads_back(kind, starter):
    path = Path(f"mine.{kind.name}")
    dotgrid.convert(starter, to="file", output=path)
    read = dotgrid.load(path)
    assert (read.kind, read.board, read.about) == (kind, starter.board, starter.about)


@pytest.mark.parametrize("between", ["", " ", ",", "\t"])
def test_typed_rows_are_read_by_the_files_extension(kind, starter, between):
    path = Path(f"typed.{kind.name}")
    path.write_text("\n".join(map(between.join, starter.rows)))
    assert dotgrid.load(path).board == starter.board


def test_a_book_holds_it_in_a_fence(kind, starter):
    rows = "\n".join(map(" ".join, starter.rows))
    answer = kind.format_answer(starter.answer)
    Path("club.md").write_text(f"# Club\n\n```{kind.name}\n{rows}\nanswer: {answer}\n```\n")
    read = dotgrid.load("club.md")
    assert (read.kind, read.board, read.answer) == (kind, starter.board, starter.answer)


def test_the_starters_answer_solves_it_and_no_answer_does_not(kind, starter):
    bare = replace(starter, answer=None)
    assert dotgrid.check(bare, kind.format_answer(starter.answer)).status == "solved"
    assert kind.check(bare.board, kind.parse_answer(bare.board, "")).status == "unfinished"
