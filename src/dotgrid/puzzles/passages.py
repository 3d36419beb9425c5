"""Wording that the sheets of every kind share."""

from collections.abc import Sequence
from typing import TypeVar

from dotgrid.document import Paragraph, Table
from dotgrid.grid import Size, Square, column_name
from dotgrid.puzzles.puzzle import Board
from dotgrid.words import Blank, Letter, Text, say

BoardT = TypeVar("BoardT", bound=Board)

SQUARE_NAMES = Paragraph(
    say(
        "A square is named by its column letter, then its row number. Letters run from left to "
        "right and numbers from top to bottom, so {corner} is the top left square.",
        corner=Square(0, 0),
    )
)


def size_in_words(size: Size) -> Paragraph:
    return Paragraph(
        say(
            "The grid is {size}: {columns:column} and {rows:row}. "
            "The last column is {letter}, and the bottom right square is {last}.",
            size=str(size),
            columns=size.columns,
            rows=size.rows,
            letter=Letter(column_name(size.columns - 1)),
            last=size.last,
        )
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


def form(columns: dict[str, int], rows: int, counter: str) -> Table:
    """A table of numbered rows to fill in. Each column's heading comes with its blank's width."""
    blanks = [Text([Blank(width)]) for width in columns.values()]
    return Table(
        tuple(map(say, (counter, *columns))),
        tuple((say(str(number)), *blanks) for number in range(1, rows + 1)),
    )
