"""The signs of the reader's braille code, found by asking its table."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property
from string import digits

from dotgrid.render.braille.cells import BLANK, PREFIXES, from_brf
from dotgrid.render.braille.liblouis import DEFINED_CELLS, Louis, Translation
from dotgrid.render.braille.table_paths import files_of

_LETTER_AFTER_DIGIT = re.compile(r"[0-9][.,]*(?=[^\W\d_])")
_LETTER_SIGNS = {"en": from_brf(";"), "es": from_brf('"')}
"""By the language in a table's name, for the tables that never write theirs after a digit."""


class Code:
    def __init__(self, louis: Louis, table: str) -> None:
        self._louis, self._table = louis, table
        opening, _, closing = self._cells("(zzz)").partition(self._cells("zzz") or BLANK)
        self.is_ueb = opening == from_brf('"<')
        self.is_contracted_ueb = self.is_ueb and len(self._cells("the")) == 1
        self.note_signs = (from_brf("@.<"), from_brf("@.>")) if self.is_ueb else (opening, closing)
        self.continued = from_brf('"') if self.is_ueb else self._cells("-")[-1:] or from_brf("-")
        """Ends a line whose last word goes on."""
        self.capital_sign = self._cells("A")[:-1]
        self.number_sign = self._cells("1")[:-1]
        self.colon = self._cells("1:").removeprefix(self._cells("1"))
        """As it follows a number."""
        cells = self._cells(digits).removeprefix(self.number_sign)
        self._digit_cells = cells if len(cells) == len(digits) else ""
        self._digits = str.maketrans(dict(zip(digits, self._digit_cells, strict=False)))

    @cached_property
    def is_contracted(self) -> bool:
        contraction = self._louis.table_info(self._table, "contraction")
        return self.is_contracted_ueb or contraction in ("partial", "full")

    def number(self, number: int) -> str:
        """Most codes write a sign and then a cell a digit, which saves a call."""
        if self._digits:
            return self.number_sign + str(number).translate(self._digits)
        return self._cells(str(number))

    def translate(self, text: str, forms: Sequence[int]) -> Translation:
        """With a sign before each letter that would read as one more digit.

        Older versions of liblouis leave it out in a run of capitals, and some tables always do.
        """
        cells, positions = self._louis.translate(self._table, text, forms)
        for number in _LETTER_AFTER_DIGIT.finditer(text):
            at = bisect_left(positions, number.end())
            if at < len(cells) and cells[at] in self._digit_cells and cells[at - 1] not in PREFIXES:
                sign = self.letter_sign
                cells = cells[:at] + sign + cells[at:]
                positions = [*positions[:at], *[number.end()] * len(sign), *positions[at:]]
        return Translation(cells, positions)

    @cached_property
    def letter_sign(self) -> str:
        """Where the code's sign is not known, a blank ends the number as surely."""
        own = self._cells("1a").removeprefix(self._cells("1"))[:-1]
        language = re.split("[-_.]", files_of(self._table)[-1].name)[0]
        return own or _LETTER_SIGNS.get(language.lower(), BLANK)

    def _cells(self, text: str) -> str:
        return self._louis.translate(self._table, text, mode=DEFINED_CELLS).cells.strip(f" {BLANK}")
