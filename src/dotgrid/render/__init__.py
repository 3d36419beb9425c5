"""Documents into formats. A renderer knows its format and no puzzle kind."""

from __future__ import annotations

from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from dotgrid.errors import Notify
from dotgrid.render.layout import Layout
from dotgrid.system.cancel import stop_if_cancelled
from dotgrid.words import Text, say

if TYPE_CHECKING:
    from dotgrid.document import Document
    from dotgrid.render.braille.pages import Page


class Format(NamedTuple):
    name: str
    extension: str
    title: Text
    about: Text
    """One sentence that tells a helper whom it is for."""
    media_type: str
    heeds: tuple[str, ...]
    """The fields of `Layout` that it depends on."""
    module: str
    """Has `render(job) -> bytes`, and is imported only when it is used."""


_BRAILLE_WORDS = ("grade", "table", "strict")
_BRAILLE_PAGES = ("page", "interpoint", "spacing", "region_lists", *_BRAILLE_WORDS)
_FORMATS = (
    Format(
        "text",
        "txt",
        say("Plain text"),
        say("For any printer, or a braille display."),
        "text/plain; charset=utf-8",
        (),
        "text",
    ),
    Format(
        "markdown",
        "md",
        say("Text for a screen reader"),
        say("For a player who listens, with rows to hear and a table to walk."),
        "text/markdown; charset=utf-8",
        (),
        "markdown",
    ),
    Format(
        "brf",
        "brf",
        say("Braille to emboss"),
        say("The file that embossers and braille notetakers open."),
        "application/vnd.cups-brf",
        (*_BRAILLE_PAGES, "characters"),
        "braille.brf",
    ),
    Format(
        "pef",
        "pef",
        say("Braille as PEF"),
        say("The same braille pages, for embossing software that asks for PEF."),
        "application/x-pef+xml",
        _BRAILLE_PAGES,
        "braille.pef",
    ),
    Format(
        "unicode",
        "braille.txt",
        say("Braille for a display"),
        say("The same braille pages, for a braille display or a screen."),
        "text/plain; charset=utf-8",
        _BRAILLE_PAGES,
        "braille.unicode",
    ),
    Format(
        "ebraille",
        "ebrl",
        say("eBraille"),
        say("Braille that fits itself to a Monarch or another eBraille reader."),
        "application/epub+zip",
        ("page", *_BRAILLE_WORDS),
        "braille.ebraille",
    ),
    Format(
        "proof",
        "proof.html",
        say("Braille proof"),
        say("The braille as dots with print beneath, for a helper who reads no braille."),
        "text/html; charset=utf-8",
        _BRAILLE_PAGES,
        "braille.proof",
    ),
    Format(
        "html",
        "html",
        say("Large print"),
        say("A web page for a screen reader or a magnifier, which prints in large type."),
        "text/html; charset=utf-8",
        ("type_size", "colours"),
        "html",
    ),
    Format(
        "docx",
        "docx",
        say("Word"),
        say("Large print that you can change in Word, and that a screen reader reads."),
        "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
        ("paper", "type_size", "colours"),
        "docx",
    ),
    Format(
        "tactile",
        "tactile.pdf",
        say("Tactile diagram"),
        say("The grid in raised lines and braille, to print on swell paper."),
        "application/pdf",
        ("paper", *_BRAILLE_WORDS),
        "tactile",
    ),
)
FORMATS = {
    format.name: format._replace(heeds=("brief", "language", *format.heeds)) for format in _FORMATS
}


class Job:
    """One document on its way to any number of formats."""

    def __init__(self, document: Document, layout: Layout, notify: Notify) -> None:
        from dotgrid.document import Grid, blocks_in
        from dotgrid.render.marks import check

        self.document = document.in_brief() if layout.brief else document
        self.layout, self.notify = layout, notify
        for block in blocks_in(self.document.sections):
            if isinstance(block, Grid):
                check(block)

    @cached_property
    def braille_pages(self) -> list[Page]:
        """Laid out once, so that every braille format has the same pages."""
        from dotgrid.render.braille.volume import lay_out

        return lay_out(self.document, self.layout, self.notify)

    def embosser_pages(self) -> list[tuple[str, ...]]:
        """Each page's lines, as BRF characters. A blank back has none."""
        from dotgrid.render.braille.brf import encoded

        return [
            tuple(encoded(line.cells, self.layout) for line in page.lines)
            for page in self.braille_pages
        ]

    def render(self, name: str) -> bytes:
        stop_if_cancelled()
        data: bytes = import_module(f"{__name__}.{FORMATS[name].module}").render(self)
        return data
