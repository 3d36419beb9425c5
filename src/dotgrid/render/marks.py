"""A grid's cells as characters, for print and braille, and as words, for speech."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby

from dotgrid.document import Cell, CellType, Grid, Shape
from dotgrid.grid import Square, column_name
from dotgrid.render.drawing import box_lines, cannot_show, split_at
from dotgrid.words import Letter, Text, joined, listing, plural, say

_SIGNS: dict[CellType, str] = {"blank": "-", "unshaded": "-", "shade": "#", "hole": "@"}
_WORDS: dict[CellType, Text] = {
    "blank": say("blank"),
    "unshaded": say("empty"),
    "shade": say("shaded"),
    "hole": say("hole"),
}
_CLUE_SIGN = "*"


def check(grid: Grid) -> None:
    """Every format writes a mark as it is, so it must be nothing but letters or digits."""
    for cell in sorted(grid.distinct_cells):
        if cell.mark:
            is_sound = cell.mark.isalnum() and (cell.type == "shade" or cell.type not in _SIGNS)
        else:
            is_sound = cell.type in _SIGNS
        if not is_sound:
            text = say('No format can show the mark "{mark}" in such a square.', mark=cell.mark)
            raise cannot_show(grid, text, cell)


def written(grid: Grid) -> dict[Cell, str]:
    """Each cell's characters. Beside entries, a clue takes a sign to tell it apart."""
    clue_sign = _CLUE_SIGN if "entry" in grid.features else ""
    return {
        cell: cell.mark + clue_sign if cell.type == "clue" else cell.mark or _SIGNS[cell.type]
        for cell in grid.distinct_cells
    }


def column_width(marks: dict[Cell, str], columns: range) -> int:
    return max(map(len, [column_name(columns[-1]), *marks.values()]))


def aligned(boxes: Iterable[Iterable[str]], width: int, between: str) -> str:
    """One line of a grid, from its marks box by box."""
    if width > 1:
        boxes = [[mark.ljust(width) for mark in box] for box in boxes]
    return f" {between} ".join(map(" ".join, boxes)).rstrip()


def box_line(boxes: Sequence[range], width: int) -> str:
    """The line between two rows of boxes."""
    return "=+=".join("=" * (len(box) * (width + 1) - 1) for box in boxes)


def side_by_side(shapes: Sequence[Shape]) -> list[str]:
    """A line of the shapes' marks, then their rows, with the sign of a shade for each square."""

    def line(shape: Shape, row: int) -> str:
        squares = (Square(row, column) for column in range(shape.size.columns))
        return " ".join(_SIGNS["shade"] if square in shape.squares else " " for square in squares)

    rows = range(max(shape.size.rows for shape in shapes))
    drawn = [[x.mark.ljust(len(line(x, 0))), *(line(x, row) for row in rows)] for x in shapes]
    return ["    ".join(parts).rstrip() for parts in zip(*drawn, strict=True)]


@cache
def spoken(cell: Cell) -> Text:
    return Text((Letter(cell.mark),)) if cell.mark else _WORDS[cell.type]


def spoken_rows(grid: Grid) -> Iterator[Text]:
    """A longer pause parts one box from the next."""
    boxes = split_at(range(grid.size.columns), box_lines(grid).columns)
    for number, row in enumerate(grid.cells, start=1):
        said = (listing(_counting_blanks(row[box.start : box.stop])) for box in boxes)
        yield say("Row {row}: {marks}.", row=number, marks=joined(said, "; "))


def _counting_blanks(cells: Sequence[Cell]) -> Iterator[Text]:
    for is_blank, run in groupby(cells, lambda cell: cell.type == "blank"):
        words = list(map(spoken, run))
        if is_blank and len(words) > 1:
            yield plural("{n} blank", "{n} blanks", len(words))
        else:
            yield from words
