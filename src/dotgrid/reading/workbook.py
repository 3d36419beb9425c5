"""A spreadsheet's grid, as rows of cells."""

import re
import zipfile
import zlib
from collections.abc import Sequence
from io import BytesIO

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from dotgrid.errors import InputError
from dotgrid.grid import MAX_SIDE, Square, column_index
from dotgrid.reading.decoding import Decoded
from dotgrid.reading.limits import MAX_UNPACKED_BYTES, grid_too_large
from dotgrid.reading.origin import Line, Origin, quoted
from dotgrid.words import joined, say

_SAVE_AGAIN = say("Save the grid as an .xlsx or .csv file, or paste it into a plain text file.")
_FILLED_CELL = re.compile(
    rb"""<(?:\w+:)?c\s[^<>]{0,200}?\br=["']([A-Za-z]+)([0-9]+)["'][^<>]*+(?<!/)>(?!</)"""
)
_LOST_VALUE = re.compile(
    rb'<c r="([A-Z]+[0-9]+)"(?:[^<>]*? t="e"|(?![^<>]*? t="str")[^<>]*+>'
    rb"<f\b[^<>]*+>[^<>]*+(?:</f>)?(?:<v ?/>|<v></v>)?</c>)"
)
_SHARED_TEXT = re.compile(rb' t="s"[^<>]{0,200}><(?:\w+:)?v>([0-9]{1,9})')
# calamine holds every cell between the first and the last, filled or not.
_MOST_CELLS = 2_000_000


def sheet_rows(data: bytes, origin: Origin) -> list[Line]:
    """The rows of the sheet that holds the grid, each with its own number."""
    place = origin.name
    if data.startswith(b"PK"):
        _inspect(data, place)
    try:
        workbook = CalamineWorkbook.from_filelike(BytesIO(data))
        sheets = [
            workbook.get_sheet_by_name(sheet.name)
            for sheet in workbook.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
        ]
        tables = {sheet.name: _cells(sheet) for sheet in sheets if sheet.start}
    except (KeyboardInterrupt, MemoryError):
        raise
    except BaseException as error:  # A panic in calamine is not an Exception.
        raise _unreadable(place) from error
    if not tables:
        return []
    name = _chosen(tables, origin)
    sheet = next(sheet for sheet in sheets if sheet.name == name)
    _refuse_merged_squares(sheet, tables[name], origin)
    rows = enumerate(tables[name], start=(sheet.start or (0, 0))[0] + 1)
    return [Line(number, "\t".join(row).rstrip("\t"), tuple(row)) for number, row in rows]


def _unreadable(place: str) -> InputError:
    text = say("This is not a workbook, or it is damaged or has a password.")
    return InputError(joined([text, _SAVE_AGAIN]), place, code="bad-workbook")


def _too_much(place: str) -> InputError:
    text = say(
        "This unpacks to more than the limit of {n} MB. Copy the grid into a new workbook.",
        n=MAX_UNPACKED_BYTES // 10**6,
    )
    return InputError(text, place, code="file-too-large")


def _inspect(data: bytes, place: str) -> None:
    """Refuse what would fill the memory, before calamine unpacks it."""
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise _too_much(place)
            if "xl/workbook.bin" in archive.namelist():
                text = joined([say("dotgrid does not read binary workbooks."), _SAVE_AGAIN])
                raise InputError(text, place, code="binary-workbook")
            parts = []
            for member in archive.infolist():
                # Reading also proves the stated size: a member that is longer fails its checksum.
                with archive.open(member) as content:
                    markup = content.read(member.file_size + 1)
                if member.filename.endswith(".xml"):
                    parts.append(markup)
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
        raise _unreadable(place) from error
    for markup in parts:
        _refuse_far_cells(markup, place)
        _refuse_repeated_cells(markup, place)
        _refuse_lost_values(markup, place)
    _refuse_repeated_text(parts, place)


def _refuse_repeated_text(parts: Sequence[bytes], place: str) -> None:
    """A workbook stores a text once, and calamine copies it into every cell that shows it."""
    lengths = [len(text) for part in parts for text in re.split(rb"<(?:\w+:)?si>", part)[1:]]
    uses = (use for part in parts for use in _SHARED_TEXT.finditer(part))
    if sum(lengths[int(use[1])] for use in uses if int(use[1]) < len(lengths)) > MAX_UNPACKED_BYTES:
        raise _too_much(place)


def _refuse_far_cells(content: bytes, place: str) -> None:
    rows: set[int] = set()
    columns: set[int] = set()
    for count, cell in enumerate(_FILLED_CELL.finditer(content)):
        columns.add(column_index(cell[1][:9].decode()))
        rows.add(int(cell[2][:12]))
        if count > _MOST_CELLS // 10:
            raise grid_too_large(say("more than {n} cells", n=f"{count - 1:,}"), place)
    height, width = (max(each) - min(each) + 1 if each else 0 for each in (rows, columns))
    if height * width > _MOST_CELLS:
        extent = say(
            "cells spread over {columns} columns and {rows} rows",
            columns=f"{width:,}",
            rows=f"{height:,}",
        )
        raise grid_too_large(extent, place)


def _refuse_repeated_cells(content: bytes, place: str) -> None:
    """OpenDocument can fill a whole sheet with one short line."""
    total = length = 0
    for row in re.split(rb"<table:table-row\b", content)[1:] if b"-repeated" in content else ():
        filled = re.findall(rb"<table:table-cell[^<>]*?value-type[^<>]*+", row)
        repeats = _repeats(row.partition(b">")[0])
        total += repeats * sum(map(_repeats, filled))
        length += repeats * max(map(_repeats, filled), default=0) * len(row)
        if total > _MOST_CELLS // 10:
            raise grid_too_large(say("{n} cells or more", n=f"{total:,}"), place)
    if length > MAX_UNPACKED_BYTES:
        raise _too_much(place)


def _repeats(tag: bytes) -> int:
    repeated = re.search(rb"""-repeated=["']([0-9]{1,12})""", tag)
    return int(repeated[1]) if repeated else 1


def _refuse_lost_values(content: bytes, place: str) -> None:
    """calamine gives these cells as empty, so a last column of them would vanish."""
    if lost := _LOST_VALUE.search(content):
        text = say(
            "The spreadsheet's cell {cell} has a formula with no result. Open the workbook, "
            "correct any error there, and save it again.",
            cell=lost[1].decode(),
        )
        raise InputError(text, place, code="formula-without-result")


def _cells(sheet: CalamineSheet) -> list[list[str]]:
    return [list(map(_shown, row)) for row in sheet.to_python()]


def _shown(value: object) -> str:
    whole = int(value) if isinstance(value, float) and value.is_integer() else value
    return " ".join(Decoded(str(whole)).text.split())


def _chosen(tables: dict[str, list[list[str]]], origin: Origin) -> str:
    grids = [name for name, table in tables.items() if _has_grid(table)] or list(tables)[:1]
    if len(grids) > 1:
        text = say(
            "More than one sheet has a grid: {sheets}. "
            "Hide the others, or copy the one you want into a workbook of its own.",
            sheets=map(quoted, grids),
        )
        raise origin.error(0, "several-sheets", text)
    if others := [quoted(name) for name in tables if name != grids[0]]:
        text = say(
            "Read the sheet {sheet}, and not {others}.", sheet=quoted(grids[0]), others=others
        )
        origin.tell(0, "sheet-chosen", text)
    return grids[0]


def _has_grid(table: Sequence[Sequence[str]]) -> bool:
    """Two rows of marks that are short or that repeat, which notes seldom have."""
    rows = 0
    for row in table[: 10 * MAX_SIDE]:
        marks = [mark for cell in row for mark in cell.split()]
        marks = list(marks[0]) if len(marks) == 1 and not marks[0].istitle() else marks
        is_short = all(len(mark) < 3 for mark in marks)
        rows += len(marks) > 1 and (is_short or 2 * len(set(marks)) <= len(marks))
    return rows > 1


def _refuse_merged_squares(sheet: CalamineSheet, table: list[list[str]], origin: Origin) -> None:
    """Only its first square holds the mark, so a merged last column would vanish."""
    top, left = sheet.start or (0, 0)
    for (row, column), _ in sorted(sheet.merged_cell_ranges or ()):
        cells = table[row - top] if 0 <= row - top < len(table) else []
        value = cells[column - left] if 0 <= column - left < len(cells) else ""
        is_among_marks = sum(map(bool, cells)) > 1 and not any(":" in cell for cell in cells)
        if value and (len(value) < 3 or is_among_marks):
            text = say(
                "The spreadsheet's cell {cell} is merged with others. "
                "Unmerge them, and give each square its own mark.",
                cell=Square(row, column),
            )
            raise origin.error(row + 1, "merged-cell", text)
