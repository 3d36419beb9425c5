"""A filling board as a game, and its commands."""

import re
from functools import partial
from itertools import groupby

from dotgrid.errors import InputError
from dotgrid.grid import Square
from dotgrid.notation import parse_squares, tokens
from dotgrid.puzzles.filling.board import Board, Group
from dotgrid.puzzles.filling.entries import LINKS, number, parse_entries
from dotgrid.puzzles.filling.play_position import FillingPosition
from dotgrid.puzzles.looking import column_named, row_named, square_named, squares_named
from dotgrid.puzzles.playing import Commands, Move, Play, Scene
from dotgrid.puzzles.replies import sentences
from dotgrid.words import Text, in_runs, joined, plural, say

COMMANDS = Commands()


def play(board: Board, time_limit: float) -> Play:
    square, digit = min(board.blanks, default=board.size.last), board.digits[0]
    return Play(
        family="filling",
        start=FillingPosition(board),
        commands=COMMANDS,
        implied=partial(_implied, board),
        parse_move=partial(_parse_move, board),
        opening=plural(
            "{n} blank. Type a square and its digit, like {square} {digit}.",
            "{n} blanks. Type a square and its digit, like {square} {digit}.",
            len(board.blanks),
            square=square,
            digit=digit,
        ),
        how_to_move=say(
            "Move: type a square and its digit, like {square} {digit}. Also enter, clear, note.",
            square=square,
            digit=digit,
        ),
        details=lambda solution: {
            "digits": board.digits,
            "groups": [[group.rule, group.number, group.squares] for group in board.groups],
            "links": LINKS,
        },
    )


def _implied(board: Board, text: str) -> str:
    """Squares alone are only a look."""
    try:
        parse_squares(text, board.size)
    except InputError:
        return "enter"
    return "at"


def _digits(board: Board, word: str) -> str:
    digits = number(word)
    if not digits or not set(digits) <= set(board.digits):
        raise _which_digit(board)
    return digits


def _which_digit(board: Board) -> InputError:
    which = say(
        "Name a digit from {first} to {last}.", first=board.digits[0], last=board.digits[-1]
    )
    return InputError(which, code="which-digit")


def _moves(board: Board, verb: str, text: str, cursor: Square) -> list[Move]:
    moves = []
    for square, figures in parse_entries(text, board.size, cursor) or [(cursor, "")]:
        digits = _digits(board, figures)
        if verb == "enter" and len(digits) > 1:
            one = say("A square takes one digit. To keep several, type note first.")
            raise InputError(one, code="one-digit", squares=[square])
        moves.append(Move(verb, (square,), tuple(sorted(set(digits)))))
    return moves


def _parse_move(board: Board, text: str) -> Move | None:
    verb, _, rest = text.lower().partition(" ")
    try:
        if verb in ("enter", "note"):
            move, *others = _moves(board, verb, rest, Square(0, 0))
            return None if others else move
        squares = parse_squares(rest, board.size)
    except InputError:
        return None
    return Move(verb, tuple(squares)) if verb == "clear" and squares else None


def _write(scene: Scene[FillingPosition], verb: str, text: str) -> list[Text]:
    position = scene.position
    moves = _moves(position.board, verb, text, scene.cursor)
    held = position.entries if verb == "enter" else position.notes
    latest = {move.squares[0]: move for move in moves}
    changes = [move for at, move in latest.items() if tuple(held.get(at, ())) != move.marks]
    if not changes:
        raise InputError(say("Already there. Nothing changed."), code=f"already-{verb}")
    return scene.make(*changes)


@COMMANDS.add(
    "enter",
    "Move",
    say(
        "Puts a digit in a square. The square and the digit are enough. "
        "A digit alone goes in the last square looked at."
    ),
    "enter b3 2",
    "put",
)
def _enter(scene: Scene[FillingPosition], text: str) -> list[Text]:
    return _write(scene, "enter", text)


@COMMANDS.add("clear", "Move", say("Takes your digit or notes off squares."), "clear b3", "erase")
def _clear(scene: Scene[FillingPosition], text: str) -> list[Text]:
    position, named = scene.position, set(squares_named(scene, text))
    # Clues are passed over in a run. With nothing else to clear, they are refused by name.
    yours = named & {*position.entries, *position.notes}
    squares = yours or named.intersection(position.board.clues)
    if not squares:
        raise InputError(say("Already blank. Nothing changed."), code="already-clear")
    return scene.make(Move("clear", tuple(sorted(squares))))


@COMMANDS.add(
    "note",
    "Move",
    say("Keeps the digits that a square might hold, in place of its earlier notes."),
    "note b3 2 4",
)
def _note(scene: Scene[FillingPosition], text: str) -> list[Text]:
    return _write(scene, "note", text)


def _box_named(scene: Scene[FillingPosition], text: str) -> Group:
    boxes = {str(each.number): each for each in scene.position.board.groups if each.rule == "box"}
    if not boxes:
        raise InputError(say("This grid has no boxes."), code="no-boxes")
    named = number(" ".join(tokens(text)))
    box = boxes.get(named) if named else scene.position.box_of(square_named(scene, text))
    if box is None:
        raise InputError(say("Name a box from 1 to {last}.", last=len(boxes)), code="which-box")
    return box


@COMMANDS.add("box", "Look", say("Reads a box. Name its number, or a square in it."), "box 2")
def _box(scene: Scene[FillingPosition], text: str) -> list[Text]:
    position, box = scene.position, _box_named(scene, text)
    rows = (list(row) for _, row in groupby(box.squares, lambda square: square.row))
    line = say(
        "Box {number}, {first} to {last}: {rows}.",
        number=box.number,
        first=box.squares[0],
        last=box.squares[-1],
        rows=joined((position.read(row, scene.compact) for row in rows), "; "),
    )
    return [sentences(line, position.yours(box.squares))]


@COMMANDS.add(
    "missing",
    "Look",
    say("Says the digits that a row, a column or a box lacks, and its blanks."),
    "missing row 2",
)
def _missing(scene: Scene[FillingPosition], text: str) -> list[Text]:
    what, *rest = re.split(r"(?![a-z]) *", text, maxsplit=1)
    which = "".join(rest)
    if what == "row":
        label, squares = row_named(scene, which)
    elif what in ("column", "col"):
        label, squares = column_named(scene, which)
    elif what == "box":
        box = _box_named(scene, which)
        label, squares = say("Box {number}", number=box.number), list(box.squares)
    else:
        raise InputError(
            say("Name a row, a column or a box, like missing row 2."), code="which-group"
        )
    position = scene.position
    held = set(map(position.digits.get, squares))
    lacking = [digit for digit in position.board.digits if digit not in held]
    if not lacking:
        return [say("{label} has every digit.", label=label)]
    line = say("{label} lacks {digits}.", label=label, digits=lacking)
    if blanks := [square for square in squares if square not in position.digits]:
        line = sentences(line, say("Blank: {squares}.", squares=in_runs(blanks)))
    return [line]


@COMMANDS.add("find", "Look", say("Says where a digit is."), "find 2")
def _find(scene: Scene[FillingPosition], text: str) -> list[Text]:
    position = scene.position
    digit = _digits(position.board, " ".join(tokens(text)))
    if len(digit) > 1:
        raise _which_digit(position.board)
    squares = sorted(square for square, held in position.digits.items() if held == digit)
    if not squares:
        return [say("No square holds {digit}.", digit=digit)]
    found = plural(
        "Digit {digit}, {n} square: {squares}.",
        "Digit {digit}, {n} squares: {squares}.",
        len(squares),
        digit=digit,
        squares=squares,
    )
    return [sentences(found, position.yours(squares))]
