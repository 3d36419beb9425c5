"""Rules for what a grid with blanks leaves unmarked: the blanks, or where one puzzle ends."""

import re
from collections.abc import Sequence

from dotgrid.reading.grid.draft import Draft, Guess, Way
from dotgrid.reading.grid.labels import ONE_PUZZLE
from dotgrid.reading.grid.rows import Row, in_plain_form, marks_in
from dotgrid.words import joined, say


def spaces_as_blanks(draft: Draft) -> Sequence[Way]:
    """Clues with only spaces round them are placed by the columns that they stand in."""
    rows, marks = draft.rows, draft.kind.marks
    are_clues = all(cell and cell in marks.symbols for cell in marks_in(rows))
    lengths = [len(row.cells) for row in rows]
    are_most_short = 2 * sum(n < len(rows) for n in lengths) > len(rows)
    if not (are_clues and are_most_short and len(set(lengths)) > 1):
        return ()
    texts = [in_plain_form(row.source.text) for row in rows]
    columns = sorted({at for text in texts for at in _places(text, "[0-9]")})
    bars = {_places(text, r"[|!\[]") for text in texts}
    is_packed = all(
        _places(it, "[0-9]") == tuple(columns[:n]) for it, n in zip(texts, lengths, strict=True)
    )
    if len(columns) != len(rows) or len(rows) not in draft.sides or len(bars) > 1 or is_packed:
        text = say(
            "The blanks have no mark, so the clues cannot be placed. Type a dot for each blank."
        )
        raise draft.origin.error(rows[0].line, "blanks-unmarked", text)
    placed = [
        Row.of(row.source, [text[at : at + 1].strip() or marks.blanks[0] for at in columns])
        for row, text in zip(rows, texts, strict=True)
    ]
    told = say("Spaces were read as blanks. If a clue is out of place, type a dot for each blank.")
    guess = Guess("spaces-as-blanks", told, rows[0].line)
    # Bars that line up show that no space was lost.
    return [Way(draft.with_rows(placed), guess, "notice" if bars.pop() else "doubt")]


def _places(text: str, pattern: str) -> tuple[int, ...]:
    return tuple(found.start() for found in re.finditer(pattern, text))


def several(draft: Draft) -> Sequence[Way]:
    """Whole grids may follow one another, or each have a line, as collections do."""
    widths, height = {len(row.cells) for row in draft.rows}, len(draft.rows)
    if "" in marks_in(draft.rows):
        return ()
    for side in draft.sides:
        if widths == {side} and not height % side:
            rows_each = side
        elif widths == {side**2} and side > 4:
            rows_each = 1
        else:
            continue
        count = height // rows_each
        if count > 1 and height * max(widths) not in (it**2 for it in draft.sides):
            text = joined([say("This seems to hold {n} grids.", n=count), ONE_PUZZLE])
            raise draft.origin.error(draft.rows[rows_each].line, "several-grids", text)
    return ()
