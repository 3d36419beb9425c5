"""Each block of a document as HTML. The screen takes what is for speech, the paper the print."""

from collections.abc import Iterable
from html import escape

from markupsafe import Markup

from dotgrid import document as blocks
from dotgrid.document import Block, Grid, Heading, ItemList, Medium, Section, Table
from dotgrid.render.html import grids, tables
from dotgrid.render.html.inline import inline
from dotgrid.render.html.outline import Outline
from dotgrid.words import plain, printable

_CLASSES: dict[Medium, str] = {"speech": "screen-only", "print": "print-only"}
_BOTH = frozenset(_CLASSES)


class Writer:
    def __init__(self) -> None:
        self.outline = Outline()

    def markup(self, sections: Iterable[Section]) -> Markup:
        return Markup("\n".join(filter(None, map(self._section, sections))))

    def _section(self, section: Section) -> str:
        match section:
            case Section("name", (Heading() as heading,)):
                return self._heading(heading, ' class="puzzle"')
        shown = _BOTH.intersection(section.media)
        return _only(shown, self._blocks(section.blocks, shown)) if shown else ""

    def _blocks(self, content: Iterable[Block], media: frozenset[Medium]) -> str:
        return "\n".join(filter(None, (self._block(block, media) for block in content)))

    def _block(self, block: Block, media: frozenset[Medium]) -> str:
        match block:
            case Heading():
                return self._heading(block)
            case blocks.Paragraph():
                return f"<p>{inline(block.text)}</p>"
            case blocks.Note():
                return f'<p class="note">{inline(block.text)}</p>'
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
                return self._grid(block, media)
            case blocks.Shapes():
                return grids.shapes_markup(block)
            case blocks.Cutouts():
                return ""

    def _heading(self, heading: Heading, attributes: str = "") -> str:
        if not plain(heading.text).strip():
            return ""
        level, anchor = self.outline.add(heading)
        if anchor:
            attributes = f' id="{anchor}"{attributes}'
        return f"<h{level}{attributes}>{inline(heading.text)}</h{level}>"

    def _items(self, items: ItemList, media: frozenset[Medium]) -> str:
        inner = "\n".join(f"<li>{self._item(item, media)}</li>" for item in items.items)
        if items.start is None:
            return f"<ul>\n{inner}\n</ul>"
        digits = len(str(items.start + len(items.items) - 1))
        return f'<ol start="{items.start}" style="--digits:{digits}">\n{inner}\n</ol>'

    def _item(self, item: tuple[Block, ...], media: frozenset[Medium]) -> str:
        if item and isinstance(item[0], blocks.Paragraph):
            return inline(item[0].text) + self._blocks(item[1:], media)
        return self._blocks(item, media)

    def _table(self, table: Table, media: frozenset[Medium]) -> str:
        if tables.fits_paper(table):
            return tables.markup(table)
        return _each_its_own(media, tables.markup(table), self._items(table.as_list(), media))

    def _grid(self, grid: Grid, media: frozenset[Medium]) -> str:
        drawn = grids.Drawing(grid)
        if len(drawn.printed.parts) == 1:
            squares = drawn.whole()
        else:
            squares = _each_its_own(media, drawn.whole(), drawn.in_parts())
        rows = drawn.rows_in_words() if "speech" in media else ""
        tall = " tall" if drawn.printed.is_tall else ""
        return f'<div class="grid{tall}">\n{squares}\n{drawn.legend()}{rows}</div>'


def _only(media: Iterable[Medium], markup: str) -> str:
    medium, *others = media
    return markup if others else f'<div class="{_CLASSES[medium]}">\n{markup}\n</div>'


def _each_its_own(media: frozenset[Medium], on_screen: str, on_paper: str) -> str:
    forms: dict[Medium, str] = {"speech": on_screen, "print": on_paper}
    return "\n".join(_only([medium], form) for medium, form in forms.items() if medium in media)
