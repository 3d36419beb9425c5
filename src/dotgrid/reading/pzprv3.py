"""The file that puzz.link saves a puzzle to."""

import re
from collections.abc import Sequence
from itertools import islice

from dotgrid.errors import InputError, located
from dotgrid.grid import MAX_SIDE
from dotgrid.puzzles import kind_named
from dotgrid.puzzles.puzzle import Board, Puzzle
from dotgrid.reading.limits import grid_too_large
from dotgrid.reading.origin import Line, Origin, quoted

SIGNATURE = re.compile(r"\s*+pzprv3", re.IGNORECASE)
_USE_THE_LINK = "Open the puzzle on puzz.link and give dotgrid its link instead."
_HEAD_LINES = 5


def parse_pzprv3(text: str, origin: Origin) -> Puzzle:
    """Its lines are the version, the kind, rows, columns, regions, the labels and the marks."""
    lines = _lines(text, origin)
    if lines[0].text.lower() != "pzprv3":
        raise origin.error(
            lines[0].number, f"dotgrid reads pzprv3, not {quoted(lines[0].text)}. {_USE_THE_LINK}"
        )
    if len(lines) > 1 and lines[1].text.lower() != "lits":
        raise origin.error(
            lines[1].number, f"This is a {quoted(lines[1].text)} puzzle, and dotgrid reads lits."
        )
    rows, columns, regions = (_number(lines, position, origin) for position in (2, 3, 4))
    if max(rows, columns) > MAX_SIDE:
        raise grid_too_large(f"{columns} columns and {rows} rows", origin.place(lines[2].number))
    labels = _table(lines, _HEAD_LINES, rows, columns, r"[0-9]+|[@#]", origin)
    kind = kind_named("lits")
    try:
        with located(origin.place()):
            # The labels are the program's, not a helper's, so their new letters are no news.
            board = kind.board(labels, lambda notice: None)
    except InputError as error:
        if not error.report.squares:
            raise
        raise origin.error(
            lines[_HEAD_LINES + error.report.squares[0].row].number, error.message
        ) from error
    if (found := len({label for row in labels for label in row if label.isdigit()})) != regions:
        raise origin.error(
            lines[4].number,
            f"This line says {regions} regions, and the grid has {found}. {_USE_THE_LINK}",
        )
    answer = _answer(lines, board, origin) if len(lines) > _HEAD_LINES + rows else None
    return Puzzle(kind, board, answer=answer, place=origin.place())


def _lines(text: str, origin: Origin) -> list[Line]:
    """No more than a puzzle can have. In an address, slashes stand for the line ends."""
    parts = re.split("\n" if "\n" in text.strip() else "[/\n]", text)
    filled = (
        Line(n, part.strip()) for n, part in enumerate(parts, origin.start + 1) if part.strip()
    )
    return list(islice(filled, 3 * MAX_SIDE))


def _number(lines: Sequence[Line], position: int, origin: Origin) -> int:
    line = lines[min(position, len(lines) - 1)]
    if position >= len(lines) or not re.fullmatch("[1-9][0-9]{0,8}", line.text):
        raise origin.error(
            line.number,
            "A pzprv3 file gives its rows, columns and regions here, each as a number on its own "
            f"line. {_USE_THE_LINK}",
        )
    return int(line.text)


def _table(
    lines: Sequence[Line], start: int, rows: int, columns: int, mark: str, origin: Origin
) -> list[list[str]]:
    table = []
    for line in lines[start : start + rows]:
        table.append(line.text.split())
        if len(table[-1]) != columns or not all(re.fullmatch(mark, cell) for cell in table[-1]):
            raise origin.error(
                line.number, f"This is not a row of {columns} squares. {_USE_THE_LINK}"
            )
    if len(table) < rows:
        raise origin.error(lines[-1].number, f"The file is cut short here. {_USE_THE_LINK}")
    return table


def _answer(lines: Sequence[Line], board: Board, origin: Origin) -> object:
    """The shading, unless it is only somebody's game part way through."""
    columns, rows = board.size
    start = _HEAD_LINES + rows
    marks = _table(lines, start, rows, columns, "[#+.]", origin)
    if rest := lines[start + rows :]:
        if not rest[0].text.startswith(("info:", "history:")):
            raise origin.error(rest[0].number, f"The puzzle ends above this line. {_USE_THE_LINK}")
        origin.tell(rest[0].number, "The notes and history from here on were left out.")
    if not any("#" in row for row in marks):
        return None
    kind = kind_named("lits")
    shading = kind.parse_answer(board, "\n".join(map(" ".join, marks)))
    if kind.check(board, shading).status != "unfinished":
        return shading
    origin.tell(lines[start].number, "The shading is unfinished, so it was left out.")
    return None
