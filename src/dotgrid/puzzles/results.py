"""What a kind's solver gives back."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, Generic, Literal, Protocol, TypeVar

from dotgrid.words import Text, plural, say

AnswerT = TypeVar("AnswerT")


class Solution(Protocol):
    """What a search found, and what it proved."""

    @property
    def answer(self) -> Any | None: ...

    @property
    def impossible(self) -> bool:
        """Proved to have no answer."""

    @property
    def total(self) -> int | None:
        """How many answers or shortest routes there are, where they were all counted."""

    def details(self) -> dict[str, object]:
        """The JSON fields, but for the count."""

    def describe(self, *, counted: bool) -> list[Text]:
        """The result in lines. `counted` says that a count was asked for."""


@dataclass(frozen=True)
class Tally(ABC, Generic[AnswerT]):
    """The solution of a puzzle whose answers are all as good as each other."""

    answer: AnswerT | None
    seen: int = 0
    """How many answers the search met before it stopped."""
    is_complete: bool = False
    """The search ran to its end, so there are no others."""

    @abstractmethod
    def as_json(self, answer: AnswerT) -> object: ...

    @abstractmethod
    def in_lines(self, answer: AnswerT) -> list[Text]: ...

    @property
    def solutions(self) -> Literal["none", "one", "several", "undecided"]:
        if self.seen > 1:
            return "several"
        if not self.is_complete:
            return "undecided"
        return "one" if self.seen else "none"

    @property
    def total(self) -> int | None:
        return self.seen if self.is_complete else None

    @property
    def impossible(self) -> bool:
        return self.solutions == "none"

    def details(self) -> dict[str, object]:
        answer = None if self.answer is None else self.as_json(self.answer)
        return {"answer": answer, "solutions": self.solutions}

    def describe(self, *, counted: bool) -> list[Text]:
        if self.impossible:
            return [say("This puzzle has no answer.")]
        if self.answer is None:
            return [say("No answer was found in the time allowed, though there may be one.")]
        lines = [*self.in_lines(self.answer), self._others(counted=counted)]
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


def other_answers(answer: AnswerT, solution: Tally[AnswerT] | None) -> Text:
    """What a key may claim of its answer."""
    if solution and solution.solutions == "one":
        return say("This is the only answer: a complete search found no other.")
    if solution and (solution.solutions == "several" or solution.answer not in (None, answer)):
        return say("Other answers exist, so judge a player's answer by the rules, not by this key.")
    return say(
        "It is not known whether there is another answer, "
        "so judge a player's answer by the rules, not by this key."
    )
