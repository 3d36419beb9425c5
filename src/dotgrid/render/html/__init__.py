"""One web page for a sheet, a key or a book. Printed, it is the large-print kit."""

from collections.abc import Iterable

from markupsafe import Markup

from dotgrid.document import Block, Section
from dotgrid.render import Job
from dotgrid.render.html.blocks import Writer
from dotgrid.render.html.templates import page
from dotgrid.words import plain, say

__all__ = ["blocks_markup", "page", "render", "sections_markup"]

_MOST_ENTRIES_SHOWN = 20


def render(job: Job) -> bytes:
    document, writer = job.document, Writer()
    opening = writer.markup(part for part in document.sections if part.name == "title")
    body = writer.markup(part for part in document.sections if part.name != "title")
    return page(
        "render/html/sheet.html",
        document.title,
        opening=opening,
        body=body,
        contents=writer.outline.contents,
        contents_open=writer.outline.entries <= _MOST_ENTRIES_SHOWN,
        keep_separate=plain(say("Keep separate")),
        is_key=document.is_key,
        is_book=document.is_book,
    )


def sections_markup(sections: Iterable[Section]) -> Markup:
    """For any template that extends `render/html/page.html`, which styles them."""
    return Writer().markup(sections)


def blocks_markup(blocks: Iterable[Block]) -> Markup:
    return sections_markup([Section("prose", tuple(blocks))])
