"""What the transcriber's notes say. They tell only of what the volume holds."""

from collections.abc import Iterator, Sequence

from dotgrid.document import Grid
from dotgrid.render.braille.cells import from_brf
from dotgrid.render.braille.code import Code
from dotgrid.render.braille.fitting import Fitter
from dotgrid.render.legend import Drawn, legend
from dotgrid.words import Text, say

SHAPES_NOTE = say("Each full cell is a square of a shape.")


def about_grids(grids: Sequence[Grid], fitter: Fitter, code: Code) -> Iterator[Text]:
    """Once the grids are fitted, when it is known what became of them."""
    if not grids:
        return
    yield say("A grid has column letters above and row numbers at the left. A square is one cell.")
    if fitter.is_framed and fitter.has_bare_grid:
        yield say("It is uncontracted. Where there is room, two short lines mark it so.")
    elif fitter.is_framed:
        yield say("Two short lines mark it as uncontracted.")
    if has_digits(grids):
        yield say("A digit in a square has no number sign.")
    one_of_each = {(grid.features, *grid.legend.items()): grid for grid in grids}
    yield legend(one_of_each.values(), _drawn)
    if fitter.has_tight_boxes:
        yield say("With no room for that line, dots 2456 replace 456 in a box's top row.")
    if fitter.has_parts:
        yield say("A large grid is cut into numbered parts, across and then down.")
    if code.number(190) != from_brf("#AIJ"):
        yield say("In a grid a row number is dots 3456, then the letters a to j for the digits.")
    if not code.is_ueb and code.is_contracted:
        yield say("A letter alone that names a move, a column, a region or a shape is no word.")


def about_words(code: Code, has_divided_word: bool, has_listed_table: bool) -> Iterator[Text]:
    if has_divided_word and code.is_ueb:
        yield say("Dot 5 at the end of a line divides a long word.")
    elif has_divided_word:
        yield say("A hyphen at the end of a line divides a long word.")
    if has_listed_table:
        yield say("A wide table is given as a list, with its headings repeated.")


def has_digits(grids: Sequence[Grid]) -> bool:
    return any(cell.mark.isdigit() for grid in grids for cell in grid.distinct_cells)


def _drawn(grid: Grid) -> Drawn:
    shade, label = grid.meaning("shade mark").phrase, grid.meaning("label").phrase
    in_regions = say("In a grid of regions a square shows {mark}.", mark=label)
    return {
        "shade mark": say("A shaded square shows {mark}. Dots 36 mean unshaded.", mark=shade),
        "shade": say("Dots 2356 mean shaded, and dots 36 unshaded."),
        "label": in_regions if grid.regions else Text(),
        "blank": say("Dots 36 mean a blank."),
        "entry": say("In an answer, dot 3 follows each clue."),
        "box": say("Box lines are dots 456 between columns, and a line of dots 25 between rows."),
        "hole": say("A full cell is a hole."),
        "wall": say("Walls are listed in words."),
    }
