"""The game IDs of Simon Tatham's Flood, read and written."""

import re

from dotgrid.errors import InputError, Notify, Report
from dotgrid.grid import ALPHABET, MAX_SIDE, Size
from dotgrid.puzzles.flood.board import Board
from dotgrid.words import Letter, Option, Text, joined, plural, say

_COLOURS = ALPHABET[:10]
_SEARCH_SECONDS = 10
_GAME_ID = re.compile(r"([0-9]+)x([0-9]+)(?:[cm][0-9]*)*([:#])(.*)", re.IGNORECASE | re.DOTALL)


def from_link(text: str, notify: Notify) -> Board | None:
    """Read `COLUMNSxROWS:DIGITS,LIMIT`, alone or at the end of the web game's address."""
    if "flood.html#" in text:
        from urllib.parse import unquote

        text = unquote(text.partition("#")[2])
    found = _GAME_ID.fullmatch(text)
    if not found:
        return None
    if found[3] == "#":
        raise _miscopied(say("This is a random seed, which holds no board."), "random-seed")
    size = columns, rows = Size(int(found[1][:9]), int(found[2][:9]))
    if not 0 < min(size) <= max(size) <= MAX_SIDE:
        fault = say(
            "The board is {size}. The limit is {limit}, and the least is 1 by 1.",
            size=size,
            limit=Size(MAX_SIDE, MAX_SIDE),
        )
        raise InputError(fault, code="link-size")
    digits, comma, limit = (part.strip() for part in found[4].partition(","))
    if not re.fullmatch("[0-9]*", digits) or (comma and not re.fullmatch("[0-9]{1,9}", limit)):
        fault = say("A game ID has a digit for each square, a comma and a number of moves.")
        raise _miscopied(fault, "link-damaged")
    if len(digits) != size.area:
        raise _miscopied(_wrong_length(len(digits), size), "link-length")
    letters = [_COLOURS[int(digit)] for digit in digits]
    marks = tuple(tuple(letters[row * columns : (row + 1) * columns]) for row in range(rows))
    return Board(marks, int(limit) if comma else None)


def _miscopied(cause: Text, code: str) -> InputError:
    copy_it = say('In the game, open "Specific" in the Game menu and copy the whole game ID.')
    return InputError(joined([cause, copy_it]), code=code)


def _wrong_length(found: int, size: Size) -> Text:
    if found < size.area:
        return say(
            "This game ID is too short: it has {found} squares, and {size} needs {area}.",
            found=found,
            size=size,
            area=size.area,
        )
    return say(
        "This game ID is too long: it has {found} squares, and {size} needs {area}.",
        found=found,
        size=size,
        area=size.area,
    )


def to_link(board: Board, notify: Notify) -> str:
    if strangers := [Letter(letter) for letter in board.letters if letter not in _COLOURS]:
        fault = say(
            "A game ID holds {colours} colours, the letters A to {last}, and this board has "
            "{strangers}.",
            colours=len(_COLOURS),
            last=Letter(_COLOURS[-1]),
            strangers=strangers,
        )
        mend = say("Change those letters, or use {option} file.", option=Option("to"))
        raise InputError(fault, code="link-cannot-hold", mend=mend, option="to")
    if board.size.area < 2:
        fault = say("Tatham's Flood needs at least two squares.")
        mend = say("Use {option} file.", option=Option("to"))
        raise InputError(fault, code="link-cannot-hold", mend=mend, option="to")
    digits = "".join(str(_COLOURS.index(letter)) for row in board.marks for letter in row)
    limit = _best_length(board, notify) if board.limit is None else board.limit
    return f"{board.size.columns}x{board.size.rows}:{digits},{limit}"


to_game_id = to_link


def _best_length(board: Board, notify: Notify) -> int:
    from dotgrid.puzzles.flood.solver import solve

    solution = solve(board, _SEARCH_SECONDS, False)
    moves = len(solution.answer or ())
    if not solution.proved:
        text = plural(
            "The ID's limit of {n} move is the best route found. A shorter may exist.",
            "The ID's limit of {n} moves is the best route found. A shorter may exist.",
            moves,
        )
        notify(Report("limit-unproved", text))
    return moves
