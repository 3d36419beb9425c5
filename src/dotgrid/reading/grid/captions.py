"""Rules for what names a line in words: `Fila 2:`, `[10:31] Jo:`, `A2:` or `Column B`."""

import re
from collections.abc import Sequence

from dotgrid.reading.grid.counting import counts, number_in
from dotgrid.reading.grid.draft import Draft, Guess, Way
from dotgrid.reading.grid.labels import names_in, require_order
from dotgrid.reading.grid.rows import Row, split
from dotgrid.words import say

_SQUARE_NAME = r"\b([A-Z]{1,2})([0-9]{1,3}): ?"
_TIME = r"\b[0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?\b(?: ?[ap]m\b)?"
_CAPTIONS = (
    # Words, and then the line's only colon or angle.
    rf"(?=.{{0,80}}?[^\W\d_])(?:{_TIME}|[^:>]){{1,80}}+[:>]\s(?!.*[:>])",
    rf"[\W\d]{{0,16}}?{_TIME}\]?\s",
    # Word puts a tab after a list's bullet or number.
    r"\s*(?:[^\w\s@#]|o|\(?\w{1,4}(?:\.\w{1,2})*[.)])\t(?=[^\t]{3,}$)",
    r"\s*[0-9]{1,3}\.(?:[0-9]{1,3}\.?|[ao])\s(?=[^.]*$)",
    r"[\s(]*(?-i:[ivx]{1,6})[.)]\s",
)
_ALONE = r"(?i)((?:row|line|fila) (\w+))[:.]?"
_STAMP_AFTER = rf"(?i)\s\W?{_TIME}\W*$"
_COLUMN = re.compile(
    r"[\W_]*(?:(?:\w+\W+){0,2}col(?:umna?|onne)?\b|(?:col|c)(?=[0-9]))", re.IGNORECASE
)
_PART = re.compile(r"[\W_]*(box|block|square|region|caja|bloque|cuadro) ?\w+\b", re.IGNORECASE)


def captions_above(draft: Draft) -> Sequence[Way]:
    """`Row 2` may have a line to itself, over its row."""
    rows: list[Row] = []
    for row in draft.rows:
        caption = rows and re.fullmatch(_ALONE, rows[-1].text.strip())
        if caption and number_in(caption[2]) and row.cells and not row.is_exact:
            text = f"{caption[1]}: {row.text}"
            rows[-1] = split(row.source._replace(text=text), text)
        else:
            rows.append(row)
    return [Way(draft.with_rows(rows))] if len(rows) < len(draft.rows) - 1 else ()


def square_names(draft: Draft) -> Sequence[Way]:
    """Each mark may follow its square's name, as the sheets and the game say it: `A2: C`."""
    if draft.is_clean:
        return ()
    rows = [_without_square_names(row) if ":" in row.cells else row for row in draft.rows]
    return () if rows == draft.rows else [Way(draft.with_rows(rows))]


def _without_square_names(row: Row) -> Row:
    names = re.findall(_SQUARE_NAME, row.text)
    if not counts([column for column, _ in names]) or len({number for _, number in names}) > 1:
        return row
    before, _, number, rest = re.split(_SQUARE_NAME, row.text, maxsplit=1)
    label = before if number in before else f"{before}Row {number}: "
    return split(row.source, label + re.sub(_SQUARE_NAME, "", rest))


def captions(draft: Draft) -> Sequence[Way]:
    """A caption is known by its end, whatever its words. Any number in it must count."""
    if draft.is_clean or draft.rows[0].is_exact:
        return ()
    rows = draft.rows
    if len(rows) > 1 and all(re.search(_STAMP_AFTER, row.text) for row in rows):
        rows = [split(row.source, re.sub(_STAMP_AFTER, "", row.text)) for row in rows]
    for pattern in _CAPTIONS:
        if bare := _without_captions(pattern, draft.with_rows(rows)):
            return [Way(bare)]
    return () if rows is draft.rows else [Way(draft.with_rows(rows))]


def _without_captions(pattern: str, draft: Draft) -> Draft | None:
    found = [(row, re.match(pattern, row.text, re.IGNORECASE)) for row in draft.rows]
    named = [(row, caption[0]) for row, caption in found if caption]
    if len(named) < 2 or not _are_captions([caption for _, caption in named]):
        return None
    others = [row for row, caption in found if not caption and not row.is_drawn]
    headings = [
        row
        for row in others
        if names_in(row) and not named[0][0].line < row.line < named[-1][0].line
    ]
    # A selection in Word starts after the first line's bullet.
    is_first_bare = named[0][1].endswith("\t") and others == [draft.rows[0]] and not headings
    if others != headings and not is_first_bare:
        return None
    rows = [split(row.source, row.text[it.end() :]) if it else row for row, it in found]
    if not all(row.cells or draft.kind.marks.blanks for row in rows):
        return None
    numbers = _numbers_in([caption for _, caption in named])
    if not numbers:
        return draft.with_rows(rows)
    first = 2 if is_first_bare else 1
    require_order([row for row, _ in named], numbers, first if numbers[0] else 0, draft.origin)
    columns = len(names_in(headings[0])) if headings else draft.columns
    rows = [row for row in rows if row not in headings]
    return draft._replace(rows=rows, columns=columns, is_numbered=True)


def _are_captions(labels: Sequence[str]) -> bool:
    """They share a word or have hardly any. Squares before a colon would do neither."""
    words = [re.findall(r"[^\W\d_]+", label.lower()) for label in labels]
    if any(len(set(each)) < len(each) for each in words):
        return False
    if sum(map(bool, words)) > len(words) // 2 and not set(words[0]).intersection(*words):
        return counts(["".join(each) for each in words])
    return True


def _numbers_in(captions: Sequence[str]) -> Sequence[int]:
    """The first that differ from one to the next, if any. They show a row that is missing."""
    words = (re.findall(r"[0-9]+|[^\W\d]+", re.sub(_TIME, "", caption)) for caption in captions)
    numbers = ([n for n in map(number_in, each) if n is not None] for each in words)
    return next((it for it in zip(*numbers, strict=False) if len(set(it)) > 1), ())


def not_rows(draft: Draft) -> Sequence[Way]:
    """The lines may say that they are columns, or parts of another shape."""
    rows, texts = draft.rows, [row.source.text for row in draft.rows]
    if rows[0].is_clean or len(rows) < 2:
        return ()
    if draft.is_numbered and all(parts := list(map(_PART.match, texts))) and parts[0]:
        text = say(
            'These lines each start with "{word}". Type the grid by rows, one to a line.',
            word=parts[0][1],
        )
        raise draft.origin.error(rows[0].line, "not-rows", text)
    columns = [Row.of(rows[0].source, column) for column in zip(*draft.marks, strict=False)]
    turned = draft._replace(rows=columns, columns=0, is_numbered=True)
    is_sure = "col" in texts[0].lower()
    if (is_sure or draft.is_numbered) and all(map(_COLUMN.match, texts)):
        text = say("Each line was read as a column. If they are rows, take their names out.")
        guess = Guess("lines-as-columns", text, rows[0].line)
        return [Way(turned, guess, "notice" if is_sure else "doubt"), Way(draft)]
    if (
        not draft.columns
        and counts([text.strip()[:2] for text in texts])
        and texts[0].strip().startswith("A:")
    ):
        text = say(
            "The lines with letters were read as rows. On the sheets, letters name columns. "
            'If these are columns, start each like "Column A:".'
        )
        return [Way(draft, Guess("lettered-rows", text, rows[0].line)), Way(turned)]
    return ()
