"""What a document gives to swell paper: each puzzle's grid, and the few words that it needs."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from dotgrid.document import (
    Cutouts,
    Document,
    Grid,
    Heading,
    ItemList,
    Numbered,
    Paragraph,
    Section,
    Shapes,
    blocks_in,
)
from dotgrid.grid import Square
from dotgrid.render.braille.notes import has_digits
from dotgrid.render.legend import Drawn, legend_lines
from dotgrid.words import Text, say

NO_GRID = say("This has no grid to draw. Its words are in the braille edition.")


class Plate(NamedTuple):
    """A title, with a grid or words or both. It takes as many pages as it needs."""

    title: Text
    place: str
    grid: Grid | None
    words: tuple[Text, ...]
    shapes: Shapes | Cutouts | None = None


def plates(document: Document) -> list[Plate]:
    """A book opens with its title and one legend for all its grids. Shapes and pieces end it."""
    puzzles = [
        plate
        for puzzle, sections in groupby(document.sections_for("braille"), lambda x: x.puzzle)
        if puzzle
        for plate in _puzzle(puzzle, list(sections), document)
    ]
    if not puzzles:
        return [Plate(document.title, document.place, None, (NO_GRID,))]
    legend = tuple(_legend([puzzle.grid for puzzle in puzzles if puzzle.grid]))
    if document.is_book:
        return [Plate(document.title, document.place, None, legend), *puzzles, *_aids(document)]
    first, *others = puzzles
    return [first._replace(words=(*first.words, *legend)), *others, *_aids(document)]


def _aids(document: Document) -> Iterator[Plate]:
    """Drawn shapes keep their section's heading and its list."""
    for section in (*document.sections_for("braille"), *document.sections_for("swell")):
        for block in section.blocks:
            if isinstance(block, Cutouts):
                yield Plate(block.title, block.place, None, tuple(_about_cutouts(block)), block)
            elif isinstance(block, Shapes):
                title = next((x.text for x in section.blocks if isinstance(x, Heading)), Text())
                items = (
                    item for x in section.blocks if isinstance(x, ItemList) for item in x.items
                )
                words = tuple(x.text for item in items for x in item if isinstance(x, Paragraph))
                yield Plate(title, block.place, None, words, block)


def _about_cutouts(cutouts: Cutouts) -> Iterator[Text]:
    if any(len(shape.squares) == 1 for shape, _ in cutouts.counts):
        yield say("Line: bottom of a tile.")


def _puzzle(puzzle: Numbered, sections: Sequence[Section], document: Document) -> list[Plate]:
    """A key that draws no answer gives it in words."""
    grids = [
        block
        for block in blocks_in(sections)
        if isinstance(block, Grid) and block.role in ("puzzle", "answer")
    ]
    title = say("Key: {title}", title=puzzle.name) if document.is_key else puzzle.name
    words: tuple[Text, ...] = ()
    if not any(grid.role == "answer" for grid in grids):
        answer = blocks_in(section for section in sections if section.name == "answer")
        words = tuple(block.text for block in answer if isinstance(block, Paragraph))
    if words and not grids:
        return [Plate(title, puzzle.place, None, words)]
    return [Plate(title, puzzle.place, grid, words) for grid in grids]


def _legend(grids: Sequence[Grid]) -> Iterator[Text]:
    """Terse, so that it fits under a grid and costs no sheet of its own."""
    yield from legend_lines(grids, _drawn)
    if has_digits(grids):
        yield say("Digits: no number sign.")
    yield say("Triangle: top right of page.")


def _drawn(grid: Grid) -> Drawn:
    area = grid.meaning("outline").term
    if Square(0, 0) in grid.outlined:
        outline = say("Thick line round the top left: {area}.", area=area)
    else:
        outline = say("Thick outline: {area}.", area=area)
    return {
        "border": say("Thick line: {border}.", border=grid.meaning("border").term),
        "box": say("Thick line: box."),
        "outline": outline,
        "wall": say("Broken line: wall."),
        "hole": say("Full cell: hole."),
        "shade mark": say("Stripes: shaded, with {mark}.", mark=grid.meaning("shade mark").term),
        "shade": say("Stripes: shaded."),
        "entry": say("Dot 3 after it: clue."),
    }
