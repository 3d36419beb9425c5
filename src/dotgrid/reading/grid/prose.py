"""Rules for words round a grid. A faulty row that passed for words would be lost."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from dotgrid.errors import InputError
from dotgrid.puzzles import find_kind
from dotgrid.reading.grid.draft import Draft, Guess, Way
from dotgrid.reading.grid.labels import names_in
from dotgrid.reading.grid.rows import Row, style_of
from dotgrid.reading.origin import Origin, quoted
from dotgrid.words import say

_FEW_MARKS = 10
_USUAL_MARKS = frozenset("abcdefgh")
# With this many squares, each of a board's few marks is all but sure to be among them.
_ENOUGH_SQUARES = 16


def words_around(draft: Draft) -> Sequence[Way]:
    """The grid is the longest run of lines that are alike, out to the first words on each side."""
    rows = draft.rows
    if len(rows) < 2 or (rows[0].is_clean and rows[-1].is_clean):
        return ()
    runs = [list(run) for _, run in groupby(rows, _build)]
    core = max(runs, key=lambda run: sum(map(_weight, run)))
    middle = rows.index(core[len(core) // 2])
    words = [n for n, row in enumerate(rows) if n != middle and _is_surely_words(row, core)]
    if not words:
        return ()
    start = max((n + 1 for n in words if n < middle), default=0)
    stop = min((n for n in words if n > middle), default=len(rows))
    around = [*rows[:start], *rows[stop:]]
    for row in around:
        is_like_a_row = _build(row) == _build(core[0]) and rows.index(row) not in words
        if is_like_a_row and not _is_words(row, rows[start:stop]):
            raise words_in_grid(rows[start - 1 if row.line < core[0].line else stop], draft.origin)
    bare = draft._replace(rows=rows[start:stop], prose=[row.source for row in around])
    beside = [rows[n] for n in (start - 1, stop) if 0 <= n < len(rows)]
    like_marks = [row for row in around if _weight(row) > 2 and not _words(row)]
    for row in [*(row for row in beside if _is_nearly_a_row(row, core[0])), *like_marks]:
        return [Way(bare, _left_out(row))]
    return [Way(bare)]


def words_in_grid(row: Row, origin: Origin) -> InputError:
    text = say(
        "{words} stands among lines that look like rows. Take it out. A file holds one puzzle: "
        "for more, write a book with each in its own fence.",
        words=quoted(row.source.text),
    )
    return origin.error(row.line, "words-in-grid", text)


def word_above(draft: Draft) -> Sequence[Way]:
    """One word as long as a row may be the title."""
    return _word_at(draft, draft.rows[0], draft.rows[1:])


def word_below(draft: Draft) -> Sequence[Way]:
    """Or a signature."""
    return _word_at(draft, draft.rows[-1], draft.rows[:-1])


def _word_at(draft: Draft, row: Row, others: Sequence[Row]) -> Sequence[Way]:
    if not others or (row.is_clean and _USUAL_MARKS.issuperset(row.source.text[::2].lower())):
        return ()
    if (row.is_clean and draft.has_regions) or not _is_as_long(row, others[len(others) // 2]):
        return ()
    prose = sorted([*draft.prose, row.source], key=lambda line: line.number)
    dropped = Way(draft._replace(rows=others, prose=prose), _left_out(row))
    word = "".join(row.cells)
    is_word = len(row.cells) == 1 and word.isalpha() and word.istitle() and len(word) > 1
    if is_word and not any("".join(other.cells).istitle() for other in others):
        is_sure = _is_words(row, others)
        return [dropped._replace(tell="doubt if rivalled" if is_sure else "doubt"), Way(draft)]
    if draft.has_regions or (len(row.cells) != len(row.spelt) and len(row.cells) > 1):
        return [Way(draft), dropped] if _is_words(row, others) else ()
    if names_in(row) or not _spells(row, others):
        return ()
    if row.line < others[0].line:
        text = say(
            '{word} was read as a row. If it is the title, put "title:" first.', word=quoted(word)
        )
        return [Way(draft, Guess("title-as-row", text, row.line)), dropped]
    text = say('{word} was read as a row. If it is a name, put "author:" first.', word=quoted(word))
    return [Way(draft, Guess("name-as-row", text, row.line)), dropped]


def _left_out(row: Row) -> Guess:
    text = say(
        "{words} was not read as a row. If it is one, type it like the other rows.",
        words=quoted(row.source.text),
    )
    return Guess("row-as-words", text, row.line)


def _build(row: Row) -> tuple[int, int]:
    """What the rows of one grid share, however they are dressed."""
    words = [cell for cell in row.cells if style_of(cell) != "sign"]
    return len(words), max(map(len, words), default=0) if len(words) < 3 else 0


def _weight(row: Row) -> float:
    """Marks repeat or stand alone, and the words of a sentence do neither."""
    cells = [cell for cell in row.cells if style_of(cell) != "sign"]
    alone = sum(len(cell) == 1 or cell.isdigit() for cell in cells)
    joined = sum(len(cell) for cell in cells if not _reads_as_a_word(cell) and len(cell) > 1)
    return max(alone - len(_words(row)) / 2, len(cells) - len(set(cells)) - 0.5, joined / 2, 0.1)


def _reads_as_a_word(cell: str) -> bool:
    if not cell.isalpha() or len(cell) < 2 or re.search(r"(.)\1\1|^(.)\2", cell.lower()):
        return False
    if cell.isupper() and _USUAL_MARKS.issuperset(cell.lower()):
        return False
    return not cell.isascii() or bool(re.search("[aeiouy]", cell, re.IGNORECASE))


def _words(row: Row) -> list[str]:
    return [word for cell in row.cells for word in cell.split() if _reads_as_a_word(word)]


def _is_surely_words(row: Row, core: Sequence[Row]) -> bool:
    others = [other for other in core if other is not row]
    if row.is_clean or not others or not _words(row) or names_in(row):
        return False
    return not _is_as_long(row, others[len(others) // 2]) and _is_words(row, others)


def _is_as_long(row: Row, other: Row) -> bool:
    """Whether it would fit in the rectangle."""
    if len(row.cells) == 1 or len(row.cells) == len(row.spelt):
        return len(row.spelt) == len(other.spelt)
    if len(row.cells) != len(other.cells):
        return False
    lengths = [list(map(len, each.cells)) for each in (row, other)]
    return lengths[0] == lengths[1] or 2 * len(_words(other)) > len(other.cells) - 1


def _is_nearly_a_row(row: Row, other: Row) -> bool:
    longest, model = (max(each.cells, key=len) for each in (row, other))
    if find_kind(longest) or style_of(longest) != style_of(model) or len(_words(row)) > 1:
        return False
    if len(model) == 1:
        return len(row.cells) == 1 and abs(len(longest) - len(other.cells)) < 2
    return len(row.cells) <= len(other.cells) and abs(len(longest) - len(model)) < 2


def _is_words(row: Row, grid: Sequence[Row]) -> bool:
    """It has a word that the grid's marks do not make, and does not repeat as marks do."""
    cells = [cell.casefold() for cell in row.cells if style_of(cell) != "sign"]
    labels = {cell.casefold() for other in grid for cell in other.cells}
    shared = [cell for cell in cells if cell in labels]
    repeats = [cell for cell, after in pairwise(cells) if cell == after]
    if 2 * len(shared) > len(cells) or (repeats and (shared or len(repeats) * 3 > len(cells))):
        return False
    if 2 * len(shared) == len(cells) and any(len(cell) > 1 and cell.isalpha() for cell in shared):
        return False
    letters = {letter for label in labels for letter in label}
    styles = {style_of(cell) for other in grid for cell in other.cells}

    def is_of_marks(word: str) -> bool:
        if word.casefold() in labels:
            return True
        if len(cells) > 2 and not word.isupper():
            return False
        if style_of(word) in styles:
            return len(cells) < 3 and (letters | _USUAL_MARKS).issuperset(word.casefold())
        return len(letters) <= _FEW_MARKS and letters.issuperset(word.casefold())

    return not all(map(is_of_marks, _words(row)))


def _spells(row: Row, others: Sequence[Row]) -> bool:
    """Whether an edge has marks that the rest of the board lacks."""
    marks = [mark.casefold() for mark in row.spelt]
    rest = [mark.casefold() for other in others for mark in other.spelt]
    known = set(rest)
    if row.is_clean or len(rest) < _ENOUGH_SQUARES:
        known |= _USUAL_MARKS
    strange = [mark for mark in marks if mark not in known]
    word = "".join(marks)
    if (
        len(marks) < 3
        or not (word.isalpha() or word.isdigit())
        or len(strange) > 2 * len(set(strange))
    ):
        return False
    return len(strange) > 1 or (bool(strange) and marks[0] != marks[1])
