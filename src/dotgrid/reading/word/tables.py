"""A Word table as the rows of a puzzle, or as a table of words."""

import re
from collections.abc import Iterator, Sequence
from itertools import product

from dotgrid.document import Block, Table, Verbatim
from dotgrid.grid import Square, column_index
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.reading.origin import Line, Origin
from dotgrid.reading.word.body import Cell, Tab
from dotgrid.words import Text, say

_EMPTY = Cell(Text(), "")


def spread(table: Tab) -> list[list[Cell]]:
    """A cell for each column. Spans that leave all rows as long are only uneven widths."""
    if len(set(map(len, table.rows))) == 1:
        return table.rows
    merged = _EMPTY._replace(continues=True)
    rows = [
        [it for cell in row for it in (cell, *[merged] * (cell.span - 1))] for row in table.rows
    ]
    width = max(map(len, rows))
    return [row + [_EMPTY] * (width - len(row)) for row in rows]


def as_block(table: Tab, origin: Origin) -> Block:
    rows, place = spread(table), origin.place(table.line)
    if table.style == "illustration":
        lines = (" ".join(cell.typed or "-" for cell in row) for row in rows)
        return Verbatim(tuple(lines), place=place)
    if any(cell.continues for row in rows for cell in row):
        text = say("The words of merged cells stand in the first of them, and the rest are empty.")
        origin.tell(table.line, "merged-cell", text)
    header, *others = (tuple(cell.text for cell in row) for row in rows)
    return Table(header, tuple(others), place=place)


def _inner(table: Tab) -> list[Cell]:
    """The cells that are surely no labels."""
    return [cell for row in spread(table)[1:] for cell in row[1:]]


def is_form(table: Tab) -> bool:
    """It has words for headings, and nothing else yet."""
    edge = (*table.rows[0], *(row[0] for row in table.rows if row))
    return not any(it.typed for it in _inner(table)) and any(len(it.typed) > 3 for it in edge)


def is_of_marks(table: Tab) -> bool:
    """Most of it is short marks or blanks, and no row or column is of headings in words."""
    rows = [row for row in table.rows if len(row) > 1]
    edges = [[cell.typed for cell in row] for row in rows[:1]] + [[row[0].typed for row in rows]]
    has_headings = any(2 * sum(map(_is_word, edge)) > len(edge) for edge in edges)
    cells = [cell.typed for row in rows for cell in row]
    return len(rows) > 1 and not has_headings and 4 * sum(map(_is_word, cells)) <= len(cells)


def _is_word(text: str) -> bool:
    return bool(re.search(r"[^\W\d_]{3}", text)) and not re.match(r"(?i)row\b|col(umn)?\b", text)


def repeats_words(table: Tab) -> bool:
    """As a grid of colours or of named regions does."""
    words = [cell.typed for cell in _inner(table)]
    return len(words) > 3 and all(words) and 2 * len(set(words)) <= len(words)


def is_bare(table: Tab) -> bool:
    """Nothing is typed in it, labels aside."""
    return not any(cell.typed for cell in (*table.rows[0][:1], *_inner(table)))


def lines_of(table: Tab, origin: Origin) -> list[Line]:
    """A row that is one cell right across is a title or a field. No other may be merged."""
    lines = []
    rows = zip(table.rows, spread(table), strict=True)
    for line, (row, cells) in enumerate(rows, start=table.line + 1):
        is_words = len(row) == 1 and (len(row[0].typed) > 2 or len(cells) == 1)
        for column, cell in enumerate(cells, start=1):
            if cell.continues and not is_words:
                text = say(
                    "The cell in column {n} is merged with another. Split them, and give each "
                    "square its own cell.",
                    n=column,
                )
                raise origin.error(line, "merged-cell", text)
            if cell.is_unsure:
                text = say(
                    "The cell in column {n} has hidden or struck text, a picture or a text box. "
                    "Type just the square's mark in it.",
                    n=column,
                )
                origin.doubt(line, "unsure-cell", text)
        typed = tuple(cell.typed for cell in cells)
        joined = "\t".join(typed).strip("\t")
        lines.append(Line(line, joined, () if is_words else typed))
    return lines


def labelled_squares(parts: Sequence[Tab]) -> list[list[Cell]] | None:
    """The grid of dotgrid's own tables. None where an edit has spoilt their labels."""
    squares: dict[Square, Cell] = {}
    for (_, *header), *rows in (spread(part) for part in parts):
        for label, *cells in rows:
            for name, cell in zip(header, cells, strict=True):
                is_named = re.fullmatch("[A-Z]{1,2} [0-9]{1,3}", f"{name.typed} {label.typed}")
                if not is_named or cell.continues or cell.is_unsure:
                    return None
                squares[Square(int(label.typed) - 1, column_index(name.typed))] = cell
    rows_, columns = (range(len({square[axis] for square in squares})) for axis in (0, 1))
    count = sum((len(part.rows) - 1) * (len(part.rows[0]) - 1) for part in parts)
    if not squares or len(squares) != count or set(squares) != set(product(rows_, columns)):
        return None
    return [[squares[Square(row, column)] for column in columns] for row in rows_]


def walls_in(cells: Sequence[Sequence[Cell]], puzzle: Puzzle) -> Iterator[str]:
    """Each double line inside a region, where `cells` end with the puzzle's squares."""
    size = puzzle.board.size
    rows = [row[-size.columns :] for row in cells[-size.rows :]]
    for first, second in size.edges():
        one, other = rows[first.row][first.column], rows[second.row][second.column]
        near, far = ({"right", "end"}, {"left", "start"})
        if first.row != second.row:
            near, far = {"bottom"}, {"top"}
        marks = {puzzle.rows[row][column] for row, column in (first, second)}
        is_inside = len(marks) == 1 and not marks & set(puzzle.kind.marks.holes)
        if is_inside and (one.doubled & near or other.doubled & far):
            yield f"{first}/{second}"
