"""What starts a page, in what order a puzzle's sections come, and what there is no room for."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, takewhile
from typing import NamedTuple

from dotgrid.document import Block, Grid, Heading, ItemList, Numbered, Paragraph, Section, blocks_in
from dotgrid.render.braille.blocks import Typesetter
from dotgrid.render.braille.pages import Chunk, Page, Surface, paginate
from dotgrid.words import Span, Text, plain


class Extra(NamedTuple):
    """Blocks that repeat the grid. They are set only once there may be room for them."""

    blocks: Sequence[Block]

    @property
    def least_lines(self) -> int:
        return sum(len(x.items) if isinstance(x, ItemList) else 1 for x in self.blocks)


@dataclass(eq=False, repr=False)
class Chapter:
    """It starts a page: a puzzle with the words that follow it, or words alone."""

    puzzle: Numbered | None
    own: list[Chunk | Extra] = field(default_factory=list)
    after: list[Chunk] = field(default_factory=list)

    @property
    def needed(self) -> list[Chunk]:
        return [*(item for item in self.own if isinstance(item, Chunk)), *self.after]

    def own_pages(self, pages: Sequence[Page]) -> int:
        """The words after a puzzle may run on to pages that hold none of it."""
        for at, page in enumerate(pages if self.after else ()):
            if any(chunk is self.after[0] for chunk in page.chunks):
                return at if page.lines[0] is self.after[0].lines[0] else at + 1
        return len(pages)


def split(sections: Iterable[Section]) -> Iterator[list[Section]]:
    """A player wants each puzzle on pages of its own, apart from the rules."""
    run: list[Section] = []
    for part in sections:
        if run and (part.name == "name" or (part.name == "rules" and run[0].name == "name")):
            yield run
            run = []
        run.append(part)
    if run:
        yield run


class Arranger:
    def __init__(self, typesetter: Typesetter, surface: Surface, with_repeats: bool) -> None:
        self._typesetter, self._surface, self._with_repeats = typesetter, surface, with_repeats

    def chapter(self, sections: Sequence[Section], above: Sequence[Chunk]) -> Chapter:
        own = [part for part in sections if part.puzzle]
        after = self._typesetter.chunks(blocks_in(part for part in sections if not part.puzzle))
        return Chapter(own[0].puzzle if own else None, self._in_order(own, above), after)

    def _in_order(self, own: list[Section], above: Sequence[Chunk]) -> list[Chunk | Extra]:
        """The grid comes straight after the title and the writer's words, if it fits there."""
        opening = list(takewhile(lambda part: part.name in ("name", "prose"), own))
        rest = own[len(opening) :]
        lead = [*above, *self._typesetter.chunks(blocks_in(opening))]
        names = [part.name for part in rest]
        if "grid" not in names:
            return [*lead, *self._items(part.blocks for part in rest)]
        # Under its title a puzzle needs no heading to say that it is one, or that it has a grid.
        parts = [
            _unheaded(part.blocks) if part.name in ("puzzle", "answer", "grid") else part.blocks
            for part in rest
        ]
        at = names.index("grid")
        before, after = parts[:at], parts[at + 1 :]
        grid = [chunk for block in parts[at] for chunk in self._grid(block, lead)]
        if self._surface.holds([*lead, grid[0]]):
            return [*lead, *grid, *self._below([*lead, *grid], before + after)]
        return [*lead, *self._items(before), *grid, *self._items(after)]

    def _grid(self, block: Block, lead: Sequence[Chunk]) -> list[Chunk]:
        if isinstance(block, Grid):
            return self._typesetter.fitter.chunks(block, lead)
        return self._typesetter.chunks([block])

    def _below(self, top: list[Chunk], parts: list[Sequence[Block]]) -> Sequence[Chunk | Extra]:
        """Short paragraphs, such as a puzzle's credits, run on where that saves a page."""
        items = self._items(parts)
        usual = [*top, *(item for item in items if isinstance(item, Chunk))]
        if self._with_repeats or self._surface.holds(usual):
            return items
        needed = (x for part in parts if not _only_repeats(part) for x in part)
        close = self._typesetter.chunks(_run_on(x for x in needed if not x.repeats_grid))
        pages, fewer = (len(paginate(x, self._surface, 1)) for x in (usual, [*top, *close]))
        return close if fewer < pages else items

    def _items(self, parts: Iterable[Sequence[Block]]) -> list[Chunk | Extra]:
        items: list[Chunk | Extra] = []
        for part in parts:
            if self._with_repeats or not any(block.repeats_grid for block in part):
                items += self._typesetter.chunks(part)
            elif _only_repeats(part):
                items.append(Extra(part))
            else:
                for repeats, run in groupby(part, lambda block: block.repeats_grid):
                    blocks = list(run)
                    items += [Extra(blocks)] if repeats else self._typesetter.chunks(blocks)
        return items

    def pages(self, chapter: Chapter, first: int) -> list[Page]:
        """With each extra, in turn, that costs no page."""
        kept = [[item] if isinstance(item, Chunk) else [] for item in chapter.own]
        pages = paginate(chapter.needed, self._surface, first)
        for at, item in enumerate(chapter.own):
            if isinstance(item, Chunk):
                continue
            spare = sum(self._surface.room - len(page.lines) for page in pages)
            if item.least_lines * self._surface.spacing <= spare:
                tried = [*kept[:at], self._typesetter.chunks(item.blocks), *kept[at + 1 :]]
                chunks = (chunk for run in (*tried, chapter.after) for chunk in run)
                if len(fuller := paginate(chunks, self._surface, first)) <= len(pages):
                    kept, pages = tried, fuller
        return pages


def _only_repeats(part: Sequence[Block]) -> bool:
    return all(block.repeats_grid for block in _unheaded(part))


def _run_on(content: Iterable[Block]) -> Iterator[Block]:
    """Each run of paragraphs as one. A heading among them leads into what follows it."""
    for is_words, run in groupby(content, lambda block: isinstance(block, Paragraph | Heading)):
        blocks = list(run)
        words = [block for block in blocks if isinstance(block, Paragraph | Heading)]
        if not is_words:
            yield from blocks
            continue
        spans: list[Span] = []
        for block in words:
            if spans:
                spans.append(" " if plain(Text(spans)).endswith((".", ":")) else "; ")
            spans += (*block.text, ":") if isinstance(block, Heading) else block.text
        yield Paragraph(Text(spans), place=words[0].place)


def _unheaded(part: Sequence[Block]) -> Sequence[Block]:
    return part[1:] if part and isinstance(part[0], Heading) else part
