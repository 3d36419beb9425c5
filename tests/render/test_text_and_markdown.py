import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

import dotgrid
from dotgrid.puzzles.puzzle import About
from tests.support.puzzles import floods, lits_boards, make
from tests.support.sheets import CLUB, book, sheet

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
AWKWARD = st.just(make("flood", ["ABBA", "BEAD", "CCCC"]))
PUZZLES = AWKWARD | floods(30) | lits_boards()


def tree(source, **options):
    return SyntaxTreeNode(PARSER.parse(sheet(source, "markdown", **options).decode()))


def words(node):
    return "".join(part.content for part in node.walk() if part.type in ("text", "code_inline"))


@given(PUZZLES)
def test_the_grid_reads_back_from_the_markdown_rows_and_table(puzzle):
    blocks = tree(puzzle).children
    at = next(at for at, node in enumerate(blocks) if words(node) == "Grid")
    items, (_, body) = blocks[at + 1].children, blocks[at + 2].children
    spoken = [[mark.replace("@", "hole") for mark in row] for row in puzzle.rows]
    assert list(map(words, items)) == [
        f"Row {number}: {', '.join(row)}." for number, row in enumerate(spoken, start=1)
    ]
    names = [*"ABCDEFGHIJKLMNOPQRSTUVWXYZ", "AA", "AB", "AC", "AD"]
    assert [list(map(words, row.children[1:])) for row in body.children] == [
        [f"{name}{number}: {mark}" for name, mark in zip(names, row, strict=False)]
        for number, row in enumerate(spoken, start=1)
    ]
    assert not {"fence", "code_block"} & {node.type for node in blocks}


@given(PUZZLES)
def test_the_text_grid_is_aligned_and_the_prose_is_wrapped(puzzle):
    text = sheet(puzzle, "text").decode()
    header, *rows = text.split("\nGrid\n\n")[1].split("\n\n")[0].split("\n")
    places = [name.start() for name in re.finditer(r"\S+", header)]
    assert tuple(tuple(row[at] for at in places) for row in rows) == puzzle.rows
    assert all(len(line) <= 78 for line in text.split("\n") if line not in (header, *rows))
    assert text.isascii()


@given(st.text("ab1 #*_`[]()<>!&;|~\\-+.=:", min_size=1, max_size=14))
def test_a_users_words_stay_words_in_markdown(text):
    text = f"{text.strip()}" or "x"
    puzzle = replace(dotgrid.load("flood-starter"), about=About(text, author=text))
    title, _, author, *_ = tree(puzzle).children
    assert (words(title), words(author)) == (text, f"Author: {text}")
    assert {part.type for part in title.walk()} == {"heading", "inline", "text"}


@pytest.mark.parametrize(
    "escaped", [r"\# x", r"1\. x", r"\- x", r"\> x", r"\===", r"\<b>x", r"x\![y](z)", r"&amp;lt;"]
)
def test_a_books_escapes_stay_escaped(escaped):
    text = f"# T\n\n{escaped}\n"
    assert PARSER.render(sheet(book(text), "markdown").decode()) == PARSER.render(text)


def test_a_books_prose_renders_as_it_did():
    prose = re.sub(r"!\[.*\n", "", CLUB.split("## Warm up")[0])
    prose += "1. one\n\n   more\n2. two\n\n- a\n\n* b\n\nline\\\nbreak ~~gone~~ ``a`b``\n"
    assert PARSER.render(sheet(book(prose), "markdown").decode()) == PARSER.render(prose)


def test_a_books_words_all_reach_the_text():
    text = sheet(book(CLUB), "text").decode()
    wanted = "gentle https://example.org/club help teapot windfall Quoted Hall indented Goodbye"
    assert all(word in text for word in wanted.split())


@pytest.mark.parametrize("format", ["text", "markdown", "unicode", "pef"])
def test_control_characters_go_no_further(format):
    data = sheet(make("flood", ["AB"], title="a\x1b[2J\x07\x00\u202e\x9bb"), format).decode()
    assert not re.search("[\x00-\x09\x0e-\x1f\x7f-\x9f\u202e]", data)
