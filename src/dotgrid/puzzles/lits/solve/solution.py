"""What a search found for a LITS board."""

from typing import Literal, NamedTuple

from dotgrid.puzzles.shading.board import Shading
from dotgrid.words import Text, plural, say


class Solution(NamedTuple):
    answer: Shading | None
    solutions: Literal["none", "one", "several", "undecided"]
    total: int | None = None
    """How many answers there are, where they were all counted."""
    seen: int = 0
    """How many answers the search met before it stopped."""

    @property
    def impossible(self) -> bool:
        return self.solutions == "none"

    def details(self) -> dict[str, object]:
        answer = None if self.answer is None else list(map(str, sorted(self.answer)))
        return {"answer": answer, "solutions": self.solutions}

    def describe(self, *, counted: bool) -> list[Text]:
        if self.impossible:
            return [say("This puzzle has no answer.")]
        if self.answer is None:
            return [say("No answer was found in the time allowed, though there may be one.")]
        lines = [say("Shade {squares}.", squares=self.answer), self._others(counted=counted)]
        if counted and self.total is None:
            cut_short = plural(
                "The time limit cut the count short, at {n} answer or more.",
                "The time limit cut the count short, at {n} answers or more.",
                self.seen,
            )
            lines.append(cut_short)
        return lines

    def _others(self, *, counted: bool) -> Text:
        if self.solutions == "one":
            return say("This is the only answer.")
        if self.solutions == "undecided":
            return say("Time ran out before it was known whether there are other answers.")
        if counted and self.total:
            return say("There are {total} answers in all.", total=self.total)
        return say("There are other answers too.")
