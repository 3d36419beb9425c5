"""The examples in the manual's pages on puzzle files and books are true."""

from pathlib import Path

import pytest
from markdown_it import MarkdownIt

import dotgrid
from dotgrid.reading.fields import SAVED_FIELDS
from dotgrid.reading.vocabulary import puzzle_fields
from tests.support.outside import ROOT

PAGE = (ROOT / "docs/puzzle-files.md").read_text("utf-8")


def fences(text, *names):
    return [
        (token.info, token.content) for token in MarkdownIt().parse(text) if token.info in names
    ]


@pytest.mark.parametrize(("kind", "text"), fences(PAGE, "flood", "lits"))
def test_each_grid_is_its_kinds_starter(load, kind, text):
    assert load(text, "grid.txt", kind).rows == dotgrid.load(f"{kind}-starter").rows


@pytest.mark.parametrize(
    ("name", "text"),
    fences(PAGE, *(f"{it.name}-answer{s}" for it in dotgrid.kinds() for s in ("", "s"))),
)
def test_each_answer_solves_it(name, text):
    kind, _, form = name.partition("-")
    for answer in text.splitlines() if form == "answers" else [text]:
        assert dotgrid.check(f"{kind}-starter", answer).status == "solved"


def test_every_field_is_listed():
    pages = PAGE + (ROOT / "docs/saved-games.md").read_text("utf-8")
    assert [name for name in puzzle_fields() + SAVED_FIELDS if f"`{name}`" not in pages] == []


def test_the_sample_book(read):
    ((_, text),) = fences((ROOT / "docs/books.md").read_text("utf-8"), "markdown")
    book = read(text, "club.md")
    assert [puzzle.title for puzzle in book.puzzles] == ["A warm-up", "From the web"]
    dotgrid.export(book, formats="text")
    assert "C, D, B" in Path("output/keys/club-key.txt").read_text("utf-8")
    assert "C, D, B" not in Path("output/player/club.txt").read_text("utf-8")
