"""Plain text, for print and for a braille display: aligned grids, and prose at 78 columns."""

import textwrap
from collections.abc import Iterable, Iterator

from dotgrid import document as blocks
from dotgrid.document import Block, Grid, ItemList, Table, blocks_in
from dotgrid.grid import column_name
from dotgrid.render import Job, marks
from dotgrid.render.drawing import box_lines, split_at
from dotgrid.render.legend import Drawn, legend
from dotgrid.words import Text, plain, printable, say

WIDTH = 78
_NARROWEST = 30


def render(job: Job) -> bytes:
    lines = _spaced(blocks_in(job.document.sections_for("print")), WIDTH)
    return "".join(f"{line.rstrip()}\n" for line in lines).encode()


def _spaced(content: Iterable[Block], width: int, *, in_item: bool = False) -> Iterator[str]:
    for position, block in enumerate(content):
        if position and not (in_item and isinstance(block, ItemList)):
            yield ""
        yield from _lines(block, max(width, _NARROWEST))


def _lines(block: Block, width: int) -> Iterable[str]:
    match block:
        case blocks.Heading(level=1 | 2):
            lines = _wrapped(block.text, width)
            return [*lines, "=-"[block.level - 1] * max(map(len, lines))]
        case blocks.Heading() | blocks.Paragraph() | blocks.Note():
            return _wrapped(block.text, width)
        case ItemList():
            return _items(block, width)
        case blocks.Quote():
            return [f"> {line}" for line in _spaced(block.blocks, width - 2)]
        case blocks.Verbatim():
            return [f"    {printable(line.expandtabs(4))}" for line in block.lines]
        case blocks.Divider():
            return ["* * *"]
        case Table():
            return _table(block, width)
        case Grid():
            return _grid(block, width)
        case blocks.Shapes():
            return marks.side_by_side(block.shapes)
        case blocks.Cutouts():
            return []


def _wrapped(text: Text, width: int) -> list[str]:
    """A long word overhangs, so that an address can still be copied."""
    wrapper = textwrap.TextWrapper(width, break_long_words=False, break_on_hyphens=False)
    return [line for part in plain(text).split("\n") for line in wrapper.wrap(part) or [""]]


def _items(items: ItemList, width: int) -> Iterator[str]:
    for position, item in enumerate(items.items):
        marker = "- " if items.start is None else f"{items.start + position}. "
        first, *rest = list(_spaced(item, width - len(marker), in_item=True)) or [""]
        yield marker + first
        yield from (" " * len(marker) + line for line in rest)


def _table(table: Table, width: int) -> Iterable[str]:
    rows = [[plain(cell).replace("\n", " ") for cell in row] for row in (table.header, *table.rows)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    if sum(widths) + 2 * (len(widths) - 1) > width:
        return _items(table.as_list(), width)
    return ["  ".join(map(str.ljust, row, widths)) for row in rows]


def _grid(grid: Grid, prose_width: int) -> Iterator[str]:
    """Never wrapped, even where it is wider than the prose."""
    written, lines, columns = marks.written(grid), box_lines(grid), range(grid.size.columns)
    boxes, width = split_at(columns, lines.columns), marks.column_width(written, columns)
    margin = len(str(grid.size.rows))
    indent = " " * (margin + 2)
    yield indent + marks.aligned([list(map(column_name, box)) for box in boxes], width, " ")
    for number, row in enumerate(grid.cells):
        if number in lines.rows:
            yield indent + marks.box_line(boxes, width)
        cells = [[written[row[column]] for column in box] for box in boxes]
        yield f"{number + 1:>{margin}}  {marks.aligned(cells, width, '|')}"
    if words := legend([grid], _drawn):
        yield from ("", *_wrapped(words, prose_width))


def _drawn(grid: Grid) -> Drawn:
    return {
        "box": say("Bars and rows of equals signs are box lines."),
        "hole": say("An at sign is a hole."),
        "shade": say("A hash sign is a shaded square."),
        "unshaded": say("A dash is a square left unshaded."),
        "blank": say("A dash is a blank."),
        "entry": say("A star follows each clue. The rest are entries."),
    }
