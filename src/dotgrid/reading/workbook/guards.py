"""What keeps a workbook from being opened: damage, and more than the memory should hold."""

import re
import zipfile
import zlib
from collections.abc import Sequence
from io import BytesIO

from dotgrid.errors import InputError
from dotgrid.grid import column_index
from dotgrid.reading.limits import MAX_UNPACKED_BYTES, grid_too_large
from dotgrid.words import joined, say

_SAVE_AGAIN = say("Save the grid as an .xlsx or .csv file, or paste it into a plain text file.")
_FILLED_CELL = re.compile(
    rb"""<(?:\w+:)?c\s[^<>]{0,200}?\br=["']([A-Za-z]+)([0-9]+)["'][^<>]*+(?<!/)>(?!</)"""
)
_SHARED_TEXT = re.compile(rb' t="s"[^<>]{0,200}><(?:\w+:)?v>([0-9]{1,9})')
# calamine holds every cell between the first and the last, filled or not.
_MOST_CELLS = 2_000_000


def unreadable(place: str) -> InputError:
    text = say("This is not a workbook, or it is damaged or has a password.")
    return InputError(joined([text, _SAVE_AGAIN]), place, code="bad-workbook")


def _too_much(place: str) -> InputError:
    text = say(
        "This unpacks to more than the limit of {n} MB. Copy the grid into a new workbook.",
        n=MAX_UNPACKED_BYTES // 10**6,
    )
    return InputError(text, place, code="file-too-large")


def inspect(data: bytes, place: str) -> None:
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
        raise unreadable(place) from error
    for markup in parts:
        _refuse_far_cells(markup, place)
        _refuse_repeated_cells(markup, place)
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
