"""What a search found for a LITS board."""

from typing import Literal, NamedTuple

from dotgrid.puzzles.lits.answers import Shading
from dotgrid.words import plain, say

WORDS = {
    "answer": "Shade {squares}.",
    "none": "This puzzle has no answer.",
    "one": "This is the only answer.",
    "several": "There are other answers too.",
    "undecided": "Time ran out before it was known whether there are other answers.",
    "not-found": "No answer was found in the time allowed, though there may be one.",
    "total": "There are {total} answers in all.",
    "cut-short": "The time limit cut the count short, at {seen:answer} or more.",
}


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

    def describe(self, *, counted: bool) -> list[str]:
        if self.answer is None:
            return [WORDS["none" if self.impossible else "not-found"]]
        lines = [say(WORDS["answer"], squares=self.answer), say(WORDS[self.solutions])]
        if counted and self.total is None:
            lines.append(say(WORDS["cut-short"], seen=self.seen))
        elif counted and self.total and self.total > 1:
            lines[-1] = say(WORDS["total"], total=self.total)
        return list(map(plain, lines))
