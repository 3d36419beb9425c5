"""Each block of a document as HTML. The screen takes what is for speech, the paper the print."""

from collections.abc import Callable, Iterable
from html import escape
from itertools import groupby

from markupsafe import Markup

from dotgrid import document as blocks
from dotgrid.document import Block, Grid, Heading, ItemList, Medium, Section, Table
from dotgrid.render.html import grids, tables
from dotgrid.render.html.inline import ONLY, each_its_own, inline, writers
from dotgrid.render.large_print.pages import Pages
from dotgrid.render.outline import Outline
from dotgrid.words import Text, current_language, plain, printable

_BOTH = frozenset(ONLY)


class Writer:
    def __init__(self, pages: Pages) -> None:
        self.outline = Outline()
        self._pages = pages
        self._inline: Callable[[Text], str] = inline
        self._drawer = grids.Drawer(pages.paper)

    def markup(self, sections: Iterable[Section]) -> Markup:
        made = []
        for puzzle, own in groupby(sections, lambda section: section.puzzle):
            inner = "\n".join(filter(None, map(self._section, own)))
            made.append(f'<div class="puzzle">\n{inner}\n</div>' if puzzle else inner)
        return Markup("\n".join(made))

    def _section(self, section: Section) -> str:
        shown = _BOTH.intersection(section.media)
        self._inline = writers if section.is_writers else inline
        inner = shown and self._blocks(section.blocks, shown)
        if not inner:
            return ""
        only = "" if shown == _BOTH else f' class="{ONLY[min(shown)]}"'
        if (language := current_language()).host:
            only += f' lang="{language.host if section.is_writers else language.tag}"'
        return f'<div data-section="{section.name}"{only}>\n{inner}\n</div>'

    def _blocks(self, content: Iterable[Block], media: frozenset[Medium]) -> str:
        return "\n".join(filter(None, (self._block(block, media) for block in content)))

    def _block(self, block: Block, media: frozenset[Medium]) -> str:
        match block:
            case Heading():
                return self._heading(block)
            case blocks.Paragraph():
                return f"<p>{self._inline(block.text)}</p>"
            case blocks.Note():
                return f'<p class="note">{self._inline(block.text)}</p>'
            case ItemList():
                return self._items(block, media)
            case blocks.Quote():
                return f"<blockquote>\n{self._blocks(block.blocks, media)}\n</blockquote>"
            case blocks.Verbatim():
                code = "\n".join(printable(line.expandtabs(4)) for line in block.lines)
                return f"<pre><code>{escape(code, quote=False)}</code></pre>"
            case blocks.Divider():
                return "<hr>"
            case Table():
                return self._table(block, media)
            case Grid():
                return self._drawer.grid(block, self._pages.printed(block), media)
            case blocks.Shapes():
                return grids.shapes_markup(block)
            case blocks.Cutouts():
                return ""

    def _heading(self, heading: Heading) -> str:
        if not plain(heading.text).strip():
            return ""
        level, anchor = self.outline.add(heading)
        attributes = f' id="{anchor}"' if anchor else ""
        if self._pages.opens_page(heading):
            attributes += ' class="opens-page"'
        return f"<h{level}{attributes}>{self._inline(heading.text)}</h{level}>"

    def _items(self, items: ItemList, media: frozenset[Medium]) -> str:
        inner = "\n".join(f"<li>{self._item(item, media)}</li>" for item in items.items)
        if items.start is None:
            return f"<ul>\n{inner}\n</ul>"
        digits = len(str(items.start + len(items.items) - 1))
        return f'<ol start="{items.start}" style="--digits:{digits}">\n{inner}\n</ol>'

    def _item(self, item: tuple[Block, ...], media: frozenset[Medium]) -> str:
        if item and isinstance(item[0], blocks.Paragraph):
            return self._inline(item[0].text) + self._blocks(item[1:], media)
        return self._blocks(item, media)

    def _table(self, table: Table, media: frozenset[Medium]) -> str:
        paper = self._pages.paper
        if bands := paper.folded(table):
            on_paper = "\n".join(tables.band(band, paper) for band in bands)
        elif paper.holds(table):
            return tables.markup(table)
        else:
            on_paper = self._blocks(paper.narrowed(table), media)
        return each_its_own(media, tables.markup(table), on_paper)
