"""Rules that doubt a rectangle which makes a board, but an unlikely one."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from math import isqrt

from dotgrid.errors import InputError, unheard
from dotgrid.grid import ALPHABET, HOLE, Size
from dotgrid.reading.doubts import solves
from dotgrid.reading.grid.counting import counts
from dotgrid.reading.grid.draft import Draft, Guess, Way
from dotgrid.reading.grid.rows import Row, marks_in, style_of
from dotgrid.reading.origin import quoted
from dotgrid.words import Text, all_of, plural, say

# With more marks than this, a row may well have some of its own.
_FEW_MARKS = 6
_LATIN_LOOK = str.maketrans(
    "АВЕКМНОРСТХаеорсухΑΒΕΖΗΙΚΜΝΟΡΤΥΧο", "ABEKMHOPCTXaeopcyxABEZHIKMNOPTYXo"
)


def look_alikes(draft: Draft) -> Sequence[Way]:
    """Regions that touch, and whose labels differ only in case or script, may be one."""
    if not draft.has_regions or draft.is_clean:
        return ()
    marks, labels = draft.marks, marks_in(draft.rows)
    # Whoever has run through an alphabet goes on to the next.
    is_used_up = any(len(labels.intersection(it)) > 20 for it in (ALPHABET, ALPHABET.lower()))
    alike = defaultdict(list)
    for label in sorted(labels):
        look = label.translate(_LATIN_LOOK)
        alike[look if is_used_up else look.casefold()].append(label)
    first_of = {label: group[0] for group in alike.values() for label in group}
    is_capitalised = all(
        row[0][0].isupper() and not any(it[0].isupper() for it in row[1:]) for row in marks
    )
    if is_capitalised and len(marks[0]) > 1 and any(row[0].lower() in row for row in marks):
        first_of = {label: label.lower() for label in labels}
    lines = [*marks, *zip(*marks, strict=True)]
    pairs = (pair for line in lines for pair in pairwise(line))
    pair = next(((a, b) for a, b in pairs if a != b and first_of[a] == first_of[b]), None)
    if pair is None:
        return ()
    squares, shown = draft.squares_of(*pair), all_of(map(quoted, pair))
    line = draft.rows[squares[0].row].line
    text = say(
        "These labels look alike: {labels}. They were read as one. For two, use another letter.",
        labels=shown,
    )
    merged = Way(
        draft.relabelled(first_of.__getitem__), Guess("labels-merged", text, line, squares)
    )
    text = say(
        "These labels look alike: {labels}. They were read as two. For one, type them the same.",
        labels=shown,
    )
    apart = Way(draft, Guess("labels-alike", text, line, squares), "doubt if rivalled")
    return [merged._replace(tell="doubt if rivalled"), apart] if is_capitalised else [apart, merged]


def punctuation(draft: Draft) -> Sequence[Way]:
    """A region of dots or dashes was more likely meant as holes, or as no part of the grid."""
    if not draft.has_regions or draft.is_clean:
        return ()
    signs = sorted(label for label in marks_in(draft.rows) if style_of(label) == "sign")
    if not signs:
        return ()
    squares = draft.squares_of(*signs)
    text = say(
        "{signs} was read as the label of a region. For squares that are in no region, type @. "
        "Lines drawn between squares are not read, so give each region a letter.",
        signs=all_of(map(quoted, signs[:5])),
    )
    guess = Guess("sign-as-region", text, draft.rows[squares[0].row].line, squares)
    return [Way(draft, guess), Way(draft.relabelled(lambda it: HOLE if it in signs else it), guess)]


def dividers(draft: Draft) -> Sequence[Way]:
    """A gap unlike the others in its row says something that the marks do not."""
    if draft.is_clean:
        return ()
    wide = [_wide_gaps(row) for row in draft.rows]
    shared = set.intersection(*wide)
    width = len(draft.rows[0].cells)
    is_two = len(shared) == 1 and width > len(draft.rows) and 2 < min(shared) < width - 2
    if is_two or any(not draft.has_regions or _is_very_wide(draft.rows[0], it) for it in shared):
        text = say(
            "The rows have a gap after square {n}, and were read across it as one grid. "
            "If only one side is the puzzle, take the other out.",
            n=min(shared),
        )
        left = draft.with_rows([row.part(0, min(shared)) for row in draft.rows])
        guess = Guess("gap-in-rows", text, draft.rows[0].line)
        return [Way(draft, guess), Way(left, guess)]
    is_one_mark = len(marks_in(draft.rows)) == 1
    walled = [
        row
        for row, columns in zip(draft.rows, wide, strict=True)
        if any(row.cells[n - 1] == row.cells[n] and "|" in row.gaps[n] for n in columns)
    ]
    if draft.has_regions and (walled or (is_one_mark and len(draft.ruled) > 2)):
        text = say(
            "Lines drawn between squares are not read. Give each region a letter of its own, "
            'and name any walls after "walls:".'
        )
        return [Way(draft, Guess("lines-not-read", text, (walled or draft.rows)[0].line))]
    return ()


def _wide_gaps(row: Row) -> set[int]:
    """The squares that have more before them than most do."""
    gaps = [re.sub("[\"'“”‘’`]", "", gap) for gap in row.gaps[1:-1]]
    if len(set(gaps)) < 2:
        return set()
    # Padding makes up for a short label.
    longest, least = max(map(len, row.cells)), min(map(len, gaps))
    has_bars = not all("|" in gap for gap in gaps)
    has_tabs = not all("\t" in gap for gap in gaps)
    return {
        n
        for n, gap in enumerate(gaps, start=1)
        if (len(gap) > least + longest - 1 and least)
        or (has_bars and "|" in gap)
        or (has_tabs and "\t" in gap)
        or ":" in gap
    }


def _is_very_wide(row: Row, column: int) -> bool:
    return "|" not in row.gaps[column] or (
        column in (1, len(row.cells) - 1) and row.gaps[column].count("|") > 1
    )


def odd_row(draft: Draft) -> Sequence[Way]:
    """A first or last row unlike all the others may be a spaced title, or the moves."""
    if draft.has_regions or len(draft.rows) < 4:
        return ()
    for row, others in ((draft.rows[0], draft.rows[1:]), (draft.rows[-1], draft.rows[:-1])):
        known = marks_in(others)
        is_strange = (
            len(known) <= _FEW_MARKS
            and len(set(row.cells) - known) > 2
            and len(others) * len(row.cells) > 4 * len(known)
        )
        is_typed_apart = row.gaps[1:2] != others[0].gaps[1:2] and _is_typed_apart(row, others)
        # Another rule has spoken of a row that counts, or of a word.
        if (is_strange and row.gaps[1] and not counts(row.cells)) or is_typed_apart:
            text = say(
                "This line is unlike the other rows, and was read as one. If not, take it out."
            )
            guess = Guess("row-unlike", text, row.line)
            return [Way(draft, guess), Way(draft.with_rows(others))]
    return ()


def _is_typed_apart(row: Row, others: Sequence[Row]) -> bool:
    own, *styles = ({gap.strip(" ") or gap[:1] for gap in it.gaps[1:-1]} for it in (row, *others))
    return own != styles[0] and styles.count(styles[0]) == len(styles)


def moves_as_a_row(draft: Draft) -> Sequence[Way]:
    """A last row that solves the rows above it is their answer, unless it makes the grid square."""
    *above, last = draft.rows
    if draft.has_regions or len(above) < 3 or len(draft.rows) == len(last.cells):
        return ()
    if any(move == following for move, following in pairwise(last.cells)):
        return ()
    bare = draft.with_rows(above)
    try:
        board = draft.kind.board(bare.marks, unheard)
    except InputError:
        return ()
    if not solves(" ".join(last.cells), draft.kind, board):
        return ()
    text = say('This line was read as a row. If it is the moves, put "answer:" first.')
    return [Way(draft, Guess("moves-as-row", text, last.line)), Way(bare)]


def doubled(draft: Draft) -> Sequence[Way]:
    """A grid whose one half is its other half was most likely pasted twice."""
    rows, first = draft.rows, draft.rows[0].cells
    down, across = len(rows) // 2, len(first) // 2
    if first == rows[down].cells and draft.marks[:down] == draft.marks[down:]:
        half = rows[:down]
    elif all(row.cells[:across] == row.cells[across:] for row in rows):
        half = [row.part(0, across) for row in rows]
    else:
        return ()
    if len({tuple(row.cells) for row in half}) < 3 or len(half[0].cells) < 3:
        return ()
    text = say("The grid's two halves are the same. If it was pasted twice, take one out.")
    return [Way(draft, Guess("pasted-twice", text, rows[0].line)), Way(draft.with_rows(half))]


def shape(draft: Draft) -> Sequence[Way]:
    """One row or column, or a long thin board, is most likely a grid whose lines were broken."""
    if draft.is_numbered:
        return ()
    size = Size.of(draft.marks)
    lost_lines = min(size) == 1 < max(size) or (max(size) >= 4 * min(size) and max(size) > 7)
    if not lost_lines or draft.stated:
        return _gap_between_rows(draft, size)
    text = say(
        "This was read as {shape}. If that is wrong, type one whole row to a line.",
        shape=_in_rows(size),
    )
    guess = Guess("unlikely-shape", text, draft.rows[0].line)
    if (side := isqrt(size.area)) ** 2 == size.area:
        return [Way(draft, guess), Way(draft.folded(side), guess)]
    return [Way(draft, guess)]


def _gap_between_rows(draft: Draft, size: Size) -> Sequence[Way]:
    rows = draft.rows
    is_unbroken = not draft.ruled and rows[-1].line - rows[0].line in (0, len(rows) - 1)
    if is_unbroken or len(rows) < 2:
        return ()
    drawn = {rule.line for rule in draft.ruled}
    steps = [len(set(range(a.line + 1, b.line)[:9]) - drawn) for a, b in pairwise(rows)]
    if len(set(steps)) == 1:
        # One rule across a tall grid parts it as a gap does.
        steps = [sum(a.line < it <= b.line for it in drawn) for a, b in pairwise(rows)]
        is_parted = steps.count(max(steps)) == 1 and max(steps) in steps[2:-2]
        if not is_parted or size.rows <= size.columns:
            return ()
    gap = steps.index(max(steps)) + 1
    text = say(
        "The rows have a gap between them, and were read as one grid with {shape}. "
        "If there are two puzzles here, give each its own file.",
        shape=_in_rows(size),
    )
    guess = Guess("gap-between-rows", text, rows[gap].line)
    return [Way(draft, guess), Way(draft.with_rows(max(rows[:gap], rows[gap:], key=len)), guess)]


def _in_rows(size: Size) -> Text:
    return plural("{n} row of {width}", "{n} rows of {width}", size.rows, width=size.columns)
