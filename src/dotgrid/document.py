"""What goes on a sheet, in neutral blocks that know no puzzle kind and no format."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import Field, dataclass, field, fields, replace
from functools import cached_property
from typing import (
    Any,
    ClassVar,
    Generic,
    Literal,
    NamedTuple,
    TypeAlias,
    TypeVar,
    dataclass_transform,
)

from dotgrid.grid import Edge, Size, Square
from dotgrid.words import Span, Text, listing, plain, say

ThingT = TypeVar("ThingT")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class _Value:
    """Each subclass is a dataclass, frozen for mypy alone.

    The other methods are shared, since generating them for every block slows each command's start.
    """

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.__doc__ = cls.__doc__ or cls.__name__  # Or dataclass works one out.
        dataclass(cls, eq=False, repr=False)

    def _facts(self) -> tuple[object, ...]:
        return type(self), *(getattr(self, each.name) for each in fields(self) if each.compare)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Value) and self._facts() == other._facts()

    def __hash__(self) -> int:
        return hash(self._facts())

    def __repr__(self) -> str:
        return f"{type(self).__name__}{self._facts()[1:]}"


class Placed(_Value):
    place: str = field(default="", kw_only=True, compare=False)
    """Where a user wrote this block, such as `club.md, line 4`, for warnings."""
    repeats_grid: bool = field(default=False, kw_only=True, compare=False)
    """It tells nothing that the grid and the rules do not, so it is worth no page of paper."""


class Heading(Placed):
    level: int
    text: Text
    listed: bool = False
    """It belongs in a book's contents."""


class Paragraph(Placed):
    text: Text


class Note(Placed):
    """Words set apart from the text around them, such as "Keep separate"."""

    text: Text


class Described(_Value, Generic[ThingT]):
    """A list's items, one for each thing. Those that braille has no room for are never made."""

    things: tuple[ThingT, ...]
    describe: Callable[[ThingT], Text]

    def __len__(self) -> int:
        return len(self.things)

    def __iter__(self) -> Iterator[tuple[Paragraph]]:
        return iter(self._items)

    @cached_property
    def _items(self) -> list[tuple[Paragraph]]:
        return [(Paragraph(self.describe(thing)),) for thing in self.things]


class ItemList(Placed):
    items: tuple[tuple["Block", ...], ...] | Described[Any]
    start: int | None = None
    """The first item's number, or None for an unnumbered list."""


class Quote(Placed):
    blocks: tuple["Block", ...]


class Verbatim(Placed):
    """Code, or any lines whose breaks and indents matter."""

    lines: tuple[str, ...]


class Divider(Placed):
    pass


class Table(Placed):
    header: tuple[Text, ...]
    rows: tuple[tuple[Text, ...], ...]

    def as_list(self) -> ItemList:
        """One item a row with the headings repeated, for a page too narrow for columns."""
        rows = [listing(self.header)] if not self.rows else map(self._row, self.rows)
        return ItemList(tuple((Paragraph(row, place=self.place),) for row in rows))

    def _row(self, row: tuple[Text, ...]) -> Text:
        spans: list[Span] = []
        for heading, cell in zip(self.header, row, strict=True):
            spans += ("; ", *heading, ": ") if plain(heading) else ("; ",)
            spans += cell if plain(cell) else say("blank")
        return Text(spans[1:])


CellType = Literal["label", "clue", "entry", "blank", "shade", "unshaded", "hole"]
Feature = CellType | Literal["shade mark", "border", "box", "wall", "outline"]
"""What a grid may show, and so what a legend may have to explain."""
Role = Literal["puzzle", "example", "working copy", "answer"]


class Cell(NamedTuple):
    """A label names a colour or a region. A clue is given, and an entry fills a blank."""

    type: CellType
    mark: str = ""
    """The letter or digit of a label, a clue or an entry. A shade may have one."""


class Meaning(NamedTuple):
    """What something drawn stands for in one kind of puzzle, as a noun phrase."""

    term: Text
    """As it follows a colon in a terse legend: "starting region"."""
    phrase: Text
    """As it stands in a sentence: "the starting region"."""


_USUAL_MEANINGS: dict[Feature, Meaning] = {
    "label": Meaning(say("label"), say("its label")),
    "shade mark": Meaning(say("its mark"), say("its mark")),
    "border": Meaning(say("region border"), say("region borders")),
    "outline": Meaning(say("marked area"), say("the marked area")),
}


class Grid(Placed):
    """A board or its answer. A heading just above it says which."""

    cells: tuple[tuple[Cell, ...], ...]
    role: Role
    regions: tuple[frozenset[Square], ...] = ()
    """Areas that their labels tell apart. A format that draws also gives them a border."""
    boxes: tuple[frozenset[Square], ...] = ()
    """Areas that only their lines tell apart, so every format shows the lines."""
    walls: frozenset[Edge] = frozenset()
    outlined: frozenset[Square] = frozenset()
    """One area to pick out, which the words beside the grid name too."""
    legend: Mapping[Feature, Meaning] = field(default_factory=dict, compare=False)
    """What the kind means by a label, a shade's mark, a border or the outline."""

    @cached_property
    def size(self) -> Size:
        return Size.of(self.cells)

    def at(self, square: Square) -> Cell:
        return self.cells[square.row][square.column]

    def meaning(self, feature: Feature) -> Meaning:
        return self.legend.get(feature) or _USUAL_MEANINGS[feature]

    @cached_property
    def distinct_cells(self) -> frozenset[Cell]:
        return frozenset().union(*self.cells)

    @cached_property
    def features(self) -> frozenset[Feature]:
        lines: dict[Feature, object] = {
            "border": self.regions,
            "box": self.boxes,
            "wall": self.walls,
            "outline": self.outlined,
        }
        found = {feature for feature, drawn in lines.items() if drawn}
        for cell in self.distinct_cells:
            found.add("shade mark" if cell.type == "shade" and cell.mark else cell.type)
        return frozenset(found)


class Shape(NamedTuple):
    """A few squares, counted from their own top left corner."""

    mark: str
    """The letter or digit that names it."""
    squares: frozenset[Square] = frozenset({Square(0, 0)})

    @property
    def size(self) -> Size:
        rows, columns = map(max, zip(*self.squares, strict=True))
        return Size(columns + 1, rows + 1)

    def mirrored(self) -> "Shape":
        last = self.size.columns - 1
        return Shape(self.mark, frozenset(Square(row, last - at) for row, at in self.squares))


class Shapes(Placed):
    """Small drawings side by side, each under its mark. Speech has only the words beside them."""

    shapes: tuple[Shape, ...]


class Cutouts(Placed):
    """Pieces or tiles that fit the squares of the document's grids, for the medium `swell`."""

    title: Text
    counts: tuple[tuple[Shape, int], ...]
    """How many of each a player may need. A page that cannot hold them all has fewer of each."""


Block: TypeAlias = (
    Heading
    | Paragraph
    | Note
    | ItemList
    | Quote
    | Verbatim
    | Divider
    | Table
    | Grid
    | Shapes
    | Cutouts
)

Medium = Literal["print", "speech", "braille", "swell"]
"""Swell paper takes its grids from the braille, and its own sections besides."""
EVERY_MEDIUM: tuple[Medium, ...] = ("print", "speech", "braille")
SectionName = Literal[
    "title",  # The document's own heading, after a key's warning.
    "prose",  # A book's writer's own words.
    "rules",
    "example",
    "pieces",  # To cut out.
    "name",  # The heading of one puzzle in a book.
    "about",  # Its kind, author, source and so on.
    "puzzle",  # What opens the puzzle proper: its size and its facts.
    "grid",
    "regions",
    "working copy",
    "log",
    "answer",  # The answer in words.
    "steps",  # How the answer comes about or holds together.
    "hints",  # The first few, for a helper to read out.
    "notes",
]


class Numbered(NamedTuple):
    """A puzzle as its document knows it."""

    number: int
    name: Text
    place: str


class Section(NamedTuple):
    name: SectionName
    blocks: tuple[Block, ...]
    media: tuple[Medium, ...] = EVERY_MEDIUM
    """Some sections are for some media alone: braille, for one, cannot be pencilled."""
    puzzle: Numbered | None = None
    """The puzzle that it belongs to. Rules belong to none, since a book gives them once."""

    @property
    def is_writers(self) -> bool:
        """Whether its words are the book's own, and not dotgrid's."""
        return self.name in ("title", "prose", "name")

    def deepened(self, levels: int) -> "Section":
        """The same section with its headings lower in the outline."""
        blocks = [
            replace(x, level=min(6, x.level + levels)) if isinstance(x, Heading) else x
            for x in self.blocks
        ]
        return Section(self.name, tuple(blocks), self.media, self.puzzle)


class Document(Placed):
    """Its sections do not nest, so to leave something out is to filter them."""

    title: Text
    sections: tuple[Section, ...]
    is_book: bool = False
    is_key: bool = False
    authors: tuple[str, ...] = ()

    def sections_for(self, medium: Medium) -> list[Section]:
        return [section for section in self.sections if medium in section.media]

    def in_brief(self) -> "Document":
        """The puzzles and the writer's own words, with nothing listed for the contents."""
        kept = (
            part._replace(blocks=tuple(map(_unlisted, part.blocks)))
            for part in self.sections
            if part.name not in ("rules", "example", "pieces", "notes")
        )
        return replace(self, sections=tuple(kept))


def _unlisted(block: Block) -> Block:
    return replace(block, listed=False) if isinstance(block, Heading) else block


def section(name: SectionName, *blocks: Block, media: tuple[Medium, ...] = EVERY_MEDIUM) -> Section:
    return Section(name, blocks, media)


def blocks_in(sections: Iterable[Section]) -> Iterator[Block]:
    return (block for section in sections for block in section.blocks)


def item_list(
    items: Iterable[Text], start: int | None = None, *, repeats_grid: bool = False
) -> ItemList:
    return ItemList(tuple((Paragraph(item),) for item in items), start, repeats_grid=repeats_grid)
