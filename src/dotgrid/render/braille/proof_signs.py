"""The braille signs on a proof's pages, in words for a helper who reads none."""

from collections.abc import Iterator, Sequence

from dotgrid.document import Feature, Grid
from dotgrid.render.braille.cells import BLANK, from_brf
from dotgrid.render.braille.code import Code
from dotgrid.render.braille.fitting import CLOSE, OPEN
from dotgrid.render.braille.grids import GridTable
from dotgrid.render.braille.notes import has_digits
from dotgrid.render.braille.pages import Page, Surface
from dotgrid.words import Text, say

_IN_GRIDS: dict[Feature, tuple[str, Text]] = {
    "blank": ("-", say("In a grid, a blank to fill. Its print is a dash.")),
    "unshaded": ("-", say("In a grid, a square that is not shaded. Its print is a dash.")),
    "shade": ("#", say("In a grid, a shaded square. Its print is #.")),
    "hole": ("@", say("In a grid, a hole. Its print is @.")),
    "entry": ("*", say("In an answer, it follows a digit that was given. Its print is a star.")),
    "box": ("|", say("In a grid, the side of a box. Its print is a bar.")),
}


def customs(surface: Surface, code: Code) -> Iterator[Text]:
    """Why the cells and the letters below them may not pair off."""
    yield say("A cell is one block of dots, and mostly stands for one letter.")
    if code.is_contracted:
        yield say(
            "This braille shortens common words, so a word may have fewer cells than letters."
        )
    yield say("Names of squares, and the letters of a grid, take no capital sign.")
    if not surface.is_display:
        yield say("The last line of a page says whose page it is, and gives its number.")


def signs(pages: Sequence[Page], code: Code) -> Iterator[tuple[str, Text]]:
    """Only those that are on these pages."""
    lines = [line for page in pages for line in page.lines]
    cells = "\n".join(line.cells for line in lines)
    known = [
        (code.capital_sign, say("The next letter is a capital.")),
        (code.number_sign, say("A number follows.")),
        (code.letter_sign, say("What follows is a plain letter, not a digit or a word.")),
        (OPEN, say("A grid starts, and nothing in it is shortened.")),
        (CLOSE, say("The grid ends.")),
    ]
    if code.is_ueb:
        known.append((code.note_signs[0], say("A note for the braille reader alone starts.")))
        known.append((code.note_signs[1], say("That note ends.")))
    yield from ((sign, words) for sign, words in known if sign.strip(BLANK) and sign in cells)
    if any(line.divided for line in lines):
        yield code.continued, say("At the end of a line: the word goes on in the next.")
    if any(from_brf(' "" ') in line.cells or from_brf('"""') in line.cells for line in lines):
        yield from_brf('"""'), say("Dots that lead the finger across a gap.")
    yield from _in_grids(
        [x.shows for page in pages for x in page.chunks if isinstance(x.shows, Grid)], cells
    )


def _in_grids(grids: Sequence[Grid], cells: str) -> Iterator[tuple[str, Text]]:
    table, features = GridTable().signs, {feature for grid in grids for feature in grid.features}
    if has_digits(grids):
        digits = say("In a grid, the digits 1, 2 and 3. They have no number sign there.")
        yield "1 2 3".translate(table), digits
    for feature, (mark, words) in _IN_GRIDS.items():
        if feature in features:
            yield mark.translate(table), words
    if "box" in features and (crossing := "+".translate(table)) in cells:
        yield crossing, say("In a grid, the corner of a box. In a row of squares its print is +.")
