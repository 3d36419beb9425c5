"""Tables of words, and tables to fill in."""

from html import escape

from dotgrid.document import Table
from dotgrid.render.html.inline import inline, scrolling
from dotgrid.render.large_print.paper import Paper, is_form
from dotgrid.words import Text, plain, say


def markup(table: Table) -> str:
    to_fill = is_form(table)
    header = "".join(
        f'<th scope="col">{inline(cell)}</th>' if plain(cell).strip() else "<td></td>"
        for cell in table.header
    )
    rows = "".join(
        f"<tr>{_form_row(table, row) if to_fill else _row(row)}</tr>\n" for row in table.rows
    )
    return scrolling(
        f'<table class="table{" form" if to_fill else ""}">\n'
        f"<thead><tr>{header}</tr></thead>\n<tbody>\n{rows}</tbody>\n</table>",
        say("Table: {headings}", headings=table.header),
    )


def band(form: Table, paper: Paper) -> str:
    """A part of a folded form, which is only printed."""
    stub, blanks = paper.stub(row[0] for row in (form.header, *form.rows)), len(form.header) - 1
    header = "".join(f"<th>{inline(cell)}</th>" for cell in form.header)
    rows = "".join(f"<tr><th>{inline(row[0])}</th>{'<td></td>' * blanks}</tr>" for row in form.rows)
    style = f"width:{stub + blanks * paper.short_blank:.1f}mm;--stub:{stub:.1f}mm"
    return (
        f'<table class="table form band" style="{style}">'
        f"<thead><tr>{header}</tr></thead><tbody>{rows}</tbody></table>"
    )


def _row(row: tuple[Text, ...]) -> str:
    return "".join(f"<td>{inline(cell)}</td>" for cell in row)


def _form_row(table: Table, row: tuple[Text, ...]) -> str:
    counter, *columns = map(plain, table.header)
    labels = (escape(f"{counter} {plain(row[0])}, {column}") for column in columns)
    boxes = "".join(f'<td><input aria-label="{label}"></td>' for label in labels)
    return f'<th scope="row">{inline(row[0])}</th>{boxes}'
