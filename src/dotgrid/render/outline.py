"""Headings as an outline with no level skipped, and a book's contents."""

from typing import NamedTuple

from dotgrid.document import Heading
from dotgrid.words import Text


class Entry(NamedTuple):
    anchor: str
    text: Text
    inner: list["Entry"]


class _Open(NamedTuple):
    written_level: int
    level: int
    entries: list[Entry]
    """Where the entries below this heading go."""


class Outline:
    def __init__(self) -> None:
        self._open: list[_Open] = []
        self.contents: list[Entry] = []
        self.entries = 0

    def add(self, heading: Heading) -> tuple[int, str]:
        """The heading's level, and its anchor if it is listed.

        To a screen reader's user a skipped level sounds like a missed heading.
        """
        while self._open and self._open[-1].written_level >= heading.level:
            self._open.pop()
        level = self._open[-1].level + 1 if self._open else heading.level
        entries = self._open[-1].entries if self._open else self.contents
        anchor = ""
        if heading.listed:
            self.entries += 1
            anchor = f"section-{self.entries}"
            entries.append(Entry(anchor, heading.text, []))
            entries = entries[-1].inner
        self._open.append(_Open(heading.level, level, entries))
        return level, anchor
