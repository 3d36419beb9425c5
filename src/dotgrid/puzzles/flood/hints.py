"""The next move from where the player stands: where to look, then why, then the move."""

import sys
from bisect import bisect_left
from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from dotgrid.grid import Square, areas
from dotgrid.puzzles.flood.board import Board, Flooded
from dotgrid.puzzles.flood.route import Route
from dotgrid.puzzles.flood.rules import illegal_moves, replay
from dotgrid.puzzles.flood.solve.patches import outside
from dotgrid.puzzles.flood.solve.search import Search
from dotgrid.puzzles.flood.solve.solution import Solution
from dotgrid.puzzles.playing import HINT_SECONDS, UNDO, Hint, Move
from dotgrid.system.deadline import Deadline
from dotgrid.words import Letter, Text, joined, plural, say

SECONDS_FOR_A_ROUTE = 0.6
SECONDS_TO_TEST_A_MOVE = 0.15


class _Plan(NamedTuple):
    """The best whole route known that begins with the moves made."""

    route: str
    lower_bound: int
    searched_after: int
    """How many moves had been made where it was last searched from."""

    @property
    def proved(self) -> bool:
        return self.lower_bound == len(self.route)

    def is_stale(self, moves: int) -> bool:
        """So much less is left of the board that another search may do better."""
        left, left_then = len(self.route) - moves, len(self.route) - self.searched_after
        return not self.proved and 0 < left <= left_then * 2 / 3


class Hinter:
    def __init__(self, board: Board, time_limit: float = HINT_SECONDS) -> None:
        self._board = board
        self._time_limit = time_limit
        self._limit = sys.maxsize if board.limit is None else board.limit
        self._plans: dict[str, _Plan] = {}
        self._searched_long = False

    def follow(self, answer: Route, solution: Solution | None) -> None:
        """The key gives both routes, so the hints take the shorter, with no wasted move."""
        given = "".join(step.move.letter for step in replay(self._board, answer) if step.gained)
        found = solution and solution.answer and "".join(move.letter for move in solution.answer)
        route = min(given, found or given, key=len)
        bound = solution.lower_bound if solution else 0
        self._plans = {route[:made]: _Plan(route, bound, made) for made in range(len(route) + 1)}

    def hint(self, answer: Route, moves: Sequence[Move] = ()) -> Hint:
        for illegal in illegal_moves(self._board, list(replay(self._board, answer))):
            return Hint.only(joined([illegal.text, say("Take it out, and ask again.")]))
        played = "".join(move.letter for move in answer)
        if not self._can_finish(played, SECONDS_FOR_A_ROUTE):
            if not self._can_finish_from_the_start():
                return self._no_route()
            wrong = self._first_wrong_move(played)
            # Searching from earlier positions may have found a way through this one.
            if not self._can_finish(played, 0):
                return self._take_back(played, wrong)
        plan = self._plans[played]
        if plan.route == played:
            return Hint.only(say("The region covers the board, so no move is left."))
        return self._next_move(played, plan)

    def can_finish(self, answer: Route) -> bool | None:
        if self._board.limit is None:
            return True
        played = "".join(move.letter for move in answer)
        self._search(played, self._time_limit, self._limit - len(played))
        if self._can_finish(played, 0):
            return True
        return False if self._plans[played].lower_bound > self._limit else None

    def _position(self, played: str) -> Flooded:
        return reduce(self._board.after, played, self._board.start)

    def _search(self, played: str, seconds: float, limit: int | None = None) -> None:
        """A plan gives way only to a shorter one, so that hints never go round in circles."""
        search = Search(outside(self._board, self._position(played)))
        search.run(Deadline(min(seconds, self._time_limit)), limit)
        found = _Plan(played + search.route, len(played) + search.lower_bound, len(played))
        route = min(self._plans.get(played, found).route, found.route, key=len)
        for length in range(len(played), len(route) + 1):
            known = self._plans.get(route[:length], found)
            self._plans[route[:length]] = found._replace(
                route=min(route, known.route, key=len),
                lower_bound=max(known.lower_bound, found.lower_bound),
            )

    def _can_finish(self, played: str, seconds: float) -> bool:
        if played not in self._plans or self._plans[played].is_stale(len(played)):
            self._search(played, seconds)
        return len(self._plans[played].route) <= self._limit

    def _can_finish_from_the_start(self) -> bool:
        if self._can_finish("", SECONDS_FOR_A_ROUTE):
            return True
        if self._plans[""].lower_bound <= self._limit and not self._searched_long:
            self._searched_long = True
            # Worth a wait, since the hint would otherwise have to give up on the puzzle.
            self._search("", self._time_limit, self._limit)
        return self._can_finish("", 0)

    def _first_wrong_move(self, played: str) -> int:
        def is_lost(moves: int) -> bool:
            return not self._can_finish(played[:moves], SECONDS_TO_TEST_A_MOVE)

        return bisect_left(range(len(played)), True, key=is_lost)

    def _no_route(self) -> Hint:
        plan = self._plans[""]
        if plan.lower_bound > self._limit:
            text = plural(
                "No route meets the limit of {n} move. The board needs at least {least}.",
                "No route meets the limit of {n} moves. The board needs at least {least}.",
                self._limit,
                least=plan.lower_bound,
            )
        else:
            text = plural(
                "No route within the limit of {n} move was found. The best found takes {best}.",
                "No route within the limit of {n} moves was found. The best found takes {best}.",
                self._limit,
                best=len(plan.route),
            )
        return Hint.only(text)

    def _take_back(self, played: str, number: int) -> Hint:
        letter, moves = Letter(played[number - 1]), len(played) - number + 1
        if self._plans[played].lower_bound > self._limit:
            lost = plural(
                "The limit of {n} move cannot be met from here.",
                "The limit of {n} moves cannot be met from here.",
                self._limit,
            )
        else:
            lost = plural(
                "No finish within the limit of {n} move was found from here.",
                "No finish within the limit of {n} moves was found from here.",
                self._limit,
            )
        why = say(
            "It could still be met before move {number}, {letter}.", number=number, letter=letter
        )
        if moves == 1:
            undo = say("Take back move {number}, {letter}.", number=number, letter=letter)
        else:
            undo = plural(
                "Undo now, {n} time in all, to take back move {number}, {letter}.",
                "Undo now, {n} times in all, to take back move {number}, {letter}.",
                moves,
                number=number,
                letter=letter,
            )
        return Hint(lost, why, undo, UNDO)

    def _next_move(self, played: str, plan: _Plan) -> Hint:
        letter, left = plan.route[len(played)], len(plan.route) - len(played)
        square, why = _reason(self._board, self._position(played), letter)
        if left > 1:
            why = joined([why, _to_go(left, plan.proved)])
        where = say("Look at square {square}, beside your region.", square=square)
        return Hint(where, why, say("Play {letter}.", letter=Letter(letter)), Move(marks=(letter,)))


def _to_go(moves: int, proved: bool) -> Text:
    if proved:
        return plural("At best, {n} move to go.", "At best, {n} moves to go.", moves)
    return plural(
        "You can finish in {n} move, perhaps fewer.",
        "You can finish in {n} moves, perhaps fewer.",
        moves,
    )


def _reason(board: Board, before: Flooded, letter: str) -> tuple[Square, Text]:
    """A square beside the region that has this letter, and what playing it does."""
    after = board.after(before, letter)
    gained = after.region - before.region
    left = {board.marks[row][column] for row, column in board.size.neighbours.keys() - after.region}
    if not left:
        return min(gained & before.border), say("Its letter covers the rest of the board.")
    if letter not in left:
        return min(gained & before.border), say("One move takes all of its letter.")
    farthest = max(sorted(after.border - before.border), key=sum)
    beside = set(board.size.neighbours[farthest])
    way = next(area for area in areas(board.size, gained) if area & beside)
    why = say(
        "Its letter gains {gain} and opens the way to {square}.", gain=len(gained), square=farthest
    )
    return min(way & before.border), why
