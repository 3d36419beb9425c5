"""An answer written in braille, as Unicode cells or as the characters of a BRF file.

An answer is letters, numbers and stops, whose cells are the same in both grades. liblouis would
read a lone b as "but", and need not be installed.
"""

import re

_CELL = "[\u2801-\u283f]"
# A number sign with its digit, or a sign for a capital or a lone letter at the start of each word.
_BRF = r"(?i)(?<![#\d])#[a-j]+(?![k-z#])|^(?:\s*[;,]{1,3}[a-z]+[14]?(?=\s|$)){2,}"
_BRF_COMMAS = r"(?i)\s*(?:[a-z]1\s+){2,}[a-z]4?\s*"
_FRAME = r"""(?m)^\s*(?:""=;;;|""=;'|"3+)\s*$"""
_AND_THEN = r"(?<!\S)(?:&|!n)(?!\S)"
_STOPS = str.maketrans("12346", ",;:.!")
_DIGITS = str.maketrans('abcdefghij"', "1234567890 ")  # Dot 5 is a space within a number.


def in_print(text: str, *, of_letters: bool) -> str:
    """With `of_letters`, `C1 D1 B` cannot be squares, so its ones are braille commas."""
    if re.search(_CELL, text):
        from dotgrid.render.braille.cells import to_brf

        text = text.replace("\u2800", " ")
        return re.sub(f"{_CELL}+", lambda cells: _from_brf(to_brf(cells[0])), text)
    is_brf = re.search(_BRF, text) and not re.search(r"(?i)[a-z] ?[5-9]|^[ #.il-]+$", text)
    if is_brf or (of_letters and re.fullmatch(_BRF_COMMAS, text)):
        return _from_brf(text)
    return text


def _from_brf(text: str) -> str:
    text = re.sub(_FRAME, "", text).lower()
    # A letter sign ends a number, so the numbers are read before the signs go.
    return re.sub(
        '#([a-j]+(?:"[a-j]+)*)' + "|[,;]+'?|[12346]", _in_print, re.sub(_AND_THEN, "", text)
    )


def _in_print(sign: re.Match[str]) -> str:
    if sign[1]:
        return sign[1].translate(_DIGITS)
    return sign[0].translate(_STOPS) if sign[0].isdigit() else ""
