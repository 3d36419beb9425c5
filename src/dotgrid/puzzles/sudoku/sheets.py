"""What a Sudoku sheet and its key say."""

from collections.abc import Sequence

from dotgrid.document import (
    Cell,
    Cutouts,
    Grid,
    Heading,
    Paragraph,
    Role,
    Section,
    Shape,
    item_list,
    section,
)
from dotgrid.grid import Size, Square
from dotgrid.puzzles.filling.board import BLANK, Board, Filling
from dotgrid.puzzles.passages import SQUARE_NAMES, puzzle_sections, rules_section
from dotgrid.puzzles.results import Tally, other_answers
from dotgrid.words import Text, joined, plural, say

RULES = (
    say("Put a digit in every blank, so that each row, column and box holds each digit once."),
    say("The digits that are given are the clues. They never change."),
)
BOX_NAMES = say(
    "The grid is divided into boxes, numbered in reading order from box 1 at the top left."
)
_EXAMPLE = Board((tuple("123."), tuple(".4.1")), Size(2, 2))
"""Half a grid, so that nobody takes it for the puzzle."""


def rules_in_words(board: Board) -> list[Text]:
    return [*RULES, _facts(board), BOX_NAMES, SQUARE_NAMES]


def rules(boards: Sequence[Board]) -> list[Section]:
    about = say("These are the top two rows of a puzzle with the digits 1 to 4. They make 2 boxes.")
    steps = (
        say("Row 1 lacks only 4, so square {square} is 4.", square=Square(0, 3)),
        say("Box 1 lacks only 3, so square {square} is 3.", square=Square(1, 0)),
        say("Now row 2 lacks only 2, so square {square} is 2.", square=Square(1, 2)),
    )
    without_pencil = say(
        "To play from this sheet, dictate each square and its digit to a helper, note them on "
        "separate paper, or put digit tiles on the tactile sheet."
    )
    return [
        rules_section(RULES, BOX_NAMES),
        section(
            "example",
            Heading(2, say("Example")),
            Paragraph(about),
            _grid(_EXAMPLE, _EXAMPLE.marks, "example"),
            item_list(steps),
        ),
        section("rules", Paragraph(without_pencil), media=("braille",)),
        section("pieces", Cutouts(say("Digit tiles"), _tiles(boards)), media=("swell",)),
    ]


def _tiles(boards: Sequence[Board]) -> tuple[tuple[Shape, int], ...]:
    """A whole set for the largest board, which then serves for other puzzles too."""
    largest = max((board.digits for board in boards), key=len)
    return tuple((Shape(digit), len(largest)) for digit in largest)


def sheet(board: Board) -> list[Section]:
    facts = Paragraph(_facts(board), repeats_grid=True)
    return puzzle_sections([facts], _grid(board, board.marks, "puzzle"))


def key(board: Board, filling: Filling, solution: Tally[Filling] | None) -> list[Section]:
    return [
        section("answer", Heading(2, say("Answer")), Paragraph(other_answers(filling, solution))),
        section("grid", Heading(2, say("Answer grid")), _grid(board, filling, "answer")),
    ]


def _facts(board: Board) -> Text:
    box = board.box or board.size
    grid = say(
        "The grid is {size}, for the digits 1 to {last}. A box is {columns} wide and {rows} tall.",
        size=board.size,
        last=board.digits[-1],
        columns=box.columns,
        rows=box.rows,
    )
    return joined([grid, plural("There is {n} blank.", "There are {n} blanks.", len(board.blanks))])


def _grid(board: Board, filling: Filling, role: Role) -> Grid:
    rows = zip(board.marks, filling, strict=True)
    cells = tuple(tuple(map(_cell, clues, digits)) for clues, digits in rows)
    return Grid(cells, role, boxes=board.boxes)


def _cell(clue: str, digit: str) -> Cell:
    if digit == BLANK:
        return Cell("blank")
    return Cell("entry" if clue == BLANK else "clue", digit)
