"""New flood boards."""

from functools import cache
from random import Random

from dotgrid.errors import bad_option
from dotgrid.grid import ALPHABET, Size
from dotgrid.puzzles.flood.board import Board
from dotgrid.puzzles.flood.settings import DEFAULT_LETTERS, DEFAULT_SIDE
from dotgrid.puzzles.flood.target import moves_needed
from dotgrid.puzzles.wish import DIFFICULTIES, Difficulty, Wish
from dotgrid.words import Option, say

DRAWS = 9
RANKS = {"easy": 0, "medium": DRAWS // 2, "hard": DRAWS - 1}
"""A difficulty is a place among several random boards, by the moves that they need."""

_ROOMY_AREA = 9
_REDRAWS = 30


def generate(wish: Wish, random: Random) -> Board:
    size = wish.size or Size(DEFAULT_SIDE, DEFAULT_SIDE)
    letters = _letters(size, wish.letters)
    if wish.difficulty is None:
        return _game(size, letters, random)
    boards = [_game(size, letters, random) for _ in range(DRAWS)]
    return sorted(boards, key=moves_needed)[RANKS[wish.difficulty]]


def grade(board: Board) -> Difficulty:
    """For a board drawn with no difficulty in mind: the third of its fellows that it falls in."""
    own, others = moves_needed(board), _usual_moves(board.size, len(board.letters))
    place = sum(moves < own for moves in others) + others.count(own) / 2
    return DIFFICULTIES[int(len(DIFFICULTIES) * (place + 0.5) / (DRAWS + 1))]


@cache
def _usual_moves(size: Size, letters: int) -> list[int]:
    random = Random(0)
    return [moves_needed(_game(size, ALPHABET[:letters], random)) for _ in range(DRAWS)]


def _letters(size: Size, wanted: int | None) -> str:
    if size.area == 1:
        fault = say("One square leaves nothing to flood. Ask for two or more.")
        raise bad_option("size", "too-small", fault)
    if wanted is None:
        wanted = min(DEFAULT_LETTERS, size.area)
    if not 2 <= wanted <= len(ALPHABET):
        fault = say("Ask for 2 to {most} letters.", most=len(ALPHABET))
        raise bad_option("letters", "out-of-range", fault)
    if wanted > size.area:
        fault = say("A grid of {size} has room for only {area} letters.", size=size, area=size.area)
        mend = say("Ask for fewer, or for a larger {option}.", option=Option("size"))
        raise bad_option("letters", "too-many-letters", fault, mend)
    return ALPHABET[:wanted]


def _game(size: Size, letters: str, random: Random) -> Board:
    """Even the easiest board leaves something to play for, where the grid has room for that."""
    for _ in range(_REDRAWS if size.area >= _ROOMY_AREA else 1):
        board = _draw(size, letters, random)
        if _is_a_game(board):
            break
    return board


def _is_a_game(board: Board) -> bool:
    """It starts with at most a fifth of the grid, and takes four moves, or three of two letters."""
    if 5 * len(board.start.region) > board.size.area:
        return False
    return len(board.letters) > 4 or moves_needed(board) >= min(4, len(board.letters) + 1)


def _draw(size: Size, letters: str, random: Random) -> Board:
    """Every letter is used, so with two or more the board cannot start covered."""
    marks = [*letters, *random.choices(letters, k=size.area - len(letters))]
    while True:
        random.shuffle(marks)
        starts = range(0, size.area, size.columns)
        rows = tuple(tuple(marks[start : start + size.columns]) for start in starts)
        edges = rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows]
        # An edge of A, B, C sounds like the names of the columns or the rows.
        if not any(len(edge) > 2 and ALPHABET.startswith("".join(edge)) for edge in edges):
            return Board(rows)
