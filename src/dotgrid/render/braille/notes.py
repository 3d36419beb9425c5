"""What the transcriber's notes say."""

from collections.abc import Iterator, Sequence

from dotgrid.document import Grid
from dotgrid.render.legend import Drawn, legend
from dotgrid.words import Text, say


def about_grids(grids: Sequence[Grid], has_parts: bool, is_ueb: bool) -> Iterator[Text]:
    yield say(
        "A grid stands between two short lines that open and close an uncontracted passage. "
        "First come the column letters, then a rule, then the rows, each led by its number. "
        "A square is one cell, under its column letter."
    )
    if has_digits(grids):
        yield say("A digit in a square is its upper cell, with no number sign.")
    yield legend(grids, _drawn)
    if has_parts:
        yield say(
            "A grid too large for the page is cut into numbered parts, from left to right and "
            "then downward. Each keeps its true column letters and row numbers."
        )
    yield say("Squares and letters are in lower case throughout.")
    if not is_ueb:
        yield say(
            "Grids use English braille letters and numbers, which may differ from those in the "
            "text: a row number is dots 3456, then the letters a to j for the digits. "
            "Where the text names a move, a column, a region or a shape, a letter alone is that "
            "letter and not a word sign."
        )


def has_digits(grids: Sequence[Grid]) -> bool:
    return any(cell.mark.isdigit() for grid in grids for cell in grid.distinct_cells)


def _drawn(grid: Grid) -> Drawn:
    shade, label = grid.meaning("shade mark").phrase, grid.meaning("label").phrase
    in_regions = say("Where a puzzle has regions, a square shows {mark}.", mark=label)
    return {
        "shade mark": say(
            "In an answer, a shaded square shows {mark}. Dots 36 mean unshaded.", mark=shade
        ),
        "shade": say("Dots 2356 mean shaded, and dots 36 unshaded."),
        "label": in_regions if grid.regions else Text(),
        "blank": say("Dots 36 mean a blank."),
        "entry": say("Where a grid has entries, dot 3 follows each clue."),
        "box": say("Box lines are dots 456 between columns, and a line of dots 25 between rows."),
        "hole": say("A full cell is a hole."),
        "wall": say("Walls are listed in words, not shown in the grid."),
    }


def about_book(code: str, interpoint: bool) -> Iterator[Text]:
    yield say("This volume is in {code}.", code=code)
    yield say("A word too long for a line is divided with dot 5 at the end of the line.")
    yield say(
        "A table too wide for the page is a list, with the column headings repeated. "
        "A link's address follows its words, and a picture is given by its description."
    )
    if interpoint:
        yield say("The back of a page with a grid is blank. Blank pages count in the numbering.")
