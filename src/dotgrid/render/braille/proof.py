"""The braille pages as dots, with the print under each line, for a helper who reads no braille.

The dots are drawn, since a computer may have no braille font.
"""

import re
from functools import cache
from html import escape

from markupsafe import Markup

from dotgrid.render import Job, html
from dotgrid.render.braille import tables
from dotgrid.render.braille.cells import BLANK, Line, has_eight_dots
from dotgrid.render.braille.pages import Page
from dotgrid.render.html.inline import inline
from dotgrid.words import Text, plain, plural, printable, say

LETTERS_PER_CELL = 2
"""The print is monospaced, so that a count of letters places it under a cell."""
CELL_PITCH, DOT_PITCH = 8, 3
_DOT_PLACES = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))
"""The column and row of dots 1 to 8."""
_WORD = re.compile(r"\S+")


def render(job: Job) -> bytes:
    pages, size = job.braille_pages, job.layout.page_size
    is_eight_dot = any(has_eight_dots(line.cells) for page in pages for line in page.lines)
    dot_rows = 4 if is_eight_dot else 3
    return html.page(
        "render/braille/proof.html",
        say("Braille proof: {title}", title=job.document.title),
        is_key=job.document.is_key,
        keep_separate=plain(say("Keep separate")),
        key_note=Markup(inline(say("Keep separate. This is the proof of the host's key."))),
        extent=_extent(job),
        size=size,
        dot_rows=dot_rows,
        every_dot=_path(chr(ord(BLANK) + 4**dot_rows - 1) * size.cells),
        pages=[(page.number, _page(page, size.cells, dot_rows)) for page in pages],
    )


def _extent(job: Job) -> Text:
    cells, lines = job.layout.page_size
    return say(
        "{pages} of {cells} cells by {lines} lines, on {sides} of the paper. The code is {code}.",
        pages=plural("{n} page", "{n} pages", len(job.braille_pages)),
        cells=cells,
        lines=lines,
        sides=say("both sides") if job.layout.interpoint else say("one side"),
        code=tables.describe(tables.prose_table(job.layout.prose_table)),
    )


def _page(page: Page, width: int, dot_rows: int) -> Markup:
    markup = []
    for position, line in enumerate(page.lines, start=1):
        number = str(page.number) if position == len(page.lines) else ""
        words = escape(_print_under(line, number, width), quote=False)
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
