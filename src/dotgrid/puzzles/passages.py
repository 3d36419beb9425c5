"""Wording and sections that the sheets of every kind share."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import TypeVar

from dotgrid.document import Block, Grid, Heading, Paragraph, Section, Table, item_list, section
from dotgrid.grid import Size, Square, column_name
from dotgrid.puzzles.playing import Hint
from dotgrid.puzzles.puzzle import Board
from dotgrid.words import Blank, Letter, Text, joined, literal, plural, say

BoardT = TypeVar("BoardT", bound=Board)

SQUARE_NAMES = say(
    "A square is named by its column letter, then its row number. Letters run from left to "
    "right and numbers from top to bottom, so {corner} is the top left square.",
    corner=Square(0, 0),
)


def rules_section(rules: Iterable[Text], *terms: Text) -> Section:
    """The numbered rules, after how squares are named and any `terms` of the kind's own."""
    preface = map(Paragraph, (SQUARE_NAMES, *terms))
    return section("rules", Heading(2, say("Rules")), *preface, item_list(rules, start=1))


def puzzle_sections(facts: Iterable[Block], grid: Grid) -> list[Section]:
    """How every sheet opens."""
    return [
        section("puzzle", Heading(2, say("The puzzle")), *facts),
        section("grid", Heading(3, say("Grid")), grid),
    ]


@cache
def size_in_words(size: Size) -> Paragraph:
    return Paragraph(
        say(
            "The grid is {size}: {columns} and {rows}. "
            "The last column is {letter}, and the bottom right square is {last}.",
            size=size,
            columns=plural("{n} column", "{n} columns", size.columns),
            rows=plural("{n} row", "{n} rows", size.rows),
            letter=Letter(column_name(size.columns - 1)),
            last=size.last,
        ),
        repeats_grid=True,
    )


def unlike(boards: Sequence[Board], examples: Sequence[BoardT]) -> BoardT:
    """The example least like the real boards, so that nobody mistakes it for one."""
    return min(
        examples,
        key=lambda example: (
            any(board.marks == example.marks for board in boards),
            any(board.size == example.size for board in boards),
        ),
    )


def form(columns: dict[Text, int], rows: int, counter: Text) -> Table:
    """A table of numbered rows to fill in. Each column's heading comes with its blank's width."""
    blanks = [Text([Blank(width)]) for width in columns.values()]
    numbered = tuple((literal(str(number)), *blanks) for number in range(1, rows + 1))
    return Table((counter, *columns), numbered)


def first_hints(hints: Sequence[Hint]) -> list[Section]:
    """For a key. Braille paper is dear, so there a hint goes without its reason."""
    if not hints:
        return []
    heading = Heading(2, say("First hints"))
    whole = item_list((joined([hint.where, hint.why, hint.move]) for hint in hints), start=1)
    terse = item_list((joined([hint.where, hint.move]) for hint in hints), start=1)
    return [
        section("hints", heading, whole, media=("print", "speech")),
        section("hints", heading, terse, media=("braille",)),
    ]
