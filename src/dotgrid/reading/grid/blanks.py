"""The grid of a kind that has squares to fill in, whose marks look like labels and punctuation."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from dotgrid.grid import MAX_SIDE
from dotgrid.puzzles.kind import Marks
from dotgrid.reading.grid.cells import Row
from dotgrid.reading.origin import Line

_SEPARATOR = re.compile("[,;\t]")


def bare_rows(lines: Sequence[Line], marks: Marks) -> list[Row]:
    """The rows, where the lines hold the kind's marks and nothing else."""
    known = {*marks.symbols, *marks.blanks, *marks.holes, ""}
    rows = [Row(line.number, _cells(line), is_exact=True) for line in lines]
    if len(rows) < 2 or not all(known.issuperset(row.cells) for row in rows):
        return []
    if all(line.cells or _SEPARATOR.search(line.text) for line in lines):
        rows = sorted([*rows, *_empty_rows(rows)], key=lambda row: row.line)
    return [row._replace(cells=with_blanks(row.cells, marks)) for row in rows]


def with_blanks(cells: Sequence[str], marks: Marks) -> list[str]:
    return [cell or marks.blanks[0] for cell in cells] if marks.blanks else list(cells)


def _empty_rows(rows: Sequence[Row]) -> Iterator[Row]:
    """A spreadsheet's row of blanks is an empty line."""
    for above, below in pairwise(rows):
        for line in range(above.line + 1, below.line)[:MAX_SIDE]:
            yield Row(line, [""] * len(above.cells))


def _cells(line: Line) -> list[str]:
    if line.cells:
        return list(line.cells)
    if _SEPARATOR.search(line.text):
        return [cell.strip() for cell in _SEPARATOR.split(line.text)]
    return list("".join(line.text.split()))
