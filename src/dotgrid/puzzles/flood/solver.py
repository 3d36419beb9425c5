"""The shortest route for a flood board, with as much proof as the time allows."""

from contextlib import suppress

from dotgrid.puzzles.flood.board import Board
from dotgrid.puzzles.flood.route import route_of
from dotgrid.puzzles.flood.solve.counting import count_routes
from dotgrid.puzzles.flood.solve.patches import outside
from dotgrid.puzzles.flood.solve.search import Search
from dotgrid.puzzles.flood.solve.solution import Solution
from dotgrid.system.deadline import Deadline, OutOfTimeError


def solve(board: Board, time_limit: float, count: bool) -> Solution:
    """Even with no time there is a route, though it may be over the board's limit."""
    deadline = Deadline(time_limit)
    patches = outside(board, board.start)
    search = Search(patches)
    search.run(deadline)
    if board.limit is not None and len(search.route) > board.limit:
        impossible = search.lower_bound > board.limit
        return Solution(None, search.lower_bound, impossible, 0 if impossible and count else None)
    total = None
    if count and search.proved:
        with suppress(OutOfTimeError):
            total = count_routes(patches, len(search.route), deadline)
    return Solution(route_of(search.route), search.lower_bound, total=total)
