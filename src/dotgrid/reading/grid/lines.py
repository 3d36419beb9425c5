"""Rules for whole lines: those that are drawn, one that gives the size, and one that holds all."""

import re
from collections import Counter
from collections.abc import Sequence

from dotgrid.grid import MAX_SIDE, Size
from dotgrid.reading.grid.draft import Draft, Guess, Way
from dotgrid.reading.grid.rectangle import no_grid
from dotgrid.reading.grid.rows import Row, split
from dotgrid.reading.limits import grid_too_large
from dotgrid.reading.origin import PADDING, Line
from dotgrid.words import plural, say

_STROKES = frozenset("-=_*~+:–—─━═")
_SIZE = r"(?i)([0-9]{1,6}) ?(x|×|by| ) ?([0-9]{1,6})"
_ROW_BREAKS = (
    r"(?i)(?<=[\s.,;])(?=(?:row|line) ?(?:[0-9]|\w+ ?:))",
    r" (?=[0-9]{1,3}[.:)] )",
    r"(?<=[\])}]) ?,? ?(?=[\[({])",
    r"(?i)\\n|\\\\|\b(?:next|new) (?:row|line)\b",
    *map(re.escape, ("/", ";", "|", ". ", ",", "\t", " ")),
)


def ellipsis(draft: Draft) -> Sequence[Way]:
    """Three dots on a line of their own, or after row upon row, stand for what was left out."""
    ends = [row for row in draft.rows if row.cells[-3:] == ["."] * 3 and row.cells.count(".") == 3]
    alone = [row for row in ends if len(row.cells) == 3]
    if not alone and len(ends) < max(3, len(draft.rows) // 2):
        return ()
    text = say("The three dots were left out. If they stand for more of the grid, type it in full.")
    return [Way(draft, Guess("grid-cut-short", text, (alone or ends)[0].line))]


def ruled_lines(draft: Draft) -> Sequence[Way]:
    """A line of nothing but signs is drawn, unless it lies in the grid like a row."""
    if draft.is_clean:
        return ()
    holes = draft.kind.marks.holes
    drawn = [row for row in draft.rows if not row.is_clean and _is_drawn(row, holes)]
    if not drawn:
        return ()
    others = [row for row in draft.rows if row not in drawn]
    if not others:
        others = [row for row in drawn if not _STROKES.issuperset(row.cells)]
        if not others:
            raise no_grid(draft.origin)
        return [Way(_without(draft, [row for row in drawn if row not in others]))]
    widths = {len(row.spelt) for row in others} | {len(row.cells) for row in others}
    rowlike = [row for row in drawn if len(row.cells) in widths and _lies_like_a_row(row, others)]
    bare = _without(draft, drawn)
    if not rowlike or (len(others) > 2 and len(rowlike) >= len(others) - 1):
        return [Way(bare)]
    text = say("This line was left out as a rule. If it is a row, use letters or @ in it.")
    as_rows = _without(draft, [row for row in drawn if row not in rowlike])
    is_stroke = all(_STROKES.issuperset(row.cells) for row in rowlike)
    guess = Guess("rule-dropped", text, rowlike[0].line)
    return [Way(as_rows), Way(bare, guess, "notice" if is_stroke else "doubt")]


def _is_drawn(row: Row, holes: Sequence[str]) -> bool:
    return row.is_drawn or not (holes or "".join(row.cells).strip("#"))


def _lies_like_a_row(rule: Row, others: Sequence[Row]) -> bool:
    signs = set(rule.cells)
    if ("+" in signs and len(signs) > 1) or ("|" in "".join(rule.gaps) and signs <= _STROKES):
        return False
    is_inside = len(others) > 1 and others[0].line < rule.line < others[-1].line
    sample = [*others[:2], *others[len(others) // 2 :]]
    is_label = any(signs.intersection(row.cells[1:-1]) for row in sample)
    is_underline = rule.line < others[min(1, len(others) - 1)].line and len(others) > 2
    return is_label or (is_inside and not is_underline) or not signs <= _STROKES


def _without(draft: Draft, drawn: Sequence[Row]) -> Draft:
    return draft._replace(rows=[row for row in draft.rows if row not in drawn], ruled=drawn)


def stated_size(draft: Draft) -> Sequence[Way]:
    """Two numbers above the grid are its rows and columns. People write `5x3` either way."""
    first, *others = draft.rows
    found = re.fullmatch(_SIZE, " ".join(first.cells)) if others and len(first.cells) < 4 else None
    if not found:
        return ()
    size = Size(int(found[3]), int(found[1]))
    bare = draft.with_rows(others)
    if found[2] != " ":
        return [Way(bare._replace(stated=(first.line, [size, Size(size.rows, size.columns)])))]
    sized = Way(bare._replace(stated=(first.line, [size])))
    # It may be a row of a narrow grid, a heading, or a number and a joined row.
    may_be_a_row = len(others[0].cells) == 2 or first.cells in (["0", "1"], ["1", "2"])
    if may_be_a_row and (size.rows != len(others) or size.columns == 2):
        text = say("This line was read as a row. If it gives the size, take it out.")
        guess = Guess("size-as-row", text, first.line) if size.rows == len(others) else None
        return [Way(draft, guess, "doubt if rivalled"), sized]
    return [sized]


def rows_on_one_line(draft: Draft) -> Sequence[Way]:
    """The outermost separator whose parts hold several marks each is the one between rows."""
    if len(draft.rows) > 1 or draft.rows[0].is_exact:
        return ()
    line = draft.rows[0].source
    text = draft.rows[0].text.strip().removesuffix(".")
    for position, row_break in enumerate(_ROW_BREAKS):
        parts = [part.strip() for part in re.split(row_break, text) if part.strip(PADDING + "-*•")]
        long = [it for it in parts if len(re.sub(r"""["'\[\](){}\s,;]""", "", it)) > 1]
        if len(parts) < 2 or 2 * len(long) < len(parts):
            continue
        if len(parts) > MAX_SIDE + 1:
            raise grid_too_large(say("more than {n} rows", n=MAX_SIDE), draft.origin.place())
        rows = [row for part in parts if (row := split(Line(line.number, part), part)).cells]
        if not rows:
            raise no_grid(draft.origin)
        if position < 4:
            return [Way(draft.with_rows(rows))]
        shape = plural("{n} row", "{n} rows", len(rows))
        told = say(
            "This one line was read as {shape}. If that is wrong, type one row to a line.",
            shape=shape,
        )
        width = Counter(len(row.spelt) for row in rows).most_common(1)[0][0]
        # Such parts may as well be the groups of one long row, or of a grid of another shape.
        is_sure = row_break != re.escape(" ") or width == len(rows)
        guess = Guess("one-line", told, line.number)
        return [Way(draft.with_rows(rows), guess, "notice" if is_sure else "doubt")]
    return ()
