"""A shading, read and written: the shaded squares, named or drawn as a grid of marks."""

import re
from collections.abc import Sequence

from dotgrid.errors import InputError
from dotgrid.grid import Size, column_name
from dotgrid.notation import folded, in_keywords, parse_squares, vocabulary, with_column_letters
from dotgrid.puzzles.shading.board import Board, Shading
from dotgrid.words import joined, say

_SHADED = frozenset("#x1lits×■█◼⬛")
_UNSHADED = frozenset(".-+0@_·□◻⬜")
_MARKS = _SHADED | _UNSHADED
_USE_MARKS = say("Give every square a mark: # for shaded, and a dot for not.")
_MARK_WORDS = {"empty": "-", "blank": "-", "unshaded": "-", "hole": "@", "shaded": "#"}
# The patterns are compiled on first use, which keeps every command's start quick.
_CAPTION = (
    r"\b(?:region +\w+(?:,? +(?:at|from) +\w+)?(?:,? +shape +\w)?|shape +\w|answer(?: +grid)?) *:"
)
_COLUMN_LABEL = r" *column +([a-z]{1,2}) *[:,]? +((?:[0-9 ,.-]|to|and|rows?)+)"
_ROWS_OF_A_COLUMN = (
    r"\b([a-z]{1,2})([0-9]{1,3}(?:(?: ?[,/&] ?|,? and )[0-9]{1,3}\b)+)"
    r"(?! ?(?!and\b)[a-z]++(?! ?[0-9]))"
)
_ROW_LABEL = r"(?:[-*•] +)?[| ]*+row *([0-9]{1,3})\b *[:.|]?(.*)"


def format_answer(shaded: Shading) -> str:
    return " ".join(map(str, sorted(shaded)))


def parse_answer(board: Board, text: str) -> Shading:
    """Where the text can be both a grid and a list of squares, the two must agree."""
    size = board.size
    if size.rows > 1 and re.fullmatch(r"(?:[A-HJKM-RU-W][0-9]+(?: |$))*+", text):
        return frozenset(parse_squares(text, size))
    text = re.sub("[\u200b-\u200f\u2060\ufeff\ufe0f]", "", folded(text))
    text = re.sub(f"{vocabulary().preface}:?", "", text)
    text = re.sub(rf"\b(?:{vocabulary().remark})[^.]{{0,200}}\.".replace(" ", r"\s+"), "", text)
    lines = [
        line for line in with_column_letters(in_keywords(text)).splitlines() if line.strip(" ")
    ]
    rows = _rows_of_marks(lines, size)
    drawn = _drawn(rows, size) if rows and _fits(rows, size) else None
    try:
        named = frozenset(parse_squares(_squares_in(lines), size))
    except InputError:
        if drawn is not None:
            return drawn
        if rows and not re.search("[a-z][0-9]", text):
            raise _misfit(rows, size) from None
        raise
    if drawn is None:
        if len(rows) > 1 and not named:
            raise _misfit(rows, size)
        return named
    if named and named != drawn and re.search("[ilstx] ?1", text):
        fault = say(
            "This could be a grid of marks or a list of squares. "
            "Draw the grid with # and dots, or name the squares with commas between them."
        )
        raise InputError(fault, code="grid-or-list")
    return drawn


def _squares_in(lines: Sequence[str]) -> str:
    """Without what a list or a key puts before the squares: a bullet could pass for a run."""
    opening = r"^ *(?:[-*•] +|[-*•](?=[a-z])|[0-9]+[.)] +(?=.*[0-9]))"
    bare = [re.sub(opening, "", line) for line in lines]
    text = re.sub(_CAPTION, ";", "\n".join(map(_named_in_full, bare)))
    text = re.sub(r"\([a-z](?: (?:shape|piece))?\)", ";", text)
    text = re.sub(r"(?<![\w-])[a-z] ?: *(?=[a-z]+ ?[0-9])", ";", text)
    text = re.sub(_ROWS_OF_A_COLUMN, _each_in_full, re.sub(r"\([0-9]+ squares\)", ";", text))
    return re.sub(r"\bshaded?\b:?|[“”‘’]", " ", text)


def _each_in_full(listed: re.Match[str]) -> str:
    """`B1, 2, 3` goes down a column. Numbers that do not rise may be anything else."""
    rows = [int(row) for row in re.findall("[0-9]+", listed[2])]
    if rows != sorted(set(rows)):
        return listed[0]
    return " ".join(f"{listed[1]}{row}" for row in rows)


def _named_in_full(line: str) -> str:
    """`Row 2: B, D` names B2 and D2, and `Column B: 1, 3` names B1 and B3."""
    column_label = _COLUMN_LABEL.replace("and", "|".join(["and", *vocabulary().mail.joiners]))
    if column := re.fullmatch(column_label, line):
        return re.sub("[0-9]+", rf"{column[1]}\g<0>", re.sub(r"\brows?\b", "", column[2]))
    label = re.fullmatch(_ROW_LABEL, line)
    if not label:
        return line
    if re.search("[0-9]", label[2]):
        return label[2] if re.match(rf" *[a-z]+ ?{label[1]}\b", label[2]) else line
    words = re.findall(r"[a-z]+|[^\s,;.]", label[2])
    # Columns come in order, so a letter that breaks it is a joining word: `B y D`, `B a D`.
    in_order = zip(["", *words], words, [*words[1:], "~"], strict=False)
    joiners = ("and", "to", "-", "column", "columns")
    named = (
        word
        if word in joiners or (word in vocabulary().mail.joiners and _breaks(before, word, after))
        else f"{word} {label[1]}"
        for before, word, after in in_order
        if word != "none"
    )
    return " ".join(named).replace("columns", "")


def _breaks(before: str, word: str, after: str) -> bool:
    return len(before) == len(word) == 1 and before < after < "~" and not before < word < after


def _rows_of_marks(lines: Sequence[str], size: Size) -> list[list[str]]:
    """Without labels and rules. Nothing, unless every line is marks."""
    lines = [line for line in lines if not re.fullmatch(r" *(```\w*|answer( grid)?:?) *", line)]
    if len(lines) > 1 and re.fullmatch(r"[ |:-]++", lines[1]) and re.search(r"\|.*-", lines[1]):
        is_row = "--" not in lines[1] and _cells(lines[1], size).count("-") <= size.columns
        is_row = is_row and len(lines) == size.rows + _names_columns(lines[0], size)
        lines = lines if is_row else [lines[0], *lines[2:]]
    states_size = len(lines) > size.rows and lines[0].split() == [str(size.rows), str(size.columns)]
    if states_size or (len(lines) > 1 and _names_columns(lines[0], size)):
        lines = lines[1:]
    if len(lines) == 1 and size.rows > 1:
        lines = _one_line_split(lines[0], size)
    rows = [_cells(line, size) for line in _without_numbers(lines, size)]
    strangers = [mark for row in rows for mark in row if mark not in _MARKS]
    if (
        len(set(strangers)) == 1
        and size.rows > 1
        and _fits(rows, size)
        and ("." in "".join(lines) or "o" in strangers)
        and not re.search("[a-z] ?[0-9]", " ".join(map("".join, rows)))
    ):
        fault = say('Cannot read "{mark}" as a mark.', mark=strangers[0])
        raise InputError(joined([fault, _USE_MARKS]), code="bad-mark")
    return [] if strangers else rows


def _names_columns(line: str, size: Size) -> bool:
    names = re.sub(r"column|row|[\W_]", "", line)
    letters = "".join(map(column_name, range(size.columns))).lower()
    digits = "".join(map(str, range(1, size.columns + 1)))
    return names == letters or (names == digits and size.columns > 1)


def _one_line_split(line: str, size: Size) -> list[str]:
    for separator in (r"(?=\brow ?[0-9])", "/", ";", r"\|", ",", r"\s"):
        parts = [part for part in re.split(separator, line) if part.strip()]
        if len(parts) == size.rows or (separator == "/" and len(parts) > 1):
            return parts
    marks = line.strip()
    if len(marks) == size.area and len(marks.split()) == 1:
        return [marks[start : start + size.columns] for start in range(0, size.area, size.columns)]
    return [line]


def _without_numbers(lines: Sequence[str], size: Size) -> Sequence[str]:
    """The numbers count only if every row has its own, since 1 is a mark too."""
    bare = []
    for number, line in enumerate(lines, start=1):
        label = re.fullmatch(
            rf"(?:[-*•] +(?=row))?[| ]*+(?:row *)?{number}\b *[:)|,;\t]?(.*)", line
        )
        if not label or (len(lines) == 1 and len(_cells(line, size)) == size.columns):
            return lines
        rest = label[1]
        if "row" in line and re.search(r"\w\. *$", rest):
            rest = rest.rstrip(" ")[:-1]
        elif line.lstrip().startswith(f"{number}. ") and len(_cells(rest, size)) > size.columns:
            rest = rest[1:]
        bare.append(f"|{rest}" if "|" in line else rest)
    return bare


def _cells(line: str, size: Size) -> list[str]:
    """Between separators, an empty cell is an unshaded square."""
    line = re.sub(r"\b[a-z]{1,2}[0-9]+: ", "", line).replace('"', "")
    line = re.sub("|".join(_MARK_WORDS), lambda word: _MARK_WORDS[word[0]], line)
    cells = re.split("[,;|\t]", line.strip(" ").removeprefix("|").removesuffix("|"))
    cells = [cell.strip() for cell in cells]
    if len(cells) >= size.columns > 1 and all(len(cell) < 2 for cell in cells):
        extra = [cell for cell in cells[size.columns :] if cell]
        return [cell or "-" for cell in cells[: size.columns]] + extra
    return list("".join("".join(cells).split()))


def _fits(rows: Sequence[Sequence[str]], size: Size) -> bool:
    return len(rows) == size.rows and all(len(row) == size.columns for row in rows)


def _drawn(rows: Sequence[Sequence[str]], size: Size) -> Shading:
    used = _SHADED.intersection(mark for row in rows for mark in row)
    if used & {"x", "×"} and used - {"x", "×"}:
        fault = say(
            "This grid has x beside another mark for shading, so x may mean shaded or empty. "
            "Use one mark for shaded squares, and a dot for the others."
        )
        raise InputError(fault, code="two-shading-marks")
    return frozenset(square for square in size.squares() if rows[square[0]][square[1]] in used)


def _misfit(rows: Sequence[Sequence[str]], size: Size) -> InputError:
    if len(rows) != size.rows:
        fault = say(
            "The puzzle has {rows} rows, and this grid of marks has {found}.",
            rows=size.rows,
            found=len(rows),
        )
        or_named = say("Or name the shaded squares, like B3.")
        return InputError(joined([fault, _USE_MARKS, or_named]), code="misfit")
    number, row = next((n, row) for n, row in enumerate(rows, 1) if len(row) != size.columns)
    fault = say(
        "Row {row} needs {columns} marks, and it has {found}.",
        row=number,
        columns=size.columns,
        found=len(row),
    )
    return InputError(joined([fault, _USE_MARKS]), code="misfit")
