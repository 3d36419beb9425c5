"""A number of moves for the player to aim at."""

from functools import lru_cache

from dotgrid.puzzles.flood.board import Board
from dotgrid.puzzles.flood.solve.greedy import completed
from dotgrid.puzzles.flood.solve.patches import outside
from dotgrid.puzzles.flood.solve.search import FIRST_WIDTH, Search
from dotgrid.system.cancel import stop_if_cancelled
from dotgrid.words import Text, plural

_LARGEST_SEARCHED_AREA = 900


def target(board: Board) -> Text:
    """The length of a real route, so it can always be met. Empty where a limit says as much."""
    moves = moves_needed(board)
    if not moves or (board.limit is not None and board.limit <= moves):
        return Text()
    return plural("Target: {n} move.", "Target: {n} moves.", moves)


@lru_cache(maxsize=256)
def moves_needed(board: Board) -> int:
    """By the solver's first sweep. No clock bounds it, so every computer gets the same number."""
    stop_if_cancelled()
    patches = outside(board, board.start)
    if board.size.area > _LARGEST_SEARCHED_AREA:
        return len(completed(patches))
    search = Search(patches)
    search.sweep(FIRST_WIDTH)
    return len(search.route)
