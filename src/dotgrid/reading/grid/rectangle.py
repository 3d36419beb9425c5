"""Rows into a rectangle of marks, or the first square that stops them being one."""

from collections import Counter
from collections.abc import Sequence

from dotgrid.errors import InputError
from dotgrid.grid import HOLE, MAX_SIDE, Square
from dotgrid.notation import vocabulary
from dotgrid.reading.grid.cells import Row
from dotgrid.reading.grid.labels import Reading
from dotgrid.reading.limits import grid_too_large
from dotgrid.reading.origin import Origin, quoted
from dotgrid.words import joined, plural, say


def marks_of(reading: Reading, origin: Origin) -> list[list[str]]:
    rows = reading.rows
    marks = [row.marks for row in rows]
    widths = Counter(map(len, marks))
    width = reading.columns or widths.most_common(1)[0][0]
    if len(rows) > MAX_SIDE or width > MAX_SIDE:
        extent = say("{columns} columns and {rows} rows", columns=width, rows=len(rows))
        raise grid_too_large(extent, origin.place())
    margin = min((row.indent for row in rows if row.indent is not None), default=0)
    for number, (row, found) in enumerate(zip(rows, marks, strict=True)):
        if "" in found or not found or (row.indent or 0) > margin:
            column = found.index("") if "" in found and (row.indent or 0) <= margin else 0
            raise _gap(Square(number, column), row, origin)
        if len(found) != width:
            raise _uneven(number, row, width, reading, origin)
    return _unspoken(marks)


def _gap(square: Square, row: Row, origin: Origin) -> InputError:
    text = say(
        "Square {square} is empty. Give it a mark, or take out the extra separator. "
        "Keep anything that is not the grid off its rows.",
        square=square,
    )
    return origin.error(row.line, "empty-square", text, [square])


def _uneven(number: int, row: Row, width: int, reading: Reading, origin: Origin) -> InputError:
    count = len(row.marks)
    whole = [other.marks for other in reading.rows if len(other.marks) == width]
    if not _words(whole[-1:]) and any(word[1:].islower() for word in _words([row.marks])):
        text = say(
            "{words} is not a row of {n} squares. One line above the grid may be its title. "
            'Take other words out, or put a field such as "source:" first.',
            words=quoted(" ".join(row.cells)),
            n=width,
        )
        return origin.error(row.line, "words-in-grid", text)
    if reading.columns:
        cause = plural(
            "Row {row} has {n} square, and the heading names {width} columns.",
            "Row {row} has {n} squares, and the heading names {width} columns.",
            count,
            row=number + 1,
            width=width,
        )
    else:
        other = next(n for n, each in enumerate(reading.rows, 1) if len(each.marks) == width)
        cause = plural(
            "Row {row} has {n} square, and row {other} has {width}.",
            "Row {row} has {n} squares, and row {other} has {width}.",
            count,
            row=number + 1,
            other=other,
            width=width,
        )
    square = Square(number, min(count, width))
    if number == 0:
        advice = say('Correct the row. If it is not a row, take it out or start it with "title:".')
    elif count < width:
        advice = say("Add what is missing, at {square} or before it.", square=square)
    else:
        advice = say("Take out what is extra.")
    return origin.error(row.line, "uneven-row", joined([cause, advice]), [square])


def _unspoken(marks: list[list[str]]) -> list[list[str]]:
    """Marks as the sheets and the game say them: `B2: C`, `Charlie` or `hole`."""
    words = _words(marks)
    if any(":" in word for word in words):
        marks = [
            [mark.removeprefix(f"{Square(row, column)}:").strip() for column, mark in enumerate(r)]
            for row, r in enumerate(marks)
        ]
        words = _words(marks)
    spoken = {**vocabulary().spelling_words, "hole": HOLE}
    if not words or not all(word.lower() in spoken for word in words):
        return marks
    letters = {word: spoken[word.lower()] for word in words}
    # Beside a label A, the word Alfa is a label of its own.
    if any(mark in letters.values() and mark != HOLE for row in marks for mark in row):
        return marks
    return [[letters.get(mark, mark) for mark in row] for row in marks]


def _words(marks: Sequence[Sequence[str]]) -> set[str]:
    return {mark for mark in set().union(*marks) if len(mark) > 1 and not mark.isdigit()}
