"""What a search found for a flood board."""

from typing import NamedTuple

from dotgrid.puzzles.flood.route import Route, route_in_words
from dotgrid.words import Option, Text, joined, plural, say

_SEARCH_LONGER = say("To search longer, raise {option}.", option=Option("time_limit"))


class Solution(NamedTuple):
    answer: Route | None
    """The shortest route found. None where none was found within the board's limit."""
    lower_bound: int
    """No route is shorter than this."""
    impossible: bool = False
    """Proved to have no route within the board's limit."""
    total: int | None = None
    """How many shortest routes there are, where they were all counted."""

    @property
    def proved(self) -> bool:
        return self.answer is not None and len(self.answer) == self.lower_bound

    def details(self) -> dict[str, object]:
        return {
            "answer": None if self.answer is None else [move.letter for move in self.answer],
            "moves": None if self.answer is None else len(self.answer),
            "proved": self.proved,
            "lower_bound": self.lower_bound,
            "impossible": self.impossible,
        }

    def describe(self, *, counted: bool) -> list[Text]:
        lines = self._without_route() if self.answer is None else self._with_route(self.answer)
        if counted and not self.impossible:
            if self.total is None:
                lines.append(say("The count of shortest routes was cut short by the time limit."))
            else:
                lines.append(plural("{n} shortest route.", "{n} shortest routes.", self.total))
        return lines

    def _without_route(self) -> list[Text]:
        if not self.impossible:
            unknown = say("No route within the limit was found in time, and none was ruled out.")
            return [joined([unknown, _SEARCH_LONGER])]
        none = plural(
            "No answer: every route takes at least {n} move, which is over the limit.",
            "No answer: every route takes at least {n} moves, which is over the limit.",
            self.lower_bound,
        )
        return [none]

    def _with_route(self, route: Route) -> list[Text]:
        moves = route_in_words(route)
        if not route:
            return [moves]
        if self.proved:
            return [moves, say("This is the minimum, proved.")]
        unproved = plural(
            "Not proved: a shorter route may exist, but none under {n} move.",
            "Not proved: a shorter route may exist, but none under {n} moves.",
            self.lower_bound,
        )
        return [moves, joined([unproved, _SEARCH_LONGER])]
