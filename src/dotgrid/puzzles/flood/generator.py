"""New flood boards."""

from random import Random

from dotgrid.errors import bad_option
from dotgrid.grid import ALPHABET, Size
from dotgrid.puzzles.flood.board import Board
from dotgrid.puzzles.flood.settings import DEFAULT_LETTERS, DEFAULT_SIDE
from dotgrid.puzzles.flood.solve.greedy import completed
from dotgrid.puzzles.flood.solve.patches import outside
from dotgrid.puzzles.flood.solve.search import Search
from dotgrid.puzzles.wish import Wish
from dotgrid.system.cancel import stop_if_cancelled
from dotgrid.words import Option, say

DRAWS = 9
RANKS = {"easy": 0, "medium": DRAWS // 2, "hard": DRAWS - 1}
"""A difficulty is a place among several random boards, by the moves that they need."""

# Effort is set by width and not by the clock, so that a seed gives one board on any computer.
_GRADING_WIDTH = 100
_LARGEST_SEARCHED_AREA = 400


def generate(wish: Wish, random: Random) -> Board:
    size = wish.size or Size(DEFAULT_SIDE, DEFAULT_SIDE)
    letters = _letters(size, wish.letters)
    if wish.difficulty is None:
        return _draw(size, letters, random)
    boards = [_draw(size, letters, random) for _ in range(DRAWS)]
    return sorted(boards, key=_moves_needed)[RANKS[wish.difficulty]]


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


def _draw(size: Size, letters: str, random: Random) -> Board:
    """Every letter is used, so with two or more the board cannot start covered."""
    marks = [*letters, *random.choices(letters, k=size.area - len(letters))]
    random.shuffle(marks)
    # A first row of A, B, C sounds like the names of the columns.
    while size.columns > 2 and "".join(marks[: size.columns]) == ALPHABET[: size.columns]:
        random.shuffle(marks)
    starts = range(0, size.area, size.columns)
    return Board(tuple(tuple(marks[start : start + size.columns]) for start in starts))


def _moves_needed(board: Board) -> int:
    stop_if_cancelled()
    patches = outside(board, board.start)
    if board.size.area > _LARGEST_SEARCHED_AREA:
        return len(completed(patches))
    search = Search(patches)
    search.sweep(_GRADING_WIDTH)
    return len(search.route)
