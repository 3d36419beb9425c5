"""What the checker says of an answer."""

from collections.abc import Iterable, Mapping
from operator import attrgetter
from typing import Literal, NamedTuple

from dotgrid.grid import Square
from dotgrid.words import Text, plain, plural, say, settled

Status = Literal["solved", "unfinished", "broken"]


class Problem(NamedTuple):
    """One broken rule, and where."""

    rule: str
    squares: tuple[Square, ...]
    text: Text

    @property
    def message(self) -> str:
        return plain(self.text)


class Verdict(NamedTuple):
    status: Status
    problems: tuple[Problem, ...]
    text: Text
    details: Mapping[str, object]
    """The kind's own JSON fields, such as `sizes` or `shaded`."""
    read: str = ""
    """The answer that was judged, as `check` would read it again."""
    can_finish: bool | None = None
    """Whether it can be finished with nothing taken back. None where no search told."""
    prospect: Text = Text()
    number: int = 0
    """That of the puzzle in its book. A lone puzzle has 0."""
    marked: Mapping[Square, str] = {}
    """The squares that the answer takes, each with any digit or move's number, to draw it."""
    name: str = ""
    """That of the puzzle, as its sheet has it."""
    read_as: Text = Text()

    def __eq__(self, other: object) -> bool:
        """By the judgement alone: not by how the answer was written, or by what a search found."""
        judgement = attrgetter("status", "problems", "text", "marked")
        return isinstance(other, Verdict) and judgement(self) == judgement(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    @property
    def summary(self) -> str:
        """One line that starts with the status."""
        return plain(self.text)

    @property
    def outlook(self) -> str:
        """Whether it can be finished, and how it compares with the best. It may be empty."""
        return plain(self.prospect)

    @property
    def reading(self) -> str:
        """One line that says what was judged."""
        return plain(self.read_as or _read_as(self.read))

    def settled(self, name: str = "") -> "Verdict":
        """In the current language for good."""
        return self._replace(
            problems=tuple(each._replace(text=settled(each.text)) for each in self.problems),
            text=settled(self.text),
            prospect=settled(self.prospect),
            name=name,
            read_as=settled(_read_as(self.read)),
        )


def _read_as(answer: str) -> Text:
    if not answer:
        return say("Read as an empty answer.")
    return say("Read as: {answer}.", answer=answer.split())


def problem(rule: str, squares: Iterable[Square], text: Text) -> Problem:
    return Problem(rule, tuple(sorted(squares)), text)


def solved(details: Mapping[str, object]) -> Verdict:
    return Verdict("solved", (), say("Solved. Every rule holds."), details)


def broken(problems: tuple[Problem, ...], details: Mapping[str, object]) -> Verdict:
    text = plural("Broken: {n} problem.", "Broken: {n} problems.", len(problems))
    return Verdict("broken", problems, text, details)
