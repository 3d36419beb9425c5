"""How a route compares with the shortest."""

from dotgrid.puzzles.flood.board import Board
from dotgrid.puzzles.flood.route import Route
from dotgrid.puzzles.verdict import Verdict
from dotgrid.system.deadline import Deadline
from dotgrid.words import Text, joined, plural, say


def rated(board: Board, route: Route, verdict: Verdict, time_limit: float) -> Verdict:
    """The verdict with the minimum, where a search proves it in time."""
    if not time_limit:
        return verdict._replace(details={**verdict.details, "minimum": None})
    from dotgrid.puzzles.flood.solve.patches import outside
    from dotgrid.puzzles.flood.solve.search import Search

    search = Search(outside(board, board.start))
    moves = len(route) if verdict.status == "solved" else None
    if moves is not None and moves < len(search.route):
        search.route = "".join(move.letter for move in route)
    search.run(Deadline(time_limit))
    least, most = search.lower_bound, len(search.route)
    return verdict._replace(
        details={**verdict.details, "minimum": least if least == most else None},
        prospect=joined([verdict.prospect, _compared(moves, least, most)]),
    )


def _compared(moves: int | None, least: int, most: int) -> Text:
    if moves == least:
        return say("That is the minimum.")
    if least < most:
        return say("The minimum is between {least} and {most}.", least=least, most=most)
    minimum = say("The minimum is {least}.", least=least)
    if moves is None:
        return minimum
    over = plural("This route has {n} move more.", "This route has {n} moves more.", moves - least)
    return joined([minimum, over])
