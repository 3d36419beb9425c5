"""The lines of a typed grid, into a board and perhaps a title."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from dotgrid.errors import InputError, located
from dotgrid.grid import MAX_SIDE, Size
from dotgrid.puzzles.kind import Kind
from dotgrid.puzzles.puzzle import Board
from dotgrid.reading.decoding import typed
from dotgrid.reading.grid import cells, labels
from dotgrid.reading.grid.cells import PADDING, Row
from dotgrid.reading.grid.labels import Reading
from dotgrid.reading.grid.rectangle import marks_of
from dotgrid.reading.grid.titles import is_words, stands_out
from dotgrid.reading.limits import grid_too_large
from dotgrid.reading.origin import Line, Origin, quoted
from dotgrid.words import counted

_CLEAN_ROWS = re.compile(r"[A-Z@](?:[ \n][A-Z@])*+")
_CLEAN_NUMBERS = re.compile(r"(?:[0-9]{1,4}+|@)(?:[ \n](?:[0-9]{1,4}+|@))*+")
_COLUMN_LETTERS = re.compile(r"(?:. )?A B(?: C|$)")
_BULLETS = ("- ", "* ", "• ")
# Room for a whole grid on one line, with a word for each square.
_LONGEST_LINE = 20 * MAX_SIDE**2


class Found(NamedTuple):
    board: Board
    title: Line | None = None
    notices: Sequence[tuple[int, str]] = ()
    """Kept back until it is settled that this is the way to read the lines."""


def read_grid(body: Sequence[Line], kind: Kind, origin: Origin) -> Found:
    if _is_clean(body):
        reading = Reading([Row(number, text.split()) for number, text in body])
        board, notices = _try(reading, kind, origin)
        return Found(board, notices=notices)
    lines = [Line(number, _bounded(typed(text), number, origin)) for number, text in body]
    lines, underlined = _without_rules(_without_bullets(lines, origin))
    rows = _rows(lines)
    if not rows:
        raise origin.error(0, "The grid is empty. Type its rows, one to a line.")
    first, others = rows[0], [row for row in rows if row.line != rows[0].line]
    try:
        return _board(lines, rows, underlined, kind, origin)
    except InputError:
        if not others or labels.heading_in(first) or not is_words(first, others):
            raise
    title = next(line for line in body if line.number == first.line)
    below = [line for line in lines if line.number > first.line]
    return _board(below, others, underlined, kind, origin)._replace(title=title)


def board_of_cells(rows: Sequence[Sequence[str]], kind: Kind, origin: Origin) -> Board:
    """Each cell is one square."""
    if not any(rows):
        raise origin.error(0, "The grid is empty. Type its rows, one to a line.")
    exact = [Row(0, [typed(cell).strip() for cell in row], is_exact=True) for row in rows]
    board, notices = _try(Reading(exact), kind, origin)
    for line, notice in notices:
        origin.tell(line, notice)
    return board


def _is_clean(body: Sequence[Line]) -> bool:
    """Unbroken rows of spaced marks leave nothing to decide, and a large book is all of them."""
    if not 1 < len(body) == body[-1].number - body[0].number + 1:
        return False
    text, first = "\n".join([line.text for line in body]), body[0].text
    if _CLEAN_ROWS.fullmatch(text):
        return len(first) < 2 * MAX_SIDE and not _COLUMN_LETTERS.match(first)
    edges = (first.split(" "), [line.text.partition(" ")[0] for line in body])
    # Numbers round the edge would count, and these repeat.
    repeat = all(
        2 < len(edge) <= MAX_SIDE and 3 * len(set(edge)) <= 2 * len(edge) for edge in edges
    )
    return repeat and _CLEAN_NUMBERS.fullmatch(text) is not None


def _bounded(text: str, number: int, origin: Origin) -> str:
    if len(text.strip(PADDING)) > _LONGEST_LINE:
        raise grid_too_large(f"a line of {len(text):,} characters", origin.place(number))
    return text


def _without_bullets(lines: list[Line], origin: Origin) -> list[Line]:
    """A list's bullet opens every row and stands nowhere else."""
    bullet = lines[-1].text.lstrip()[:2]
    if bullet not in _BULLETS or not all(line.text.lstrip()[:2] == bullet for line in lines[1:]):
        return lines
    bare = [Line(number, text.lstrip().removeprefix(bullet)) for number, text in lines]
    if any(bullet[0] in line.text for line in bare[1:] or bare):
        return lines
    if not bare[-1].text.lower().startswith("row"):
        origin.notify("The mark that opens each row was read as a bullet, not as a square.")
    return bare


def _without_rules(lines: list[Line]) -> tuple[list[Line], set[int]]:
    """The other lines, and the numbers of those that a table sets off as its heading."""
    rules = [line for line in lines if cells.is_rule(line.text)]
    if not rules:
        return lines, set()
    rules = [line for line in rules if not _may_be_a_row(line, lines)]
    above = {line.number for line, below in pairwise(lines) if below in rules}
    return [line for line in lines if line not in rules], above if len(above) < 3 else set()


def _may_be_a_row(rule: Line, lines: Sequence[Line]) -> bool:
    """A dash can be a label too, in rows that are typed joined."""
    near = [line.text.strip() for line in lines if 0 < abs(line.number - rule.number) < 3]
    marks = rule.text.strip()
    return (
        "|" not in marks
        and "`" not in marks
        and any(
            len(row) == len(marks)
            and not (
                " " in row
                or "|" in row
                or (row[1:].islower() and row.istitle())
                or cells.is_rule(row)
            )
            for row in near
        )
    )


def _rows(lines: Sequence[Line]) -> list[Row]:
    dot_is_label = any(".." in line.text for line in lines[1:])
    parts = (part for line in lines for part in cells.labelled_rows_in(line))
    rows = (cells.row_of(part, dot_is_label=dot_is_label) for part in parts)
    return [row for row in rows if row.cells or row.number is not None]


def _board(
    lines: Sequence[Line], rows: list[Row], underlined: set[int], kind: Kind, origin: Origin
) -> Found:
    if len(rows) == 1:
        line = next(line for line in lines if line.number == rows[0].line)
        rows = _rows(cells.rows_on_one_line(line)) or rows
    readings = _readings(rows, rows[0].line in underlined, origin)
    faults = []
    for reading in readings:
        try:
            board, notices = _try(reading, kind, origin)
        except InputError as fault:
            faults.append(fault)
        else:
            if reading.is_toss_up:
                raise origin.error(rows[0].line, reading.notice)
            doubts = [reading.notice, _doubt(rows, reading.rows, board.size, underlined)]
            notices[:0] = [(rows[0].line, doubt) for doubt in doubts if doubt]
            return Found(board, notices=[*_words_read_as_rows(reading.rows), *notices])
    raise faults[0]


def _words_read_as_rows(rows: Sequence[Row]) -> Iterator[tuple[int, str]]:
    first, last = rows[0], rows[-1]
    if first.line == last.line:
        return
    if len(first.cells) == 1 and (is_words(first, rows[1:]) or stands_out(first, rows[1:])):
        word = quoted(first.cells[0])
        yield first.line, f'{word} was read as a row. If it is the title, put "title:" first.'
    if stands_out(last, rows[:-1]):
        word = quoted(last.cells[0])
        yield last.line, f'{word} was read as a row. If it is a name, put "author:" first.'


def _readings(rows: list[Row], is_underlined: bool, origin: Origin) -> list[Reading]:
    """A first line of two numbers is the size, unless it can be a row or names the columns."""
    sizes = labels.stated_sizes(rows[0]) if len(rows) > 1 else []
    if not sizes:
        return labels.readings(rows, is_underlined, origin)
    sized = labels.readings(rows[1:], False, origin)
    fitting = [each for each in sized if Size(len(each.rows[0].marks), len(each.rows)) in sizes]
    if len(rows[0].cells) == 2 and (len(rows[1].marks) == 2 or labels.heading_in(rows[0])):
        doubt = "This line was read as a row. If it gives the size, take it out." * bool(fitting)
        as_rows = labels.readings(rows, is_underlined, origin)
        return [each._replace(notice=each.notice or doubt) for each in as_rows] + fitting
    if not fitting:
        found = Size.of(marks_of(sized[0], origin))
        raise origin.error(
            rows[0].line,
            f"This line gives the size as {sizes[0].rows} rows and {sizes[0].columns} columns, "
            f"and the grid under it has {found.rows} and {found.columns}. Correct one of them.",
        )
    return fitting


def _try(reading: Reading, kind: Kind, origin: Origin) -> tuple[Board, list[tuple[int, str]]]:
    notices: list[tuple[int, str]] = []
    marks = marks_of(reading, origin)
    try:
        with located(origin.place()):
            board = kind.board(marks, lambda notice: notices.append((origin.start, notice)))
    except InputError as error:
        if not error.report.squares:
            raise
        raise origin.error(reading.rows[error.report.squares[0].row].line, error.message) from error
    return board, notices


def _doubt(all_rows: Sequence[Row], rows: Sequence[Row], size: Size, underlined: set[int]) -> str:
    """The shape that was read, where the lines leave room for another."""
    shape = f"{counted(size.rows, 'row')} of {size.columns}"
    if all_rows[0].line == all_rows[-1].line and rows[0].number is None:
        return f"This one line was read as {shape}. If that is wrong, type one row to a line."
    steps = [below.line - row.line for row, below in pairwise(rows) if row.line not in underlined]
    if len(set(steps)) > 1 and rows[0].number is None and min(steps):
        return (
            f"The rows have a gap between them, and were read as one grid with {shape}. "
            "If there are two puzzles here, give each its own file."
        )
    return ""
