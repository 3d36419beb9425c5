"""One line, split into its words and signs and the gaps between them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from dotgrid.grid import ALPHABET, MAX_SIDE
from dotgrid.reading.carriers import COLOUR_CODE
from dotgrid.reading.decoding import typed
from dotgrid.reading.limits import grid_too_large
from dotgrid.reading.origin import PADDING, Line, Origin
from dotgrid.words import say

# Room for a whole grid on one line, with a word for each square.
_LONGEST_LINE = 20 * MAX_SIDE**2
_BETWEEN = r"""\s,;|()\[\]{}"'`"""
_BETWEEN_ANYWHERE = _BETWEEN + "“”‘’„«»「」【】"
_ASCII_CELL = rf"([A-Za-z0-9@#]+|[^{_BETWEEN}])"
_SPACED = re.compile("([A-Z@](?: [A-Z@])*+)|[0-9]++(?: [0-9]++)*+")
_SAME_AS = str.maketrans(
    dict.fromkeys("│┃║¦┆┊╎", "|") | dict.fromkeys("、،", ",") | {"。": ".", "\u20e3": ""}
)
_EMOJI_JOINER = re.compile(r"(?<=[^\w\s])\u200d(?=[^\w\s])")
_TAGS = "t[dhrt]|table|tbody|thead|br|li|[ou]l|pre|div|span|code|quote|font|strong|em"
_MARKUP = {
    r"^\*([^\s*][^*]* [^*]*[^\s*])\*$": r"\1",
    r":(?:large_)?([a-z]+)_(?:large_)?(?:square|circle|heart):": r" \1 ",
    r"(?<![\w*])(\*\*|__)([^\W_](?:[^\W_]|[ :])*+)\1(?![\d*_])": r"\2",
    r"(?i)[<\[](?:/t[dh]|tr\b[^<>\]]{0,200})[>\]]": "|",
    rf"(?i)</?(?:{_TAGS}|(?-i:[bpiu]))\b[^<>]{{0,200}}>"
    r"|\\hline|\\(?:begin|end)\{\w+\}.*|=20$": "",
    rf"(?i)\[/?(?:{_TAGS})(?:=[^\]]{{0,200}})?\]|\[b\](?=.*\[/b\])|\[/b\]": "",
    r'^[\w ]{1,40}= ?[\w.]{0,20}(?=[\[({])|(?<![^,;])=(?=")': "",
}
_WHOLE_NUMBER = r"(?<![^\s,;\[])([0-9]{1,3})\.0(?![^\s,;\]])"
_QUOTED = r'"((?:[^"]|"")*+)"|([^",;\t]++)'
_BRAILLE_LETTERS = "⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚⠅⠇⠍⠝⠕⠏⠟⠗⠎⠞⠥⠧⠺⠭⠽⠵"
_FROM_BRAILLE = str.maketrans(_BRAILLE_LETTERS + "⠀⠂", ALPHABET + " ,", "⠠⠰")
_BRAILLE_DIGITS = str.maketrans(ALPHABET[:10], "1234567890")

Style = Literal["sign", "picture", "number", "upper", "lower", "word"]


class Row(NamedTuple):
    source: Line
    cells: list[str]
    """Each run of letters and digits, and each other sign. In the end, each square's mark."""
    gaps: list[str]
    """What stands before each cell, and after the last."""
    is_exact: bool = False
    """Each cell is one of a spreadsheet's."""
    is_clean: bool = False

    @classmethod
    def of(cls, source: Line, cells: Sequence[str]) -> "Row":
        return cls(source, list(cells), ["", *["\t"] * (len(cells) - 1), ""], is_exact=True)

    @property
    def line(self) -> int:
        return self.source.number

    @property
    def text(self) -> str:
        """What is left of the line."""
        return "".join(map(str.__add__, self.gaps, [*self.cells, ""]))

    @property
    def without_signs(self) -> list[str]:
        return [cell for cell in self.cells if style_of(cell) != "sign"]

    @property
    def is_drawn(self) -> bool:
        return not self.without_signs

    @property
    def spelt(self) -> list[str]:
        """Its squares, if each character is one."""
        return [mark for cell in self.cells for mark in graphemes(cell)]

    def part(self, start: int, stop: int | None = None) -> "Row":
        stop = len(self.cells) if stop is None else stop
        gaps = self.gaps[start : stop + 1]
        if start and not self.is_exact:
            # The separator after a label is no empty square.
            gaps[0] = ""
        return Row(self.source, self.cells[start:stop], gaps, self.is_exact)

    def mirrored(self) -> "Row":
        """So that a rule for the left edge serves for the right."""
        return self._replace(cells=self.cells[::-1], gaps=self.gaps[::-1])


def marks_in(rows: Iterable[Row]) -> set[str]:
    return set().union(*[row.cells for row in rows])


def usual_width(rows: Iterable[Row]) -> int:
    return Counter([len(row.cells) for row in rows]).most_common(1)[0][0]


def row_of(line: Line, origin: Origin) -> Row:
    text = line.text
    if len(text) > _LONGEST_LINE and len(text.strip(PADDING)) > _LONGEST_LINE:
        extent = say("a line of {n} characters", n=f"{len(text):,}")
        raise grid_too_large(extent, origin.place(line.number))
    if spaced := _SPACED.fullmatch(text):
        cells = text.split(" ")
        return Row(line, cells, ["", *[" "] * (len(cells) - 1), ""], False, bool(spaced[1]))
    if exact := _exact_cells(line):
        return _row_of_cells(line, exact)
    return split(line, in_plain_form(text))


def split(line: Line, text: str) -> Row:
    if text.isascii():
        pieces = re.split(_ASCII_CELL, text)
    else:
        import regex

        cell = rf"((?:(?=[\p{{L}}\p{{N}}@#])\X)+|(?![{_BETWEEN_ANYWHERE}])\X)"
        pieces = regex.split(cell, text)
    return Row(line, pieces[1::2], pieces[::2])


def in_plain_form(text: str) -> str:
    """Without markup, and with one form of each letter, digit and separator."""
    if "\x1b" in text:
        text = re.sub(COLOUR_CODE, "", text)
    if ".0" in text:
        text = re.sub(_WHOLE_NUMBER, r"\1", text)
    if "&" in text:
        from html import unescape

        text = re.sub(r"&#?\w{2,8};", lambda entity: unescape(entity[0]), text)
    if not text.isascii():
        text = "\u200d".join(map(typed, _EMOJI_JOINER.split(text.replace("\ufe0f", ""))))
        text = re.sub(r"\d", lambda digit: str(int(digit[0])), text.translate(_SAME_AS))
        if re.search("[⠀-⣿]", text):
            text = text.translate(_FROM_BRAILLE)
            text = re.sub("⠼([A-J]+)", lambda number: number[1].translate(_BRAILLE_DIGITS), text)
    if re.search(r"[*_<=\[\\]", text):
        for markup, plain in _MARKUP.items():
            text = re.sub(markup, plain, text)
    return text


def graphemes(text: str) -> list[str]:
    """Its characters as a reader sees them: a flag is one, and so is a thumb with a skin tone."""
    if text.isascii():
        return list(text)
    import regex

    return list(regex.findall(r"\X", text))


@lru_cache(maxsize=1024)
def style_of(cell: str) -> Style:
    if cell.isdigit():
        return "number"
    if any(map(str.isalnum, cell)) or not cell.strip("@#"):
        return "lower" if cell.islower() else "word" if cell.istitle() and cell[1:] else "upper"
    is_picture = unicodedata.category(cell[0]) in ("So", "Cn") and not "─" <= cell[0] <= "╿"
    return "picture" if is_picture or cell[0] in "◻◼◽◾" else "sign"


def _exact_cells(line: Line) -> Sequence[str]:
    """A workbook's, or those of a line whose quotes keep a separator inside a cell."""
    filled = [cell for cell in line.cells if cell]
    if len(filled) > 1:
        is_typed_row = len(filled) == 2 and re.fullmatch(r"\w(?:\W+\w){2,}", filled[1])
        return () if is_typed_row else line.cells
    if '"' in line.text and not line.cells:
        found = re.findall(_QUOTED, line.text.strip())
        is_csv = not re.search(r'"[^",;\t]*[,;\t] +"|^\s*[\[({]', line.text)
        if is_csv and len(found) > 1 and any(re.search("[a-z], ?[a-z]", it) for it, _ in found):
            return [quoted or bare for quoted, bare in found]
    return ()


def _row_of_cells(line: Line, given: Sequence[str]) -> Row:
    cells, gaps = [], [""]
    for cell in given:
        if mark := in_plain_form(cell).strip():
            cells.append(mark)
            gaps.append("")
        gaps[-1] += "\t"
    return Row(line, cells, gaps, is_exact=True)
