"""The braille pages as dots, with the print under each line, for a helper who reads no braille.

The dots are drawn, since a computer may have no braille font.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from html import escape

from markupsafe import Markup

from dotgrid.document import Grid
from dotgrid.errors import unheard
from dotgrid.render import Job, html
from dotgrid.render.braille import tables
from dotgrid.render.braille.cells import BLANK, Line, has_eight_dots
from dotgrid.render.braille.pages import Page, Surface
from dotgrid.render.braille.proof_signs import customs, signs
from dotgrid.render.braille.prose import Prose
from dotgrid.render.html.inline import inline
from dotgrid.words import Text, joined, plain, plural, printable, say

LETTERS_PER_CELL = 2
"""The print is monospaced, so that a count of letters places it under a cell."""
CELL_PITCH, DOT_PITCH = 8, 3
_DOT_PLACES = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))
"""The column and row of dots 1 to 8."""
_WORD = re.compile(r"\S+")


def render(job: Job) -> bytes:
    pages, layout = job.braille_pages, job.layout
    surface = Surface(layout.page_size, layout.spacing, layout.interpoint)
    is_eight_dot = any(has_eight_dots(line.cells) for page in pages for line in page.lines)
    dot_rows = 4 if is_eight_dot else 3
    prose = Prose(layout, unheard)
    return html.page(
        "render/braille/proof.html",
        say("Braille proof: {title}", title=job.document.title),
        is_key=job.document.is_key,
        keep_separate=plain(say("Keep separate")),
        key_note=Markup(inline(say("Keep separate. This is the proof of the host's key."))),
        extent=_extent(len(pages), surface, tables.code_in_words(prose.table, job.layout.table)),
        customs=joined(customs(surface, prose.code)),
        signs=[
            (Markup(_dots(cells, dot_rows)), words) for cells, words in signs(pages, prose.code)
        ],
        grids=list(_grids(pages)),
        size=layout.page_size,
        dot_rows=dot_rows,
        every_dot=_path(chr(ord(BLANK) + 4**dot_rows - 1) * surface.cells),
        pages=[(page.number, _page(page, surface, dot_rows)) for page in pages],
    )


def _extent(pages: int, surface: Surface, code: Text) -> Text:
    size = say("{cells} cells by {lines} lines", cells=surface.cells, lines=surface.lines)
    if surface.is_display:
        extent = plural("{n} screen of {size}.", "{n} screens of {size}.", pages, size=size)
    elif surface.is_two_sided:
        sheets = plural("{n} sheet", "{n} sheets", (pages + 1) // 2)
        extent = plural(
            "{n} page of {size}, on both sides of {sheets}.",
            "{n} pages of {size}, on both sides of {sheets}.",
            pages,
            size=size,
            sheets=sheets,
        )
    else:
        extent = plural(
            "{n} page of {size}, on one side of the paper.",
            "{n} pages of {size}, on one side of the paper.",
            pages,
            size=size,
        )
    return joined([extent, say("The code is {code}.", code=code)])


def _grids(pages: Iterable[Page]) -> Iterator[tuple[int, Text]]:
    """Each grid's page, and the words of a link to it."""
    for page in pages:
        for chunk in page.chunks:
            if isinstance(chunk.shows, Grid):
                name = say("Example") if chunk.shows.role == "example" else page.name
                where = say("page {number}", number=page.number)
                yield page.number, joined([name, chunk.part, where], ", ")


def _page(page: Page, surface: Surface, dot_rows: int) -> Markup:
    markup = []
    for position, line in enumerate(page.lines, start=1):
        is_numbered = position == len(page.lines) and not surface.is_display
        number = str(page.number) if is_numbered else ""
        words = escape(_print_under(line, number, surface.cells), quote=False)
        markup.append(f"<p>{_dots(line.cells, dot_rows)}{words}</p>")
    return Markup("\n".join(markup))


def _dots(cells: str, dot_rows: int) -> str:
    """One path for a whole line keeps a book of a thousand pages light enough to open."""
    indent, cells = len(cells) - len(cells.lstrip()), cells.strip()
    if not cells:
        return ""
    return (
        f'<svg role="img" aria-label="{cells.replace(" ", BLANK)}" '
        f'style="--indent:{indent};--cells:{len(cells)}" '
        f'viewBox="-1.5 -1.5 {len(cells) * CELL_PITCH} {dot_rows * DOT_PITCH}">'
        f'<use href="#every-dot"/><path d="{_path(cells)}"/></svg>'
    )


def _path(cells: str) -> str:
    return "".join(map(_cell_path, range(len(cells)), cells))


@cache
def _cell_path(position: int, cell: str) -> str:
    """A line of no length with round ends is a dot."""
    dots = 0 if cell == " " else ord(cell) - ord(BLANK)
    return "".join(
        f"M{position * CELL_PITCH + column * DOT_PITCH} {row * DOT_PITCH}h0"
        for bit, (column, row) in enumerate(_DOT_PLACES)
        if dots >> bit & 1
    )


def _print_under(line: Line, page_number: str, width: int) -> str:
    """Each word under its braille where the two pair off and there is room, else run on."""
    starts = [word.start() * LETTERS_PER_CELL for word in _WORD.finditer(line.cells)]
    source, room = printable(line.source), width * LETTERS_PER_CELL
    numbered = [(starts.pop(), page_number)] if page_number else []
    words = source.split()
    if len(words) == len(starts):
        paired = _spread([*zip(starts, words, strict=True), *numbered])
        if len(paired) <= room:
            return paired
    indent = min(starts[0], room - len(source)) if starts else 0
    return _spread([(indent, source), *numbered])


def _spread(placed: list[tuple[int, str]]) -> str:
    spread = ""
    for start, words in placed:
        spread = (spread and f"{spread} ").ljust(start) + words
    return spread.rstrip()
