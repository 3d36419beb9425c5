"""Corner flood, taught by doing."""

from dotgrid.puzzles.lessons import Lesson, Step
from dotgrid.words import say

LESSONS = (
    Lesson(
        ("ABC", "BBC"),
        (
            Step(
                say("Each square has a letter. Columns go from A, and rows from 1. Hear a row."),
                "row 1",
            ),
            Step(
                say("You own a region, which starts at the top left. Hear what touches it."),
                "region",
            ),
            Step(
                say(
                    "A move is a letter. Your region changes to it, and takes in the squares of "
                    "that letter that join it side to side."
                ),
                "b",
            ),
            Step(say("Any move can be taken back."), "undo"),
            Step(
                say("You win when your region covers the board. Do that now, in two moves."),
                "b c",
                free=True,
            ),
        ),
    ),
    Lesson(
        ("ABBC", "CBDD", "CCDA"),
        (
            Step(say("This board is new. The aim is to use few moves. Hear it all."), "board"),
            Step(say("A square's name is only a look, never a move."), "c2"),
            Step(say("Hear what each letter would gain."), "options"),
            Step(say("You can ask what a move would take, without making it."), "try b"),
            Step(say("Now make it."), "b"),
            Step(
                say("Before a risk, keep your place. The command back returns to it."), "bookmark"
            ),
            Step(say("Finish the board. Three more moves are enough."), "d c a", free=True),
        ),
    ),
)
