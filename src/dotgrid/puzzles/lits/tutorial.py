"""LITS, taught by doing."""

from dotgrid.puzzles.lessons import Lesson, Step
from dotgrid.words import say

LESSONS = (
    Lesson(
        ("1222", "1222", "1122"),
        (
            Step(
                say("The board is cut into regions. Columns go from A, and rows from 1. Hear it."),
                "board",
            ),
            Step(
                say(
                    "Each region needs a piece: four shaded squares, joined side to side. "
                    "The left region has only four, so shade them all."
                ),
                "a1 a2 a3 b3",
            ),
            Step(
                say(
                    "That is an L piece. The other shapes are I, T and S. "
                    "Two pieces of one shape must not share a side. Try it, to hear the warning."
                ),
                "b1 c1 d1 d2",
            ),
            Step(say("Any move can be taken back."), "undo"),
            Step(say("Shade one square beside your piece."), "b1"),
            Step(
                say("No 2 by 2 block may be all shaded. Ask which squares would make one."),
                "blocks",
            ),
            Step(say("Note that this square stays empty."), "empty b2"),
            Step(say("Ask which pieces still fit the region that holds a square."), "fits b1"),
            Step(say("Shade the rest of either piece, to win."), "c1 d1 c2", free=True),
        ),
    ),
    Lesson(
        ("1111", "2233", "2233", "2233"),
        (
            Step(
                say("This board is new. Small regions are the easiest. List the regions."),
                "options",
            ),
            Step(say("A region of four squares can be shaded by its letter."), "shade region e"),
            Step(
                say("All the shading must join into one group. Hear where yours can grow."),
                "groups",
            ),
            Step(
                say("When you are not sure of a square, note it. No rule looks at the note."),
                "maybe c3",
            ),
            Step(
                say("Finish the board. To hear what fits a region, type fits and its letter."),
                "a2 a3 a4 b4 d2 d3 d4 c3",
                free=True,
            ),
        ),
    ),
)
