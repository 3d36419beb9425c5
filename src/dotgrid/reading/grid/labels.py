"""The column letters, row numbers and size that may stand round a grid's marks."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from dotgrid.grid import Size, column_name
from dotgrid.reading.grid.cells import Row
from dotgrid.reading.origin import Origin
from dotgrid.words import Text, joined, say

_COLUMN_WORD = re.compile(r"\bcol(?:umn)?(?![a-z]) ?", re.IGNORECASE)
_SIZE = re.compile(r"([0-9]{1,6}) ?(x|×|by| ) ?([0-9]{1,6})", re.IGNORECASE)


class Guess(NamedTuple):
    """What to tell the user of a choice that was made for them."""

    code: str
    text: Text


_NUMBERS_AS_MARKS = Guess(
    "numbers-as-squares",
    say(
        "The first column counts 1, 2, 3, and was read as squares. "
        "If it numbers the rows, put a colon after each number."
    ),
)
_NUMBERS_OR_MARKS = Guess(
    "numbers-or-squares",
    say(
        "The first column counts 1, 2, 3, so it may be row numbers or squares. For row numbers, "
        "put a colon after each. For squares, type each row with nothing between its digits."
    ),
)
_HEADING_AS_MARKS = Guess(
    "heading-as-squares",
    say(
        "This line was read as the first row of squares. "
        "If it names the columns, take it out or number the rows under it."
    ),
)
_HEADING_DROPPED = Guess(
    "heading-dropped",
    say("This line was read as the names of the columns, not as a row of squares."),
)
_NUMBERS_DROPPED = Guess(
    "numbers-dropped", say("The first column was read as the row numbers, not as squares.")
)
_LETTERED_ROWS = Guess(
    "lettered-rows",
    say("Here the rows have letters. On the sheets, columns have letters and rows numbers."),
)


class Reading(NamedTuple):
    """One way to take the lines, with what to tell the user if it is chosen."""

    rows: Sequence[Row]
    guess: Guess | None = None
    columns: int | None = None
    """How many the heading names."""
    is_toss_up: bool = False
    """Another way is as likely, so if this one makes a puzzle the guess is a refusal."""


class Heading(NamedTuple):
    columns: int
    by_number: bool
    is_certain: bool


def heading_in(row: Row) -> Heading | None:
    """`A B C D` or `1 2 3 4`, perhaps after a corner cell."""
    if row.number is not None:
        return None
    names = row.marks
    if is_certain := any(len(cell) > 2 and _COLUMN_WORD.match(cell) for cell in row.cells):
        names = _COLUMN_WORD.sub("", " ".join(row.cells)).split()
    for corner in (0, 1) if len(row.cells) > 2 or is_certain else (0,):
        if _are_letters(names[corner:]) or _are_counted(names[corner:]):
            return Heading(len(names) - corner, names[-1].isdigit(), is_certain)
    return None


def readings(rows: Sequence[Row], is_underlined: bool, origin: Origin) -> list[Reading]:
    """Each way that the rows could be meant. The first that makes a puzzle is the one."""
    heading, under = heading_in(rows[0]) if len(rows) > 1 else None, rows[1:]
    if any(row.number is not None for row in rows):
        numbered = under if heading else rows
        _require_order(numbered, [row.number for row in numbered], origin)
        return [Reading(numbered, columns=heading.columns if heading else None)]
    if heading and (labelled := _with_both_labels(rows, heading, origin)):
        return labelled
    if heading and heading.columns == len(rows[0].marks) > 1:
        return _with_heading_alone(rows, heading, is_underlined)
    if heading and heading.is_certain:
        return [Reading(under, columns=heading.columns)]
    return _with_numbers_alone(rows, origin)


def stated_sizes(row: Row) -> list[Size]:
    """What a line such as puzzlekit's `ROWS COLUMNS` may mean. People write `5x3` either way."""
    stated = _SIZE.fullmatch(" ".join(row.cells)) if len(row.cells) < 4 else None
    if not stated or row.number is not None:
        return []
    first, second = int(stated[1]), int(stated[3])
    return [Size(second, first)] if stated[2] == " " else [Size(second, first), Size(first, second)]


def _is_number(cell: str) -> bool:
    return cell.isascii() and cell.isdigit() and len(cell) < 7


def _are_letters(names: Sequence[str]) -> bool:
    return bool(names) and all(name.upper() == column_name(n) for n, name in enumerate(names))


def _are_counted(names: Sequence[str]) -> bool:
    if not names or not all(map(_is_number, names)) or int(names[0]) > 1:
        return False
    return all(int(name) == number for number, name in enumerate(names, start=int(names[0])))


def _first_cells(rows: Sequence[Row]) -> list[str]:
    return [row.cells[0] if len(row.cells) > 1 else "" for row in rows]


def _without_first_cells(rows: Sequence[Row]) -> list[Row]:
    rests = (row.cells[1].split() if len(row.cells) == 2 else row.cells[1:] for row in rows)
    return [row._replace(cells=rest) for row, rest in zip(rows, rests, strict=True)]


def _require_order(rows: Sequence[Row], numbers: Sequence[int | None], origin: Origin) -> None:
    start = 0 if numbers[0] == 0 else 1
    for due, (row, number) in enumerate(zip(rows, numbers, strict=True), start=start):
        if number != due:
            if number is None:
                cause = say("This row has no number, and row {due} should come here.", due=due)
            else:
                cause = say(
                    "This row is numbered {n}, and row {due} should come here.", n=number, due=due
                )
            advice = say(
                "Number every row from 1 at the top, one to a line, and check that none is missing."
            )
            raise origin.error(row.line, "row-out-of-order", joined([cause, advice]))


def _with_both_labels(rows: Sequence[Row], heading: Heading, origin: Origin) -> list[Reading]:
    firsts = _first_cells(rows[1:])
    is_lettered = heading.by_number and _are_letters(firsts)
    if not (is_lettered or all(map(_is_number, firsts))):
        return []
    bare = Reading(_without_first_cells(rows[1:]), columns=heading.columns)
    if all(len(row.marks) != heading.columns for row in bare.rows):
        return []
    if is_lettered:
        return [bare._replace(guess=_LETTERED_ROWS)]
    if heading.by_number and all(map(_is_number, rows[0].cells)):
        if not _are_counted(firsts):
            return []
        if len(rows[0].cells) == len(rows[1].cells):
            return [Reading(rows, _HEADING_AS_MARKS), bare._replace(guess=_HEADING_DROPPED)]
    _require_order(bare.rows, list(map(int, firsts)), origin)
    return [bare]


def _with_heading_alone(rows: Sequence[Row], heading: Heading, underlined: bool) -> list[Reading]:
    bare = Reading(rows[1:], None if heading.is_certain else _HEADING_DROPPED, heading.columns)
    if heading.is_certain or underlined:
        return [bare]
    is_doubtful = len(rows[0].cells) > 2
    as_typed = Reading(rows, _HEADING_AS_MARKS if is_doubtful else None)
    return [as_typed, bare] if _mostly_differ(rows[0].marks, rows[1].marks) else [as_typed]


def _with_numbers_alone(rows: Sequence[Row], origin: Origin) -> list[Reading]:
    firsts = _first_cells(rows)
    if not all(map(_is_number, firsts)):
        return [Reading(rows)]
    bare = _without_first_cells(rows)
    has_digits = any(mark.isdigit() for row in bare for mark in row.marks)
    if not has_digits and len(set(firsts)) == len(firsts):
        _require_order(rows, list(map(int, firsts)), origin)
        return [Reading(bare)]
    if len(rows) < 2 or not _are_counted(firsts):
        return [Reading(rows)]
    # From row 10 on, a number of two digits may close up the gap.
    is_joined = all(len(row.cells) == 2 and len(row.cells[1]) > 2 for row in rows)
    if is_joined or all(row.set_apart for row in rows[:9]):
        return [Reading(bare, _NUMBERS_DROPPED)]
    as_typed = Reading(rows, _NUMBERS_AS_MARKS if len(rows) > 2 else None)
    if not _mostly_differ(firsts, [row.cells[1] for row in rows]):
        return [as_typed]
    if len(rows) > 3 and not any(firsts[-1] in row.marks for row in bare):
        return [Reading(bare, _NUMBERS_DROPPED)]
    if len(rows) > 3 and len(rows[0].cells) != len(rows):
        as_typed = Reading(rows, _NUMBERS_OR_MARKS, is_toss_up=True)
    return [as_typed, Reading(bare, _NUMBERS_DROPPED)]


def _mostly_differ(edge: Sequence[str], inside: Sequence[str]) -> bool:
    """Labels do. Marks that only happen to count up are joined to the squares beside them."""
    return 2 * sum(a == b for a, b in zip(edge, inside, strict=False)) < len(edge)
