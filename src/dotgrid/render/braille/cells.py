"""Braille cells. Inside dotgrid they are Unicode braille, with an ordinary space for a blank."""

import codecs
from typing import NamedTuple

BLANK = "\u2800"
BRF_CELLS = " A1B'K2L@CIF/MSP\"E3H9O6R^DJG>NTQ,*5<-U8V.%[$+X!&;:4\\0Z7(_?W]#Y)="
"""The BRF character of each six-dot cell, in Unicode's order."""
_FROM_BRF = {ord(mark): chr(ord(BLANK) + dots) for dots, mark in enumerate(BRF_CELLS) if dots}
_UNCHANGED = {code: chr(code) for code in b"\0 \r\n\f"}
_TO_BRF = codecs.charmap_build(
    "".join((_FROM_BRF | _UNCHANGED).get(b, "\ufffe") for b in range(256))
)
PREFIXES = '@^_".;,#'.translate(_FROM_BRF)
"""Cells that mean nothing without the cell after them."""


class Word(NamedTuple):
    cells: str
    source: str


class Line(NamedTuple):
    """One braille line, with the print that it was made from."""

    cells: str = ""
    source: str = ""
    divided: bool = False
    """Its last word goes on in the next line."""


def to_brf(cells: str) -> str:
    """Raises UnicodeEncodeError for anything but six-dot cells and the ends of lines and pages."""
    return codecs.charmap_encode(cells, "strict", _TO_BRF)[0].decode()


def from_brf(characters: str) -> str:
    return characters.translate(_FROM_BRF)


def has_eight_dots(cells: str) -> bool:
    return max(cells, default=BLANK) >= "\u2840"
