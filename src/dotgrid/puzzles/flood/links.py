"""The game IDs of Simon Tatham's Flood, read and written."""

import re

from dotgrid.errors import InputError, Notify
from dotgrid.grid import ALPHABET, MAX_SIDE
from dotgrid.puzzles.flood.board import Board

_COLOURS = ALPHABET[:10]
_SEARCH_SECONDS = 10
_GAME_ID = re.compile(r"([0-9]+)x([0-9]+)(?:[cm][0-9]*)*([:#])(.*)", re.IGNORECASE | re.DOTALL)
_COPY_IT = 'In Flood, open "Specific" in the Game menu and copy the whole game ID.'


def from_link(text: str, notify: Notify) -> Board | None:
    """Read `COLUMNSxROWS:DIGITS,LIMIT`, alone or at the end of the web game's address."""
    if "flood.html#" in text:
        from urllib.parse import unquote

        text = unquote(text.partition("#")[2])
    found = _GAME_ID.fullmatch(text)
    if not found:
        return None
    if found[3] == "#":
        raise InputError(f"This is a random seed, which holds no board. {_COPY_IT}")
    columns, rows = int(found[1][:9]), int(found[2][:9])
    if not (0 < columns <= MAX_SIDE and 0 < rows <= MAX_SIDE):
        raise InputError(
            f"The board is {columns} by {rows}. The limit is {MAX_SIDE} by {MAX_SIDE}, and the "
            "least is 1 by 1."
        )
    digits, comma, limit = (part.strip() for part in found[4].partition(","))
    if not re.fullmatch("[0-9]*", digits) or (comma and not re.fullmatch("[0-9]{1,9}", limit)):
        raise InputError(
            f"A game ID has a digit for each square, a comma and a number of moves. {_COPY_IT}"
        )
    if len(digits) != columns * rows:
        raise InputError(
            f"This game ID is too {'short' if len(digits) < columns * rows else 'long'}: it has "
            f"{len(digits)} squares, and {columns} by {rows} needs {columns * rows}. {_COPY_IT}"
        )
    letters = [_COLOURS[int(digit)] for digit in digits]
    marks = tuple(tuple(letters[row * columns : (row + 1) * columns]) for row in range(rows))
    return Board(marks, int(limit) if comma else None)


def to_link(board: Board, notify: Notify) -> str:
    if strangers := [letter for letter in board.letters if letter not in _COLOURS]:
        raise InputError(
            f"A game ID holds {len(_COLOURS)} colours, the letters A to {_COLOURS[-1]}, and this "
            f"board has {', '.join(strangers)}. Change those letters, or use --to file."
        )
    if board.size.area < 2:
        raise InputError("Tatham's Flood needs at least two squares. Use --to file.")
    digits = "".join(str(_COLOURS.index(letter)) for row in board.marks for letter in row)
    limit = _best_length(board, notify) if board.limit is None else board.limit
    return f"{board.size.columns}x{board.size.rows}:{digits},{limit}"


def _best_length(board: Board, notify: Notify) -> int:
    from dotgrid.puzzles.flood.solver import solve

    solution = solve(board, _SEARCH_SECONDS, False)
    moves = len(solution.answer or ())
    if not solution.proved:
        notify(f"The ID's limit of {moves} moves is the best route found. A shorter may exist.")
    return moves
