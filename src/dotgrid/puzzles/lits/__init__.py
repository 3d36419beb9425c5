"""Linked tetromino regions (LITS)."""

from dotgrid.puzzles.kind import Field, Foreign, Kind, Marks, Starter
from dotgrid.puzzles.lits.board import (
    HOLE_MARKS,
    faults,
    format_walls,
    from_marks,
    walls_json,
    with_walls,
)
from dotgrid.puzzles.lits.rules import check
from dotgrid.puzzles.lits.settings import SETTINGS
from dotgrid.words import say

KIND = Kind(
    name="lits",
    title=say("Linked tetromino regions"),
    family="shading",
    marks=Marks("regions", holes=HOLE_MARKS, walls=True),
    starter=Starter(
        rows=("FFFGG",) * 5,
        answer="B1 B2 B3 C3 D2 D3 D4 D5",
        players=say("1 to 3"),
        time=say("15 to 25 minutes"),
        materials=say("a pencil"),
    ),
    board=from_marks,
    faults=faults,
    an_answer=say("the shaded squares, like B1 B2"),
    check=check,
    marked=lambda board, shaded: dict.fromkeys(shaded, ""),
    fields={
        "walls": Field(
            with_walls,
            format_walls,
            walls_json,
            help=say("Only for a thick line inside a region. Name its two squares: B2/B3."),
        )
    },
    settings=SETTINGS,
    file=Foreign("pzprv3", "pzprv3"),
    link=Foreign("puzz.link address", r"lits\w*/\S{0,20}\d/\d+/"),
)
