"""A filling board as a game, and its commands."""

from functools import partial

from dotgrid.errors import InputError
from dotgrid.grid import Square
from dotgrid.notation import vocabulary
from dotgrid.puzzles.filling.board import Board
from dotgrid.puzzles.filling.entries import LINKS, digits_named, parse_entries
from dotgrid.puzzles.filling.play_position import FillingPosition
from dotgrid.puzzles.filling.play_questions import QUESTIONS
from dotgrid.puzzles.looking import squares_if_any, squares_named
from dotgrid.puzzles.playing import Commands, Move, Play, Scene, last_moves
from dotgrid.words import Text, plural, say

COMMANDS = Commands()


def play(board: Board, time_limit: float) -> Play:
    square, digit = min(board.blanks, default=board.size.last), board.digits[0]
    return Play(
        start=FillingPosition(board),
        commands=[*COMMANDS, *QUESTIONS],
        # Squares alone are only a look.
        implied=lambda text: "enter" if squares_if_any(text, board.size) is None else "at",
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
            "shorthands": [
                [pattern, plainer.replace("\\", "$")]
                for pattern, plainer in vocabulary().entry_shorthands
            ],
        },
    )


def _moves(board: Board, verb: str, text: str, cursor: Square) -> list[Move]:
    moves = []
    for square, figures in parse_entries(text, board.size, cursor) or [(cursor, "")]:
        digits = digits_named(board, figures)
        if verb == "enter" and len(digits) > 1:
            one = say("A square takes one digit. To keep several, type note first.")
            raise InputError(one, code="one-digit", squares=[square])
        moves.append(Move(verb, (square,), tuple(sorted(set(digits)))))
    return moves


def _parse_move(board: Board, text: str) -> Move | None:
    verb, _, rest = text.lower().partition(" ")
    if verb not in ("enter", "note"):
        squares = squares_if_any(rest, board.size)
        return Move(verb, tuple(squares)) if verb == "clear" and squares else None
    try:
        move, *others = _moves(board, verb, rest, Square(0, 0))
    except InputError:
        return None
    return None if others else move


def _write(scene: Scene[FillingPosition], verb: str, text: str) -> list[Text]:
    position = scene.position
    moves = _moves(position.board, verb, text, scene.cursor)
    held = position.entries if verb == "enter" else position.notes
    latest = last_moves(moves)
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
