"""puzz.link addresses and the game IDs of Simon Tatham's Solo, read and written.

Both list the squares in reading order, with a digit for a clue and a letter for a run of blanks.
"""

import re
from collections.abc import Callable
from itertools import chain
from urllib.parse import unquote

from dotgrid.errors import InputError, Notify, Report
from dotgrid.grid import ALPHABET, Size
from dotgrid.puzzles.filling.board import BLANK, DIGITS, Board
from dotgrid.puzzles.puzzlink import Address, address_of, damaged
from dotgrid.puzzles.sudoku.board import from_marks
from dotgrid.puzzles.sudoku.sizes import BOARDS, BOXES
from dotgrid.words import Text, either, joined, say

_SOLO_RUNS = ALPHABET.lower()
_ADDRESS_RUNS = _SOLO_RUNS[_SOLO_RUNS.index("g") :]
"""The nth letter stands for n blanks."""
_GAME_ID = re.compile(
    r"(?P<tall>[0-9]{1,3})(?:x(?P<wide>[0-9]{1,3}))?"
    r"(?P<options>(?:d[tbiaeu]|[rm]d?[0-9]|[ajkx])*)(?P<mark>[:#])(?P<body>.*)",
    re.DOTALL,
)


def from_link(text: str, notify: Notify) -> Board | None:
    """A game ID may stand at the end of the web game's address."""
    if game := _GAME_ID.fullmatch(unquote(text).lower().split("solo.html#")[-1]):
        return _from_game_id(game, notify)
    if address := address_of("sudoku", text):
        return from_marks(_rows(address.size, address.body.lower(), _ADDRESS_RUNS, damaged), notify)
    return None


def to_link(board: Board, notify: Notify) -> str:
    return str(Address("sudoku", board.size, _body(board, _ADDRESS_RUNS)))


def to_game_id(board: Board, notify: Notify) -> str:
    box = BOXES[board.size.rows]
    body = re.sub("(?<=[0-9])(?=[0-9])", "_", _body(board, _SOLO_RUNS))
    return f"{box.rows}x{box.columns}:{body}"


def _body(board: Board, runs: str) -> str:
    marks = "".join(chain(*board.marks))
    return re.sub(rf"\{BLANK}{{1,{len(runs)}}}", lambda run: runs[len(run[0]) - 1], marks)


def _from_game_id(game: re.Match[str], notify: Notify) -> Board:
    if game["mark"] == "#":
        raise _damaged_id(say("This is a random seed, which holds no board."), "random-seed")
    box = Size(int(game["wide"] or game["tall"]), int(game["tall"]))
    if re.search("[jkx]", game["options"]) or 1 in box:
        fault = say(
            "This puzzle has jigsaw, killer or X rules, which dotgrid cannot check. "
            "Choose a puzzle with the ordinary rules."
        )
        raise InputError(fault, code="link-variant")
    is_tall = box not in BOXES.values()
    if is_tall and Size(box.rows, box.columns) not in BOXES.values():
        fault = say(
            "dotgrid cannot take boxes that are {columns} wide and {rows} tall. "
            "In Solo, choose {types} in the Type menu.",
            columns=box.columns,
            rows=box.rows,
            types=either(f"{each.rows}x{each.columns}" for each in BOXES.values()),
        )
        raise InputError(fault, code="link-size")
    if number := re.search("[0-9]{2}", game["body"]):
        raise _damaged_id(_stray(number[0]), "link-damaged")
    body = game["body"].replace("_", "")
    rows = _rows(Size(box.area, box.area), body, _SOLO_RUNS, _damaged_id)
    if is_tall:
        rows = ["".join(column) for column in zip(*rows, strict=True)]
        turned = say(
            "Its boxes are 2 wide and 3 tall, and dotgrid's are 3 wide and 2 tall. "
            "So each column became a row. It is the same puzzle, with other names for its squares."
        )
        notify(Report("turned", turned))
    return from_marks(rows, notify)


def _damaged_id(cause: Text, code: str) -> InputError:
    copy_it = say('In Solo, open "Specific" in the Game menu and copy the whole game ID.')
    return InputError(joined([cause, copy_it]), code=code)


def _stray(mark: str) -> Text:
    return say('"{mark}" is neither a clue nor a run of blanks.', mark=mark)


def _rows(
    size: Size, body: str, runs: str, refusal: Callable[[Text, str], InputError]
) -> list[str]:
    if misfit := BOARDS.misfit(size):
        raise misfit
    if stray := re.search(f"[^{DIGITS}{runs}]", body):
        raise refusal(_stray(stray[0]), "link-damaged")
    marks = "".join(BLANK * (runs.find(mark) + 1) or mark for mark in body)
    if len(marks) != size.area:
        fault = say(
            "A grid of {size} has {area} squares, and this gives {found}.",
            size=size,
            area=size.area,
            found=len(marks),
        )
        raise refusal(fault, "link-length")
    return re.findall(f".{{{size.columns}}}", marks)
