"""What keeps a drawing from being a puzzle."""

from collections.abc import Iterator, Mapping, Sequence

from dotgrid.errors import InputError, Report, unheard
from dotgrid.grid import MAX_SIDE, Size
from dotgrid.puzzles import kind_named
from dotgrid.puzzles.kind import Kind
from dotgrid.reading import from_rows
from dotgrid.words import in_runs, say


def faults(
    rows: Sequence[Sequence[str]], *, kind: str, fields: Mapping[str, str] | None = None
) -> list[Report]:
    """Every fault of a draft, each with its squares. None where `parse` takes the same rows.

    A square not yet drawn is an empty string. The fields are judged once the squares are right.
    """
    rules = kind_named(kind)
    try:
        from_rows(rows, kind, fields or {}, unheard)
    except InputError as first:
        return list(_of_squares(rows, rules)) or [first.report]
    return []


def _of_squares(rows: Sequence[Sequence[str]], kind: Kind) -> Iterator[Report]:
    size = Size(max(map(len, rows), default=0), len(rows))
    if not 1 <= min(size) <= max(size) <= MAX_SIDE:
        return
    nothing = kind.marks.blanks[0] if kind.marks.blanks else ""
    labels = [
        [*(cell.strip() or nothing for cell in row), *[""] * (size.columns - len(row))]
        for row in rows
    ]
    empty = [square for square in size.squares() if not labels[square.row][square.column]]
    if empty:
        text = say("Nothing is drawn yet in these squares: {squares}.", squares=in_runs(empty))
        yield Report("empty-squares", text, level="error", squares=empty)
    for fault in kind.faults(labels):
        if set(fault.report.squares).isdisjoint(empty):
            yield fault.report
