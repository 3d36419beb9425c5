"""Runs that count, in whatever style: 1 2 3, A B C, i ii iii, R1 R2 R3, first second third."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise

from dotgrid.grid import MAX_SIDE, column_index
from dotgrid.words.vocabulary import ENGLISH_VOCABULARY

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_IN_WORDS = {
    **ENGLISH_VOCABULARY.number_words,
    **{word: number for number, word in enumerate(_ORDINALS.split(), start=1)},
}
_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ROMAN = {"x" * (number // 10) + _UNITS[number % 10]: number for number in range(1, 40)}
_CHINESE = {numeral: number for number, numeral in enumerate("一二三四五六七八九十", start=1)}
_NUMBER = re.compile(r"(\D{0,12}?)([0-9]{1,6})(?:st|nd|rd|th)?(\D{0,3})")
_NAMED = re.compile(r"^(?:(?:col(?:umna?)?|row|fila) +|#)|[.:)]$")


def number_in(cell: str) -> int | None:
    """That of `3`, `R3`, `Row 3:`, `3rd` or `third`."""
    found = _NUMBER.fullmatch(cell)
    return int(found[2]) if found else _IN_WORDS.get(cell.lower())


def stem_of(cell: str) -> str:
    """What stands with the number, or the word that names a letter as a column's."""
    found = _NUMBER.fullmatch(cell)
    return (found[1] + found[3]).lower() if found else "".join(_NAMED.findall(cell.lower()))


def _letter(cell: str) -> int | None:
    if cell.isascii():
        return column_index(cell) + 1 if cell.isalpha() and len(cell) < 3 else None
    for first in "αа":
        if len(cell) == 1 and 0 <= ord(cell) - ord(first) < 26:
            return ord(cell) - ord(first) + 1
    return None


_STYLES: tuple[Callable[[str], int | None], ...] = (number_in, _letter, _ROMAN.get, _CHINESE.get)


@lru_cache(maxsize=4096)
def _values(cell: str) -> tuple[int | None, ...]:
    bare = _NAMED.sub("", cell.lower())
    return tuple(style(bare) for style in _STYLES)


@lru_cache(maxsize=4096)
def _follows(first: str, second: str) -> bool:
    pairs = zip(_values(first), _values(second), strict=True)
    return any(pair in ((0, 1), (1, 2)) for pair in pairs)


def counts(cells: Sequence[str]) -> bool:
    """Whether they count up from the start, all in one style."""
    if not 1 < len(cells) <= MAX_SIDE + 1 or not _follows(cells[0], cells[1]):
        return False
    runs = (list(range(start, start + len(cells))) for start in (0, 1))
    styles = list(map(list, zip(*map(_values, cells), strict=True)))
    return any(run in styles for run in runs) and len(set(map(stem_of, cells))) == 1


def skipped(cells: Sequence[str]) -> int | None:
    """Where letters that run on from A leave one out. Few would do so by chance."""
    if len(cells) < 5 or cells[0] not in ("A", "a") or set(map(len, cells)) != {1}:
        return None
    steps = [ord(after) - ord(cell) for cell, after in pairwise(cells)]
    return steps.index(2) + 1 if sorted(steps) == [*[1] * (len(steps) - 1), 2] else None
