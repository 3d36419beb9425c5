"""BRF, the file that embossers take: CR LF ends each line, and a form feed each page."""

from collections.abc import Iterable

from dotgrid.errors import bad_option
from dotgrid.render import Job
from dotgrid.render.braille.cells import to_brf
from dotgrid.render.braille.character_sets import NORTH_AMERICAN, character_set, recoded
from dotgrid.render.braille.pages import Page
from dotgrid.render.braille.tables import CHOOSE_SIX_DOTS
from dotgrid.render.layout import Layout
from dotgrid.words import say


def render(job: Job) -> bytes:
    characters = character_set(job.layout.characters)
    return recoded(north_american(job), NORTH_AMERICAN, characters)


def north_american(job: Job) -> bytes:
    return encoded(page_text(job.braille_pages, "\r\n"), job.layout).encode()


def encoded(cells: str, layout: Layout) -> str:
    """An embossed line has no room for dots 7 and 8, and to mask them would change the words."""
    try:
        return to_brf(cells)
    except UnicodeEncodeError as error:
        text = say(
            "{table} writes eight-dot braille, which BRF and PEF files do not hold.",
            table=layout.prose_table,
        )
        raise bad_option("table", "eight-dot-table", text, CHOOSE_SIX_DOTS) from error


def page_text(pages: Iterable[Page], line_end: str) -> str:
    """A blank page is one empty line, since some embossers skip a second form feed."""
    return "".join(
        line_end.join([line.cells for line in page.lines]) + f"{line_end}\f" for page in pages
    )
