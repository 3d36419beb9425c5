"""What a search found for a flood board."""

from typing import NamedTuple

from dotgrid.puzzles.flood.route import Route
from dotgrid.words import Letter, plain, say

WORDS = {
    "covered": "No move is needed: the region covers the grid.",
    "route": "{moves:move}: {letters}.",
    "proved": "This is the minimum, proved.",
    "unproved": "Not proved: a shorter route may exist, but none under {bound:move}. "
    "To search longer, raise --time-limit.",
    "impossible": "No answer: every route takes at least {bound:move}, which is over the limit.",
    "undecided": "No route within the limit was found in time, and none was ruled out. "
    "To search longer, raise --time-limit.",
    "count": "{total:shortest route}.",
    "uncounted": "The count of shortest routes was cut short by the time limit.",
}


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

    def describe(self, *, counted: bool) -> list[str]:
        if self.answer is None:
            names = ["impossible" if self.impossible else "undecided"]
        else:
            names = (
                ["route", "proved" if self.proved else "unproved"] if self.answer else ["covered"]
            )
        if counted and not self.impossible:
            names.append("uncounted" if self.total is None else "count")
        letters = [Letter(move.letter) for move in self.answer or ()]
        return [
            plain(
                say(
                    WORDS[name],
                    moves=len(letters),
                    letters=letters,
                    bound=self.lower_bound,
                    total=self.total or 0,
                )
            )
            for name in names
        ]
