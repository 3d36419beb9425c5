import pytest

import dotgrid
from dotgrid.system import parallel


def boards(kind="flood", **options):
    return [puzzle.board for puzzle in dotgrid.new(kind, **options).puzzles]


@pytest.mark.parametrize(
    ("kind", "options"),
    [("flood", {"size": 10, "difficulty": "hard", "count": 25}), ("lits", {"count": 12})],
)
def test_a_seed_gives_the_same_book_on_any_number_of_cores(kind, options, monkeypatch):
    monkeypatch.setattr(parallel, "SECONDS_BEFORE_WORKERS", 0)
    books = []
    for cores in (1, 3):
        monkeypatch.setattr(parallel, "usable_cores", lambda cores=cores: cores)
        books.append(boards(kind, seed=5, **options))
    assert books[0] == books[1]


def test_a_longer_book_starts_with_the_shorter_one():
    assert boards(seed=2, count=9)[:4] == boards(seed=2, count=4)


def test_other_seeds_and_no_seed_give_other_puzzles():
    made = [boards(size=9, seed=seed)[0] for seed in (0, 1, -1, None, None)]
    assert len(set(made)) == 5


def test_puzzles_in_a_book_differ_even_where_few_exist():
    assert len(set(boards(size=2, letters=2, count=14, seed=0))) == 14


def test_a_new_book_reads_back_without_a_notice():
    notices = []
    made = dotgrid.new("flood", size=3, letters=3, count=200, seed=0, output="book.md")
    assert dotgrid.read("book.md", notify=notices.append).puzzles == made.puzzles
    assert not notices


@pytest.mark.parametrize("size", ["8x6", "8X6", "8 by 6", "8×6"])
def test_a_size_is_columns_by_rows(size):
    assert boards(size=size)[0].size == (8, 6)


def test_one_puzzle_written_as_markdown_is_a_book_that_holds_it():
    made = dotgrid.new("flood", output="one.md")
    assert dotgrid.read("one.md").puzzles == made.puzzles
