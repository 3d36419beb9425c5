"""A book that is read, edited and written keeps every byte that was not edited."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dotgrid
from dotgrid.books.outline import title_and_parts
from dotgrid.errors import unheard
from dotgrid.reading import editing, from_rows, parse
from dotgrid.reading.writing import book_of, file_bytes, file_text
from dotgrid.words import plain

TOPS = [
    "",
    "# Club\n",
    "Club\n====\n",
    "<!-- draft -->\n# Club #\n",
    "---\nlang: en\ntitle: Club\n---\n",
    "---\ntitle: Club\nauthor: Zoë\n---\n# Club\n",
    "---\nauthor: Zoë\n---\n",
]
PROSE = ["Tea  *at*\nfour. \n", "<!-- a note -->\n", "- one\n- two\n", "~~~text\nx\n~~~\n", "\n"]
FENCES = [
    "```flood\nAB\nB{}\n```\n",
    "~~~~ Corner flood\ntitle: Own\na, b\nb, {}\n~~~~~\n",
    "## Week\n```flood\nAB\nB{}\n```\n",
    "Month\n---\nGo on.\n\n```flood\nAB\nB{}\n```\n",
    "> ```flood\n> AB\n> B{}\n> ```\n",
    "> ```flood\n> AB\n> B{}\n",
    "1. ```flood\n   AB\n   B{}\n   ```\n",
]
TITLES = st.sampled_from(["New", "*Café* #1 <b> [^1] &amp;", 'The "big" one', "1. `x` \\ #"])
quickly = settings(max_examples=60, derandomize=True, deadline=None)


def read(content):
    return parse(content, "club.md", None, unheard)


def new_puzzle(title):
    return from_rows(["FFFGG"] * 5, "lits", {"title": title, "walls": "B2/B3"}, unheard)


@st.composite
def files(draw):
    pieces = [draw(st.sampled_from(TOPS))]
    for letter in "CDEF"[: draw(st.integers(1, 4))]:
        pieces += draw(st.lists(st.sampled_from(PROSE), max_size=2))
        pieces.append(draw(st.sampled_from(FENCES)).format(letter))
    pieces += draw(st.lists(st.sampled_from(PROSE), max_size=1))
    text = "\n".join(pieces).removesuffix(draw(st.sampled_from(["", "\n"])))
    text = text.replace("\n", draw(st.sampled_from(["\n", "\r\n", "\r"])))
    return text.encode(draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"])))


def saved(book):
    """As the next program to open the file will find it."""
    again = read(file_bytes(book))
    assert again.parts == book.parts
    assert [puzzle.number for puzzle in again.puzzles] == list(range(1, len(again.puzzles) + 1))
    return again


def boards(book):
    return [puzzle.board for puzzle in book.puzzles]


def assert_kept(book, edited, *changed):
    """Every other line is there, in order. Only the last may have gained a line end."""
    lines = iter(edited.manuscript.lines)
    for number, line in enumerate(book.manuscript.lines):
        if not any(number in each for each in changed):
            assert any(other == line or other.rstrip("\r\n") == line for other in lines)


@quickly
@given(files())
def test_an_unedited_book_is_written_as_it_was(data):
    book = read(data)
    assert file_bytes(book) == data
    assert file_bytes(editing.replaced(book, 1, book.puzzles[0])) == data


@quickly
@given(files(), TITLES, st.data())
def test_replacing(data, title, choices):
    book = read(data)
    number = choices.draw(st.integers(1, len(book.puzzles)))
    edited = saved(editing.replaced(book, number, new_puzzle(title)))
    assert edited.puzzles[number - 1] == new_puzzle(title)
    entry = book.manuscript.entries[number - 1]
    assert_kept(book, edited, entry.heading, entry.fence)


@quickly
@given(files(), TITLES, st.data())
def test_inserting(data, title, choices):
    book = read(data)
    number = choices.draw(st.integers(1, len(book.puzzles) + 1))
    edited = saved(editing.inserted(book, number, [new_puzzle(title)]))
    assert edited.puzzles[number - 1] == new_puzzle(title)
    assert boards(edited)[: number - 1] + boards(edited)[number:] == boards(book)
    assert_kept(book, edited)


@quickly
@given(files(), st.data())
def test_removing_and_moving(data, choices):
    book = read(data)
    number, to = (choices.draw(st.integers(1, len(book.puzzles))) for _ in range(2))
    others = boards(book)
    board = others.pop(number - 1)
    entries = book.manuscript.entries
    edited = editing.removed(book, number)
    assert boards(edited) == others
    assert_kept(book, edited, entries[number - 1].whole)
    edited = saved(editing.moved(book, number, to))
    assert boards(edited) == [*others[: to - 1], board, *others[to - 1 :]]
    assert_kept(book, edited, *(entry.whole for entry in entries))
    if entries[number - 1].heading:
        assert edited.puzzles[to - 1].title == book.puzzles[number - 1].title


@quickly
@given(files(), st.sampled_from(["New", "*Café* #1 <b>", 'The "big" one', "Ærø: ☃"]))
def test_retitling(data, title):
    book = read(data)
    edited = saved(editing.retitled(book, title))
    assert plain(title_and_parts(edited)[0].text) == title
    assert_kept(book, edited, book.manuscript.title_field, book.manuscript.title_heading)


@quickly
@given(files(), st.data())
def test_new_prose(data, choices):
    book = read(data)
    number = choices.draw(st.integers(1, len(book.puzzles)))
    for after in (0, number):
        edited = saved(editing.with_prose(book, after, "Well *done*."))
        assert edited.manuscript.text(edited.manuscript.prose(after)).strip() == "Well *done*."
        assert_kept(book, edited, book.manuscript.prose(after))
    edited = saved(editing.with_introduction(book, number, "Hard."))
    assert (
        edited.manuscript.text(edited.manuscript.entries[number - 1].introduction).strip()
        == "Hard."
    )
    assert edited.puzzles[number - 1].title == book.puzzles[number - 1].title


def test_appending_follows_the_books_headings_and_line_ends():
    text = "# Club\r\n### One\r\n```flood\r\nAB\r\nBA"
    added = from_rows(["AB", "CD"], "flood", {"title": "Two"}, unheard)
    assert file_text(editing.appended(read(text), [added])) == (
        f"{text}\r\n```\r\n\r\n### Two\r\n\r\n```flood\r\nkind: flood\r\nA B\r\nC D\r\n```\r\n"
    )


def test_a_lone_puzzle_or_a_new_book_can_grow():
    starter = dotgrid.read("flood-starter")
    for book in (starter, book_of("club", "Club", starter.puzzles)):
        edited = saved(editing.appended(book, [new_puzzle("Two")]))
        assert edited.puzzles == (*starter.puzzles, new_puzzle("Two"))


@pytest.mark.parametrize("prose", ["<!-- open", "~~~text", "```flood\nAA\nAB\n```"])
def test_prose_cannot_hide_or_add_a_puzzle(prose):
    with pytest.raises(dotgrid.InputError):
        editing.with_prose(read(FENCES[0].format("A")), 0, prose)


@pytest.mark.parametrize("number", [0, 2])
def test_a_puzzle_that_is_not_there(number):
    with pytest.raises(dotgrid.InputError, match=f"no puzzle {number}"):
        editing.removed(read(FENCES[0].format("A")), number)
