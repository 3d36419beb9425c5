"""Rules for what repeats or counts down an edge: bullets, quoting, row labels and frames."""

from collections.abc import Sequence

from dotgrid.grid import Square
from dotgrid.reading.grid.counting import counts, skipped, stem_of
from dotgrid.reading.grid.draft import Draft, Guess, Way
from dotgrid.reading.grid.labels import may_be_chance
from dotgrid.reading.grid.rows import Row, marks_in, style_of
from dotgrid.reading.origin import quoted
from dotgrid.words import say

_VERBS = ("is", "are", "has", "reads", "goes", "row", "line")
_LONGEST_LABEL = 5


def margins(draft: Draft) -> Sequence[Way]:
    """What stands at either end of every row, and can be no square."""
    is_bare = draft.rows[0].is_clean or draft.has_no_dress
    if len(draft.rows) < 2 or (is_bare and not draft.columns):
        return ()
    rows, is_numbered, guess = draft.rows, draft.is_numbered, None
    for is_right in (False, True):
        while True:
            if width := _label_width(rows, draft.columns, is_right):
                label = rows[0].cells[:width]
                is_numbered = is_numbered or "0" not in label
                if label[0].isalpha() and len(label[0]) == 1 and counts(_column(rows)):
                    text = say(
                        "Here the rows have letters. On the sheets, columns have letters and rows "
                        "numbers."
                    )
                    guess = Guess("lettered-rows", text)
            elif not (width := _bullet_width(rows, draft, is_right)):
                break
            rows = [row.part(width) for row in rows]
        rows = [row.mirrored() for row in rows]  # For the right edge, and then back again.
    if rows == draft.rows:
        return ()
    return [Way(draft._replace(rows=rows, is_numbered=is_numbered), guess, "notice")]


def _column(rows: Sequence[Row], position: int = 0) -> list[str]:
    """Empty unless every row has more after it."""
    cells = [row.cells[position] for row in rows if len(row.cells) > position + 1]
    return cells if len(cells) == len(rows) else []


def _repeated(rows: Sequence[Row], position: int = 0) -> str:
    cells = set(_column(rows, position))
    return cells.pop() if len(cells) == 1 else ""


def _label_width(rows: Sequence[Row], columns: int, is_right: bool) -> int:
    """The cells of a label such as `Row 2 is`: a count, and what repeats with it."""
    for position in range(_LONGEST_LABEL):
        if counts(column := _column(rows, position)):
            break
        before = _repeated(rows, position)
        is_a_mark = before.isalnum() and any(before in row.cells[position + 1 :] for row in rows)
        if not before or is_a_mark:
            return 0
    else:
        return 0
    # Before a count, a letter like the other marks is one of them.
    stems = rows[0].cells[:position]
    rest = {style_of(cell) for row in rows for cell in row.cells[position + 1 :]} - {"sign"}
    is_mark = any(len(it) == 1 and style_of(it) in rest and it not in "Rr#" for it in stems)
    if is_mark or not rest or (is_right and any(map(str.isalnum, stems))):
        return 0
    width = position + 1
    while (after := _repeated(rows, width)) and _ends_a_label(after, rows, width):
        width += 1
    is_named = any(it.isalpha() for it in stems) and not (
        column[0].isalpha() and len(stems[-1]) < 2
    )
    stem = stem_of(column[0])
    is_sure = (
        is_named
        or (width > position + 1 and not _parts_the_squares(rows[0], position + 1))
        or (stem and not any(stem == stem_of(cell) for cell in rows[0].cells[width:]))
        or (style_of(column[-1]) not in rest and len(rows) > 2 and not _goes_on(rows, position))
        or (column[0].isdigit() and "number" not in rest and not _goes_on(rows, position))
        or (columns and all(len(row.cells) - width == columns for row in rows))
        or _is_set_apart(rows, position)
        or (
            len(rows) > 3
            and column == [row.cells[-1] for row in rows]
            and (columns or "number" not in map(style_of, rows[0].cells[1:-1]))
            and (column[0].isdigit() or len(rows[0].cells) - 2 == columns)
        )
    )
    return width if is_sure else 0


def _parts_the_squares(row: Row, position: int) -> bool:
    return row.cells[position + 2 : position + 3] == [row.cells[position]]


def _goes_on(rows: Sequence[Row], position: int) -> bool:
    """Whether the marks of a column run on into the next, as those of regions do."""
    return any(
        row.cells[position + 1].casefold().startswith(row.cells[position].casefold())
        for row in rows
    )


def _ends_a_label(cell: str, rows: Sequence[Row], position: int) -> bool:
    if style_of(cell) != "sign":
        return cell.lower() in _VERBS and all(row.cells.count(cell) == 1 for row in rows)
    tallies = {row.cells.count(cell) for row in rows}
    return len(tallies) == 1 or all(
        not row.gaps[position] and row.gaps[position + 1] for row in rows
    )


def _is_set_apart(rows: Sequence[Row], position: int = 0) -> bool:
    """The gap after it is unlike those between the squares."""
    # From row 10 on, a number of two digits may close up the gap.
    edge = {row.gaps[position + 1] for row in rows[:9]}
    inner = {
        gap for row in rows for gap in row.gaps[position + 2 : -2 if row.cells[-1] == "." else -1]
    }
    if not inner:
        return "" not in edge and all(
            len(row.cells[-1]) > len(row.cells[position]) + 1 for row in rows[:9]
        )
    edge_signs, inner_signs = ({gap.replace(" ", "") for gap in gaps} for gaps in (edge, inner))
    if edge_signs == inner_signs and len(edge_signs) == 1:
        # Columns that are padded to line up have gaps of all widths.
        widths = {len(row.cells[position + 1]) + len(row.gaps[position + 1]) for row in rows[:9]}
        steps = {
            len(cell) + len(gap)
            for row in rows
            for cell, gap in zip(row.cells[position + 2 :], row.gaps[position + 2 :], strict=False)
        }
        return min(map(len, edge)) > max(map(len, inner)) or min(widths) > max(steps)
    return len(edge_signs) == 1 and edge_signs.isdisjoint(inner_signs)


def _bullet_width(rows: Sequence[Row], draft: Draft, is_right: bool) -> int:
    """The cells of a mark that opens every row, stands in none, and is unlike the squares."""
    bullet = _repeated(rows)
    if not bullet or bullet == "@":
        return 0
    width = 1
    while style_of(_repeated(rows, width) or "a") == "sign" and not rows[0].gaps[width]:
        width += 1
    style = style_of(bullet)
    inside = [cell for row in rows for cell in row.part(width).without_signs]
    if not inside or bullet.casefold() in map(str.casefold, inside):
        return 0
    is_apart = _is_set_apart(rows, width - 1)
    if style == "sign":
        if len({row.cells.count(bullet) for row in rows}) > 1:
            return width if is_apart and bullet != "." else 0
        is_attached = not rows[0].gaps[width] and (rows[0].gaps[width + 1 : -1] or width == 1)
        is_stop = is_right and bullet == "." and is_attached
        is_lone_dash = bullet == "-" and _repeated(rows, width) != "-"
        is_bullet = is_lone_dash and rows[0].gaps[width] and not is_right
        may_be_region = draft.has_regions and bullet in ".-_?"
        return width if is_apart or is_stop or is_bullet or not may_be_region else 0
    if len(bullet) * len(rows) >= len("".join(inside)) and width == 1:
        return 0
    is_unlike = style not in map(style_of, inside)
    if bullet == "#":
        return width if is_apart or not draft.kind.marks.holes else 0
    if is_unlike and (
        is_apart or width > 1 or style == "picture" or (not is_right and bullet == "o")
    ):
        return width
    is_tabbed = len(bullet) == 1 and "\t" in rows[0].gaps[1] and not is_right
    return width if is_apart and (is_tabbed or width > 1) else 0


def _is_unlike(mark: str, others: set[str], draft: Draft) -> bool:
    """Marks of one board are of one style, and come together in their alphabet."""
    if mark == "#" or style_of(mark) not in set(map(style_of, others)) - {"picture"}:
        return True
    if not mark.isascii():
        return all(map(str.isascii, others))
    if len(mark) > 1 or not mark.isalpha() or mark in "ABCDEFGH":
        return False
    # The sheets' own letters for regions skip a few.
    reach = 3 if draft.has_regions and mark.isupper() else 1
    return others.isdisjoint(chr(ord(mark) + step) for step in range(-reach, reach + 1))


def top_and_bottom(draft: Draft) -> Sequence[Way]:
    """One strange mark along the top or the bottom may be a rule, a frame, or a row of kisses."""
    rows = draft.rows
    ends = [row for row in (rows[0], rows[-1]) if len(set(row.cells)) == 1]
    if not ends or min(len(rows), len(rows[0].cells)) < 4 or (mark := ends[-1].cells[0]) == "@":
        return ()
    start, stop = (int(set(row.cells) == {mark}) for row in (rows[0], rows[-1]))
    inner = rows[start : len(rows) - stop]
    if start and stop and all(row.cells[0] == row.cells[-1] == mark for row in inner):
        inner = [row.part(1, len(row.cells) - 1) for row in inner]
    rest = marks_in(inner)
    if mark in rest or style_of(mark) == "sign" or not _is_unlike(mark, rest, draft):
        return ()
    text = say(
        "{mark} runs along the edge, and was read as squares. If it is a rule or a frame, take "
        "it out.",
        mark=quoted(mark),
    )
    guess = Guess("edge-as-squares", text, rows[start - 1].line, draft.squares_of(mark))
    return [Way(draft, guess), Way(draft.with_rows(inner), _dropped(mark, guess.line))]


def _dropped(mark: str, line: int) -> Guess:
    text = say(
        "{mark} runs along the edge, and was left out. If it is squares, give them a mark like "
        "the others.",
        mark=quoted(mark),
    )
    return Guess("edge-dropped", text, line)


def left_edge(draft: Draft) -> Sequence[Way]:
    """An edge of the rectangle that counts, or that is unlike the rest, may be no squares."""
    return _edge(draft, 0)


def right_edge(draft: Draft) -> Sequence[Way]:
    return _edge(draft, -1)


def _edge(draft: Draft, end: int) -> Sequence[Way]:
    rows, width = draft.rows, len(draft.rows[0].cells)
    edge = [row.cells[end] for row in rows]
    is_even = len(set(edge)) == 1
    is_labels = counts(edge) or (not draft.has_regions and skipped(edge) is not None)
    if width < 2 or len(rows) < 3 or draft.columns or not (is_even or is_labels):
        return ()
    bare = draft.with_rows([row.part(0, width - 1) if end else row.part(1) for row in rows])
    squares = [Square(number, end % width) for number in range(len(rows))]
    if is_even and width > 3 and all(row.cells[0] == row.cells[-1] for row in rows):
        bare = draft.with_rows([row.part(1, width - 1) for row in rows])
        return () if end else _repeating_edge(draft, bare, edge[0], squares)
    if is_even:
        return _repeating_edge(draft, bare, edge[0], squares)
    if draft.is_numbered and not end:
        return ()
    text = say(
        "The column that counts {first}, {second}, {third} was read as squares. "
        "If it names the rows, take it out, or put it first with a colon after each name.",
        first=edge[0],
        second=edge[1],
        third=edge[2],
    )
    kept = Way(draft, Guess("row-letters", text, rows[0].line, squares))
    text = say(
        "The column that counts {first}, {second}, {third} was read as row numbers. "
        'If it is squares, start each row with its own number, like "Row 1:".',
        first=edge[0],
        second=edge[1],
        third=edge[2],
    )
    dropped = Way(bare, Guess("numbers-dropped", text, rows[0].line), "doubt if rivalled")
    if draft.has_regions:
        joins = sum(
            row.cells[end] == inner.cells[end] for row, inner in zip(rows, bare.rows, strict=True)
        )
        return [Way(draft), dropped] if 2 * joins < len(rows) or len(rows) > 4 else ()
    if len(rows) > 3 and not draft.is_clean and not any(edge[-1] in row.cells for row in bare.rows):
        return [dropped, kept]
    is_chance = may_be_chance(len(rows), width, is_usual=not end)
    return [kept._replace(tell="notice") if is_chance else kept, dropped]


def _repeating_edge(draft: Draft, bare: Draft, mark: str, squares: list[Square]) -> Sequence[Way]:
    inside = {cell for row in draft.rows for cell in row.cells[1:-1]}
    rest = marks_in(bare.rows) - {mark}
    if not rest or mark in ("@", "hole"):
        return ()
    # Word's second bullet is an o, which may be a label too.
    is_bullet = mark == "o" and not squares[0].column and all(it[0] != mark for it in bare.marks)
    if mark.casefold() in map(str.casefold, inside | rest) and not is_bullet:
        return ()
    is_frame = all(row.cells[0] == row.cells[-1] for row in draft.rows) and mark in "Il1Xx#"
    is_unlike = is_bullet or _is_unlike(mark, rest, draft)
    is_rare = not draft.has_regions and (len(squares) > 4 or mark.upper() not in "ABCDEFGH")
    if not (is_frame or is_unlike or is_rare):
        return ()
    line = draft.rows[0].line
    text = say(
        "{mark} runs down the edge, and was read as squares. If it is a bullet or a frame, take "
        "it out.",
        mark=quoted(mark),
    )
    kept = Way(draft, Guess("edge-as-squares", text, line, squares))
    dropped = Way(bare, _dropped(mark, line), "doubt if rivalled")
    if style_of(mark) == "sign":
        return [dropped, kept]
    return [kept, dropped._replace(tell="notice" if is_unlike and mark == "#" else "doubt")]
