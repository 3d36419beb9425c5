"""What a document gives to swell paper: each puzzle's grid, and the few words that it needs."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import dropwhile, pairwise, takewhile
from typing import NamedTuple

from dotgrid.document import Block, Document, Grid, Heading, Paragraph
from dotgrid.grid import HOLE
from dotgrid.words import Text, say

NO_GRID = say("This has no grid to draw. Its words are in the braille edition.")


class Section(NamedTuple):
    title: Text
    place: str
    grid: Grid | None
    words: tuple[Text, ...]


def sections(document: Document) -> list[Section]:
    """A book opens with its title and one legend for all its grids."""
    blocks = list(document.blocks_for("braille"))
    title = next(block for block in blocks if isinstance(block, Heading))
    starts = [at for at, x in enumerate(blocks) if isinstance(x, Heading) and x.starts_puzzle]
    puzzles = [
        section
        for start, stop in pairwise([*(starts or [blocks.index(title)]), len(blocks)])
        for section in _puzzle(blocks[start:stop], document)
    ]
    if not puzzles:
        return [Section(title.text, title.place, None, (NO_GRID,))]
    legend = tuple(map(say, _legend([puzzle.grid for puzzle in puzzles if puzzle.grid])))
    if starts:
        return [Section(title.text, title.place, None, legend), *puzzles]
    first, *others = puzzles
    return [first._replace(words=(*first.words, *legend)), *others]


def _puzzle(blocks: Sequence[Block], document: Document) -> Iterator[Section]:
    heading, *body = blocks
    assert isinstance(heading, Heading)
    grids = [x for x in body if isinstance(x, Grid) and x.role in ("puzzle", "answer")]
    is_named_apart = document.is_key and heading.starts_puzzle
    title = say("Key: {title}", title=heading.text) if is_named_apart else heading.text
    words: tuple[Text, ...] = ()
    if document.is_key and not any(grid.role == "answer" for grid in grids):
        words = tuple(_answer_in_words(body))
        if not grids:
            yield Section(title, heading.place, None, words)
    for grid in grids:
        yield Section(title, heading.place, grid, words)


def _answer_in_words(body: Sequence[Block]) -> Iterable[Text]:
    """A key that draws no answer gives it under its first heading, or has only an apology."""
    under_heading = list(dropwhile(lambda block: not isinstance(block, Heading), body))[1:]
    opening = takewhile(lambda block: not isinstance(block, Heading), under_heading or body)
    return (block.text for block in opening if isinstance(block, Paragraph))


def _legend(grids: Sequence[Grid]) -> Iterator[str]:
    """Terse, so that it fits under a grid and costs no sheet of its own."""
    if any(grid.regions for grid in grids):
        yield "Thick line: region border."
    if any(grid.start for grid in grids):
        yield "Thick line round the top left: starting region."
    if any(grid.walls for grid in grids):
        yield "Broken line: wall."
    if any(grid.has(HOLE) for grid in grids):
        yield "Full cell: hole."
    if any(grid.shaded for grid in grids):
        yield "Stripes: shaded, with the shape's letter."
    yield "Triangle: top right of page."
