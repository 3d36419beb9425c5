"""Markdown that works for a screen reader both raw and rendered."""

import re
from collections.abc import Iterable, Iterator
from urllib.parse import quote

from dotgrid import document as blocks
from dotgrid.document import Block, Grid, ItemList, blocks_in
from dotgrid.grid import Square, column_name
from dotgrid.render import Job, marks
from dotgrid.render.legend import Drawn, legend, unseen
from dotgrid.words import (
    LINE_BREAK,
    Blank,
    Letter,
    Link,
    Styled,
    Text,
    Worded,
    is_safe_address,
    joined,
    plain,
    plain_span,
    printable,
    say,
    worded,
)

_MARKUP = re.compile(r"[\\`*_\[\]<>|~$]|&(?=#?\w+;)|#(?=#*\s*$)")
_OPENS_BLOCK = re.compile(r"^[ ]*([0-9]+(?=[.)](?:\s|$))|(?=[-+=#:]))", re.MULTILINE)
_STYLES = {"emphasis": ("*", "em"), "strong": ("**", "strong"), "struck": ("~~", "s")}


def render(job: Job) -> bytes:
    return markdown_text(blocks_in(job.document.sections_for("speech"))).encode()


def markdown_text(content: Iterable[Block]) -> str:
    return "".join(f"{line}\n" for line in _spaced(content))


def _spaced(content: Iterable[Block], *, in_item: bool = False) -> Iterator[str]:
    previous: Block | None = None
    alternate = False
    for block in content:
        if isinstance(block, blocks.Shapes):
            continue
        is_list = isinstance(block, ItemList)
        joins_on = in_item and isinstance(block, ItemList) and block.start in (None, 1)
        if previous and not (joins_on and isinstance(previous, blocks.Paragraph)):
            yield ""
        # Two lists in a row are one list unless their markers differ.
        alternate = is_list and isinstance(previous, ItemList) and not alternate
        yield from _lines(block, alternate)
        previous = block


def _lines(block: Block, alternate: bool) -> Iterable[str]:
    match block:
        case blocks.Heading():
            return [f"{'#' * block.level} {_one_line(block.text)}"]
        case blocks.Paragraph() | blocks.Note():
            return _OPENS_BLOCK.sub(r"\1\\", _inline(block.text).strip()).split("\n")
        case ItemList():
            return _items(block, alternate)
        case blocks.Quote():
            return [f"> {line}".rstrip() for line in _spaced(block.blocks)] or [">"]
        case blocks.Verbatim():
            lines = [printable(line.expandtabs(4)) for line in block.lines]
            fence = _backticks("\n".join(lines), least=3)
            return [fence, *lines, fence]
        case blocks.Divider():
            return ["___"]
        case blocks.Table():
            return _table([list(map(_one_line, row)) for row in (block.header, *block.rows)])
        case Grid():
            return _grid(block)
        case blocks.Shapes() | blocks.Cutouts():
            return []


def _items(items: ItemList, alternate: bool) -> Iterator[str]:
    for position, item in enumerate(items.items):
        if items.start is None:
            marker = "+ " if alternate else "- "
        else:
            marker = f"{items.start + position}{')' if alternate else '.'} "
        first, *rest = list(_spaced(item, in_item=True)) or [""]
        yield marker + first
        yield from (line and " " * len(marker) + line for line in rest)


def _table(rows: list[list[str]]) -> Iterator[str]:
    for cells in (rows[0], ["---"] * len(rows[0]), *rows[1:]):
        yield "| " + " | ".join(re.sub(r"(?<!\\)\|", r"\|", cell) for cell in cells) + " |"


def _grid(grid: Grid) -> Iterator[str]:
    """Rows to hear in one go, then a table to walk, whose cells carry their own names."""
    yield from (f"- {plain(row)}" for row in marks.spoken_rows(grid))
    yield ""
    names = (Letter(column_name(column)) for column in range(grid.size.columns))
    table = [[plain(say("Row")), *(plain(say("Column {name}", name=name)) for name in names)]]
    words = {cell: plain(marks.spoken(cell)) for cell in grid.distinct_cells}
    for row, cells in enumerate(grid.cells):
        named = (f"{Square(row, column)}: {words[cell]}" for column, cell in enumerate(cells))
        table.append([plain(say("Row {number}", number=row + 1)), *named])
    yield from _table(table)
    if said := legend([grid], _drawn):
        yield from ("", plain(said))


def _drawn(grid: Grid) -> Drawn:
    listed = unseen(grid)
    pause = say("In a row, a semicolon parts one box from the next.")
    return {**listed, "box": joined([pause, listed["box"]])}


def _one_line(text: Text) -> str:
    return _inline(text).replace("\\\n", " ").strip()


def _inline(text: Text) -> str:
    return "".join(map(_span, worded(text)))


def _span(span: Worded) -> str:
    match span:
        case str() if span == LINE_BREAK:
            return "\\\n"
        case Styled(style="code"):
            code = plain(span.text)
            ticks, gap = _backticks(code, least=1), " " if "`" in code else ""
            return f"{ticks}{gap}{code}{gap}{ticks}"
        case Styled():
            inner = _inline(span.text)
            marker, tag = _STYLES[span.style]
            # Markers do not take hold next to a space.
            fits = inner and inner == inner.strip()
            return f"{marker}{inner}{marker}" if fits else f"<{tag}>{inner}</{tag}>"
        case Link() if is_safe_address(span.address):
            address = quote(printable(span.address), safe="%/:?#@!$&'*+,;=")
            return f"[{_inline(span.text)}]({address})"
        case Blank():
            return ""
        case _:
            words = _MARKUP.sub(r"\\\g<0>", plain_span(span))
            # Before a link, an exclamation mark would make it a picture.
            return words[:-1] + "\\!" if words.endswith("!") else words


def _backticks(content: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", content))])
