"""The rule that the rows make a rectangle, and the first square that stops them."""

import re
from collections.abc import Sequence

from dotgrid.errors import InputError
from dotgrid.grid import MAX_SIDE, Size, Square
from dotgrid.reading.grid.draft import Draft, Way
from dotgrid.reading.grid.rows import Row, usual_width
from dotgrid.reading.limits import grid_too_large
from dotgrid.reading.origin import Origin
from dotgrid.words import joined, plural, say


def no_grid(origin: Origin) -> InputError:
    return origin.error(0, "empty-grid", say("The grid is empty. Type its rows, one to a line."))


def rectangle(draft: Draft) -> Sequence[Way]:
    rows = draft.rows
    width = draft.columns or usual_width(rows)
    if len(rows) > MAX_SIDE or width > MAX_SIDE:
        extent = say("{columns} columns and {rows} rows", columns=width, rows=len(rows))
        raise grid_too_large(extent, draft.origin.place())
    if not width or not all(len(row.cells) == width and _is_spaced(row) for row in rows):
        margin = min(_indent(row) for row in rows)
        for number, row in enumerate(rows):
            if (column := _first_empty(row, margin)) is not None:
                raise _gap(Square(number, column), row, draft.origin)
            if len(row.cells) != width:
                raise uneven(number, width, draft)
    if draft.stated and Size(width, len(rows)) not in draft.stated[1]:
        line, (stated, *_) = draft.stated
        text = say(
            "This line gives the size as {stated_rows} rows and {stated_columns} columns, and the "
            "grid under it has {rows} and {columns}. Correct one of them.",
            stated_rows=stated.rows,
            stated_columns=stated.columns,
            rows=len(rows),
            columns=width,
        )
        raise draft.origin.error(line, "wrong-size", text)
    return ()


def _is_spaced(row: Row) -> bool:
    return row.is_clean or (not row.is_exact and not "".join(row.gaps).strip(" "))


def _separators(gap: str) -> int:
    return max(map(gap.count, ",;|")) or gap.count("\t")


def _indent(row: Row) -> int:
    """The empty cells before the first, where the row has such separators between its marks."""
    between = row.gaps[1:2] and re.search("[,;|\t]", row.gaps[1])
    if not between:
        return MAX_SIDE
    count = row.gaps[0].count(between[0])
    return max(count - 1, 0) if between[0] == "|" else count


def _first_empty(row: Row, margin: int) -> int | None:
    if "" in row.cells:
        return row.cells.index("")
    if not row.cells or (margin < _indent(row) != MAX_SIDE):
        return 0
    tallies = [_separators(gap) for gap in row.gaps[1:-1]]
    # Rows may be spaced out with two tabs or bars throughout.
    usual = min(tallies) if len(tallies) > 1 and not row.is_exact and "," not in row.gaps[1] else 1
    return next((n for n, tally in enumerate(tallies, 1) if tally > max(usual, 1)), None)


def _gap(square: Square, row: Row, origin: Origin) -> InputError:
    text = say(
        "Square {square} is empty. Give it a mark, or take out the extra separator. "
        "Keep anything that is not the grid off its rows.",
        square=square,
    )
    return origin.error(row.line, "empty-square", text, [square])


def uneven(number: int, width: int, draft: Draft) -> InputError:
    row = draft.rows[number]
    count = len(row.cells)
    if draft.columns:
        cause = plural(
            "Row {row} has {n} square, and the heading names {width} columns.",
            "Row {row} has {n} squares, and the heading names {width} columns.",
            count,
            row=number + 1,
            width=width,
        )
    else:
        other = next(n for n, each in enumerate(draft.rows, 1) if len(each.cells) == width)
        cause = plural(
            "Row {row} has {n} square, and row {other} has {width}.",
            "Row {row} has {n} squares, and row {other} has {width}.",
            count,
            row=number + 1,
            other=other,
            width=width,
        )
    square = Square(number, min(count, width))
    if number == 0:
        advice = say('Correct the row. If it is not a row, take it out or start it with "title:".')
    elif (
        2 * count <= width
        or count >= 2 * width
        or re.search("[A-Z][a-z]{2}|[a-z] [a-z]{2}", row.source.text)
    ):
        advice = say("Correct the row, and take out anything that is not part of the grid.")
    elif count < width:
        advice = say("Add what is missing, at square {square} or before it.", square=square)
    else:
        advice = say("Take out what is extra.")
    return draft.origin.error(row.line, "uneven-row", joined([cause, advice]), [square])
