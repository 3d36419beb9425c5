"""What goes on a sheet, in neutral blocks that know no puzzle kind and no format."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from dotgrid.grid import HOLE, UNSHADED, Edge, Size, Square
from dotgrid.words import Letter, Span, Text, plain, say

Medium = Literal["print", "speech", "braille"]
Role = Literal["puzzle", "example", "working copy", "answer"]
MARK_WORDS = {HOLE: "hole", UNSHADED: "empty"}


@dataclass(frozen=True)
class Placed:
    place: str = field(default="", kw_only=True, compare=False)
    """Where a user wrote this block, such as `club.md, line 4`, for warnings."""


@dataclass(frozen=True)
class Heading(Placed):
    level: int
    text: Text
    starts_puzzle: bool = False
    """The title of one puzzle in a book."""
    listed: bool = False
    """It belongs in a book's contents."""


@dataclass(frozen=True)
class Paragraph(Placed):
    text: Text


@dataclass(frozen=True)
class Note(Placed):
    """Words set apart from the text around them, such as "Keep separate"."""

    text: Text


@dataclass(frozen=True)
class ItemList(Placed):
    items: tuple[tuple["Block", ...], ...]
    start: int | None = None
    """The first item's number, or None for an unnumbered list."""


@dataclass(frozen=True)
class Quote(Placed):
    blocks: tuple["Block", ...]


@dataclass(frozen=True)
class Verbatim(Placed):
    """Code, or any lines whose breaks and indents matter."""

    lines: tuple[str, ...]


@dataclass(frozen=True)
class Divider(Placed):
    pass


@dataclass(frozen=True)
class Table(Placed):
    header: tuple[Text, ...]
    rows: tuple[tuple[Text, ...], ...]

    def as_list(self) -> ItemList:
        """One item a row with the headings repeated, for a page too narrow for columns."""
        rows = [say("{cells}", cells=self.header)] if not self.rows else map(self._row, self.rows)
        return ItemList(tuple((Paragraph(row, place=self.place),) for row in rows))

    def _row(self, row: tuple[Text, ...]) -> Text:
        spans: list[Span] = []
        for heading, cell in zip(self.header, row, strict=True):
            spans += ("; ", *heading, ": ") if plain(heading) else ("; ",)
            spans += cell if plain(cell) else ("blank",)
        return Text(spans[1:])


@dataclass(frozen=True)
class Grid(Placed):
    """A board or its answer. A heading just above it says which."""

    marks: tuple[tuple[str, ...], ...]
    """A letter for each square, or HOLE, or in an answer UNSHADED."""
    role: Role
    regions: tuple[frozenset[Square], ...] = ()
    """Areas with a border round them."""
    walls: frozenset[Edge] = frozenset()
    shaded: frozenset[Square] = frozenset()
    start: frozenset[Square] = frozenset()
    """The squares that the player holds at the start."""

    @property
    def size(self) -> Size:
        return Size.of(self.marks)

    @property
    def borders(self) -> frozenset[Edge]:
        """The sides between two regions, or between a region and a hole."""
        owner = {square: number for number, area in enumerate(self.regions) for square in area}
        return frozenset((a, b) for a, b in self.size.edges() if owner.get(a) != owner.get(b))

    def has(self, mark: str) -> bool:
        return any(mark in row for row in self.marks)

    def spoken(self, square: Square) -> Span:
        """The square's mark in a form that a screen reader says."""
        mark = self.marks[square.row][square.column]
        return MARK_WORDS.get(mark) or Letter(mark)

    def spoken_row(self, row: int) -> Text:
        marks = [self.spoken(Square(row, column)) for column in range(self.size.columns)]
        return say("Row {row}: {marks}.", row=row + 1, marks=marks)


@dataclass(frozen=True)
class Only(Placed):
    """Blocks for some media alone: braille, for one, cannot be pencilled."""

    media: tuple[Medium, ...]
    blocks: tuple["Block", ...]


Block: TypeAlias = (
    Heading | Paragraph | Note | ItemList | Quote | Verbatim | Divider | Table | Grid | Only
)


@dataclass(frozen=True)
class Document(Placed):
    title: str
    blocks: tuple[Block, ...]
    """The whole content. It opens with the title's heading, which in a key follows a note."""
    is_book: bool = False
    is_key: bool = False

    def blocks_for(self, medium: Medium) -> Iterator[Block]:
        """The top-level blocks, with each `Only` opened or left out."""
        for block in self.blocks:
            if not isinstance(block, Only):
                yield block
            elif medium in block.media:
                yield from block.blocks


def heading(level: int, words: str) -> Heading:
    return Heading(level, say(words))


def paragraph(words: str) -> Paragraph:
    return Paragraph(say(words))


def item_list(items: Iterable[Text], start: int | None = None) -> ItemList:
    return ItemList(tuple((Paragraph(item),) for item in items), start)


def deepened(blocks: Iterable[Block], levels: int) -> Iterator[Block]:
    """The same blocks with their headings lower in the outline."""
    for block in blocks:
        if isinstance(block, Heading):
            yield replace(block, level=min(6, block.level + levels))
        elif isinstance(block, Only):
            yield replace(block, blocks=tuple(deepened(block.blocks, levels)))
        else:
            yield block
