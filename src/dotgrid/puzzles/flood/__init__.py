"""Corner flood."""

from dotgrid.grid import ALPHABET
from dotgrid.puzzles.flood.board import faults, format_limit, from_marks, with_limit
from dotgrid.puzzles.flood.rating import rated
from dotgrid.puzzles.flood.rules import check, limit_in_words, marked
from dotgrid.puzzles.flood.settings import SETTINGS
from dotgrid.puzzles.kind import Field, Foreign, Kind, Marks, Starter
from dotgrid.words import say

KIND = Kind(
    name="flood",
    title=say("Corner flood"),
    family="flood",
    marks=Marks("letters", symbols=ALPHABET),
    starter=Starter(
        rows=("AABB", "ACBB", "CCDD", "CDDD"),
        answer="C D B",
        players=say("1 to 6, working together"),
        time=say("10 to 15 minutes"),
        materials=say("a pencil"),
    ),
    board=from_marks,
    faults=faults,
    an_answer=say("the letters of the moves, like C D B"),
    check=check,
    marked=marked,
    rated=rated,
    # Scripts rely on `walls` in a flood board's JSON.
    fields={
        "limit": Field(
            with_limit,
            format_limit,
            lambda it: {"walls": [], "limit": it.limit},
            ("max moves", "maximum moves", "move limit", "moves allowed"),
            on_sheet=limit_in_words,
            help=say("The most moves that the player may take, if the puzzle sets a number."),
        ),
    },
    settings=SETTINGS,
    link=Foreign("game ID", r"\d+x\d\w*[:#]", game="Flood"),
)
