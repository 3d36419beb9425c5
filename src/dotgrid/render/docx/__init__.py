"""A Word file in large print, with real headings, lists and tables."""

from dotgrid.render import Job
from dotgrid.render.docx.blocks import Writer
from dotgrid.render.docx.package import package
from dotgrid.render.large_print.ink import colours_of
from dotgrid.render.large_print.pages import Pages


def render(job: Job) -> bytes:
    pages = Pages(job.document, job.layout)
    colours = colours_of(job.layout)
    return package(job, pages.paper, colours, Writer(pages, colours).body())
