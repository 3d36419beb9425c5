"""One line of a grid, split into its cells."""

import re
from typing import NamedTuple

from dotgrid.reading.decoding import typed
from dotgrid.reading.origin import Line
from dotgrid.words.vocabulary import ENGLISH_VOCABULARY

PADDING = " \t,;"
"""What a spreadsheet puts round a line to fill the empty columns."""
_NUMBER_WORDS = ENGLISH_VOCABULARY.number_words
ROW_NAME = rf"row ?([0-9]{{1,6}}|{'|'.join(_NUMBER_WORDS)})"

_ROW_LABEL = re.compile(
    rf"[-*•|,;\s]*+(?:{ROW_NAME}\b *+[:.,;|)=\t–—-]?|r?([0-9]{{1,6}}) *+(?:[:)]|\.(?=[\sa-z])))",
    re.IGNORECASE,
)
_NEXT_ROW_NAME = re.compile(r"(?<=[\s.,;])(?=row(?: [0-9]| ?\w+ ?:))", re.IGNORECASE)
_NEXT_ROW_NUMBER = re.compile(r" (?=[0-9]{1,3}[.:)] )")
_SEPARATOR = re.compile("[,;|\t]")
_IN_QUOTES = re.compile(
    r"""(?<![^\s,;|])(?:=?["“]([^"“”]*+)["”]|['‘]([^'‘’]*+)['’])(?![^\s,;|.])"""
)
_QUOTED_CELL = re.compile(r'(?<![^,;\t])"((?:[^"]|"")*+)"(?![^,;\t])')
_BOLD = re.compile(r"(\*\*|`)(\w[\w ]*+)\1")
_UPRIGHTS = re.compile("[│┃║]")
_RULE = re.compile(r"[\s|+:=_\u2500-\u257f—-]++|[`~]{3,}\w*|[\[\]]")
_RULE_STROKE = re.compile(r"[-=_—`~]{3}|[|+] ?:?-+:? ?[|+]|[\u2500\u2501\u2550\[\]]")
_STRUNG = re.compile(r"\w([/-])\w(?:\1\w)*+")
_ROW_BREAKS = ("/", ";", "|", ". ", ",", "\t", " ")


class Row(NamedTuple):
    line: int
    cells: list[str]
    """An empty one is a gap. A lone one may be marks that were typed joined."""
    number: int | None = None
    """From a label that can be nothing else, such as `Row 2:`."""
    indent: int | None = None
    """The empty cells before the first, where separators show them."""
    set_apart: bool = False
    """The first cell stands further from the others than they do from each other."""
    is_exact: bool = False
    """Each cell is known to be one square."""

    @property
    def marks(self) -> list[str]:
        return self.cells if len(self.cells) != 1 or self.is_exact else list(self.cells[0])


def unpadded(line: Line) -> str:
    """Free text as it stood in a spreadsheet's cells."""
    text = line.text
    if '"' in text and not line.cells:
        text = _QUOTED_CELL.sub(lambda cell: cell[1].replace('""', '"'), text.rstrip())
    return text.strip().strip(PADDING)


def is_rule(text: str) -> bool:
    """A line drawn above, below or across a table."""
    text = text.strip(PADDING)
    return bool(_RULE.fullmatch(text) and _RULE_STROKE.search(text))


def row_of(line: Line, *, dot_is_label: bool) -> Row:
    if sum(map(bool, line.cells)) > 1:
        return _row_of_cells(line)
    text, number = _undecorated(line.text), None
    label = _ROW_LABEL.match(text)
    if label and "row" not in text[label.end() :].lower():
        text, number = text[label.end() :], _number_in(label)
    text = text.rstrip(PADDING + "/\\")
    if not dot_is_label:
        text = _without_full_stop(text, is_spoken=number is not None)
    if not _SEPARATOR.search(text):
        cells = text.split()
        if len(cells) == 1 and (strung := _STRUNG.fullmatch(cells[0])):
            cells = cells[0].split(strung[1])
        return Row(line.number, cells, number, set_apart=_is_set_apart(text))
    cells, indent = _separated(text)
    return Row(line.number, cells, number, indent, _is_set_apart(text))


def _row_of_cells(line: Line) -> Row:
    cells, number = [_undecorated(typed(cell)).strip() for cell in line.cells], None
    first = next((position for position, cell in enumerate(cells) if cell), 0)
    label = _ROW_LABEL.match(f"{cells[first]} ")
    if label and "row" not in "".join(cells[first + 1 :]).lower():
        cells[first], number = cells[first][label.end() :].strip(), _number_in(label)
    marks, indent = _trimmed(cells)
    return Row(line.number, marks, number, indent, _is_set_apart(line.text))


def _number_in(label: re.Match[str]) -> int:
    name = (label[1] or label[2]).lower()
    return _NUMBER_WORDS.get(name) or int(name)


def labelled_rows_in(line: Line) -> list[Line]:
    """Rows that ran together, as in `Row 1: A, B. Row 2: B, A.`"""
    label = _ROW_LABEL.match(line.text)
    if not label:
        return [line]
    text = line.text[label.start(1 if label[1] else 2) :]
    parts = _NEXT_ROW_NAME.split(f"Row {text}") if label[1] else _NEXT_ROW_NUMBER.split(text)
    return [Line(line.number, part) for part in parts] if len(parts) > 1 else [line]


def rows_on_one_line(line: Line) -> list[Line]:
    """The outermost separator whose parts hold several marks each is the one between rows."""
    if _ROW_LABEL.match(line.text):
        return [line]
    text = _undecorated(re.sub(r"\] ?, ?\[", "]/[", line.text)).strip().removesuffix(".")
    for separator in _ROW_BREAKS:
        parts = [part.strip() for part in text.split(separator) if part.strip(PADDING)]
        if len(parts) > 1 and 2 * sum(len(part.strip(PADDING)) > 1 for part in parts) >= len(parts):
            return [Line(line.number, part) for part in parts]
    return [line]


def _undecorated(text: str) -> str:
    """Without brackets, quotes and bold. A label that held a separator is refused later."""
    if text.replace(" ", "").isalnum():
        return text
    if text.lstrip().startswith("[") and "]" in text:
        text = text.replace("[", " ").replace("]", " ")
    text = _IN_QUOTES.sub(lambda cell: cell[1] or cell[2] or "", text)
    return _BOLD.sub(r"\2", _UPRIGHTS.sub("|", text))


def _without_full_stop(text: str, *, is_spoken: bool) -> str:
    is_sentence = text.endswith(".") and text.count(".") == 1 and text[-2:-1].strip(PADDING + "|")
    return text[:-1] if is_sentence or (is_spoken and text.endswith(" .")) else text


def _separated(text: str) -> tuple[list[str], int | None]:
    if re.search("[,;|]", text):
        text = text.replace("\t", " ").strip().removeprefix("|")
    return _trimmed([cell.strip() for cell in _SEPARATOR.split(text)])


def _trimmed(cells: list[str]) -> tuple[list[str], int | None]:
    """Without the empty cells at each end, and how many came first."""
    filled = [position for position, cell in enumerate(cells) if cell]
    if len(filled) < 2:
        return "".join(cells).split(), None
    cells = cells[filled[0] : filled[-1] + 1]
    # A cell may hold a label of several words, or marks with only spaces between them.
    words = [word for cell in cells for word in cell.split() or [""]]
    if all(len(word) < 2 or word.isdigit() for word in words):
        cells = words
    return cells, filled[0]


def _is_set_apart(text: str) -> bool:
    if not text.lstrip(" |")[:1].isdigit():
        return False
    gaps = re.findall(r"[\s,;|]+", text.strip(PADDING + "|"))
    return len(gaps) > 1 and gaps[0] not in gaps[1:] and len(set(gaps[1:])) == 1
