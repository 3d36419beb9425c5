"""A Word file's paragraphs and tables, in the order in which they are read."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple
from xml.etree.ElementTree import Element

from dotgrid.grid import MAX_SIDE
from dotgrid.reading.origin import Origin, quoted
from dotgrid.reading.word.package import Package, number, value
from dotgrid.reading.word.runs import NO_FILL, REMOVED, Oddity, Words, shown
from dotgrid.reading.word.styles import Bullet, Styles
from dotgrid.words import Text, joined, literal, plain, printable, say

_NOTICES: dict[Oddity, Text] = {
    "hidden": say("Hidden text was left out."),
    "comment": say("A comment was left out."),
    "box": say("A text box was read after the paragraph that it is anchored to."),
    "undescribed": say("This picture has no description. Give it one as its alt text."),
}
_DOUBTS: dict[Oddity, Text] = {
    "tracked": say(
        "Tracked changes were read as if accepted. Accept or reject them in Word, and save again."
    ),
    "white": say(
        "White text was read like any other, so the player will get it. Delete it if it is secret."
    ),
    "symbol": say("A symbol from a special font could not be read. Type a letter or a word."),
    "equation": say("An equation was read as its characters in a row. Write it in words."),
}


class Para(NamedTuple):
    line: int
    text: Text
    typed: str
    style: str = ""
    level: int = 0
    bullet: Bullet | None = None


class Cell(NamedTuple):
    text: Text
    typed: str
    span: int = 1
    continues: bool = False
    """It is merged with the cell above or before it."""
    doubled: frozenset[str] = frozenset()
    """Its sides that have a double line."""
    is_unsure: bool = False
    """Its text is partly hidden, struck out or a picture."""


class Tab(NamedTuple):
    line: int
    """Each row has a line of its own after this."""
    rows: list[list[Cell]]
    style: str
    title: str


Item = Para | Tab


class Body:
    def __init__(self, data: bytes, origin: Origin) -> None:
        self._package = package = Package(data, origin.name)
        self.language = package.language
        self._styles = Styles(package)
        self._notes = {
            (part, note.get("id")): note
            for part in ("footnotes", "endnotes")
            for note in package.part(part)
        }
        self._places: list[str] = [origin.name]
        self._tables = 0
        self._is_dark = value(package.document, "background", "color") not in NO_FILL
        self.origin = origin._replace(places=self._places, is_workbook=False)
        self.items = list(self._items(package.document.iterfind("body")))
        margins = chain(package.parts("header"), package.parts("footer"))
        words = " ".join(dict.fromkeys(map(_margin_words, margins)))
        if any(map(str.isalpha, words)):
            text = say("The header and footer were left out: {words}.", words=_quote(words))
            origin.tell(0, "margins-left-out", text)

    def _line(self, place: Text) -> int:
        self._places.append(plain(place))
        return len(self._places)

    def _items(self, parents: Iterable[Element]) -> Iterator[Item]:
        for block in _blocks(parents):
            if block.tag == "p":
                yield from self._paragraph(block)
            elif block.tag == "tbl":
                yield from self._table(block)
            else:
                self._question_embedded()

    def _question_embedded(self) -> None:
        text = say("Another file is embedded here, and was left out. Paste its text in.")
        self.origin.doubt(len(self._places), "embedded-file", text)

    def _paragraph(self, paragraph: Element) -> Iterator[Item]:
        words = Words(paragraph, self._package, self._styles)
        style = self._styles.name(value(paragraph, "pPr/pStyle"))
        level, bullet = self._styles.level(paragraph), self._styles.bullet(paragraph)
        line = len(self._places) if len(self._places) > 1 else 0
        if words.typed.strip():
            line = self._line(say("at {words}", words=_quote(words.typed)))
            text = words.text(without="strong" if level or style == "title" else None)
            if style.startswith(("toc ", "contents ")):
                notice = say("The table of contents was left out. dotgrid makes its own.")
                self.origin.tell(0, "contents-left-out", notice)
            else:
                yield Para(line, text, words.typed, style, level, bullet)
        fills = (value(it, "pPr/shd", "fill") for it in self._styles.of_paragraph(paragraph))
        self._tell(words.oddities, line, any(fill not in NO_FILL for fill in fills))
        yield from self._beside(words)

    def _beside(self, words: Words) -> Iterator[Item]:
        yield from self._items(words.boxes)
        for key in words.notes:
            # Taken out, so that a note which cites itself is read once.
            for item in self._items([self._notes.pop(key)] if key in self._notes else []):
                yield _as_note(item) if isinstance(item, Para) else item

    def _tell(self, oddities: set[Oddity], line: int, is_filled: bool) -> None:
        for oddity in sorted(oddities - ({"white"} if is_filled or self._is_dark else set())):
            if oddity in _DOUBTS:
                self.origin.doubt(line, f"word-{oddity}", _DOUBTS[oddity])
            else:
                self.origin.tell(line, f"word-{oddity}", _NOTICES[oddity])

    def _table(self, table: Element) -> Iterator[Item]:
        rows = _rows(table)
        rows = _stitched(rows) or rows
        if len(rows) == 1 or any(cell.find("tbl") is not None for row in rows for cell in row):
            yield from self._items(_layout_order(rows))
            return
        self._tables += 1
        line = self._line(say("table {n}", n=self._tables))
        read: list[Words] = []
        cells = []
        for position, row in enumerate(rows, start=1):
            self._line(say("table {n}, row {row}", n=self._tables, row=position))
            cells.append([self._cell(cell, line, read) for cell in row])
        if any(table.find(f".//{it}") is not None for it in ("trPr/del", "trPr/ins", "cellDel")):
            self._tell({"tracked"}, line, is_filled=False)
        if any(cells):
            style = self._styles.name(value(table, "tblPr/tblStyle"))
            yield Tab(line, cells, style, value(table, "tblPr/tblCaption"))
        for words in read:
            yield from self._beside(words)

    def _cell(self, cell: Element, line: int, read: list[Words]) -> Cell:
        blocks = list(_blocks([cell]))
        if any(block.tag == "altChunk" for block in blocks):
            self._question_embedded()
        own = [Words(block, self._package, self._styles) for block in blocks]
        read += own
        oddities = {oddity for words in own for oddity in words.oddities}
        fill = value(cell, "tcPr/shd", "fill").upper().replace("AUTO", "")
        self._tell(oddities, line, fill not in NO_FILL)
        merges = [*cell.iterfind("tcPr/vMerge"), *cell.iterfind("tcPr/hMerge")]
        sides = cell.iterfind("tcPr/tcBorders/*[@val='double']")
        return Cell(
            joined(words.text() for words in own),
            " ".join(" ".join(words.typed for words in own).split()),
            span=max(1, min(number(cell, "tcPr/gridSpan", 1), MAX_SIDE)),
            continues=any(merge.get("val") != "restart" for merge in merges),
            doubled=frozenset(side.tag for side in sides),
            is_unsure=any(words.is_struck for words in own)
            or bool(oddities & {"hidden", "box", "undescribed"}),
        )


def _quote(words: str) -> str:
    return quoted(printable(words))


def _as_note(para: Para) -> Para:
    # Translators: it opens a Word file's footnote.
    return Para(para.line, say("Note: {words}", words=para.text), para.typed)


def _within(parent: Element, tags: Sequence[str]) -> Iterator[Element]:
    """Through content controls and the like."""
    for child in shown(parent):
        if child.tag in tags:
            yield child
        elif child.tag not in REMOVED and not child.tag.endswith("Pr"):
            yield from _within(child, tags)


def _blocks(parents: Iterable[Element]) -> Iterator[Element]:
    return (block for parent in parents for block in _within(parent, ("p", "tbl", "altChunk")))


def _rows(table: Element) -> list[list[Element]]:
    """A row that starts late or stops early has empty cells there."""
    rows = []
    for row in _within(table, ["tr"]):
        if row.find("trPr/del") is None:
            before, after = (
                [Element("tc")] * min(number(row, f"trPr/grid{side}"), MAX_SIDE)
                for side in ("Before", "After")
            )
            cells = [cell for cell in _within(row, ["tc"]) if cell.find("tcPr/cellDel") is None]
            rows.append([*before, *cells, *after])
    return rows


def _has_words(cell: Element) -> bool:
    return any("".join(each.itertext()).strip() for each in cell.iterfind("p"))


def _stitched(rows: list[list[Element]]) -> list[list[Element]] | None:
    """One grid, where each of its boxes was made as a small table of its own."""
    cells = [cell for row in rows for cell in row]
    if len(cells) < 4 or any(len(it.findall("tbl")) != 1 or _has_words(it) for it in cells):
        return None
    boxes = [[_rows(cell.findall("tbl")[0]) for cell in row] for row in rows]
    heights = {len(box) for band in boxes for box in band}
    if len(heights) > 1 or max(heights) > 3:
        return None
    return [list(chain(*row)) for band in boxes for row in zip(*band, strict=True)]


def _layout_order(rows: list[list[Element]]) -> Iterator[Element]:
    """Row by row, but a cell that has only a table comes straight after the words above it."""
    waiting: list[Element] = []
    for row in rows:
        is_bare = any(it.find("tbl") is not None for it in row) and not any(map(_has_words, row))
        has_captions = len(waiting) == len(row) and all(it.find("tbl") is None for it in waiting)
        if is_bare and has_captions:
            yield from chain(*zip(waiting, row, strict=True))
            waiting = []
        else:
            yield from waiting
            waiting = row
    yield from waiting


def paragraphs_beside(items: Sequence[Item], at: int, step: int = 1) -> Iterator[tuple[int, Para]]:
    """Those after this place, or before it for a step of -1, as far as a heading or a table."""
    while 0 <= (at := at + step) < len(items):
        if not isinstance(item := items[at], Para) or item.level:
            return
        yield at, item


def labelled(para: Para) -> Text:
    """Its words after any numbering that a list cannot show."""
    label = para.bullet.label if para.bullet else ""
    return joined([literal(label), para.text]) if label else para.text


def _margin_words(part: Element) -> str:
    """dotgrid's own running title only repeats a heading."""
    runs = (run for run in part.iter("r") if value(run, "rPr/rStyle") != "RunningTitle")
    return "".join(text.text or "" for run in runs for text in run.iter("t"))
