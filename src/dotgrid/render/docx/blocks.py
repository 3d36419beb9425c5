"""Each block of a document as Word's paragraphs and tables."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple
from urllib.parse import quote

from dotgrid import document as blocks
from dotgrid.document import Block, Grid, Heading, ItemList, Table
from dotgrid.render.docx.grids import Drawer
from dotgrid.render.docx.markup import KEEP_NEXT, cell, paragraph, row, run, table, twips, value
from dotgrid.render.large_print.ink import grid_legend
from dotgrid.render.large_print.pages import Pages, Run
from dotgrid.render.large_print.paper import WIDTH, is_form
from dotgrid.render.outline import Outline
from dotgrid.system.cancel import stop_if_cancelled
from dotgrid.words import (
    LINE_BREAK,
    Link,
    Styled,
    Text,
    by_writer,
    current_language,
    is_safe_address,
    plain,
    plain_span,
    printable,
    say,
    shown_address,
    worded,
)

_LOOKS = {
    "code": value("rStyle", "Code"),
    "strong": "<w:b/>",
    "emphasis": "<w:i/>",
    "struck": "<w:strike/>",
    "link": value("u", "single"),
}
_DEEPEST = 8
_GAP = paragraph("", "Gap")
"""Two tables with nothing between them become one."""


class Numbering(NamedTuple):
    depth: int
    start: int | None
    indent: int
    hanging: int


class Stretch(NamedTuple):
    """One of Word's sections. Its properties go in its last paragraph, between the two."""

    foot: str
    before: str
    after: str


class _Within(NamedTuple):
    """Where a block stands."""

    style: str = "BodyText"
    depth: int = 0
    indent: int = 0


class Writer:
    def __init__(self, pages: Pages) -> None:
        self._pages, self._paper = pages, pages.paper
        self._drawer, self._outline = Drawer(pages.paper, pages.colours), Outline()
        self.lists: list[Numbering] = []
        self.addresses: list[str] = []
        self._is_writers = False

    def stretch(self, pages: Run) -> Stretch:
        made: list[str] = []
        for section in pages.sections:
            stop_if_cancelled()
            self._is_writers = section.is_writers
            if "print" in section.media:
                made += self._blocks(section.blocks, _Within())
        parted = (
            f"{part}{_GAP}" if part.endswith("</w:tbl>") and not after.startswith("<w:p>") else part
            for part, after in zip_longest(made, made[1:], fillvalue="")
        )
        before, end, after = ("\n".join(parted) or _GAP).rpartition("</w:pPr>")
        return Stretch(pages.name, before, end + after)

    def _blocks(self, content: Sequence[Block], within: _Within) -> Iterator[str]:
        for block, following in zip_longest(content, content[1:]):
            leads_in = isinstance(following, Grid | Table)
            yield from self._block(block, within, KEEP_NEXT if leads_in else "")

    def _block(self, block: Block, within: _Within, keep: str) -> Iterable[str]:
        indent = f'<w:ind w:left="{within.indent}"/>' if within.indent else ""
        match block:
            case Heading():
                return self._heading(block)
            case blocks.Paragraph():
                return [paragraph(self._runs(block.text), within.style, keep + indent)]
            case blocks.Note():
                return [paragraph(self._runs(block.text), "Note")]
            case ItemList():
                return self._items(block, within, keep)
            case blocks.Quote():
                inner = _Within("Quote", within.depth, self._indented(within, 1))
                return self._blocks(block.blocks, inner)
            case blocks.Verbatim():
                runs = (run(line.expandtabs(4), is_own=False) for line in block.lines)
                lines = "<w:r><w:br/></w:r>".join(runs)
                return [paragraph(lines, "HTMLPreformatted", indent)]
            case blocks.Divider():
                return [paragraph(run("* * *"), "BodyText", value("jc", "center"))]
            case Table():
                return self._table(block, within)
            case Grid():
                return self._grid(block)
            case blocks.Shapes():
                return [self._drawer.shapes(block)]
            case blocks.Cutouts():
                return []

    def _heading(self, heading: Heading) -> Iterator[str]:
        if plain(heading.text).strip():
            level, _ = self._outline.add(heading)
            opens = '<w:pageBreakBefore/><w:spacing w:before="0"/>'
            properties = opens if self._pages.opens_page(heading) else ""
            yield paragraph(self._runs(heading.text), f"Heading{level}", properties)

    def _indented(self, within: _Within, ems: float) -> int:
        """Deep nesting must not squeeze the words off the page."""
        return min(within.indent + twips(ems * self._paper.em), twips(WIDTH / 2))

    def _items(self, items: ItemList, within: _Within, keep: str) -> Iterator[str]:
        digits = 0 if items.start is None else len(str(items.start + len(items.items) - 1))
        ems, depth = 0.9 + 0.6 * digits, min(within.depth, _DEEPEST)
        inner = _Within("ListContinue", depth + 1, self._indented(within, ems))
        self.lists.append(Numbering(depth, items.start, inner.indent, twips(ems * self._paper.em)))
        numbered = f"<w:numPr>{value('ilvl', depth)}{value('numId', len(self.lists))}</w:numPr>"
        style = "ListBullet" if items.start is None else "ListNumber"
        for position, item in enumerate(items.items, start=1):
            lead, rest = Text(), item
            if item and isinstance(item[0], blocks.Paragraph):
                lead, rest = item[0].text, item[1:]
            held = keep if position == len(items.items) else ""
            yield paragraph(self._runs(lead), style, held + numbered)
            yield from self._blocks(rest, inner)

    def _table(self, whole: Table, within: _Within) -> Iterator[str]:
        paper = self._paper
        if bands := paper.folded(whole):
            for band in bands:
                blanks = [paper.short_blank] * (len(band.header) - 1)
                yield self._columns(band, [paper.stub(whole.header), *blanks])
        elif paper.holds(whole):
            least = paper.least_widths(whole)
            wants = [
                1 + max(len(plain(words)) for words in column) ** 0.8
                for column in zip(whole.header, *whole.rows, strict=True)
            ]
            spare = (WIDTH - sum(least)) / sum(wants)
            widths = [width + spare * want for width, want in zip(least, wants, strict=True)]
            yield self._columns(whole, widths)
        else:
            yield from self._blocks(paper.narrowed(whole), within)

    def _columns(self, words: Table, widths: Sequence[float]) -> str:
        """A form stays on one page, and its cells are empty, to type in."""
        to_fill = is_form(words)
        names = list(map(self._runs, words.header))
        names[0] = self._drawer.header_mark() + names[0]
        rows = [row((cell(paragraph(x, "TableHeading", KEEP_NEXT)) for x in names), is_header=True)]
        for position, texts in enumerate(words.rows, start=1):
            keep = KEEP_NEXT if to_fill and position < len(words.rows) else ""
            runs = ("" if to_fill and at else self._runs(text) for at, text in enumerate(texts))
            rows.append(row(cell(paragraph(each, "TableText", keep)) for each in runs))
        return table(rows, widths, "TableGrid", say("Table: {headings}", headings=words.header))

    def _grid(self, grid: Grid) -> Iterator[str]:
        yield from self._drawer.grid(grid, self._pages.printed(grid))
        if words := grid_legend(grid):
            yield paragraph(self._runs(words), "Legend")

    def _runs(self, text: Text, looks: frozenset[str] = frozenset()) -> str:
        is_mixed = self._is_writers and current_language().host
        parts = by_writer(text) if is_mixed else [(True, text)]
        return "".join(self._runs_of(part, looks, is_own) for is_own, part in parts)

    def _runs_of(self, text: Text, looks: frozenset[str], is_own: bool) -> str:
        properties = "".join(look for name, look in _LOOKS.items() if name in looks)
        runs, words = [], ""
        for span in worded(text):
            if isinstance(span, Styled):
                own = self._runs(span.text, looks | {span.style})
            elif isinstance(span, Link):
                own = self._link(span, looks)
            elif span == LINE_BREAK:
                own = "<w:r><w:br/></w:r>"
            else:
                words += plain_span(span)
                continue
            runs += [words and run(words, properties, is_own=is_own), own]
            words = ""
        return "".join([*runs, words and run(words, properties, is_own=is_own)])

    def _link(self, link: Link, looks: frozenset[str]) -> str:
        """Its address follows, for paper."""
        beside = self._runs(Text((shown_address(link),)), looks)
        if "link" in looks or not (link.address.strip() and is_safe_address(link.address)):
            return self._runs(link.text, looks) + beside
        self.addresses.append(quote(printable(link.address), safe="%/:?#@!$&'*+,;="))
        number, words = len(self.addresses), self._runs(link.text, looks | {"link"})
        return f'<w:hyperlink r:id="link{number}">{words}</w:hyperlink>{beside}'
