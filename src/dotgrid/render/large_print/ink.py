"""How a grid looks in ink, and the words that go with it."""

from typing import NamedTuple

from dotgrid.document import Grid, Role
from dotgrid.render.legend import Drawn, legend
from dotgrid.words import Text, say


class Colours(NamedTuple):
    """As hexadecimal red, green and blue. The ink keeps 7 to 1 against each of the others."""

    ink: str
    paper: str
    wash: str
    shade: str
    is_dark: bool


COLOURS = {
    "black-on-white": Colours("000000", "FFFFFF", "EEEEEE", "B8B8B8", is_dark=False),
    "white-on-black": Colours("FFFFFF", "000000", "222222", "555555", is_dark=True),
    "yellow-on-black": Colours("FFFF00", "000000", "222222", "525252", is_dark=True),
    "black-on-yellow": Colours("000000", "FFFF00", "EEEE00", "B0B0B0", is_dark=False),
}
GRID_NAMES: dict[Role, Text] = {
    "puzzle": say("Puzzle grid"),
    "example": say("Example grid"),
    "working copy": say("Working copy"),
    "answer": say("Answer grid"),
}


def is_to_shade(grid: Grid) -> bool:
    """Its labels keep to a corner, and leave the square to the pencil."""
    return grid.role == "puzzle" and bool(grid.regions)


def grid_legend(grid: Grid) -> Text:
    return Text() if grid.role == "working copy" else legend([grid], _drawn)


def _drawn(grid: Grid) -> Drawn:
    return {
        "outline": say("A thick line goes round {area}.", area=grid.meaning("outline").phrase),
        "border": say("Thick lines are {borders}.", borders=grid.meaning("border").phrase),
        "box": say("Thick lines go round the boxes."),
        "wall": say("A double line is a wall."),
        "hole": say("A solid square is a hole."),
        "shade mark": say("A square with a letter is shaded."),
        "shade": say("A grey square is shaded."),
        "entry": say("Clues are bold and upright. Entries slant."),
    }
