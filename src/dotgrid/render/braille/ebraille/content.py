"""A document as XHTML. Its text is all braille cells, so nothing in it needs escaping."""

from collections.abc import Iterable, Iterator, Sequence

from dotgrid import document as blocks
from dotgrid.document import Block, Document, Grid, Heading, ItemList, Table, blocks_in
from dotgrid.render.braille import notes
from dotgrid.render.braille.blocks import DIVIDER, Typesetter, item_parts, named_shapes
from dotgrid.render.braille.cells import BLANK, Line, Word
from dotgrid.render.braille.grids import side_by_side
from dotgrid.render.braille.pages import Surface
from dotgrid.render.braille.prose import Prose
from dotgrid.render.braille.volume import SMALLEST_PAGE
from dotgrid.render.layout import Layout, PageSize
from dotgrid.render.outline import Entry, Outline
from dotgrid.system.cancel import stop_if_cancelled
from dotgrid.words import Text, joined, literal

_ANY_GRID = 1000
_SHAPES_WIDTH = 32
"""A Monarch's line."""


class Content:
    def __init__(self, document: Document, prose: Prose, layout: Layout) -> None:
        """Grids are whole, unless the page is a display's: then they are cut to its screen."""
        self._prose, self._outline = prose, Outline()
        self._surface = Surface(PageSize(*map(max, layout.page_size, SMALLEST_PAGE)))
        if not self._surface.is_display:
            self._surface = Surface(PageSize(_ANY_GRID, _ANY_GRID), is_display=True)
        self._typesetter = Typesetter(prose, self._surface)
        self.least = PageSize(1, 1)
        """The room that the largest grid needs."""
        content = list(blocks_in(document.sections_for("braille")))
        parts = [self._block(block) for block in content]
        grids = [block for block in content if isinstance(block, Grid)]
        if grids and not layout.brief:
            at = content.index(grids[0])
            while at > 1 and isinstance(content[at - 1], Heading):
                at -= 1
            about = joined(notes.about_grids(grids, self._typesetter.fitter, prose.code))
            note = _spaced(prose.as_note(prose.words(about)))
            parts.insert(at, f'<p class="note" role="note">{note}</p>')
        self.body = "\n".join(filter(None, parts))

    @property
    def contents(self) -> list[Entry]:
        return self._outline.contents

    def cells(self, text: Text, place: str = "") -> str:
        return _spaced(self._prose.words(text, place))

    def _lines(self, text: Text, place: str) -> str:
        return "<br/>".join(map(_spaced, self._prose.lines(text, place)))

    def _blocks(self, content: Iterable[Block]) -> str:
        return "".join(map(self._block, content))

    def _block(self, block: Block) -> str:
        stop_if_cancelled()
        match block:
            case Heading():
                return self._heading(block)
            case blocks.Paragraph() | blocks.Note():
                return f"<p>{self._lines(block.text, block.place)}</p>"
            case ItemList():
                tag = "ul" if block.start is None else "ol"
                return f"<{tag}>\n{''.join(self._items(block))}</{tag}>"
            case blocks.Quote():
                return f"<blockquote>{self._blocks(block.blocks)}</blockquote>"
            case blocks.Divider():
                return f'<p class="divider">{self.cells(DIVIDER)}</p>'
            case Table():
                return self._table(block)
            case blocks.Verbatim():
                return "".join(_pre(chunk.lines) for chunk in self._typesetter.chunks([block]))
            case Grid():
                return "".join(self._whole(x.lines) for x in self._typesetter.chunks([block]))
            case blocks.Shapes():
                width = min(self._surface.cells, _SHAPES_WIDTH)
                bands = side_by_side(named_shapes(block, self._prose), width)
                return f"<p>{self.cells(notes.SHAPES_NOTE)}</p>{''.join(map(self._whole, bands))}"
            case blocks.Cutouts():
                return ""

    def _heading(self, heading: Heading) -> str:
        """The contents must not be empty, so the title is always in them."""
        cells = self.cells(heading.text, heading.place)
        is_listed = heading.listed or not self._outline.entries
        level, anchor = self._outline.add(
            Heading(heading.level, literal(cells or BLANK), is_listed)
        )
        named = f' id="{anchor}"' if anchor else ""
        return f"<h{level}{named}>{cells}</h{level}>"

    def _items(self, items: ItemList) -> Iterator[str]:
        """A device is not expected to put a list's numbers into braille."""
        for lead, place, rest in item_parts(items):
            yield f"<li>{self._lines(lead, place)}{self._blocks(rest)}</li>\n"

    def _table(self, table: Table) -> str:
        def row(cells: Sequence[Text], opening: str, closing: str) -> str:
            filled = (f"{opening}{self.cells(cell, table.place)}{closing}" for cell in cells)
            return f"<tr>{''.join(filled)}</tr>\n"

        head = row(table.header, '<th scope="col">', "</th>")
        body = "".join(row(cells, "<td>", "</td>") for cells in table.rows)
        return f"<table>\n<thead>{head}</thead><tbody>\n{body}</tbody></table>"

    def _whole(self, lines: Sequence[Line]) -> str:
        cells = max(len(line.cells) for line in lines)
        self.least = PageSize(max(self.least.cells, cells), max(self.least.lines, len(lines)))
        return _pre(lines)


def _spaced(words: Iterable[Word]) -> str:
    """With ordinary spaces, at which a device may end a line."""
    return " ".join(word.cells for word in words)


def _pre(lines: Iterable[Line]) -> str:
    return "<pre>{}</pre>".format("\n".join(line.cells.replace(" ", BLANK) for line in lines))
