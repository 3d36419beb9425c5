"""A document as it goes on paper: what starts a page, what comes first, and each grid's size."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import groupby, takewhile

from dotgrid.document import (
    Block,
    Document,
    Grid,
    Heading,
    Medium,
    Note,
    Numbered,
    Paragraph,
    Section,
    Table,
    blocks_in,
)
from dotgrid.render.large_print.ink import grid_legend
from dotgrid.render.large_print.paper import HEIGHT, Paper, Printed
from dotgrid.render.layout import LEAST_TYPE_SIZE, Layout

ORDINARY_POINTS = 11
_LEAST_SIDE_TO_PENCIL = 10
_PLACES_IN_A_KEY = {"name": -2, "grid": -1, "steps": 1, "notes": 2}


class Pages:
    """Its `sections` keep their order for speech, which is the screen's."""

    def __init__(self, document: Document, layout: Layout) -> None:
        self.is_ordinary = document.is_key and layout.type_size is None
        """A key is for the host."""
        usual = ORDINARY_POINTS if document.is_key else LEAST_TYPE_SIZE
        self.paper = Paper(layout.type_size or usual)
        self.sections: list[Section] = []
        self._document = document
        self._openers: set[int] = set()
        self._printed: dict[int, Printed] = {}
        for puzzle, group in groupby(document.sections, lambda section: section.puzzle):
            sections = list(group)
            self.sections += self._puzzle(puzzle, sections) if puzzle else sections

    def opens_page(self, block: Block) -> bool:
        return id(block) in self._openers

    def printed(self, grid: Grid) -> Printed:
        """A grid that nobody writes on is small."""
        if id(grid) in self._printed:
            return self._printed[id(grid)]
        room = HEIGHT - self.paper.height(grid) - 3 * self.paper.em
        return self.paper.fit(grid.size, room, self.paper.small_side)

    def _puzzle(self, puzzle: Numbered, sections: list[Section]) -> list[Section]:
        names = [section.name for section in sections]
        if self._document.is_key:
            return self._key(sections)
        if "grid" not in names:
            return sections
        if names[0] == "name":
            name, *sections = sections
        elif len(self.sections) == 1:
            name = self.sections.pop()  # The document's title is just above it.
        else:
            # The puzzle can then be printed again without the rules.
            name = Section("name", (Heading(2, puzzle.name),), ("print",), puzzle)
        above = self._height([*self._open_page(name.blocks[0]), *name.blocks])
        arranged = list(self._grid_first(sections, HEIGHT - above))
        return [name, *self._copy_last(_log_before_regions(arranged), above)]

    def _key(self, sections: list[Section]) -> list[Section]:
        """Its grid goes under its title too, or it could be taken for the next puzzle's."""
        ordered = sorted(sections, key=lambda section: _PLACES_IN_A_KEY.get(section.name, 0))
        if not self.is_ordinary:
            above = list(blocks_in(x for x in ordered if x.name in ("name", "grid")))
            if ordered[0].name == "name":
                above += self._open_page(above[0])
            else:
                above += blocks_in(self.sections)
            for grid in _grids(ordered):
                room = HEIGHT - sum(map(self.paper.height, above))
                self._printed[id(grid)] = self.paper.fit(grid.size, room)
        return ordered

    def _open_page(self, heading: Block) -> list[Block]:
        """Headings just before it come along and are returned, unless they would crowd its grid."""
        before = (x for part in reversed(_on_paper(self.sections[-3:])) for x in part.blocks[::-1])
        led_by = list(takewhile(lambda block: isinstance(block, Heading | Note), before))
        if self._height(led_by) > HEIGHT / 5:
            led_by = []
        first = led_by[-1] if led_by else heading
        if all(first is not block for block in self._document.sections[0].blocks):
            self._openers.add(id(first))
        return led_by

    def _grid_first(self, sections: Sequence[Section], room: float) -> Iterator[Section]:
        """Straight under its title, so that no size of type parts them.

        The writer's own words stay above it where they leave it room. Words that only repeat it
        are not printed if its page is full.
        """
        at = [section.name for section in sections].index("grid")
        own = sections[at]
        for grid in _grids([own]):
            room -= self.paper.height(grid)
            self._printed[id(grid)] = self.paper.fit(grid.size, room)
            room -= self._printed[id(grid)].height + self._height([Paragraph(grid_legend(grid))])
        below = []
        for section in sections[:at]:
            if section.name == "prose" and self._height(section.blocks) <= room:
                room -= self._height(section.blocks)
                yield section
            else:
                yield _for("speech", section, section.blocks)
                words = [block for block in section.blocks if not isinstance(block, Heading)]
                words = [x for x in words if not x.repeats_grid or self.paper.height(x) <= room]
                room -= self._height(words)
                below.append(_for("print", section, words))
        headings = list(takewhile(lambda block: isinstance(block, Heading), own.blocks))
        yield _for("speech", own, headings)
        yield own._replace(blocks=own.blocks[len(headings) :])
        yield from below
        yield from sections[at + 1 :]

    def _copy_last(self, sections: Iterable[Section], used: float) -> list[Section]:
        """After the log, a working copy can take what is left of the page, if that is enough."""
        ordered = sorted(sections, key=lambda section: section.name == "working copy")
        if ordered[-1].name == "working copy":
            heights = [x for section in _on_paper(ordered[:-1]) for x in self._unbroken(section)]
            # Heights are guesses: a safe one comes first, then one that hopes for a line more.
            pages = (HEIGHT, HEIGHT + self.paper.em)
            self._fit_copy(ordered[-1], [_on_last_page([used, *heights], x) for x in pages])
        return ordered

    def _unbroken(self, section: Section) -> Iterator[float]:
        """The height of each stretch that a page does not break. A heading joins what follows."""
        height = 0.0
        for block in section.blocks:
            for piece in self._pieces(block):
                height += self._height([piece])
                if not isinstance(piece, Heading):
                    yield height
                    height = 0

    def _pieces(self, block: Block) -> Sequence[Block]:
        if isinstance(block, Grid):
            return [block, Paragraph(grid_legend(block))]
        if not isinstance(block, Table):
            return [block]
        paper = self.paper
        return paper.folded(block) or ([block] if paper.holds(block) else paper.narrowed(block))

    def _fit_copy(self, section: Section, guesses: Sequence[float]) -> None:
        room = HEIGHT - sum(map(self.paper.height, section.blocks))
        for grid in _grids([section]):
            shared = (self.paper.fit(grid.size, room - used) for used in guesses)
            alone = self.paper.fit(grid.size, room)
            self._printed[id(grid)] = next(filter(_can_be_pencilled, shared), alone)

    def _height(self, content: Sequence[Block]) -> float:
        squares = (self.printed(block).height for block in content if isinstance(block, Grid))
        return sum(map(self.paper.height, content)) + sum(squares)


def _on_last_page(heights: Iterable[float], page: float) -> float:
    return reduce(lambda used, height: used + height if used + height <= page else height, heights)


def _can_be_pencilled(printed: Printed) -> bool:
    is_whole = len(printed.parts) == 1 and not printed.is_overleaf
    return is_whole and printed.side >= _LEAST_SIDE_TO_PENCIL


def _log_before_regions(sections: list[Section]) -> list[Section]:
    """On paper. After a long list, it could be left on a page of its own."""
    names = [section.name for section in sections]
    if "regions" not in names or "log" not in names:
        return sections
    at, log = names.index("regions"), sections[names.index("log")]
    rest = (_for("speech", x, x.blocks) if x is log else x for x in sections[at:])
    return [*sections[:at], _for("print", log, log.blocks), *rest]


def _for(medium: Medium, section: Section, content: Iterable[Block]) -> Section:
    media = (medium,) if medium in section.media else ()
    return section._replace(blocks=tuple(content), media=media)


def _on_paper(sections: Iterable[Section]) -> list[Section]:
    return [section for section in sections if "print" in section.media]


def _grids(sections: Iterable[Section]) -> Iterator[Grid]:
    return (block for block in blocks_in(sections) if isinstance(block, Grid))
