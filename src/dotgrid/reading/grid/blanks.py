"""Rules for a kind with squares to fill in, whose marks look like labels and punctuation.

Such a kind has few sizes and few marks, so those say what is a square.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product

from dotgrid.grid import Square
from dotgrid.notation import vocabulary
from dotgrid.reading.grid.counting import counts, number_in
from dotgrid.reading.grid.draft import Draft, Guess, Way
from dotgrid.reading.grid.labels import names_in, out_of_order
from dotgrid.reading.grid.prose import words_in_grid
from dotgrid.reading.grid.rectangle import no_grid, uneven
from dotgrid.reading.grid.rows import Row, in_plain_form, row_of
from dotgrid.reading.origin import Line, Origin
from dotgrid.words import either, plural, say

_BLANK_WORDS = r"blank|empty|dot|dash|space|zero|none|null|nan"
_BLANK_RUN = re.compile(rf"\b(\w+) (?:{_BLANK_WORDS})s\b", re.IGNORECASE)
_OTHER_BLANKS = "*?xX·•□☐⬜–—"
_LABEL = re.compile(
    r"[\W_]*?(?:(?:row|line) ?(\w+)(?: is)? ?[:.,–—-]?(?=\s)|r([0-9])\b:?|\(?([0-9a-i]) ?[:)])",
    re.IGNORECASE,
)
_NEXT_ROW = re.compile(r"(?<=[\s.,;])(?=row \w+ ?:)", re.IGNORECASE)
_NO_SQUARE = re.compile(r"""[\s,;|!/\\()\[\]{}"'“”‘’`&:]""")
_DRAWN = re.compile(r"[\s|:+=*_.'—–─-╿-]++")


def rows_of(lines: Sequence[Line], origin: Origin) -> list[Row]:
    parts = [line._replace(text=part) for line in lines for part in _NEXT_ROW.split(line.text, 100)]
    return [row_of(part, origin) for part in parts]


def words_around(draft: Draft) -> Sequence[Way]:
    """A line with words that are no marks is prose, and one of letters names the columns."""
    rows, prose, columns = [], [], 0
    for row in draft.rows:
        names = names_in(row)
        if names and not names[0].isdigit():
            columns = len(names)
            rows.append(row._replace(cells=["heading"]))
        elif _is_prose(row):
            prose.append(row)
        else:
            rows.append(row)
    filled = [
        row
        for row in rows
        if re.search("[0-9]", _in_marks(row.source.text)) and row.cells != ["heading"]
    ]
    if not filled:
        raise no_grid(draft.origin)
    first, last = filled[0].line, filled[-1].line
    for row in prose:
        if first < row.line < last:
            raise words_in_grid(row, draft.origin)
    fences = [row.line for row in (*prose, *rows) if row in prose or row.cells == ["heading"]]
    top = max((line for line in fences if line < first), default=-1)
    foot = min((line for line in fences if line > last), default=rows[-1].line + 1)
    inside = [row for row in rows if top < row.line < foot and row.cells != ["heading"]]
    return [Way(draft._replace(rows=inside, prose=[row.source for row in prose], columns=columns))]


def _is_prose(row: Row) -> bool:
    text = _in_marks(row.source.text)
    if label := _LABEL.match(text):
        text = text[label.end() :]
    return bool(re.search(r"[^\W\d_xX]{2}", text)) and sum(map(str.isalpha, text)) > 2 - (
        len(text) < 4
    )


def _in_marks(text: str) -> str:
    """Dictated words as the marks that they stand for."""
    text = in_plain_form(text)
    if not re.search("[a-zA-Z]{3}", text):
        return text
    text = _BLANK_RUN.sub(lambda run: ", ".join(["blank"] * min(number_in(run[1]) or 1, 99)), text)
    text = re.sub(
        rf"\b(?:{_BLANK_WORDS})\b", "_", re.sub(r",? (?:and|then)\b", ",", text), flags=re.I
    )
    numbers = vocabulary().number_words
    return re.sub("[a-zA-Z]+", lambda word: str(numbers.get(word[0].lower(), word[0])), text)


def squares(draft: Draft) -> Sequence[Way]:
    """Where separators show empty cells, those are blanks. Elsewhere each character is a square."""
    texts = [_in_marks(row.source.text) for row in draft.rows]
    texts, is_numbered = _unlabelled(texts, draft)
    draft = draft._replace(is_numbered=is_numbered)
    pairs = list(zip(draft.rows, texts, strict=True))
    if any(row.source.cells for row in draft.rows):
        table = [(row, [_in_marks(cell).strip() for cell in row.source.cells]) for row, _ in pairs]
        return [Way(_with_cells(draft, table))]
    ways = []
    for separator in "\t,;|":
        table = [
            (row, _cells(text, separator)) for row, text in pairs if not _is_rule(text, separator)
        ]
        cells = [cell for _, each in table for cell in each[1:]]
        is_parted = all(separator in text for _, text in pairs if re.search("[0-9]", text))
        if is_parted and "" in cells and all(len(cell) < 2 for cell in cells):
            ways.append(Way(_with_cells(draft, table)))
    return ways[:1] or [Way(_of_characters(pairs, draft))]


def _unlabelled(texts: list[str], draft: Draft) -> tuple[list[str], bool]:
    """Without labels that can be no squares, such as `Row 2:`, `2)` or a bullet."""
    rows = [n for n, text in enumerate(texts) if re.search("[0-9]", text)]
    if (
        all(re.match(r"\s*[0-9]\.\s", texts[n]) for n in rows)
        and counts([texts[n].strip()[0] for n in rows])
        and any(len(_NO_SQUARE.sub("", texts[n])) - 2 in _sides(draft) for n in rows)
    ):
        texts = [re.sub(r"^\s*([0-9])\.", r"\1:", text) for text in texts]
    labels = {n: label for n, text in enumerate(texts) if (label := _LABEL.match(text))}
    if len(labels) < 2:
        return texts, False
    names = [next(filter(None, label.groups())) for label in labels.values()]
    for due, (n, name) in enumerate(zip(labels, names, strict=True), start=1):
        if not counts(names) and number_in(name) != due:
            raise out_of_order(draft.rows[n], number_in(name), due, draft.origin)
    bare = [
        text[labels[n].end() :].lstrip(" ") if n in labels else text for n, text in enumerate(texts)
    ]
    for separator in "\t,;":
        if all(
            bare[n].startswith(separator) and bare[n].count(separator) in _sides(draft)
            for n in labels
        ):
            bare = [text.removeprefix(separator) for text in bare]
    return bare, True


def _sides(draft: Draft) -> list[int]:
    return sorted(size.columns for size in draft.kind.marks.sizes)


def _is_rule(text: str, separator: str) -> bool:
    return bool(_DRAWN.fullmatch(text) and re.search(r"[-=_—─━═]{2}|[+=─-╿]|:-|-:", text)) or (
        separator == "|" and bool(re.fullmatch(r"(?:\|-)+\|", text.strip()))
    )


def _cells(text: str, separator: str) -> list[str]:
    if separator == "|":
        text = re.sub(
            r"^\||\|$", "", re.sub(r"\|\|", "|", text.strip()) if "| |" in text else text.strip()
        )
    elif "]" in text:
        text = text.rpartition("]")[0]
    return [cell.strip(" \"'[]") for cell in text.split(separator)]


def _with_cells(draft: Draft, table: Sequence[tuple[Row, list[str]]]) -> Draft:
    """Lines that a table skips are its empty rows."""
    rows = [Row.of(row.source, cells) for row, cells in table]
    return draft.with_rows(rows)


def _of_characters(pairs: Sequence[tuple[Row, str]], draft: Draft) -> Draft:
    marks, sides = draft.kind.marks, _sides(draft)
    lines = [(row, list(_NO_SQUARE.sub("", text)), text) for row, text in pairs]
    lines = [line for line in lines if line[1]]
    clued = [cells for _, cells, _ in lines if any(map(str.isdigit, cells))]
    used = {cell for cells in clued for cell in cells}
    widths = {len(cells) for cells in clued}
    rows = []
    for row, cells, text in lines:
        # A row of blanks is as long as the others, and in their mark for a blank.
        is_row = len(cells) in widths and len(set(cells)) == 1 and cells[0] in used
        if is_row or not (_DRAWN.fullmatch(text) and set(cells) != {"."}):
            rows.append(Row.of(row.source, cells)._replace(is_exact=False))
    rows = _without_margins(rows, sides)
    whole = [cell for row in rows for cell in row.cells]
    if len(rows) == 1 and whole[-1] == "." and len(whole) - 1 in (side**2 for side in sides):
        whole.pop()
    side = next((side for side in sides if side**2 == len(whole)), 0)
    if side and (len(rows) == 1 or all(len(row.cells) % side == 0 for row in rows)):
        sources = [row.source for row in rows for _ in row.cells]
        rows = [Row.of(sources[n], whole[n : n + side]) for n in range(0, len(whole), side)]
    elif len(rows) == 1:
        text = plural(
            "This line has {n} square. A whole grid has {areas}, with a dot for each blank.",
            "This line has {n} squares. A whole grid has {areas}, with a dot for each blank.",
            len(whole),
            areas=either(side**2 for side in sides),
        )
        raise draft.origin.error(rows[0].line, "wrong-size", text)
    strange = set(whole) - {*marks.symbols, *marks.blanks}
    spelt = draft.with_rows(rows)
    if (
        len(strange) == 1
        and (sign := strange.pop()) in _OTHER_BLANKS
        and set(whole).isdisjoint(marks.blanks)
    ):
        return spelt.relabelled(lambda mark: marks.blanks[0] if mark == sign else mark)
    return spelt


def _without_margins(rows: list[Row], sides: Sequence[int]) -> list[Row]:
    """Where the rows are longer than there are rows, a sign at one end of them all is dress."""
    while len(rows) in sides and min(len(row.cells) for row in rows) > len(rows):
        left, right = ({row.cells[end] for row in rows} for end in (0, -1))
        texts = [row.source.text.strip() for row in rows]
        is_bullet = len(left) == 1 and not min(left).isdigit()
        is_stop = right == {"."} and all(re.search(r"[^\s.]\.$", text) for text in texts)
        if is_bullet and min(left) != ".":
            rows = [row.part(1) for row in rows]
        elif is_stop or (len(right) == 1 and min(right) not in ".0_-" and not min(right).isdigit()):
            rows = [row.part(0, len(row.cells) - 1) for row in rows]
        else:
            break
    return rows


def placed(draft: Draft) -> Sequence[Way]:
    """Labels come off, and a table's empty rows and columns make up the grid's size."""
    ways = [way for bare in _without_labels(draft) for way in _windows(bare)]
    if ways:
        return ways
    widths = [len(row.cells) for row in draft.rows]
    width = Counter(widths).most_common(1)[0][0]
    if len(set(widths)) > 1:
        number = next(n for n, each in enumerate(widths) if each != width)
        raise uneven(number, width, draft._replace(columns=0))
    return [Way(draft.relabelled(lambda mark: mark or draft.kind.marks.blanks[0]))]


def _without_labels(draft: Draft) -> Iterator[Draft]:
    """First as it stands where it is of a size already, since a row of clues may count too."""
    rows, sides = list(draft.rows), _sides(draft)
    if (
        len(rows) in sides
        and all(len(row.cells) == len(rows) for row in rows)
        and not draft.columns
    ):
        yield draft
        return
    filled = [n for n, row in enumerate(rows) if any(row.cells)]
    names = [cell for cell in rows[filled[0]].cells if cell]
    bodies = [draft]
    if counts(names) and len(names) in sides and len(rows) - filled[0] > len(names):
        bodies.insert(0, draft._replace(rows=rows[filled[0] + 1 :], columns=len(names)))
    for body in bodies:
        named = [row for row in body.rows if any(row.cells)]
        column = min(next(n for n, cell in enumerate(row.cells) if cell) for row in named)
        edge = [row.cells[column] if column < len(row.cells) else "" for row in named]
        is_wider = any(len(row.cells) - column > len(named) for row in named)
        if counts(edge) and len(edge) in sides and (is_wider or body.columns):
            bare = [row.part(column + 1) for row in named]
            if all(row.cells[len(edge) :] == [edge[n]] for n, row in enumerate(bare)):
                bare = [row.part(0, len(edge)) for row in bare]
            yield body._replace(rows=bare, is_numbered=True)
            return
    yield bodies[0]


def _windows(draft: Draft) -> list[Way]:
    """Each place where a grid of the least size that fits could lie in the table."""
    rows, blank = draft.rows, draft.kind.marks.blanks[0]
    filled = [
        Square(n, column)
        for n, row in enumerate(rows)
        for column, cell in enumerate(row.cells)
        if cell
    ]
    if not filled:
        return []
    top, bottom = filled[0].row, filled[-1].row
    left, right = min(it.column for it in filled), max(it.column for it in filled)
    digits = [
        int(cell) for row in rows for cell in row.cells if len(cell) == 1 and cell in "123456789"
    ]
    extent = max(bottom - top + 1, right - left + 1)
    height, width = len(rows), max(len(row.cells) for row in rows)
    has_empties = draft.origin.is_workbook or any("" in row.cells for row in rows)
    is_typed = not has_empties or any(
        cell in draft.kind.marks.blanks for row in rows for cell in row.cells
    )
    if (
        height == width
        and height in _sides(draft)
        and not (draft.origin.is_workbook and max(digits, default=0) > height)
    ):
        side = height
    else:
        least = extent if is_typed else max([extent, draft.columns, *digits])
        side = next((side for side in _sides(draft) if side >= least), 0)
    if not side or (is_typed and len(filled) != side**2 and height != side):
        return []
    if is_typed and any(len(row.cells) < side for row in rows if any(row.cells)):
        return []
    tops, lefts = _starts(top, bottom, height, side), _starts(left, right, width, side)
    is_cut = not draft.origin.is_workbook and (
        height < side or any(len(row.cells) < side for row in rows if any(row.cells))
    )
    is_sure = len(tops) == len(lefts) == 1 and not is_cut
    ways = []
    for start, margin in product(tops, lefts):
        window = [*rows[start : start + side]]
        window += [Row.of(rows[-1].source, [])] * (side - len(window))
        padded = ([*row.cells[margin : margin + side], *[""] * side][:side] for row in window)
        grid = [
            Row.of(row.source, [cell or blank for cell in cells])
            for row, cells in zip(window, padded, strict=True)
        ]
        first = Square(filled[0].row - start, filled[0].column - margin)
        text = say(
            "The grid's edge is not clear, and its first clue was put at {square}. "
            "If that is wrong, type a dot in each blank of the first and last rows.",
            square=first,
        )
        guess = Guess("edge-unclear", text, rows[top].line, [first])
        ways.append(Way(draft.with_rows(grid), None if is_sure else guess))
    return ways


def _starts(first: int, last: int, length: int, side: int) -> range:
    """A table just as long as the grid is the grid. Any other may have lost its empty end."""
    if length == side:
        return range(1)
    return range(max(0, last + 1 - side), first + 1)
