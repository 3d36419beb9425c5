"""The commands that look at any grid. Where no square is named, they take the cursor's."""

from functools import partial

from dotgrid.errors import InputError
from dotgrid.grid import Size, Square, column_name
from dotgrid.notation import letter_named, parse_squares, tokens
from dotgrid.puzzles.playing import Commands, Position, Scene
from dotgrid.words import Letter, Text, say

SIDES = {"up": (-1, 0), "left": (0, -1), "right": (0, 1), "down": (1, 0)}
LOOKS = Commands()

Labelled = tuple[Text, list[Square]]


def step(square: Square, side: str) -> Square:
    """The next square that way, which may be off the grid."""
    down, across = SIDES[side]
    return Square(square.row + down, square.column + across)


def beside(size: Size, area: frozenset[Square]) -> set[Square]:
    """The squares that share a side with an area."""
    return {other for inner in area for other in size.neighbours[inner]} - area


def squares_if_any(text: str, size: Size) -> list[Square] | None:
    """None where the text cannot be read as squares."""
    try:
        return parse_squares(text, size)
    except InputError:
        return None


def squares_named(scene: Scene[Position], text: str) -> list[Square]:
    squares = parse_squares(text, scene.size) if text else [scene.cursor]
    if not squares:
        raise _one_square(scene.size.last)
    return squares


def square_named(scene: Scene[Position], text: str) -> Square:
    square, *others = squares_named(scene, text)
    if others:
        raise _one_square(square)
    return square


def _one_square(example: Square) -> InputError:
    return InputError(say("Name one square, like {example}.", example=example), code="one-square")


def region_named(scene: Scene[Position], text: str) -> str | Square | None:
    """A letter, or a square, to which the cursor goes. None where nothing is named."""
    words = tokens(text)
    if not words:
        return None
    if len(words) == 1 and (letter := letter_named(words[0])):
        return letter
    if words[1:2] in (["from"], ["at"]):  # As the replies name it: region F, from C4.
        text = " ".join(words[2:])
    scene.cursor = square_named(scene, text)
    return scene.cursor


def row_named(scene: Scene[Position], text: str) -> Labelled:
    square = _completed(scene, text, f"a {text}")
    if square is None:
        which = say("Name a row from 1 to {last}.", last=scene.size.rows)
        raise InputError(which, code="which-row")
    return _row(scene, square.row)


def _row(scene: Scene[Position], row: int) -> Labelled:
    squares = [Square(row, column) for column in range(scene.size.columns)]
    return say("Row {row}", row=row + 1), squares


def column_named(scene: Scene[Position], text: str) -> Labelled:
    square = _completed(scene, text, f"{text} 1")
    if square is None:
        last = Letter(column_name(scene.size.columns - 1))
        which = say(
            "Name a column. The first is {first}, and the last is {last}.",
            first=Letter("A"),
            last=last,
        )
        raise InputError(which, code="which-column")
    squares = [Square(row, square.column) for row in range(scene.size.rows)]
    return say("Column {column}", column=Letter(column_name(square.column))), squares


def _completed(scene: Scene[Position], text: str, completed: str) -> Square | None:
    """A row or a column is read as a square, so that it can be named in all the same ways."""
    if not text:
        return scene.cursor
    for attempt in (completed, text):
        squares = squares_if_any(attempt, scene.size)
        if squares and len(squares) == 1:
            return squares[0]
    return None


@LOOKS.add("board", "Look", say("Reads every row."), "", "grid")
def _read_board(scene: Scene[Position], text: str) -> list[Text]:
    return [scene.position.along(*_row(scene, n), scene.compact) for n in range(scene.size.rows)]


@LOOKS.add("row", "Look", say("Reads a row."), "row 2")
def _read_row(scene: Scene[Position], text: str) -> list[Text]:
    return [scene.position.along(*row_named(scene, text), scene.compact)]


@LOOKS.add("column", "Look", say("Reads a column."), "column c", "col")
def _read_column(scene: Scene[Position], text: str) -> list[Text]:
    return [scene.position.along(*column_named(scene, text), scene.compact)]


@LOOKS.add("at", "Look", say("Reads a square."), "at b3", "square", "look")
def _at(scene: Scene[Position], text: str) -> list[Text]:
    squares = squares_named(scene, text)
    scene.cursor = squares[-1]
    return list(map(scene.position.at, dict.fromkeys(squares)))


@LOOKS.add(
    "around",
    "Look",
    say("Reads the neighbours of a square."),
    "around b3",
    "neighbours",
    "neighbors",
)
def _around(scene: Scene[Position], text: str) -> list[Text]:
    origin = scene.cursor = square_named(scene, text)
    return [
        _towards(side, scene.position.at(step(origin, side), origin))
        for side in SIDES
        if scene.size.holds(step(origin, side))
    ] or [say("It has no neighbours.")]


def _towards(side: str, square: Text) -> Text:
    return {
        "up": say("Up, {square}", square=square),
        "left": say("Left, {square}", square=square),
        "right": say("Right, {square}", square=square),
        "down": say("Down, {square}", square=square),
    }[side]


def _walk(side: str, scene: Scene[Position], text: str) -> list[Text]:
    if not scene.size.holds(step(scene.cursor, side)):
        return [say("Edge of the grid. Still at square {square}.", square=scene.cursor)]
    scene.cursor = step(scene.cursor, side)
    return [scene.position.at(scene.cursor)]


for _side, _summary in {
    "up": say("Steps up from the last square looked at."),
    "left": say("Steps left from the last square looked at."),
    "right": say("Steps right from the last square looked at."),
    "down": say("Steps down from the last square looked at."),
}.items():
    LOOKS.add(_side, "Walk", _summary)(partial(_walk, _side))
