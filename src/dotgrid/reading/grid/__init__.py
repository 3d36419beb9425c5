"""The lines of a typed grid, into a board and perhaps a title."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from dotgrid.errors import InputError, Report, doubt
from dotgrid.grid import MAX_SIDE, Size
from dotgrid.puzzles.kind import Kind
from dotgrid.puzzles.puzzle import Board
from dotgrid.reading.decoding import typed
from dotgrid.reading.grid import blanks, cells, labels
from dotgrid.reading.grid.cells import PADDING, Row
from dotgrid.reading.grid.labels import Guess, Reading
from dotgrid.reading.grid.rectangle import marks_of
from dotgrid.reading.grid.titles import is_words, stands_out
from dotgrid.reading.limits import grid_too_large
from dotgrid.reading.origin import Line, Origin, quoted
from dotgrid.words import plural, say

_WORD = re.compile(r"[^\W\d_]{3}")
_BULLETS = ("- ", "* ", "• ")
# Room for a whole grid on one line, with a word for each square.
_LONGEST_LINE = 20 * MAX_SIDE**2


class Found(NamedTuple):
    board: Board
    title: Line | None = None
    notices: Sequence[Report] = ()
    """Kept back until it is settled that this is the way to read the lines."""


def read_grid(body: Sequence[Line], kind: Kind, origin: Origin) -> Found:
    lines = [_typed(line, origin) for line in body]
    if kind.marks.blanks:
        title = body[0] if _WORD.search(lines[0].text) else None
        if bare := blanks.bare_rows(lines[1:] if title else lines, kind.marks):
            return _try(Reading(bare), kind, origin)._replace(title=title)
    lines, underlined = _without_rules(_without_bullets(lines, origin))
    rows = _rows(lines)
    if not rows:
        raise _empty(origin)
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
        raise _empty(origin)
    marks = (blanks.with_blanks([typed(cell).strip() for cell in row], kind.marks) for row in rows)
    found = _try(Reading([Row(0, row, is_exact=True) for row in marks]), kind, origin)
    for notice in found.notices:
        origin.notify(notice)
    return found.board


def _empty(origin: Origin) -> InputError:
    return origin.error(0, "empty-grid", say("The grid is empty. Type its rows, one to a line."))


def _typed(line: Line, origin: Origin) -> Line:
    text = typed(line.text)
    if len(text.strip(PADDING)) > _LONGEST_LINE:
        extent = say("a line of {n} characters", n=f"{len(text):,}")
        raise grid_too_large(extent, origin.place(line.number))
    return Line(line.number, text, line.cells)


def _without_bullets(lines: list[Line], origin: Origin) -> list[Line]:
    """A list's bullet opens every row and stands nowhere else."""
    bullet = lines[-1].text.lstrip()[:2]
    if bullet not in _BULLETS or not all(line.text.lstrip()[:2] == bullet for line in lines[1:]):
        return lines
    bare = [Line(line.number, line.text.lstrip().removeprefix(bullet)) for line in lines]
    if any(bullet[0] in line.text for line in bare[1:] or bare):
        return lines
    if not bare[-1].text.lower().startswith("row"):
        text = say("The mark that opens each row was read as a bullet, not as a square.")
        origin.tell(0, "bullets-dropped", text)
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
            found = _try(reading, kind, origin)
        except InputError as fault:
            faults.append(fault)
            continue
        if reading.guess and reading.is_toss_up:
            raise origin.error(rows[0].line, *reading.guess)
        shape = _guessed_shape(rows, reading.rows, found.board.size, underlined)
        guesses = [
            *_words_read_as_rows(reading.rows),
            (rows[0].line, reading.guess),
            (rows[0].line, shape),
        ]
        told = [doubt(*guess, origin.place(line)) for line, guess in guesses if guess]
        return Found(found.board, notices=[*told, *found.notices])
    raise faults[0]


def _words_read_as_rows(rows: Sequence[Row]) -> Iterator[tuple[int, Guess]]:
    first, last = rows[0], rows[-1]
    if first.line == last.line:
        return
    if len(first.cells) == 1 and (is_words(first, rows[1:]) or stands_out(first, rows[1:])):
        text = say(
            '{word} was read as a row. If it is the title, put "title:" first.',
            word=quoted(first.cells[0]),
        )
        yield first.line, Guess("title-as-row", text)
    if stands_out(last, rows[:-1]):
        text = say(
            '{word} was read as a row. If it is a name, put "author:" first.',
            word=quoted(last.cells[0]),
        )
        yield last.line, Guess("name-as-row", text)


def _readings(rows: list[Row], is_underlined: bool, origin: Origin) -> list[Reading]:
    """A first line of two numbers is the size, unless it can be a row or names the columns."""
    sizes = labels.stated_sizes(rows[0]) if len(rows) > 1 else []
    if not sizes:
        return labels.readings(rows, is_underlined, origin)
    sized = labels.readings(rows[1:], False, origin)
    fitting = [each for each in sized if Size(len(each.rows[0].marks), len(each.rows)) in sizes]
    if len(rows[0].cells) == 2 and (len(rows[1].marks) == 2 or labels.heading_in(rows[0])):
        text = say("This line was read as a row. If it gives the size, take it out.")
        guess = Guess("size-as-row", text) if fitting else None
        as_rows = labels.readings(rows, is_underlined, origin)
        return [each._replace(guess=each.guess or guess) for each in as_rows] + fitting
    if not fitting:
        found = Size.of(marks_of(sized[0], origin))
        text = say(
            "This line gives the size as {stated_rows} rows and {stated_columns} columns, and the "
            "grid under it has {rows} and {columns}. Correct one of them.",
            stated_rows=sizes[0].rows,
            stated_columns=sizes[0].columns,
            rows=found.rows,
            columns=found.columns,
        )
        raise origin.error(rows[0].line, "wrong-size", text)
    return fitting


def _try(reading: Reading, kind: Kind, origin: Origin) -> Found:
    notices: list[Report] = []
    marks = marks_of(reading, origin)
    try:
        board = kind.board(marks, notices.append)
    except InputError as error:
        squares = error.report.squares
        error.place = origin.place(reading.rows[squares[0].row].line if squares else 0)
        raise
    return Found(board, notices=[notice.at(origin.place()) for notice in notices])


def _guessed_shape(
    all_rows: Sequence[Row], rows: Sequence[Row], size: Size, underlined: set[int]
) -> Guess | None:
    """The shape that was read, where the lines leave room for another."""
    if rows[0].number is not None:
        return None
    shape = plural("{n} row of {width}", "{n} rows of {width}", size.rows, width=size.columns)
    if all_rows[0].line == all_rows[-1].line:
        text = say(
            "This one line was read as {shape}. If that is wrong, type one row to a line.",
            shape=shape,
        )
        return Guess("one-line", text)
    steps = [below.line - row.line for row, below in pairwise(rows) if row.line not in underlined]
    if len(set(steps)) > 1 and min(steps):
        text = say(
            "The rows have a gap between them, and were read as one grid with {shape}. "
            "If there are two puzzles here, give each its own file.",
            shape=shape,
        )
        return Guess("gap-between-rows", text)
    return None
