"""The rule that finds a grid with blanks in a table, whose empty edges may not show."""

from collections.abc import Iterator, Sequence
from itertools import product

from dotgrid.grid import Square
from dotgrid.reading.grid.counting import counts
from dotgrid.reading.grid.draft import Draft, Guess, Way
from dotgrid.reading.grid.rectangle import no_grid, uneven
from dotgrid.reading.grid.rows import Row, marks_in, usual_width
from dotgrid.words import say


def placed(draft: Draft) -> Sequence[Way]:
    """Labels come off, and a table's empty rows and columns make up the grid's size."""
    ways = [way for bare in _without_labels(draft) for way in _windows(bare)]
    if ways:
        return ways
    width = usual_width(draft.rows)
    for number, row in enumerate(draft.rows):
        if len(row.cells) != width:
            raise uneven(number, width, draft._replace(columns=0))
    return [Way(draft.relabelled(lambda mark: mark or draft.kind.marks.blanks[0]))]


def _without_labels(draft: Draft) -> Iterator[Draft]:
    """First as it stands where it is of a size already, since a row of clues may count too."""
    rows, sides = list(draft.rows), draft.sides
    is_square = all(len(row.cells) == len(rows) for row in rows)
    if is_square and len(rows) in sides and not draft.columns:
        yield draft
        return
    filled = [n for n, row in enumerate(rows) if any(row.cells)]
    if not filled:
        raise no_grid(draft.origin)
    names = [cell for cell in rows[filled[0]].cells if cell]
    bodies = [draft]
    if counts(names) and len(names) in sides and len(rows) - filled[0] > len(names):
        bodies.insert(0, draft._replace(rows=rows[filled[0] + 1 :], columns=len(names)))
    for body in bodies:
        named = [row for row in body.rows if any(row.cells)]
        if not named:
            raise no_grid(draft.origin)
        column = min(next(n for n, cell in enumerate(row.cells) if cell) for row in named)
        edge = [row.cells[column] if column < len(row.cells) else "" for row in named]
        is_wider = any(len(row.cells) - column > len(named) for row in named)
        if counts(edge) and len(edge) in sides and (is_wider or body.columns):
            bare = [row.part(column + 1) for row in named]
            if all(row.cells[len(edge) :] == [edge[n]] for n, row in enumerate(bare)):
                bare = [row.part(0, len(edge)) for row in bare]
            yield body._replace(rows=bare, is_numbered=True)
            return
    yield bodies[0]


def _windows(draft: Draft) -> list[Way]:
    """Each place where a grid of the least size that fits could lie in the table."""
    rows, blank = draft.rows, draft.kind.marks.blanks[0]
    filled = [
        Square(n, column)
        for n, row in enumerate(rows)
        for column, cell in enumerate(row.cells)
        if cell
    ]
    if not filled:
        return []
    top, bottom = filled[0].row, filled[-1].row
    left, right = min(it.column for it in filled), max(it.column for it in filled)
    marks = marks_in(rows)
    highest = max(map(int, marks.intersection("123456789")), default=0)
    extent = max(bottom - top + 1, right - left + 1)
    height, width = len(rows), max(len(row.cells) for row in rows)
    has_empties = draft.origin.is_workbook or "" in marks
    is_typed = not has_empties or not marks.isdisjoint(draft.kind.marks.blanks)
    is_outgrown = draft.origin.is_workbook and highest > height
    if height == width and height in draft.sides and not is_outgrown:
        side = height
    else:
        least = extent if is_typed else max(extent, draft.columns, highest)
        side = next((side for side in draft.sides if side >= least), 0)
    has_short_row = any(len(row.cells) < side for row in rows if any(row.cells))
    if not side or (is_typed and (has_short_row or (len(filled) != side**2 and height != side))):
        return []
    tops, lefts = _starts(top, bottom, height, side), _starts(left, right, width, side)
    is_cut = not draft.origin.is_workbook and (height < side or has_short_row)
    is_sure = len(tops) == len(lefts) == 1 and not is_cut
    ways = []
    for start, margin in product(tops, lefts):
        grid = _window(rows, Square(start, margin), side, blank)
        first = Square(filled[0].row - start, filled[0].column - margin)
        text = say(
            "The grid's edge is not clear, and its first clue was put at square {square}. "
            "If that is wrong, type a dot in each blank of the first and last rows.",
            square=first,
        )
        guess = Guess("edge-unclear", text, rows[top].line, [first])
        ways.append(Way(draft.with_rows(grid), None if is_sure else guess))
    return ways


def _window(rows: Sequence[Row], corner: Square, side: int, blank: str) -> list[Row]:
    """Empty cells are blanks, and so is whatever lies past the table's end."""
    grid = []
    for n in range(corner.row, corner.row + side):
        row = rows[n] if n < len(rows) else Row.of(rows[-1].source, [])
        cells = [cell or blank for cell in row.cells[corner.column : corner.column + side]]
        grid.append(Row.of(row.source, cells + [blank] * (side - len(cells))))
    return grid


def _starts(first: int, last: int, length: int, side: int) -> range:
    """A table just as long as the grid is the grid. Any other may have lost its empty end."""
    if length == side:
        return range(1)
    return range(max(0, last + 1 - side), first + 1)
