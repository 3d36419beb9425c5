"""A document as it goes on paper: what starts a page, what comes first, and each grid's size."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import groupby, takewhile
from typing import NamedTuple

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
from dotgrid.render.drawing import box_lines
from dotgrid.render.large_print.ink import COLOURS, grid_legend
from dotgrid.render.large_print.paper import HEIGHT, Paper, Printed
from dotgrid.render.layout import LEAST_TYPE_SIZE, Layout
from dotgrid.words import plain, printable, say

ORDINARY_POINTS = 11
_LEAST_SIDE_TO_PENCIL = 10
_AMPLE_SIDE = 20
_PLACES_IN_A_KEY = {"name": -2, "grid": -1, "steps": 1, "notes": 2}


class Run(NamedTuple):
    """Pages that have the same name at their foot."""

    name: str
    sections: list[Section]


class Pages:
    """Its `sections` keep their order for speech, which is the screen's."""

    def __init__(self, document: Document, layout: Layout) -> None:
        self.is_ordinary = document.is_key and layout.type_size is None
        """A key is for the host."""
        usual = ORDINARY_POINTS if document.is_key else LEAST_TYPE_SIZE
        self.paper = Paper(layout.type_size or usual)
        self.colours = COLOURS[(layout.colours or "black-on-white").lower()]
        self.warning = plain(say("Keep separate")) if document.is_key else ""
        """For the foot of every page."""
        self.sections: list[Section] = []
        self._document = document
        self._has_every_list = layout.region_lists or not document.is_book
        self._openers: set[int] = set()
        self._printed: dict[int, Printed] = {}
        for puzzle, group in groupby(document.sections, lambda section: section.puzzle):
            sections = list(group)
            if not puzzle:
                self._add_between_puzzles(sections)
            elif document.is_key:
                self._add_key(sections)
            elif any(section.name == "grid" for section in sections):
                self._add_puzzle(puzzle, sections)
            else:
                self.sections += sections

    def opens_page(self, block: Block) -> bool:
        return id(block) in self._openers

    def printed(self, grid: Grid) -> Printed:
        """A grid that nobody writes on is small."""
        if id(grid) in self._printed:
            return self._printed[id(grid)]
        room = HEIGHT - self.paper.height(grid) - 3 * self.paper.em
        return self.paper.fit(grid.size, room, self.paper.small_side)

    def runs(self) -> list[Run]:
        """The sections, cut where a page opens."""
        runs: list[list[Section]] = [[]]
        for section in self.sections:
            at = next((at for at, x in enumerate(section.blocks) if self.opens_page(x)), None)
            if at is not None:
                runs[-1].append(section._replace(blocks=section.blocks[:at], puzzle=None))
                runs.append([])
            runs[-1].append(section._replace(blocks=section.blocks[at:]))
        return [Run(self._foot(sections), sections) for sections in runs]

    def _foot(self, sections: list[Section]) -> str:
        """Several puzzles may share a page of an ordinary key."""
        puzzle = next((section.puzzle for section in sections if section.puzzle), None)
        if not puzzle or self.is_ordinary:
            return ""
        name = say("Puzzle {n}", n=puzzle.number) if self._document.is_book else puzzle.name
        return self.paper.foot(printable(plain(name)), self.warning)

    def _add_between_puzzles(self, sections: list[Section]) -> None:
        """In a book, the rules of another kind are not printed on a puzzle's page."""
        is_after_puzzle = self._document.is_book and any(x.puzzle for x in self.sections[-1:])
        rules = next((section for section in sections if section.name == "rules"), None)
        for section in sections:
            if is_after_puzzle and section is rules:
                self._open_page(section.blocks[0])
            self.sections.append(section)

    def _add_puzzle(self, puzzle: Numbered, sections: list[Section]) -> None:
        if sections[0].name == "name":
            name, *sections = sections
        elif len(self.sections) == 1:
            name = self.sections.pop()  # The document's title is just above it.
        else:
            # The puzzle can then be printed again without the rules.
            name = Section("name", (Heading(2, puzzle.name),), ("print",), puzzle)
        above = self._height([*self._open_page(name.blocks[0]), *name.blocks])
        arranged = list(self._grid_first(sections, HEIGHT - above))
        self.sections += [name, *self._copy_last(_log_before_regions(arranged), above)]

    def _add_key(self, sections: list[Section]) -> None:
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
                self._printed[id(grid)] = self._fit(grid, room)
        self.sections += ordered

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
        own, above, after = sections[at], sections[:at], sections[at + 1 :]
        has_copy = any(section.name == "working copy" for section in after)
        needed = sum(self._height([x]) for x in _words_of(above) if not x.repeats_grid)
        for grid in _grids([own]):
            room -= self.paper.height(grid)
            legend = self._height([Paragraph(grid_legend(grid))])
            self._printed[id(grid)] = self._leaving(legend + needed, grid, room, has_copy)
            room -= self._printed[id(grid)].height + legend
        below, spare = [], room - needed
        for section in above:
            if section.name == "prose" and self._height(section.blocks) <= room:
                yield section
                continue
            yield _for("speech", section, section.blocks)
            kept = []
            for block in _words_of([section]):
                if not block.repeats_grid:
                    kept.append(block)
                elif (height := self._height([block])) <= spare:
                    kept.append(block)
                    spare -= height
            below.append(_for("print", section, kept))
        headings = list(takewhile(lambda block: isinstance(block, Heading), own.blocks))
        yield _for("speech", own, headings)
        yield own._replace(blocks=own.blocks[len(headings) :])
        yield from below
        yield from after if has_copy or self._has_every_list else self._worth_paper(after, spare)

    def _leaving(self, words: float, grid: Grid, room: float, has_copy: bool) -> Printed:
        """A grid gives up a little of its size to keep its words on its page.

        It gives more where they would otherwise have the next page to themselves.
        """
        full, snug = self._fit(grid, room), self._fit(grid, room - words)
        least = min((0.9 if has_copy else 0.8) * full.side, _AMPLE_SIDE)
        return snug if _can_be_pencilled(snug) and snug.side >= least else full

    def _worth_paper(self, sections: Sequence[Section], spare: float) -> Iterator[Section]:
        """A book gives no page to a list that repeats the grid, nor to a log alone."""
        for section in sections:
            height = sum(self._unbroken(section))
            if section.name not in ("regions", "log") or height <= spare:
                spare -= height
                yield section
            else:
                yield _for("speech", section, section.blocks)

    def _fit(self, grid: Grid, room: float) -> Printed:
        return self.paper.fit(grid.size, room, boxes=box_lines(grid))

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


def _words_of(sections: Iterable[Section]) -> list[Block]:
    return [block for block in blocks_in(sections) if not isinstance(block, Heading)]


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
