"""Rules that make squares of a row's cells, and marks of the squares."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise

from dotgrid.grid import ALPHABET, HOLE
from dotgrid.notation import vocabulary
from dotgrid.reading.grid.draft import Draft, Guess, Way
from dotgrid.reading.grid.rows import Row, graphemes, marks_in, split, style_of
from dotgrid.reading.origin import quoted
from dotgrid.words import Letter, say

_JOINING_WORDS = ("and", "then", "comma")
_COLOURS = (
    "red green blue yellow orange purple pink brown black white gr[ae]y violet cyan magenta teal "
    "navy gold silver lime indigo turquoise maroon olive beige cream lilac aqua amber "
    "rojo azul verde amarillo naranja morado rosa marrón negro blanco gris violeta"
)
_SHADE = "(?:light|dark|pale)"
COLOUR = f"(?:{_SHADE}[ -]?)?(?:{_COLOURS.replace(' ', '|')})"


def shades(draft: Draft) -> Sequence[Way]:
    """`light blue` is one square, though only spaces part the others."""
    rows = list(draft.rows)
    for n, row in enumerate(rows):
        text = re.sub(rf"(?i)\b({_SHADE})[ -](?={COLOUR}\b)", r"\1", row.text)
        if text != row.text and not row.is_exact:
            rows[n] = split(row.source, text)
    return () if rows == draft.rows else [Way(draft.with_rows(rows))]


def separators(draft: Draft) -> Sequence[Way]:
    """A sign between every two cells of a row parts them, and so does a word such as `and`."""
    if draft.is_clean:
        return ()
    rows = [_without_separators(row) for row in draft.rows]
    if rows == list(draft.rows):
        return ()
    text = say("The signs between the letters were read as squares. If not, take them out.")
    return [Way(draft.with_rows(rows)), Way(draft, Guess("signs-as-squares", text))]


def _without_separators(row: Row) -> Row:
    if row.is_exact:
        return row
    cells = row.cells
    if cells[-1:] == ["."] and cells.count(".") == 1 and len(cells) > 1 and not row.gaps[-2]:
        row = row.part(0, len(cells) - 1) if all(row.gaps[1:-2]) else row
        cells = row.cells
    if cells[-2:-1] == ["y"] and "," in row.gaps[1] and "," not in row.gaps[-2]:
        row = _keeping(row, lambda n: n != len(cells) - 2)
    elif any(len(cell) == 1 for cell in cells) or cells.count("and") == 1:
        row = _keeping(
            row, lambda n: not 0 < n < len(cells) - 1 or cells[n].lower() not in _JOINING_WORDS
        )
    between, marks = set(row.cells[1::2]), set(row.cells[::2])
    if len(between) == 1 and len(row.cells) % 2 and between.isdisjoint(marks):
        sign = between.pop()
        is_glued_joined = len(row.cells) == 3 and len(row.spelt) > 3
        if (style_of(sign) == "sign" or sign in "➡➔") and not is_glued_joined:
            return _keeping(row, lambda n: n % 2 == 0)
    return row


def _keeping(row: Row, is_kept: Callable[[int], bool]) -> Row:
    kept = [n for n in range(len(row.cells)) if is_kept(n)]
    if len(kept) == len(row.cells):
        return row
    inner = [row.gaps[n] if n - 1 in kept else row.gaps[1] or " " for n in kept[1:]]
    return Row(row.source, [row.cells[n] for n in kept], [row.gaps[0], *inner, row.gaps[-1]])


def squares(draft: Draft) -> Sequence[Way]:
    """A square is what lies between separators, or between spaces, or else each character."""
    if draft.is_clean:
        return ()
    spelt = draft.with_rows([_spelt(row) for row in draft.rows])
    spaced = draft.with_rows([_spaced(row) for row in draft.rows])
    parted = draft.with_rows([_parted(row) for row in draft.rows])
    if spelt.marks == spaced.marks == parted.marks:
        return [Way(spelt)]
    labelled = [it for it in (parted, spaced) if it.marks != spelt.marks and _are_labels(it)]
    text = say(
        "Each character was read as a square, in rows of {n}. If that is wrong, type one row to "
        "a line, with a comma between every two squares.",
        n=len(spelt.rows[0].cells),
    )
    grouped = Guess("groups-as-squares", text, draft.rows[0].line)
    if spaced.marks == spelt.marks:
        return [*map(Way, labelled), Way(spelt, grouped if labelled else None)]
    if all(row.is_exact for row in draft.rows if len(row.cells) > 1):
        return [Way(spaced)]
    if not labelled:
        is_drawn = draft.has_regions and all(_parts_regions(row) for row in spelt.rows)
        cells = [cell for row in spaced.marks for cell in row]
        is_typo = 2 * sum(len(cell) == 1 for cell in cells) > len(cells)
        if is_typo and not is_drawn:
            return [Way(spaced)]
        return [Way(spelt, grouped), Way(spaced, _as_labels(spaced))]
    is_runs = all(len(cell) > 1 and len(set(cell)) == 1 for cell in marks_in(labelled[0].rows))
    if is_runs:
        return [Way(labelled[0], _as_labels(labelled[0]), "doubt if rivalled"), Way(spelt, grouped)]
    is_even = len(set(map(len, marks_in(spaced.rows)))) == 1
    is_joinable = is_even and len(spaced.marks[0][0]) > 2 and not spaced.marks[0][0].islower()
    return [*map(Way, labelled), *([Way(spelt, grouped)] if is_joinable else [])]


def _as_labels(draft: Draft) -> Guess:
    text = say(
        "Each group of characters was read as one square. If each character is one, take out the "
        "spaces in the rows."
    )
    return Guess("groups-as-labels", text, draft.rows[0].line)


def _parts_cells(gap: str) -> bool:
    return bool(gap.strip(" "))


def _parts_regions(row: Row) -> bool:
    return all(
        bool(gap) == (a != b)
        for (a, b), gap in zip(pairwise(row.cells), row.gaps[1:], strict=False)
    )


def _spelt(row: Row) -> Row:
    if row.is_exact and len(row.cells) > 1:
        return row
    cells, gaps = [], []
    for cell, gap in zip(row.cells, row.gaps, strict=False):
        marks = graphemes(cell)
        cells += marks
        gaps += [gap, *[""] * (len(marks) - 1)]
    return Row(row.source, cells, [*gaps, row.gaps[-1]], is_clean=row.is_clean)


def _spaced(row: Row) -> Row:
    """A row with no gap is typed joined."""
    return _grouped(row, bool) if any(row.gaps[1:-1]) else _spelt(row)


def _parted(row: Row) -> Row:
    return _grouped(row, _parts_cells) if any(map(_parts_cells, row.gaps[1:-1])) else _spaced(row)


def _grouped(row: Row, is_break: Callable[[str], bool]) -> Row:
    """Its cells, run together wherever the gap is no break."""
    cells, gaps = [row.cells[0]], [row.gaps[0]]
    for cell, gap in zip(row.cells[1:], row.gaps[1:], strict=False):
        if is_break(gap):
            cells.append(cell)
            gaps.append(gap)
        else:
            cells[-1] += " " + cell if gap else cell
    return Row(row.source, cells, [*gaps, row.gaps[-1]], row.is_exact)


def _are_labels(draft: Draft) -> bool:
    """Labels repeat along a row, or are numbers or known words. Groups of marks are not."""
    cells = [cell for row in draft.marks for cell in row]
    groups = [cell.split() for cell in cells if re.match(r"\w \w( |$)", cell)]
    if any(len(set(group)) < len(group) for group in groups):
        return False
    if draft.has_regions:
        joins = sum(a == b for row in draft.marks for a, b in pairwise(row))
        is_narrow = len(draft.marks[0]) < 3 and all(
            len(set(cell)) > 1 or len(cell) < 2 for cell in cells
        )
        is_few = len(set(cells)) * 4 <= len(cells) and " " not in "".join(cells)
        return 5 * joins >= len(cells) - len(draft.rows) or (
            is_few and (is_narrow or max(map(len, cells)) < 3)
        )
    known = sum(
        (cell.isdigit() and len(cell) < 3)
        or cell.lower() in vocabulary().spelling_words
        or bool(re.fullmatch(COLOUR, cell.lower()))
        for cell in cells
    )
    return 2 * known > len(cells)


def letter_between(draft: Draft) -> Sequence[Way]:
    """Every other column may be one letter, as when a scan takes ruled lines for `I`."""
    first = draft.rows[0].cells
    if len(first) < 5 or len(draft.rows) < 3 or first[1] != first[3]:
        return ()
    between = {mark for row in draft.marks for mark in row[1::2]}
    if len(between) > 1 or any(first[1] in row[::2] for row in draft.marks):
        return ()
    bare = draft.with_rows([Row.of(row.source, row.cells[::2]) for row in draft.rows])
    text = say(
        "{mark} fills every other column, and was read as squares. If it only parts them, take "
        "it out.",
        mark=quoted(first[1]),
    )
    kept = Guess("parting-as-squares", text, draft.rows[0].line, draft.squares_of(first[1]))
    text = say("{mark} fills every other column, and was left out.", mark=quoted(first[1]))
    return [Way(draft, kept), Way(bare, Guess("parting-dropped", text, kept.line), "notice")]


def spoken(draft: Draft) -> Sequence[Way]:
    """Marks as the sheets and the game say them: `Charlie` or `hole`."""
    if draft.is_clean:
        return ()
    marks = marks_in(draft.rows)
    meant = {mark: HOLE for mark in marks if mark.lower() == "hole" and draft.kind.marks.holes}
    words = {mark for mark in marks if len(mark) > 1 and not mark.isdigit()} - meant.keys()
    letters = {word: vocabulary().spelling_words.get(word.lower(), "") for word in words}
    # Beside a label A, the word Alfa is a label of its own.
    if all(letters.values()) and not (draft.has_regions and marks.intersection(letters.values())):
        meant |= letters
    return [Way(draft.relabelled(lambda mark: meant.get(mark, mark)))] if meant else ()


def colours(draft: Draft) -> Sequence[Way]:
    """Where the marks are letters, colour words, pictures or another alphabet stand for them."""
    if draft.kind.marks.style != "letters" or draft.rows[0].is_clean:
        return ()
    tally = Counter(mark.casefold() for row in draft.rows for mark in row.cells)
    unknown = [mark for mark in tally if not re.fullmatch(COLOUR, mark)]
    is_colours = not unknown
    if len(unknown) * 2 < len(tally) and (slips := [it for it in unknown if tally[it] == 1]):
        square = draft.relabelled(str.casefold).squares_of(slips[0])[0]
        text = say(
            "Square {square} holds {word}, which is none of the board's colours. Correct it.",
            square=square,
            word=quoted(slips[0]),
        )
        raise draft.origin.error(draft.rows[square.row].line, "stray-colour", text, [square])
    is_pictures = all(style_of(mark) == "picture" for mark in tally)
    is_alphabet = all(len(mark) == 1 and mark.isalpha() and not mark.isascii() for mark in tally)
    is_words = all(re.fullmatch(r"[^\W\d]{3,}(?: \w{3,})?", it) and tally[it] > 1 for it in unknown)
    if len(tally) > len(ALPHABET) or not (is_colours or is_pictures or is_alphabet or is_words):
        return ()
    letter_of = dict(zip(tally, ALPHABET, strict=False))
    changes = (
        say("{colour} is {letter}", colour=mark[:20], letter=Letter(letter))
        for mark, letter in letter_of.items()
    )
    text = say(
        "The board's colours became letters: {changes}. For other letters, type those instead.",
        changes=changes,
    )
    lettered = draft.relabelled(lambda mark: letter_of[mark.casefold()])
    is_twice = {"grey", "gray"} <= tally.keys()
    is_sure = (is_colours and not is_twice) or is_pictures or is_alphabet
    return [Way(lettered, Guess("colours-lettered", text), "notice" if is_sure else "doubt")]
