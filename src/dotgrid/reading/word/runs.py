"""The words of one Word paragraph, as spans."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple
from xml.etree.ElementTree import Element

from dotgrid.reading.book.inline import run_together
from dotgrid.reading.decoding import Decoded
from dotgrid.reading.word.package import Package, value
from dotgrid.reading.word.styles import Styles, is_on
from dotgrid.words import LINE_BREAK, Link, Span, Styled, Text, literal, plain, say

Look = Literal["strong", "emphasis", "struck"]
Oddity = Literal[
    "tracked", "hidden", "white", "comment", "undescribed", "symbol", "equation", "box"
]
"""What a paragraph may hold that its words alone do not show."""

NO_FILL = frozenset(("", "auto", "FFFFFF"))
REMOVED = ("del", "moveFrom")
_LOOKS: dict[str, Look] = {
    "b": "strong",
    "i": "emphasis",
    "u": "emphasis",
    "strike": "struck",
    "dstrike": "struck",
}
_SIGNS = {"tab": "\t", "ptab": "\t", "cr": LINE_BREAK, "noBreakHyphen": "-"}
_PICTURES = ("drawing", "pict", "object")
_ADDED = ("ins", "moveTo")


class _Piece(NamedTuple):
    address: str
    looks: tuple[Look, ...]
    words: str


def shown(parent: Element) -> Iterator[Element]:
    """Its children. Where Word gives one thing in two forms, only the first."""
    for child in parent:
        if child.tag == "AlternateContent":
            yield from (each for form in child[:1] for each in shown(form))
        else:
            yield child


class Words:
    """One paragraph, read."""

    def __init__(self, paragraph: Element, package: Package, styles: Styles) -> None:
        self._package, self._styles = package, styles
        self._owners = styles.of_paragraph(paragraph)[1:]
        self.oddities: set[Oddity] = set()
        self.boxes: list[Element] = []
        """The text boxes that are anchored to it."""
        self.notes: list[tuple[str, str]] = []
        """The part and the key of each footnote and endnote."""
        self._field = ""
        self._stand_ins: dict[str, Text] = {}
        self._pieces = list(self._read(paragraph, ""))

    def _read(self, parent: Element, address: str) -> Iterator[_Piece]:
        for child in shown(parent):
            if child.tag in (*REMOVED, *_ADDED):
                self.oddities.add("tracked")
            elif child.tag == "oMath":
                self.oddities.add("equation")
            if child.tag == "r":
                yield from self._run(child, address)
            elif child.tag == "hyperlink":
                yield from self._read(child, self._package.addresses.get(child.get("id"), ""))
            elif child.tag not in (*REMOVED, "pPr", "sdtPr"):
                yield from self._read(child, _address_in(child.get("instr", "")) or address)

    def _run(self, run: Element, address: str) -> Iterator[_Piece]:
        owners = [run, *self._styles.lineage(value(run, "rPr/rStyle"))]
        if is_on([*owners, *self._owners], "vanish"):
            if run.find("t") is not None:
                self.oddities.add("hidden")
            return
        words = "".join(map(self._content, shown(run)))
        address = address or _address_in(self._field)
        if value(run, "rPr/color").upper() == "FFFFFF" and words.strip():
            fills = {value(run, "rPr/shd", "fill"), value(run, "rPr/highlight")}
            if fills <= NO_FILL:
                self.oddities.add("white")
        looks = (_LOOKS[it] for it in _LOOKS if is_on(owners, it) and not (address and it == "u"))
        words = words.upper() if is_on([*owners, *self._owners], "caps") else words
        if words:
            yield _Piece(address, tuple(dict.fromkeys(looks)), words)

    def _content(self, child: Element) -> str:
        match child.tag:
            case "t":
                return Decoded(child.text or "").text.replace("\n", " ")
            case "br":
                return " " if child.get("type") in ("page", "column") else LINE_BREAK
            case "instrText":
                self._field += child.text or ""
            case "fldChar" if child.get("fldCharType") != "separate":
                self._field = ""
            case "commentReference":
                self.oddities.add("comment")
            case "sym":
                self.oddities.add("symbol")
                # Translators: it stands on a sheet, in place of what Word shows.
                return self._stand_in(say("(symbol)"))
            case "footnoteReference" | "endnoteReference":
                self.notes.append((child.tag.replace("Reference", "s"), child.get("id", "")))
                # Translators: it stands on a sheet, in place of what Word shows.
                return " " + self._stand_in(say("(see the note)"))
            case tag if tag in _PICTURES:
                return self._picture(child)
        return _SIGNS.get(child.tag, "")

    def _picture(self, picture: Element) -> str:
        boxes = list(_boxes_in(picture))
        self.boxes += boxes
        if boxes:
            self.oddities.add("box")
        described = (
            each.get(name, "").strip()
            for each in picture.iter()
            if each.tag in ("docPr", "shape", "imagedata")
            for name in ("descr", "alt", "title")
        )
        if description := " ".join(next(filter(None, described), "").split()):
            words = say("Picture: {description}", description=description)
        elif boxes or value(picture, ".//decorative") in ("1", "true"):
            return ""
        else:
            self.oddities.add("undescribed")
            words = say("Picture: no description")
        return f" {self._stand_in(words)} "

    def _stand_in(self, text: Text) -> str:
        self._stand_ins[plain(text)] = text
        return plain(text)

    def _deferred(self, words: str) -> Text:
        """With dotgrid's own words as messages again, so that a sheet has them in its language."""
        if not self._stand_ins:
            return literal(words)
        own = "|".join(map(re.escape, sorted(self._stand_ins, key=len, reverse=True)))
        parts = filter(None, re.split(f"({own})", words))
        return Text(span for part in parts for span in self._stand_ins.get(part, (part,)))

    @property
    def typed(self) -> str:
        """With its tabs and line breaks."""
        return "".join(piece.words for piece in self._pieces)

    @property
    def is_struck(self) -> bool:
        return any("struck" in piece.looks and piece.words.strip() for piece in self._pieces)

    def text(self, *, without: Look | None = None) -> Text:
        spans: list[Span] = []
        for address, linked in groupby(self._pieces, lambda piece: piece.address):
            own: list[Span] = []
            for looks, alike in groupby(linked, lambda piece: piece.looks):
                words = "".join(piece.words for piece in alike)
                own += _styled(words, [it for it in looks if it != without], self._deferred)
            spans += [Link(_tidy(own), address)] if address else own
        return _tidy(spans)


def _address_in(field: str) -> str:
    found = re.match(r'\s*HYPERLINK\s+"([^"]+)"', field)
    return found[1] if found else ""


def _boxes_in(parent: Element) -> Iterator[Element]:
    for child in shown(parent):
        yield from [child] if child.tag == "txbxContent" else _boxes_in(child)


def _styled(words: str, looks: Sequence[Look], as_text: Callable[[str], Text]) -> Iterator[Span]:
    """Spaces and line breaks stay outside the emphasis, as Markdown needs."""
    for part in re.split(r"(\n)", words):
        if not looks or not (inner := part.strip()):
            yield from as_text(part)
            continue
        text = as_text(inner)
        for look in looks:
            text = Text((Styled(look, text),))
        before, _, after = part.partition(inner)
        yield from (before, *text, after)


def _tidy(spans: Sequence[Span]) -> Text:
    """With single spaces, and none at either end."""
    tidy = [re.sub(r"[ \t]+", " ", it) if isinstance(it, str) else it for it in run_together(spans)]
    while tidy and isinstance(tidy[0], str) and not tidy[0].strip():
        del tidy[0]
    while tidy and isinstance(tidy[-1], str) and not tidy[-1].strip():
        del tidy[-1]
    if tidy and isinstance(tidy[0], str):
        tidy[0] = tidy[0].lstrip()
    if tidy and isinstance(tidy[-1], str):
        tidy[-1] = tidy[-1].rstrip()
    return Text(filter(None, tidy))
