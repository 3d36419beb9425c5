"""Sudoku, taught by doing."""

from dotgrid.puzzles.lessons import Lesson, Step
from dotgrid.words import say

LESSONS = (
    Lesson(
        ("3.12", "12.3", "..21", "213."),
        (
            Step(
                say("Each row needs the digits 1 to 4, once each. Hear the top row."),
                "row 1",
            ),
            Step(
                say(
                    "The blank is the second square, so it is in column B. "
                    "To fill it, give the square and its digit."
                ),
                "b1 4",
            ),
            Step(
                say("Each column needs every digit too. Try a wrong one, to hear the warning."),
                "a3 3",
            ),
            Step(say("Any move can be taken back."), "undo"),
            Step(say("Ask what that column lacks."), "missing column a"),
            Step(say("Fill its blank."), "a3 4", free=True),
            Step(
                say(
                    "The grid is also cut into four boxes, and each needs every digit. "
                    "Hear the top right one."
                ),
                "box 2",
            ),
            Step(say("Fill the last blanks, in boxes 2, 3 and 4."), "c2 4 b3 3 d4 4", free=True),
        ),
    ),
    Lesson(
        ("4..1", ".1..", "..2.", "2..4"),
        (
            Step(say("This board has more blanks. Hear it all."), "board"),
            Step(say("It helps to take one digit at a time. Ask where one is."), "find 4"),
            Step(
                say("Box 2 needs a 4. Row 1 and column D have theirs, which leaves one square."),
                "c2 4",
            ),
            Step(say("Or take one square, and ask which digits fit it."), "fits b1"),
            Step(say("When you are not sure, keep a note. No rule looks at it."), "note b1 2 3"),
            Step(say("The fullest rows, columns and boxes are the easiest. List them."), "options"),
            Step(
                say("Finish the board. Use missing and fits as you go."),
                "b1 2 c1 3 a2 3 d2 2 a3 1 b3 4 d3 3 b4 3 c4 1",
                free=True,
            ),
        ),
    ),
)
