"""Sizes in millimetres for one size of type. One layout fits both Letter and A4."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import product
from textwrap import shorten, wrap
from typing import NamedTuple

from dotgrid import document as blocks
from dotgrid.document import Block, Grid, Heading, Table
from dotgrid.grid import ALPHABET, Size, Square
from dotgrid.render.drawing import BoxLines, Part, bands, split_at
from dotgrid.words import Blank, Text, listing, plain, say

MARGIN, FOOT = 14, 20
WIDTH = 180
"""A4, less the margins and a grid's frame."""
HEIGHT = 245
"""Letter, less the margins."""
_LARGEST_SIDE = 28
_LEAST_BLANK = 14
_NO_BOXES = BoxLines(frozenset(), frozenset())
_LARGEST_FOOT_POINTS = 36
_LARGEST_WORDY_POINTS = 28
_HEADINGS = {1: (1.6, 11), 2: (1.3, 6), 3: (1.1, 2)}
"""For each level, how many times the size of the type, and the most points that this may add."""

# These are in ems.
_LINE = 1.3
_LETTER = 0.53
"""The average of prose in a wide face, so that a guess at a height errs toward room to spare."""
_DIGIT = 0.66
_LEAST_SIDE, _LEAST_SIDE_PAST_Z = 1.34, 1.78
"""Holds a W, or two letters above it, between two borders."""
_SMALL_SIDE = 1.8
_LABELS = 2.1
"""The column letters, and the space above and below a grid."""
_SHORT_BLANK = 1.7
_BETWEEN_COLUMNS = 1.1
_NARROW = frozenset("abcdefghijklnopqrstuvxyz0123456789.,:;!?'()/-")


class Printed(NamedTuple):
    parts: list[Part]
    side: float
    label: float
    """The width of the row numbers."""
    is_overleaf: bool = False
    """Its title leaves no room for one row, so it starts the next page."""

    @property
    def height(self) -> float:
        """That of the first part's squares."""
        return self.side * len(self.parts[0].rows)


class Paper(NamedTuple):
    points: int

    @property
    def em(self) -> float:
        return self.points * 25.4 / 72

    @property
    def foot_points(self) -> int:
        return min(self.points, _LARGEST_FOOT_POINTS)

    @property
    def small_side(self) -> float:
        """For a grid that is only looked at."""
        return _SMALL_SIDE * self.em

    @property
    def short_blank(self) -> float:
        return max(_LEAST_BLANK, _SHORT_BLANK * self.em)

    def foot(self, name: str, beside: str) -> str:
        """The name, cut to share a line with the page's number and the words `beside` it."""
        room = int(WIDTH / (0.6 * Paper(self.foot_points).em)) - len(beside) - 5
        return shorten(name, room, placeholder="…").lstrip("…") if room > 1 else ""

    def heading_points(self, level: int) -> int:
        times, most = _HEADINGS.get(level, (1, 0))
        return min(round(self.points * times), self.points + most)

    def fit(
        self, size: Size, room: float, largest: float = _LARGEST_SIDE, boxes: BoxLines = _NO_BOXES
    ) -> Printed:
        """As wide as the page, within `room` down it. What is too large is cut, never shrunk.

        Only the first row of parts must keep within `room`. The others may take a page each.
        """
        label = _DIGIT * self.em * len(str(size.rows)) + 1.6
        least = self.em * (_LEAST_SIDE if size.columns <= len(ALPHABET) else _LEAST_SIDE_PAST_Z)
        page = HEIGHT - _LABELS * self.em
        across = _bands(range(size.columns), int((WIDTH - label) / least), boxes.columns)
        if size.rows * least > room or len(across) > 1:
            longest = self._part_name(99, 99, size.last, size.last)
            caption = self._lines(longest, bold=True) + 0.7 * self.em
            room, page = room - caption, page - caption
        if room < least <= page:
            overleaf = self.fit(size, HEIGHT - _LABELS * self.em, largest, boxes)
            return overleaf._replace(is_overleaf=True)
        tallest = max(1, int(page / least))
        even = _bands(range(size.rows), tallest, boxes.rows)[0]
        stop = min(len(even), max(1, int(room / least)))
        if stop < len(even):
            stop = max((line for line in boxes.rows if line <= stop), default=stop)
        first = range(stop)
        down = [first, *_bands(range(stop, size.rows), tallest, boxes.rows)]
        widest = (WIDTH - label) / len(across[0])
        side = min(largest, widest, room / len(first), page / max(map(len, down)))
        return Printed([Part(*part) for part in product(down, across)], max(least, side), label)

    def captioned(self, parts: Sequence[Part]) -> Iterator[tuple[Part, Text]]:
        for number, part in enumerate(parts, start=1):
            yield part, self._part_name(number, len(parts), part.first, part.last)

    def _part_name(self, number: int, total: int, first: Square, last: Square) -> Text:
        """In the largest type, a second line would cost a row of squares."""
        if self.points > _LARGEST_WORDY_POINTS:
            return say("{first} to {last}", first=first, last=last)
        return say(
            "Part {number} of {total}: {first} to {last}",
            number=number,
            total=total,
            first=first,
            last=last,
        )

    def holds(self, table: Table) -> bool:
        """Whether there is room for the columns without breaking their words.

        One table wider than the paper would make a browser shrink every page.
        """
        return sum(self.least_widths(table)) <= WIDTH

    def least_widths(self, table: Table) -> list[float]:
        rows = [table.header] if is_form(table) else [table.header, *table.rows]
        longest = (
            max((_ems(word) for cell in column for word in plain(cell).split()), default=0)
            for column in zip(*rows, strict=True)
        )
        return [(ems + _BETWEEN_COLUMNS) * self.em for ems in longest]

    def folded(self, table: Table) -> list[Table]:
        """A long form of short blanks, turned to run across the page in bands. Else nothing."""
        if not table.rows or {cell for row in table.rows for cell in row[1:]} != {(Blank(),)}:
            return []
        across = int((WIDTH - self.stub(table.header)) / self.short_blank)
        if across < len(table.header):
            return []
        runs = (table.rows[x.start : x.stop] for x in bands(range(len(table.rows)), across))
        turned = (tuple(zip(table.header, *band, strict=True)) for band in runs)
        return [Table(rows[0], rows[1:]) for rows in turned]

    def narrowed(self, table: Table) -> list[Block]:
        """For a table that the paper does not hold. A form becomes a line for each row."""
        if not is_form(table):
            return [table.as_list()]
        room = int(WIDTH / (_DIGIT * self.em)) - 1
        lines = (Text((*name, " ", Blank(room - len(plain(name))))) for name, *_ in table.rows)
        return list(map(blocks.Paragraph, (listing(table.header), *lines)))

    def stub(self, names: Iterable[Text]) -> float:
        """The width of a column that holds each of these on one line, in bold."""
        return (0.62 * max(len(plain(name)) for name in names) + _BETWEEN_COLUMNS) * self.em

    def height(self, block: Block) -> float:
        """A generous guess. That of a grid leaves out its squares."""
        match block:
            case Heading():
                larger = Paper(self.heading_points(block.level))
                return larger._lines(block.text, bold=True) + 0.9 * self.em
            case blocks.Note():
                return self._lines(block.text, bold=True) + 2.6 * self.em
            case blocks.Paragraph():
                return self._lines(block.text) + 0.35 * self.em
            case blocks.ItemList():
                return sum(self.height(inner) for item in block.items for inner in item)
            case Table() if is_form(block):
                return ((1 + len(block.rows)) * 1.6 + 0.6) * self.em
            case Grid():
                return _LABELS * self.em
            case _:
                return HEIGHT

    def _lines(self, text: Text, *, bold: bool = False) -> float:
        across = int(WIDTH / (self.em * _LETTER * (1.17 if bold else 1)))
        lines = sum(max(1, len(wrap(line, across))) for line in plain(text).split("\n"))
        return lines * _LINE * self.em


def _bands(run: range, most: int, box_lines: Collection[int]) -> list[range]:
    """Cut between boxes, if one fits."""
    boxes = split_at(run, box_lines)
    if len(boxes) < 2 or len(run) <= most or not (count := most // max(map(len, boxes))):
        return bands(run, most)
    return [range(boxes[x[0]].start, boxes[x[-1]].stop) for x in bands(range(len(boxes)), count)]


def _ems(word: str) -> float:
    """No less than the word's width in a wide, bold face."""
    return sum(0.72 if letter in _NARROW else 1.15 for letter in word)


def is_form(table: Table) -> bool:
    """Each row has a name, and then only blanks."""
    cells = [cell for row in table.rows for cell in row[1:]]
    return bool(cells) and all(len(cell) == 1 and isinstance(cell[0], Blank) for cell in cells)
