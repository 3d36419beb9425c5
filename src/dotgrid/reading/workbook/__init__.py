"""A spreadsheet's grid, as rows of cells. What the sheet shows and its values hide is named."""

from collections.abc import Sequence
from io import BytesIO

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from dotgrid.grid import MAX_SIDE, Square, column_name
from dotgrid.reading.decoding import Decoded
from dotgrid.reading.origin import Line, Origin, quoted
from dotgrid.reading.workbook.guards import inspect, unreadable
from dotgrid.reading.workbook.looks import Look, look_of
from dotgrid.words import say

Values = dict[Square, str]
"""The cells that hold anything, by their places on the sheet."""

# Empty rows and columns this near to the values may be blank squares.
_MARGIN = 9


def sheet_rows(data: bytes, origin: Origin) -> list[Line]:
    """The rows of the sheet that holds the grid, each with its own number."""
    if data.startswith(b"PK"):
        inspect(data, origin.name)
    try:
        workbook = CalamineWorkbook.from_filelike(BytesIO(data))
        tables = {
            sheet.name: _values(workbook.get_sheet_by_name(sheet.name))
            for sheet in workbook.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
        }
    except (KeyboardInterrupt, MemoryError):
        raise
    except BaseException as error:  # A panic in calamine is not an Exception.
        raise unreadable(origin.name) from error
    if not tables:
        return []
    name = _chosen(tables, origin)
    look = look_of(data, name, origin.name)
    _refuse_lost_values(look, origin)
    _refuse_colours_alone(tables[name], look, origin)
    _question_merged_cells(tables[name], look, origin)
    return _lines(tables[name], look, origin)


def _values(sheet: CalamineSheet) -> Values:
    top, left = sheet.start or (0, 0)
    return {
        Square(row, column): text
        for row, cells in enumerate(sheet.to_python(), start=top)
        for column, value in enumerate(cells, start=left)
        if value != "" and (text := _shown(value))
    }


def _shown(value: object) -> str:
    whole = int(value) if isinstance(value, float) and value.is_integer() else value
    return Decoded(str(whole)).text.strip()


def _chosen(tables: dict[str, Values], origin: Origin) -> str:
    filled = [name for name, values in tables.items() if values]
    grids = [name for name in filled if _has_grid(tables[name])] or (filled or list(tables))[:1]
    if len(grids) > 1:
        text = say(
            "More than one sheet has a grid: {sheets}. "
            "Hide the others, or copy the one you want into a workbook of its own.",
            sheets=map(quoted, grids),
        )
        raise origin.error(0, "several-sheets", text)
    if others := [quoted(name) for name in filled if name != grids[0]]:
        text = say(
            "Read the sheet {sheet}, and not {others}.", sheet=quoted(grids[0]), others=others
        )
        origin.tell(0, "sheet-chosen", text)
    return grids[0]


def _by_row(values: Values) -> dict[int, list[str]]:
    rows: dict[int, list[str]] = {}
    for square, text in values.items():
        rows.setdefault(square.row, []).append(text)
    return rows


def _has_grid(values: Values) -> bool:
    """Two rows of marks that are short or that repeat, which notes seldom have."""
    rows = 0
    for row in list(_by_row(values).values())[: 10 * MAX_SIDE]:
        marks = [mark for cell in row for mark in cell.split()]
        marks = list(marks[0]) if len(marks) == 1 and not marks[0].istitle() else marks
        is_short = all(len(mark) < 3 for mark in marks)
        rows += len(marks) > 1 and (is_short or 2 * len(set(marks)) <= len(marks))
    return rows > 1


def _refuse_lost_values(look: Look, origin: Origin) -> None:
    """calamine gives these cells as empty, so a last column of them would vanish."""
    for cell in sorted(look.errors):
        if cell.row not in look.hidden_rows and cell.column not in look.hidden_columns:
            text = say(
                "The spreadsheet's cell {cell} has an error, or a formula with no result. "
                "Open the workbook, correct any error there, and save it again.",
                cell=cell,
            )
            raise origin.error(cell.row + 1, "formula-without-result", text)


def _refuse_colours_alone(values: Values, look: Look, origin: Origin) -> None:
    """The colours are the puzzle where most coloured cells say nothing of their own."""
    rows, columns = ({cell[axis] for cell in look.colours} for axis in (0, 1))
    if min(len(rows), len(columns)) < 2:
        return
    among = [text for cell, text in values.items() if cell.row in rows and cell.column in columns]
    short_rows = sum(len(row) > 1 and max(map(len, row)) < 3 for row in _by_row(values).values())
    is_sparse = 3 * len(among) <= len(look.colours) and short_rows < 2
    if len(set(look.colours.values())) == 1:
        is_of_colours = is_sparse and not _has_grid(values)
    else:
        is_of_colours = is_sparse or (len(set(among)) == 1 and len(set(values.values())) < 3)
    if is_of_colours:
        text = say(
            "The grid seems to be made of colours, from cell {cell}, and only what is typed is "
            "read. Type a letter in each square, the same one for each colour.",
            cell=min(look.colours),
        )
        raise origin.error(min(rows) + 1, "colours-only", text)


def _question_merged_cells(values: Values, look: Look, origin: Origin) -> None:
    """Only its first square holds the mark, so a merged last row or column would vanish."""
    rows = _by_row(values)
    marks = {text for row in rows.values() if len(row) > 1 for text in row}
    for cell in sorted(look.merged & values.keys()):
        value, row = values[cell], rows[cell.row]
        is_among_marks = len(row) > 1 and not any(":" in text for text in row)
        if len(value) < 3 or is_among_marks or (len(row) == 1 and value in marks):
            text = say(
                "The spreadsheet's cell {cell} is merged with others. "
                "Unmerge them, and give each square its own mark.",
                cell=cell,
            )
            raise origin.error(cell.row + 1, "merged-cell", text)
        beside = [text for n in (-1, 1) for text in rows.get(cell.row + n, ())]
        if len(row) == 1 and len(beside) > 1 and any(_is_alike(value, text) for text in beside):
            text = say(
                "The merged cell {cell} was not read as squares. "
                "If it is part of the grid, unmerge it and give each square its own mark.",
                cell=cell,
            )
            origin.doubt(cell.row + 1, "merged-cell", text)


def _is_alike(value: str, mark: str) -> bool:
    return len(mark) > 2 and not mark.isdigit() and len(value.split()) == len(mark.split())


def _lines(values: Values, look: Look, origin: Origin) -> list[Line]:
    if not values:
        return []
    rows = _shown_range(
        [cell.row for cell in values], [cell.row for cell in look.framed], look.hidden_rows
    )
    columns = _shown_range(
        [cell.column for cell in values], [cell.column for cell in look.framed], look.hidden_columns
    )
    _question_hidden(values, rows, columns, origin)
    is_text = all(len(row) == 1 for row in _by_row(values).values())
    lines = []
    for row in rows:
        cells = [values.get(Square(row, column), "") for column in columns]
        cells = cells if is_text else [" ".join(cell.split()) for cell in cells]
        lines.append(Line(row + 1, "\t".join(cells).strip("\t"), tuple(cells)))
    return lines


def _shown_range(filled: Sequence[int], framed: Sequence[int], hidden: set[int]) -> list[int]:
    """As far as the borders that are drawn round the values, or else from the sheet's edge."""
    first, last = min(filled), max(filled)
    if framed and min(framed) >= first - _MARGIN and last <= max(framed) <= last + _MARGIN:
        first, last = min(first, *framed), max(framed)
    else:
        first = max(0, first - _MARGIN)
    return [number for number in range(first, last + 1) if number not in hidden]


def _question_hidden(values: Values, rows: list[int], columns: list[int], origin: Origin) -> None:
    if hidden := sorted({cell.row for cell in values}.difference(rows)):
        text = say(
            "Hidden rows were left out: {rows}. If they are part of the grid, unhide them.",
            rows=[row + 1 for row in hidden[:MAX_SIDE]],
        )
        origin.doubt(hidden[0] + 1, "hidden-cells", text)
    if hidden := sorted({cell.column for cell in values}.difference(columns)):
        text = say(
            "Hidden columns were left out: {columns}. If they are part of the grid, unhide them.",
            columns=map(column_name, hidden[:MAX_SIDE]),
        )
        origin.doubt(0, "hidden-cells", text)
