"""A Word file in large print, with real headings, lists and tables."""

from dotgrid.render import Job
from dotgrid.render.docx.blocks import Writer
from dotgrid.render.docx.package import package
from dotgrid.render.large_print.ink import COLOURS
from dotgrid.render.large_print.pages import Pages


def render(job: Job) -> bytes:
    pages = Pages(job.document, job.layout)
    colours = COLOURS[(job.layout.colours or "black-on-white").lower()]
    return package(job, pages.paper, colours, Writer(pages, colours).body())
