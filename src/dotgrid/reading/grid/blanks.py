"""Rules for a kind with squares to fill in, whose marks look like labels and punctuation.

Such a kind has few sizes and few marks, so those say what is a square.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from math import isqrt

from dotgrid.notation import vocabulary
from dotgrid.reading.grid.counting import counts, number_in
from dotgrid.reading.grid.draft import Draft, Way
from dotgrid.reading.grid.labels import names_in, require_order
from dotgrid.reading.grid.prose import words_in_grid
from dotgrid.reading.grid.rectangle import no_grid
from dotgrid.reading.grid.rows import Row, marks_in, row_of, split, usual_width
from dotgrid.reading.origin import Line, Origin, quoted
from dotgrid.words import either, plural, say

_BLANK_WORDS = r"blank|empty|dot|dash|space|zero|none|null|nan?"
_BLANK_RUN = rf"(?i)\b(\w+) (?:{_BLANK_WORDS})s\b"
_OTHER_BLANKS = "*?xXoO·•□☐⬜–—─"
_NEXT_ROW = re.compile(r"(?<=[\s.,;])(?=row \w+ ?:)", re.IGNORECASE)
_NO_SQUARE = r"""[\s,;|!/\\()\[\]{}"'“”‘’`&:]"""
_DRAWN = r"[\s|!:+=*_.'`~#—–─-╿-]++"
_WORD = r"(?<![^\W\d_])(?![xXoO]+(?![^\W\d_])|[ivx]+[.)])[^\W\d_]{2,}"
_FEWEST = 4


def rows_of(lines: Sequence[Line], origin: Origin) -> list[Row]:
    parts = (line._replace(text=part) for line in lines for part in _NEXT_ROW.split(line.text, 100))
    rows = (row_of(part, origin) for part in parts)
    return [split(row.source, _in_marks(row.text)) for row in rows]


def _in_marks(text: str) -> str:
    """Dictated words, and a form's lines to write on, as the marks that they stand for."""
    if "__" in text and re.fullmatch(r"(?:[ |]*+(?:[0-9]|_{2,3})(?![^ |])){4,}+[ |]*+", text):
        return re.sub("_+", "_", text)
    if not re.search("[a-zA-Z]{3}|NA", text):
        return text
    text = re.sub(
        _BLANK_RUN, lambda run: ", ".join(["blank"] * min(number_in(run[1]) or 1, 99)), text
    )
    text = re.sub(r",? (?:and|then|y)\b", ",", text)
    text = re.sub(rf"\b(?:{_BLANK_WORDS})\b", "_", text, flags=re.IGNORECASE)
    numbers = vocabulary().number_words
    return re.sub("[a-zA-Z]+", lambda word: str(numbers.get(word[0].lower(), word[0])), text)


def _stretch(row: Row) -> str:
    """The most squares that stand together, with no word among them."""
    return max(re.split(_WORD, row.text), key=_width)


def _width(text: str) -> int:
    parts = [text.count(it) + 1 for it in "\t,;" if it in text]
    return max([len(re.sub(_NO_SQUARE, "", text)), *parts])


def _has_digits(row: Row) -> bool:
    return bool(re.search("[0-9]", row.text))


def words_around(draft: Draft) -> Sequence[Way]:
    """A line with words is prose, unless they open row after row or it holds a whole grid."""
    worded = [row for row in draft.rows if re.search(_WORD, row.text) and not _is_heading(row)]
    wide = [row for row in worded if _width(_stretch(row)) >= _FEWEST]
    shared = Counter(word for row in wide for word in set(re.findall(_WORD, row.text.lower())))
    rows = [
        row
        for row in wide
        if any(shared[word] >= _FEWEST for word in re.findall(_WORD, row.text.lower()))
        or _holds_a_grid(_stretch(row), draft)
    ]
    prose = [row for row in worded if row not in rows]
    bare = _without_prose(draft, prose)
    _refuse_word_in_a_cell(prose, bare)
    # Words may also run into the first row, or out of the last.
    clued = filter(_has_digits, bare.rows)
    lengths = {length for row in clued if (length := len(row.text.strip())) > 5}
    joined = [it for it in prose if len(_stretch(it).lstrip(" :").rstrip(" (")) in lengths]
    if not joined:
        return [Way(bare)]
    return [Way(bare), Way(_without_prose(draft, [row for row in prose if row not in joined]))]


def _refuse_word_in_a_cell(prose: Sequence[Row], grid: Draft) -> None:
    """A table would make up for a row that was lost as prose, with a row of blanks."""
    if sum(map(_has_digits, grid.rows)) in grid.sides or len(grid.rows) in grid.sides:
        return
    for row in prose:
        cells = row.source.cells or re.split("[,;\t]", row.text)
        is_beside = row.line in (grid.rows[0].line - 1, grid.rows[-1].line + 1)
        if is_beside and len(cells) > 2 and any(re.fullmatch("[1-9]", cell) for cell in cells):
            text = say(
                "{words} looks like a row, and has a word in it. Correct it or take it out.",
                words=quoted(row.source.text),
            )
            raise grid.origin.error(row.line, "words-in-grid", text)


def _holds_a_grid(text: str, draft: Draft) -> bool:
    """Perhaps with a full stop after it. A date and a time may be as long."""
    count = len(re.sub(_NO_SQUARE, "", text))
    return any(count - side**2 in (0, 1) for side in draft.sides) and ":" not in text.strip(" :")


def _is_heading(row: Row) -> bool:
    names = names_in(row)
    return bool(names) and not names[0].isdigit()


def _without_prose(draft: Draft, prose: Sequence[Row]) -> Draft:
    """The grid is the run of other lines that has the most digits."""
    headings = list(filter(_is_heading, draft.rows))
    groups = groupby(draft.rows, lambda row: row in prose or row in headings)
    runs = [list(run) for is_words, run in groups if not is_words]
    grid = max(runs, key=lambda run: sum(map(_has_digits, run)), default=[])
    widths = {_width(_stretch(row)) for row in grid if _has_digits(row)}
    if not widths:
        raise no_grid(draft.origin)
    others = [row for run in runs if run is not grid for row in run if _has_digits(row)]
    for row in others:
        if row.source.cells or _width(row.text) in widths:
            between = [
                it for it in (*prose, *headings) if (it.line < grid[0].line) == (row.line < it.line)
            ]
            raise words_in_grid(
                min(between or [row], key=lambda it: abs(it.line - row.line)), draft.origin
            )
    around = sorted(row.source for row in (*prose, *others))
    columns = len(names_in(headings[0])) if headings else 0
    return draft._replace(rows=grid, prose=around, columns=columns)


def squares(draft: Draft) -> Sequence[Way]:
    """Where separators show empty cells, those are blanks. Elsewhere each character is a square."""
    if any(len(row.source.cells) > 1 for row in draft.rows):
        rows = [
            Row.of(row.source, [_in_marks(cell).strip() for cell in row.source.cells])
            for row in draft.rows
        ]
        return [Way(draft.with_rows(rows))]
    texts = list(map(_stretch, draft.rows))
    for separator in "\t,;|":
        rows = [
            Row.of(row.source, _cells(text, separator))
            for row, text in zip(draft.rows, texts, strict=True)
            if not _is_rule(text, separator) and (separator in text or _has_digits(row))
        ]
        is_parted = all(len(row.cells) > 1 for row in rows)
        are_marks = all(len(cell) < 2 for row in rows for cell in row.cells[1:]) and all(
            len(row.cells[0]) < 2 or number_in(row.cells[0]) in range(10) for row in rows
        )
        if is_parted and are_marks and any("" in row.cells[1:-1] for row in rows):
            return [Way(draft.with_rows(rows))]
    return [Way(draft.with_rows(_of_characters(draft.rows, texts)))]


def _is_rule(text: str, separator: str) -> bool:
    if separator == "|" and re.fullmatch(r"(?:\|-)+\|", text.strip()):
        return True
    return bool(re.fullmatch(_DRAWN, text) and re.search(r"[-=_—─━═]{2}|[+=─-╿]|:-|-:", text))


def _cells(text: str, separator: str) -> list[str]:
    if separator == "|":
        text = re.sub(r"^\||\|$", "", (text.replace("||", "|") if "| |" in text else text).strip())
    elif "]" in text:
        text = text.rpartition("]")[0]
    return [cell.strip(" \"'[]") for cell in text.split(separator)]


def _of_characters(rows: Sequence[Row], texts: Sequence[str]) -> list[Row]:
    """Without drawn lines. A row of blanks is as long as the others, and in their marks."""
    spelt = [
        Row.of(it.source, re.sub(_NO_SQUARE, "", text))
        for it, text in zip(rows, texts, strict=True)
    ]
    clued = list(filter(_has_digits, spelt))
    used, widths = marks_in(clued), {len(row.cells) for row in clued}
    return [
        row
        for row, text in zip(spelt, texts, strict=True)
        if row.cells
        and (
            (len(row.cells) in widths and used.issuperset(row.cells))
            or not re.fullmatch(_DRAWN, text)
            or set(row.cells) == {"."}
        )
    ]


def _is_table(draft: Draft) -> bool:
    return any("" in row.cells or len(row.source.cells) > 1 for row in draft.rows)


def margins(draft: Draft) -> Sequence[Way]:
    """Where the rows are longer than there are rows, a column that repeats or counts is dress."""
    if _is_table(draft) or not draft.rows:
        return ()
    length = usual_width(draft.rows)
    rows = [row for row in draft.rows if len(row.cells) == length]
    if (
        len(rows) < _FEWEST - 1
        or length <= len(rows)
        or (length in draft.sides and len(rows) not in draft.sides)
    ):
        return ()
    columns = list(zip(*(row.cells for row in rows), strict=True))
    dress = _dress(columns, draft.kind.marks.blanks)
    if len(rows) not in draft.sides or length - len(dress) != len(rows):
        _refuse_row_numbers(rows, columns, draft)
        return ()
    bare = [
        Row.of(row.source, [cell for n, cell in enumerate(row.cells) if n not in dress])
        if row in rows
        else row
        for row in draft.rows
    ]
    is_numbered = draft.is_numbered or any(counts(columns[n]) for n in dress)
    return [Way(draft._replace(rows=bare, is_numbered=is_numbered))]


def _dress(columns: Sequence[Sequence[str]], blanks: Sequence[str]) -> set[int]:
    """A column of blanks may be the grid's own, so it goes only if nothing else makes the size."""
    side, last = len(columns[0]), len(columns) - 1
    even = {n: column[0] for n, column in enumerate(columns) if len(set(column)) == 1}
    inside = {cell for n, column in enumerate(columns) if n not in even for cell in column}
    dress = {
        n
        for n, mark in even.items()
        if mark not in inside or (mark.isdigit() and mark not in blanks)
    }
    for ends in (range(last + 1), range(last, -1, -1)):
        for n in ends:
            if counts(columns[n]) and len(columns) - len(dress) > side:
                dress |= {n, *(it for it in even if it in range(ends[0], n, ends.step))}
            if n not in even:
                break
    stops = {n + 1 for n in dress if n not in even and even.get(n + 1) in (".", "-")}
    kept = set(range(last + 1)) - dress
    left, right = {min(kept, default=0)} & even.keys(), {max(kept, default=0)} & even.keys()
    between = set(range(1, last + 1, 2))
    choices = [set(), stops, left ^ right, stops | right]
    if between <= even.keys():
        choices.append(between)
    return next((dress | it for it in choices if len(columns) - len(dress | it) == side), dress)


def _refuse_row_numbers(
    rows: Sequence[Row], columns: Sequence[Sequence[str]], draft: Draft
) -> None:
    """An edge of different digits, where the rows are too long, is numbers that do not count."""
    edge = next((column for column in columns if len(set(column)) > 1), ())
    is_numbers = "".join(edge).isdecimal() and len(set(edge)) == len(rows) == len(draft.rows)
    if is_numbers and len(columns) not in draft.sides:
        require_order(rows, map(int, edge), 1, draft.origin)


def strays(draft: Draft) -> Sequence[Way]:
    """Round a whole grid, a line of another length is no row: a page's number, say."""
    if _is_table(draft):
        return ()
    for side, run in groupby(draft.rows, lambda row: len(row.cells)):
        if len(grid := list(run)) == side and side in draft.sides:
            others = [row for row in draft.rows if row not in grid]
            if others and all(abs(len(row.cells) - side) > 1 for row in others):
                prose = sorted([*draft.prose, *(row.source for row in others)])
                return [Way(draft._replace(rows=grid, prose=prose))]
    return ()


def folded(draft: Draft) -> Sequence[Way]:
    """A grid may be on one line, which a mail may wrap, or have a line for each square."""
    rows, lengths = draft.rows, [len(row.cells) for row in draft.rows]
    if (_is_table(draft) and len(rows) > 1) or not rows:
        return ()
    count, areas = sum(lengths), [it**2 for it in draft.sides]
    if len(rows) == 1 and rows[0].cells[-1] in (".", "?", "") and count - 1 in areas:
        count -= 1
    if count in areas:
        side = isqrt(count)
        is_wrapped = (
            len(set(lengths[:-1])) < 2 and lengths[0] not in draft.sides and len(rows) != side
        )
        if is_wrapped or (len(rows) != side and not any(length % side for length in lengths)):
            return [Way(draft.folded(side))]
    elif len(rows) == 1:
        text = plural(
            "This line has {n} square. A whole grid has {areas}, with a dot for each blank.",
            "This line has {n} squares. A whole grid has {areas}, with a dot for each blank.",
            count,
            areas=either(areas),
        )
        raise draft.origin.error(rows[0].line, "wrong-size", text)
    return ()


def other_blank(draft: Draft) -> Sequence[Way]:
    """One sign in place of all the usual blanks stands for them."""
    marks = draft.kind.marks
    signs = marks_in(draft.rows).difference(marks.symbols)
    if len(signs) != 1 or not (sign := signs.pop()) or sign not in _OTHER_BLANKS:
        return ()
    return [Way(draft.relabelled(lambda mark: marks.blanks[0] if mark == sign else mark))]
