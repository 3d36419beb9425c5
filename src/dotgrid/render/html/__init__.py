"""One web page for a sheet, a key or a book. Printed, it is the large-print kit."""

from collections.abc import Iterable

from markupsafe import Markup, escape

from dotgrid.document import Block, Document, Section
from dotgrid.render import Job
from dotgrid.render.html.blocks import Writer
from dotgrid.render.html.inline import writers
from dotgrid.render.html.templates import page
from dotgrid.render.large_print.pages import Pages
from dotgrid.render.large_print.paper import FOOT, MARGIN
from dotgrid.render.layout import Layout
from dotgrid.words import Text, plain

__all__ = ["blocks_markup", "page", "render", "sections_markup"]

_MOST_ENTRIES_SHOWN = 20


def render(job: Job) -> bytes:
    document, pages = job.document, Pages(job.document, job.layout)
    writer = Writer(pages)
    runs = pages.runs()
    opening = writer.markup(part for part in runs[0].sections if part.name == "title")
    bodies = [writer.markup(x for x in run.sections if x.name != "title") for run in runs]
    return page(
        "render/html/sheet.html",
        document.title,
        job.layout,
        opening=opening,
        bodies=bodies,
        feet=[_in_css(". ".join(filter(None, (pages.warning, run.name)))) for run in runs],
        contents=writer.outline.contents,
        in_contents=lambda text: Markup(writers(text, lambda run: escape(plain(run)))),
        contents_open=writer.outline.entries <= _MOST_ENTRIES_SHOWN,
        is_key=document.is_key,
        is_ordinary=pages.is_ordinary,
        paper=pages.paper,
        margin=MARGIN,
        foot=FOOT,
        colours=pages.colours,
    )


def _in_css(words: str) -> Markup:
    """For a string in a style sheet, which no character of a title may end."""
    return Markup("".join(x if x.isalnum() else f"\\{ord(x):06x}" for x in words))


def sections_markup(sections: Iterable[Section]) -> Markup:
    """For any template that extends `render/html/page.html`, which styles them."""
    pages = Pages(Document(Text(), tuple(sections)), Layout())
    return Writer(pages).markup(pages.sections)


def blocks_markup(blocks: Iterable[Block]) -> Markup:
    return sections_markup([Section("prose", tuple(blocks))])
