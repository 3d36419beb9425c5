"""Whether a line at the edge of a grid is words, or a row that went wrong."""

import re
from collections.abc import Sequence
from itertools import pairwise

from dotgrid.puzzles import find_kind
from dotgrid.reading.grid.cells import Row, unpadded
from dotgrid.reading.origin import Line

_FEW_MARKS = 10
_USUAL_MARKS = "abcdefgh"


def is_words(first: Row, others: Sequence[Row]) -> bool:
    """Taking a faulty row for a title would lose it, so any likeness to the grid says no."""
    words = [word for cell in first.cells for word in cell.split()]
    if all(sum(map(str.isalpha, word)) < 2 for word in words):
        return False
    if first.number is not None and any(row.number is not None for row in others):
        return False
    if find_kind(" ".join(words)):
        return True
    if len(words) > 1 and any(word == after for word, after in pairwise(words)):
        return False
    rows = [row.marks for row in others]
    marks = {mark for row in rows for mark in row}
    labels = {word.casefold() for mark in marks for word in mark.split()}
    shared = [word for word in words if word.casefold() in labels]
    if 2 * len(shared) > len(words) or any(len(word) > 1 and word.isalpha() for word in shared):
        return False
    letters = "".join(marks)
    if len(words) == 1:
        return not _is_like_joined_marks(words[0], letters, len(rows[-1]))
    joined, known = "".join(words), set(letters.casefold())
    if _has_same_case(joined, letters) and all(len(w) == len(rows[-1]) for w in words):
        return False
    is_row_long = abs(len(joined) - len(rows[-1])) < 2
    if is_row_long and len(known) <= _FEW_MARKS and known.issuperset(joined.casefold()):
        return False
    return any(
        sum(map(str.isalpha, word)) > 1 and not _is_of_the_grid(word, letters) for word in words
    )


def stands_out(row: Row, others: Sequence[Row]) -> bool:
    """A heading or a signature that is as long as a row, such as `CLUB` or `Jane`."""
    word = "".join(row.cells)
    if len(row.cells) != 1 or row.number is not None or not word.isalpha() or len(word) < 2:
        return False
    if word.istitle() and not any("".join(other.cells).istitle() for other in others):
        return True
    known = {mark.casefold() for other in others for mark in other.marks}
    strange = [letter for letter in word.casefold() if letter not in {*known, *_USUAL_MARKS}]
    # A label that fills a region repeats, and a word's own letters seldom do.
    if len(known) > _FEW_MARKS or len(strange) > 2 * len(set(strange)):
        return False
    return len(strange) > (not known.issubset(_USUAL_MARKS))


def title_in(line: Line) -> str:
    """Without a spreadsheet's empty cells or the marks of a Markdown heading."""
    title = re.sub(r"^#{1,6} +", "", unpadded(line))
    return " ".join(title.strip("|").split())


def _has_same_case(word: str, letters: str) -> bool:
    return (word.isupper() and letters.isupper()) or (word.islower() and letters.islower())


def _is_of_the_grid(word: str, letters: str) -> bool:
    return _has_same_case(word, letters) and set(word.lower()) <= {*letters.lower(), *_USUAL_MARKS}


def _is_like_joined_marks(word: str, letters: str, width: int) -> bool:
    known = set(letters.casefold())
    strange = sum(character not in known for character in word.casefold())
    if re.search(r"(.)\1\1", word) or (word.isascii() and not re.search("[aeiouy]", word, re.I)):
        return True
    if _has_same_case(word, letters):
        return (
            abs(len(word) - width) < 2 or _is_of_the_grid(word, letters) or 2 * strange <= len(word)
        )
    return (len(known) <= _FEW_MARKS or not word.istitle()) and 4 * strange <= len(word)
