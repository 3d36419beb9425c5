"""Tables of words, and tables to fill in."""

from html import escape

from dotgrid.document import Table
from dotgrid.render.html.inline import inline, scrolling
from dotgrid.words import Blank, Text, plain, say

_EMS_ACROSS_PAPER = 28
_EMS_BETWEEN_COLUMNS = 1.1
_NARROW = frozenset("abcdefghijklnopqrstuvxyz0123456789.,:;!?'()/-")


def markup(table: Table) -> str:
    is_form = _is_form(table)
    header = "".join(
        f'<th scope="col">{inline(cell)}</th>' if plain(cell).strip() else "<td></td>"
        for cell in table.header
    )
    rows = "".join(
        f"<tr>{_form_row(table, row) if is_form else _row(row)}</tr>\n" for row in table.rows
    )
    return scrolling(
        f'<table class="table{" form" if is_form else ""}">\n'
        f"<thead><tr>{header}</tr></thead>\n<tbody>\n{rows}</tbody>\n</table>",
        say("Table: {headings}", headings=table.header),
    )


def fits_paper(table: Table) -> bool:
    """Whether large print has room for the columns without breaking their words.

    One table wider than the paper would make the browser shrink every page below 18 point.
    """
    rows = [table.header] if _is_form(table) else [table.header, *table.rows]
    longest = [
        max((_ems(word) for cell in column for word in plain(cell).split()), default=0)
        for column in zip(*rows, strict=True)
    ]
    return sum(longest) + _EMS_BETWEEN_COLUMNS * len(longest) <= _EMS_ACROSS_PAPER


def _ems(word: str) -> float:
    """No less than the word's width in a wide, bold face."""
    return sum(0.72 if letter in _NARROW else 1.15 for letter in word)


def _is_blank(cell: Text) -> bool:
    return len(cell) == 1 and isinstance(cell[0], Blank)


def _is_form(table: Table) -> bool:
    """Each row has a name, and then only blanks."""
    blanks = [_is_blank(cell) for row in table.rows for cell in row[1:]]
    return bool(blanks) and all(blanks)


def _row(row: tuple[Text, ...]) -> str:
    return "".join(f"<td>{inline(cell)}</td>" for cell in row)


def _form_row(table: Table, row: tuple[Text, ...]) -> str:
    counter, *columns = map(plain, table.header)
    labels = (escape(f"{counter} {plain(row[0])}, {column}") for column in columns)
    boxes = "".join(f'<td><input aria-label="{label}"></td>' for label in labels)
    return f'<th scope="row">{inline(row[0])}</th>{boxes}'
