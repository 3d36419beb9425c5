"""What a Word file's styles and numbering make of a paragraph or a run."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from dotgrid.grid import column_name
from dotgrid.reading.word.package import NOTHING, Package, number, value

_LONGEST_LINEAGE = 50
_ROMAN = {"c": 100, "xc": 90, "l": 50, "xl": 40, "x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1}
_HEADING = re.compile("heading ?([1-9])")


class Bullet(NamedTuple):
    """What opens an item of a list."""

    depth: int
    ordinal: int | None = None
    """Its number, in a list that is numbered plainly."""
    label: str = ""
    """Any other numbering, such as `b)` or `2.1`."""


class Styles:
    def __init__(self, package: Package) -> None:
        self._styles = {it.get("styleId"): it for it in package.part("styles").iter("style")}
        numbering = package.part("numbering")
        self._schemes = {it.get("abstractNumId"): it for it in numbering.iter("abstractNum")}
        self._lists = {it.get("numId"): it for it in numbering.iter("num")}
        self._counts: dict[Element, dict[int, int]] = {}
        self._begun: set[tuple[str, int]] = set()
        self.lineage = cache(self._lineage)

    def _lineage(self, key: str) -> list[Element]:
        """The style, and then each that it is based on."""
        found: list[Element] = []
        while len(found) < _LONGEST_LINEAGE:
            if (style := self._styles.get(key)) is None or style in found:
                break
            found.append(style)
            key = value(style, "basedOn")
        return found

    def name(self, key: str) -> str:
        """In lower case. Word keeps the English names of its own styles in every language."""
        return (value(self._styles.get(key, NOTHING), "name") or key).lower()

    def of_paragraph(self, paragraph: Element) -> list[Element]:
        return [paragraph, *self.lineage(value(paragraph, "pPr/pStyle"))]

    def level(self, paragraph: Element) -> int:
        """That of a heading, or 0."""
        for owner in self.of_paragraph(paragraph):
            if named := _HEADING.fullmatch(value(owner, "name").lower()):
                return int(named[1])
            if value(owner, "pPr/outlineLvl"):
                return (number(owner, "pPr/outlineLvl") + 1) % 10
        named = _HEADING.fullmatch(self.name(value(paragraph, "pPr/pStyle")))
        return int(named[1]) if named else 0

    def bullet(self, paragraph: Element) -> Bullet | None:
        """To be asked once of each paragraph, in order, since it counts."""
        owners = self.of_paragraph(paragraph)
        key = next(filter(None, (value(it, "pPr/numPr/numId") for it in owners)), "")
        if (listed := self._lists.get(key)) is None:
            return None
        depths = (number(it, "pPr/numPr/ilvl") for it in owners if value(it, "pPr/numPr/ilvl"))
        depth = min(next(depths, 0), 8)
        scheme = self._schemes.get(value(listed, "abstractNumId"), NOTHING)
        levels = [next(_levels(listed, scheme, each), NOTHING) for each in range(depth + 1)]
        counts = self._counts.setdefault(scheme, {})
        restart = f"lvlOverride[@ilvl='{depth}']/startOverride"
        if value(listed, restart) and (key, depth) not in self._begun:
            counts[depth] = number(listed, restart) - 1
        self._begun.add((key, depth))
        counts[depth] = counts.get(depth, number(levels[depth], "start", 1) - 1) + 1
        for deeper in range(depth + 1, 9):
            counts.pop(deeper, None)
        # Word's own "List Bullet 2" is a list of its own, further in.
        styled = re.fullmatch(r"list \w+ ([2-5])", self.name(value(paragraph, "pPr/pStyle")))
        bullet = _bullet(levels, counts)
        return bullet._replace(depth=int(styled[1]) - 1) if styled and not depth else bullet


def _levels(listed: Element, scheme: Element, depth: int) -> Iterator[Element]:
    yield from listed.iterfind(f"lvlOverride/lvl[@ilvl='{depth}']")
    yield from scheme.iterfind(f"lvl[@ilvl='{depth}']")


def _bullet(levels: Sequence[Element], counts: dict[int, int]) -> Bullet:
    depth = len(levels) - 1
    form, pattern = value(levels[depth], "numFmt"), value(levels[depth], "lvlText")
    if form in ("bullet", "none", ""):
        return Bullet(depth)
    if form == "decimal" and re.fullmatch(r"\(?%[1-9][.)]?", pattern):
        return Bullet(depth, counts[depth])

    def counted(slot: re.Match[str]) -> str:
        level = min(int(slot[1]) - 1, depth)
        return _numeral(counts.get(level, 1), value(levels[level], "numFmt"))

    return Bullet(depth, label=re.sub("%([1-9])", counted, pattern[:100]))


def _numeral(count: int, form: str) -> str:
    if not 0 < count < 400 or not form.endswith(("Letter", "Roman")):
        return str(count)
    numeral = ""
    if form.endswith("Letter"):
        numeral = column_name((count - 1) % 26) * ((count + 25) // 26)
    else:
        for letters, worth in _ROMAN.items():
            times, count = divmod(count, worth)
            numeral += letters * times
    return numeral.upper() if form.startswith("upper") else numeral.lower()


def is_on(owners: Sequence[Element], name: str) -> bool:
    """Whether a run has this look, by the first of it and its styles that says."""
    for owner in owners:
        if (found := owner.find(f"rPr/{name}")) is not None:
            return found.get("val") not in ("0", "false", "off", "none")
    return False
