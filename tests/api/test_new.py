from pathlib import Path

import pytest

import dotgrid
from dotgrid.puzzles.flood.target import moves_needed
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


def test_a_rising_course_takes_the_kinds_in_turn_and_shows_each_grade():
    dotgrid.new("flood,lits", difficulty="rising", seed=1, output="term.md")
    puzzles = dotgrid.read("term.md").puzzles
    assert [(it.kind.name, it.about.difficulty) for it in puzzles] == [
        (kind, level) for level in ("easy", "medium", "hard") for kind in ("flood", "lits")
    ]
    for key in (False, True):
        assert "Difficulty: hard." in dotgrid.show("term.md", puzzle=5, key=key)


def test_append_keeps_every_byte_numbers_on_and_repeats_no_board():
    dotgrid.new("flood", count=2, seed=1, output="club.md")
    own = Path("club.md").read_bytes().replace(b"\n", b"\r\n") + "\r\nCafé at four.".encode()
    Path("club.md").write_bytes(own)
    dotgrid.new("flood", count=2, seed=1, output="club.md", append=True)
    puzzles = dotgrid.read("club.md").puzzles
    assert Path("club.md").read_bytes().startswith(own)
    assert [puzzle.title for puzzle in puzzles] == [f"Puzzle {n}" for n in (1, 2, 3, 4)]
    assert len({puzzle.rows for puzzle in puzzles}) == 4
    assert not Path("club-old.md").exists()


@pytest.mark.parametrize(
    ("before", "options", "code"),
    [
        ("", {"size": 100, "count": 600}, "file-too-large"),
        ("", {"output": "club.docx"}, "not-a-text-name"),
        ("kind: flood\nAB\nBA\n", {"append": True}, "not-a-book"),
        ("# Club\n\n````text\nLeft open\n", {"append": True}, "edit-alters-puzzles"),
    ],
)
def test_a_book_that_would_not_read_back_is_never_written(before, options, code):
    Path("club.md").write_text(before)
    with pytest.raises(dotgrid.InputError) as caught:
        dotgrid.new("flood", **{"output": "club.md", **options})
    assert (caught.value.code, Path("club.md").read_text()) == (code, before)


def test_an_easy_flood_is_a_game_with_a_target_that_can_be_met():
    for found in dotgrid.solve(dotgrid.new("flood", difficulty="easy", count=40, seed=3)):
        assert len(found.puzzle.board.start.region) <= 3
        assert found.details["moves"] >= 4
        assert f"Target: {found.details['moves']} moves." in dotgrid.show(found.puzzle)


def test_the_numbers_of_its_headings_follow_an_edit():
    editor = dotgrid.Editor(dotgrid.new("flood", count=3, seed=1))
    last = editor.book.puzzles[2]
    editor.move(3, 1)
    editor.remove(2)
    editor.add(dotgrid.new("lits", count=1, seed=1))
    assert [puzzle.title for puzzle in editor.book.puzzles] == ["Puzzle 1", "Puzzle 2", "Puzzle 3"]
    assert editor.book.puzzles[0].rows == last.rows


def test_a_flood_with_no_difficulty_asked_is_graded_by_its_length():
    targets = {"easy": [], "medium": [], "hard": []}
    for puzzle in dotgrid.new("flood", size=6, count=30, seed=1).puzzles:
        targets[puzzle.about.difficulty].append(moves_needed(puzzle.board))
    assert max(targets["easy"]) < min(targets["medium"])
    assert max(targets["medium"]) < min(targets["hard"])
