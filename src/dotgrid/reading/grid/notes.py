"""Notes that would pass for squares: a table's cells beside its grid, and a date."""

import re
from collections.abc import Sequence

from dotgrid.reading.origin import Line

_SEPARATOR = re.compile(r"\t|[,;](?! )")
_DATE = re.compile(r"\s*[0-9]{1,2}([/-])[0-9]{1,2}\1(?:19|20)[0-9]{2}[\s,;]*")
_WORD = re.compile(r"[^\W\d_]{2}")
_PHRASE = re.compile(r"^(?!holes?\b)(?=.*[a-z]{2})(?:.* .|.{5})")
_LONGEST_MARK = 2


def notes_apart(body: Sequence[Line], *, has_blanks: bool) -> tuple[Sequence[Line], list[Line]]:
    """The lines without their notes, and the notes."""
    if len(body) < 3:
        return body, []
    notes = [line for line in (body[0], body[-1]) if _DATE.fullmatch(line.text)]
    body = [line for line in body if line not in notes]
    middle = body[len(body) // 2]
    found = _SEPARATOR.search("\t" if middle.cells else middle.text)
    if not found or not any(_WORD.search(line.text) for line in body):
        return body, notes
    table = {line: cells for line in body if any(map(_is_mark, cells := _cells(line, found[0])))}
    start, stop = _span(list(table.values()), has_blanks)
    kept, beside = [], []
    for line in body:
        cells = table.get(line, [])
        if any(inside := cells[start:stop]) and len(inside) < len(cells):
            if note := " ".join(filter(None, cells[:start] + cells[stop:])):
                touches = any(cells[start - 1 : start] + cells[stop : stop + 1])
                if not re.search(_PHRASE if touches else _WORD, note):
                    return body, notes  # It may be squares that have slipped out of line.
                beside.append(Line(line.number, note))
            line = Line(line.number, found[0].join(inside), tuple(inside) if line.cells else ())
        kept.append(line)
    return kept, sorted(notes + beside)


def _cells(line: Line, separator: str) -> list[str]:
    quoted_or_bare = rf'(?:^|{separator})("(?:[^"]|"")*+"|[^{separator}]*+)'
    return [cell.strip(' "') for cell in line.cells or re.findall(quoted_or_bare, f" {line.text}")]


def _is_mark(cell: str) -> bool:
    return 0 < len(cell) <= _LONGEST_MARK


def _span(rows: Sequence[Sequence[str]], has_blanks: bool) -> tuple[int, int]:
    """The grid's columns. Words in every row may be labels or squares, unless a gap parts them."""
    width = max(map(len, rows), default=0)
    columns = [[row[n] for row in rows if n < len(row) and row[n]] for n in range(width)]
    marked = [n for n, column in enumerate(columns) if any(len(it) == 1 for it in column)]
    if len(marked) < 3:
        return 0, width
    worded = [
        n
        for n, column in enumerate(columns)
        if n not in marked and any(map(_WORD.search, column))
        if 2 * len(column) <= len(rows) or not all(columns[marked[0] : n])
    ]
    start = max((n + 1 for n in worded if n < marked[0]), default=0)
    stop = min((n for n in worded if n > marked[0]), default=width)
    if stop < width:
        # An empty column parts the notes from the grid, unless it may be the grid's own blanks.
        first = marked[0] + len(rows) if has_blanks else marked[0]
        stop = next((n for n in range(first, stop) if not columns[n]), stop)
    inside = [n for n in marked if n < stop]
    if has_blanks and inside[-1] - inside[0] + 1 < len(rows):
        return 0, width  # With an edge of blanks, the cut would decide where the grid lies.
    # A legend has one column of marks. More may be the rest of the grid, or another.
    beyond = len(marked) - len(inside)
    is_legend = not beyond or (beyond == 1 and not columns[stop])
    return start, stop if is_legend else width
