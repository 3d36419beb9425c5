"""A document names its sections, and renderers go by those names."""

from dataclasses import replace

import pytest

from dotgrid.render import FORMATS, Job
from dotgrid.words import plain
from tests.support.sheets import CLUB, book, job


def outline(document):
    """Each puzzle's number with the names of its sections. What belongs to none is under 0."""
    names = {}
    for section in document.sections:
        names.setdefault(section.puzzle.number if section.puzzle else 0, []).append(section.name)
    return names


def test_a_lone_sheet():
    assert outline(job("lits-starter").document) == {
        0: ["title", "rules", "rules", "example", "rules", "pieces"],
        1: ["about", "puzzle", "grid", "regions", "log"],
    }


@pytest.mark.parametrize("key", [False, True])
def test_each_puzzle_of_a_book_knows_its_number_and_name(key):
    named = [x.puzzle for x in job(book(CLUB), key).document.sections if x.name == "name"]
    assert [(puzzle.number, plain(puzzle.name)) for puzzle in named] == [
        (1, "Puzzle 1: Warm up"),
        (2, "Puzzle 2: Main course"),
        (3, "Puzzle 3: Dessert"),
    ]


def test_only_a_key_has_an_answer():
    sheet, key = (outline(job(book(CLUB), key).document) for key in (False, True))
    assert not any("answer" in names for names in sheet.values())
    assert all("answer" in key[number] for number in (1, 2, 3))


@pytest.mark.parametrize("format", FORMATS)
def test_to_leave_something_out_is_to_filter_the_sections(format):
    whole = job(book(CLUB))
    kept = [x for x in whole.document.sections if x.name in ("title", "name", "grid")]
    brief = Job(replace(whole.document, sections=tuple(kept)), whole.layout, whole.notify)
    assert len(brief.render(format)) < len(whole.render(format))
