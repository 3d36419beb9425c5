"""Rules for words round a grid. A faulty row that passed for words would be lost."""

import re
from collections.abc import Sequence
from itertools import groupby, islice, pairwise
from string import ascii_lowercase

from dotgrid.errors import InputError
from dotgrid.puzzles import find_kind
from dotgrid.reading.grid.counting import counts, number_in
from dotgrid.reading.grid.draft import Draft, Guess, Way
from dotgrid.reading.grid.labels import names_in
from dotgrid.reading.grid.rows import Row, marks_in, style_of
from dotgrid.reading.origin import Origin, quoted
from dotgrid.words import say

_FEW_MARKS = 10
_LONGEST_LABEL = 4
_USUAL_MARKS = frozenset("abcdefgh")
# With this many squares, each of a board's few marks is all but sure to be among them.
_ENOUGH_SQUARES = 16


def words_around(draft: Draft) -> Sequence[Way]:
    """The grid is the longest run of lines that are alike, out to the first words on each side."""
    rows = draft.rows
    if len(rows) < 2 or draft.is_clean:
        return ()
    core = _core(rows)
    middle = rows.index(core[len(core) // 2])
    sure = _numbered_with(rows, middle)
    words = [n for n, row in enumerate(rows) if n not in sure and _is_surely_words(row, core)]
    if not words:
        return ()
    start = max((n + 1 for n in words if n < middle), default=0)
    stop = min((n for n in words if n > middle), default=len(rows))
    around = [*rows[:start], *rows[stop:]]
    for n in {*range(start), *range(stop, len(rows))}.difference(words):
        if _build(rows[n]) == _build(core[0]) and not _is_words(rows[n], rows[start:stop]):
            raise words_in_grid(rows[start - 1 if n < start else stop], draft.origin)
    bare = draft._replace(rows=rows[start:stop], prose=[row.source for row in around])
    beside = [rows[n] for n in (start - 1, stop) if 0 <= n < len(rows)]
    styles = {"sign", *map(style_of, marks_in(core))}
    like_marks = [
        row
        for row in around
        if (_weight(row) > 2 and not _words(row) and styles.issuperset(map(style_of, row.cells)))
        or _holds_a_row(row, core)
    ]
    model = _unlabelled(bare.rows)[0]
    doubted = [row for row in beside if _is_nearly_a_row(row, model)] + like_marks
    return [Way(bare, _left_out(doubted[0]) if doubted else None)]


def _holds_a_row(words: Row, core: Sequence[Row]) -> bool:
    """Among its words is one as long as a joined row, and of the grid's own marks."""
    rows = [max(row.cells, key=len) for row in core]
    marks, length = set("".join(rows)), len(rows[0])
    fits = (cell for cell in words.cells if len(cell) == length > 3 and cell not in rows)
    return any(map(marks.issuperset, fits))


def _core(rows: Sequence[Row]) -> list[Row]:
    runs = [list(run) for _, run in groupby(rows, _build)]
    if len(runs) == 1:
        return runs[0]
    return max(
        runs, key=lambda run: sum(map(_weight, run)) if run[1:] or not names_in(run[0]) else 0
    )


def _numbered_with(rows: Sequence[Row], middle: int) -> range:
    """The rows whose labels count along with this one's. None is prose, whatever its words."""
    for position in range(min(_LONGEST_LABEL, len(rows[middle].cells) - 1)):
        stem = rows[middle].cells[:position]
        labels = [
            row.cells[position]
            if row.cells[position + 1 :] and row.cells[:position] == stem
            else ""
            for row in rows
        ]
        for start in range(middle + 1):
            stop = start + 1
            while stop < len(rows) and counts(labels[start : stop + 1]):
                stop += 1
            if stop > middle and stop - start > (1 if stem else 2):
                return range(start, stop)
    return range(middle, middle + 1)


def words_in_a_row(draft: Draft) -> Sequence[Way]:
    """Words may run into the first row, or out of the last. Neither is then lost as prose."""
    if len(draft.rows) < 3 or draft.is_clean or len(core := _core(draft.rows)) < 2:
        return ()
    rows, width, guess = list(draft.rows), len(core[0].cells), None
    known = set("".join(marks_in(core)))
    if "A" in known or "B" in known:
        known.update("ABCDEFGH")
    for n, is_last in ((rows.index(core[0]) - 1, False), (rows.index(core[-1]) + 1, True)):
        if n not in range(len(rows)) or (extra := len(rows[n].cells) - width) < 1:
            continue
        row = rows[n]
        if is_last:
            marks, words = row.part(0, width), row.part(width)
        else:
            words, marks = row.part(0, extra), row.part(extra)
        own = "".join(marks.cells)
        is_like = _build(marks) == _build(core[0]) and len(own) > 2 and not _is_words(marks, core)
        if not is_like or (_words(marks) and not known.issuperset(own)) or names_in(marks):
            continue
        if _words(words) and _is_words(words, core):
            rows[n] = marks
            text = say(
                "{words} was left out, and the rest of its line was read as a row. "
                "Keep words on lines of their own.",
                words=quoted(words.text),
            )
            guess = Guess("words-in-row", text, row.line)
    return () if rows == draft.rows else [Way(draft.with_rows(rows), guess), Way(draft)]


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
    if not others or row.is_clean or not _is_as_long(row, others[len(others) // 2]):
        return ()
    prose = sorted([*draft.prose, row.source], key=lambda line: line.number)
    dropped = Way(draft._replace(rows=others, prose=prose), _left_out(row))
    word = "".join(row.cells)
    is_word = len(row.cells) == 1 and word.isalpha() and word.istitle() and len(word) > 1
    if is_word and not any("".join(other.cells).istitle() for other in others):
        is_sure = _is_words(row, others)
        return [dropped._replace(tell="doubt if rivalled" if is_sure else "doubt"), Way(draft)]
    if draft.has_regions or len(row.cells) > 1:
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
    words = row.without_signs
    return len(words), max(map(len, words), default=0) if len(words) < 3 else 0


def _weight(row: Row) -> float:
    """Marks repeat or stand alone, and the words of a sentence do neither."""
    cells = row.without_signs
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
    if row.is_clean or not others:
        return False
    is_a_number = re.fullmatch("[0-9]+[.)]?", row.text.strip())  # A page's, or the puzzle's.
    if is_a_number and abs(len(row.spelt) - len(others[0].spelt)) > 1:
        is_short = 2 * len(row.spelt) < len(others[0].cells)
        return is_short or not any(cell.isdigit() for cell in others[0].spelt)
    if names := names_in(row):
        # Numbers in words are a title if they are written as a sentence, or are too few.
        is_sentence = names[0].istitle() and names[-1].islower()
        is_short = len(names) + 1 < len(others[0].spelt)
        return all(it.isalpha() and number_in(it) for it in names) and (is_sentence or is_short)
    if not _words(row):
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
    if len(_words(other)) > 1 and _build(row) == _build(other):
        return True
    longest, model = (max(each.cells, key=len) for each in (row, other))
    if find_kind(longest) or style_of(longest) != style_of(model) or len(_words(row)) > 1:
        return False
    if len(model) == 1:
        return len(row.cells) == 1 and abs(len(longest) - len(other.cells)) < 2
    return len(row.cells) <= len(other.cells) and abs(len(longest) - len(model)) < 2


def _unlabelled(rows: Sequence[Row]) -> Sequence[Row]:
    """The words of a row's label say nothing of its marks."""
    columns = list(islice(zip(*(row.cells[:-1] for row in rows), strict=False), _LONGEST_LABEL))
    width = next((n + 1 for n, column in enumerate(columns) if counts(column)), 0)
    return [row.part(width) for row in rows] if width else rows


def _is_words(row: Row, grid: Sequence[Row]) -> bool:
    """It has a word that the grid's marks do not make, and does not repeat as marks do."""
    cells = [cell.casefold() for cell in row.without_signs]
    marks = marks_in(_unlabelled(grid))
    labels = {mark.casefold() for mark in marks}
    shared = [cell for cell in cells if cell in labels]
    repeats = [cell for cell, after in pairwise(cells) if cell == after]
    if 2 * len(shared) > len(cells) or (repeats and (shared or len(repeats) * 3 > len(cells))):
        return False
    if 2 * len(shared) == len(cells) and any(len(cell) > 1 and cell.isalpha() for cell in shared):
        return False
    letters, styles = set("".join(labels)), set(map(style_of, marks))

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
    if len(rest) < _ENOUGH_SQUARES:
        known |= _USUAL_MARKS
    run = ascii_lowercase[: ascii_lowercase.find(max(known)) + 2]
    if 2 * len(known) > len(run) and style_of(row.cells[0]) == style_of(others[0].cells[0]):
        known.update(run)  # The board's letters run from A, and it may lack a few.
    strange = [mark for mark in marks if mark not in known]
    word = "".join(marks)
    if len(marks) < 3 or not (word.isalpha() or word.isdigit()) or len(set(marks)) == 1:
        return False
    if len(strange) > 2 * len(set(strange)):
        return len(strange) == len(marks)
    return len(strange) > 1 or (bool(strange) and marks[0] != marks[1])
