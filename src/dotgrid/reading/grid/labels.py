"""Rules for the names of columns and rows."""

import re
from collections.abc import Iterable, Sequence

from dotgrid.errors import InputError
from dotgrid.grid import Square
from dotgrid.reading.grid.counting import counts, number_in, skipped, stem_of
from dotgrid.reading.grid.draft import Draft, Guess, Way
from dotgrid.reading.grid.rows import Row, style_of
from dotgrid.reading.origin import Origin, quoted
from dotgrid.words import joined, say

ONE_PUZZLE = say("A file holds one puzzle: for more, write a book with each in its own fence.")
_COLUMN_WORD = re.compile("col(?:umna?)?s?", re.IGNORECASE)
# A row that counts this far is all but never chance.
_PAST_CHANCE = 6


def names_in(row: Row) -> list[str]:
    """`A B C D` or `1 2 3 4`, perhaps after a corner cell."""
    if row.is_clean or "".join(row.cells).isdigit():
        cells = row.cells
    else:
        cells = [it for it in row.without_signs if not _COLUMN_WORD.fullmatch(it)]
    if len(cells) == 1 and len(cells[0]) > 1:
        cells = list(cells[0])
    if counts(cells):
        return cells
    has_corner = len(cells) > 2 and not row.is_clean and counts(cells[1:])
    return cells[1:] if has_corner else []


def heading(draft: Draft) -> Sequence[Way]:
    """A first line that counts names the columns, or is a row that happens to."""
    return _counting_row(draft, 0)


def footer(draft: Draft) -> Sequence[Way]:
    """And so with a last line."""
    return _counting_row(draft, -1)


def _counting_row(draft: Draft, end: int) -> Sequence[Way]:
    row = draft.rows[end]
    names = names_in(row) if len(draft.rows) > 1 and not draft.is_numbered else []
    if not names:
        return ()
    others = draft.rows[:-1] if end else draft.rows[1:]
    if len(names) < len(row.cells) and counts([it.cells[0] for it in draft.rows]):
        return ()  # Its corner is its own number.
    beside = others[end]
    bare = draft._replace(rows=others, columns=len(names))
    text = say(
        "This line was read as the names of the columns. If it is a row, number all the rows."
    )
    dropped = Guess("heading-dropped", text, row.line)
    own, next_marks = (it.spelt if len(it.cells) == 1 else it.cells for it in (row, beside))
    is_named = stem_of(names[0]) or any(map(_COLUMN_WORD.fullmatch, row.cells))
    is_numbered = any(
        counts([other.cells[n] for other in others if len(other.cells) > n + 1])
        and style_of(beside.cells[n]) != style_of(names[0])
        for n in range(min(2, len(beside.cells)))
    )
    kept = Way(draft, _kept(row, names, end, len(others)))
    if (is_named and not stem_of(beside.cells[-1])) or is_numbered:
        return [Way(bare), kept]
    if len(own) != len(next_marks):
        return [kept, Way(bare)]
    differs = 2 * sum(a == b for a, b in zip(own, next_marks, strict=True)) < len(own)
    if draft.has_regions:
        return [Way(draft), Way(bare, dropped, "notice")] if differs or len(own) > 4 else ()
    if len(names) < len(own) and not counts([other.cells[0] for other in others]):
        return ()
    first, last = sorted((row.line, beside.line))
    ruled = [rule for rule in draft.ruled if others[0].line < rule.line < others[-1].line]
    is_ruled_off = not ruled and any(first < rule.line < last for rule in draft.ruled)
    known = {mark for other in others for mark in other.spelt}
    is_strange = not known.issuperset(names)
    is_again = draft.columns == len(names) > 3
    if (is_again or is_ruled_off) and (is_strange or len(own) >= _PAST_CHANCE):
        return [Way(bare, dropped, "notice")]
    if is_again or is_ruled_off or (len(set(names) - known) > 1 and not draft.is_clean):
        return [Way(bare, dropped, "doubt if rivalled"), kept]
    if may_be_chance(len(names), len(draft.rows), is_usual=not end) and len(names) == len(own):
        return [Way(draft, kept.guess if len(names) > 2 else None, "notice"), Way(bare, dropped)]
    return [kept, Way(bare, dropped, "notice")]


def may_be_chance(length: int, depth: int, *, is_usual: bool) -> bool:
    """A short edge of a square board counts too often for a doubt, or doubts would go unread."""
    return length < 3 or (length == depth and length < (4 if is_usual else 5))


def _kept(row: Row, names: Sequence[str], end: int, others: int) -> Guess:
    if end:
        text = say(
            "This line was read as the last row of squares. If it names the columns, take it out."
        )
    else:
        text = say(
            "This line was read as the first row of squares. "
            "If it names the columns, take it out or number the rows under it."
        )
    squares = [Square(others if end else 0, column) for column in range(len(names))]
    return Guess("heading-as-squares", text, row.line, squares)


def row_numbers(draft: Draft) -> Sequence[Way]:
    """Numbers that can only be labels and are still here do not count, so a row is missing."""
    if draft.is_numbered or draft.rows[0].is_clean:
        return ()
    numbers = [_label_of(row) for row in draft.rows]
    if 2 * numbers.count(None) > len(numbers):
        firsts = [row.cells[0] for row in draft.rows]
        rest = "".join(cell for row in draft.rows for cell in row.cells[1:])
        _refuse_skipped_letter(firsts, draft)
        numbers = [number_in(it) if len(it) < 4 and it[-1].isdigit() else None for it in firsts]
        if None in numbers or len(set(map(stem_of, firsts))) > 1 or not rest:
            return ()
        repeats = len(set(firsts)) < len(firsts) and not counts(firsts[:3])
        if repeats or any(map(str.isdigit, rest)):
            return ()
    if len(set(numbers)) > 1:
        require_order(draft.rows, numbers, 0 if numbers[0] == 0 else 1, draft.origin)
    return ()


def _refuse_skipped_letter(firsts: Sequence[str], draft: Draft) -> None:
    """Labels go past the board's own letters, and run on into no region."""
    joins = sum(row.cells[:1] == row.cells[1:2] for row in draft.rows)
    if (at := skipped(firsts)) is None or 2 * joins > len(firsts):
        return
    if draft.has_regions or not any(firsts[-1] in row.cells[1:-1] for row in draft.rows):
        text = say(
            "The rows' letters go from {before} to {after}. Add the row that is missing, or "
            "take the letters out.",
            before=quoted(firsts[at - 1]),
            after=quoted(firsts[at]),
        )
        raise draft.origin.error(draft.rows[at].line, "row-out-of-order", text)


def _label_of(row: Row) -> int | None:
    """The number in `Row 2`, `2:`, `2.` or `2)`."""
    found = re.match(
        r"[\W_]*+(?:(?:row|line) ?(\w+)(?!.*\b(?:row|line))|([0-9]{1,3})(?: ?[:)]|\.\s))",
        row.source.text[:2000],
        re.IGNORECASE,
    )
    return number_in(found[1] or found[2]) if found else None


def require_order(
    rows: Sequence[Row], numbers: Iterable[int | None], first: int, origin: Origin
) -> None:
    for due, (row, number) in enumerate(zip(rows, numbers, strict=True), start=first):
        if number != due:
            raise _out_of_order(row, number, due, origin)


def _out_of_order(row: Row, number: int | None, due: int, origin: Origin) -> InputError:
    if number is None:
        cause = say("This row has no number, and row {due} should come here.", due=due)
    else:
        cause = say("This row is numbered {n}, and row {due} should come here.", n=number, due=due)
    advice = say(
        "Number every row from 1 at the top, one to a line, and check that none is missing."
    )
    if number == 1 and due > 3:
        advice = ONE_PUZZLE
    return origin.error(row.line, "row-out-of-order", joined([cause, advice]))
