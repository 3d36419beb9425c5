"""Working a Sudoku as a person would, by the easiest steps that make headway."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from dotgrid.puzzles.sudoku.cover import Choice, Cover, Need, State
from dotgrid.puzzles.sudoku.search import after_singles
from dotgrid.puzzles.sudoku.steps import (
    Single,
    Strike,
    Supposition,
    locked_digits,
    singles,
    subsets,
    suppositions,
)
from dotgrid.puzzles.wish import Difficulty

Finder = Callable[[Cover, State, int], Iterable[Strike]]

SHORT_CHAIN = 4
"""The most digits that a supposition forces in a new hard puzzle."""


def _shortest_suppositions(
    cover: Cover, state: State, unmet: int, most: int = 81
) -> list[Supposition]:
    found = [each for each in suppositions(cover, state, unmet) if len(each.forced) <= most]
    least = min((len(each.forced) for each in found), default=0)
    return [each for each in found if len(each.forced) == least]


_MEDIUM: tuple[Finder, ...] = (locked_digits, partial(subsets, size=2, across=False))
_PATTERNS: tuple[Finder, ...] = (
    *_MEDIUM,
    partial(subsets, size=3, across=False),
    partial(subsets, size=2, across=True),
    partial(subsets, size=3, across=True),
)
FINDERS: dict[Difficulty, tuple[Finder, ...]] = {
    "easy": (),
    "medium": _MEDIUM,
    "hard": (*_PATTERNS, partial(_shortest_suppositions, most=SHORT_CHAIN)),
}
"""The steps of each grade beyond singles, the easiest first."""
_EVERY_FINDER = (*_PATTERNS, _shortest_suppositions)


def finishes(cover: Cover, clues: Iterable[Choice], difficulty: Difficulty) -> bool:
    """Whether the steps of this grade fill every square, which proves the answer unique."""
    state, unmet = after_singles(cover, *cover.after(clues))
    while unmet and (strikes := _easiest(cover, state, unmet, FINDERS[difficulty])):
        state, unmet = after_singles(cover, _without(cover, state, strikes), unmet)
    return bool(state) and not unmet


def _easiest(cover: Cover, state: State, unmet: int, finders: Iterable[Finder]) -> list[Strike]:
    return next(filter(None, (list(find(cover, state, unmet)) for find in finders)), [])


def _without(cover: Cover, state: State, strikes: Iterable[Strike]) -> State:
    return state & ~cover.state_of(choice for strike in strikes for choice in strike.struck)


class Plan(NamedTuple):
    """The way to one more digit, from the digits on the board alone."""

    strikes: tuple[Strike, ...]
    single: Single


def next_digits(cover: Cover, state: State, unmet: int) -> list[Plan]:
    """Each way that the easiest steps give. None where every step has run out."""
    plans = _Reasoning(cover, unmet, _EVERY_FINDER).plans(state)
    strikes = [strike for plan in plans for strike in plan.strikes]
    if len(strikes) > 1 and any(isinstance(strike, Supposition) for strike in strikes):
        # One longer supposition may do the work of many short ones.
        plans += _Reasoning(cover, unmet, [suppositions]).plans(state)
    return plans


def effort(strikes: Iterable[Strike]) -> int:
    """Roughly, the things to keep in mind."""
    return sum(2 + len(strike.needs) for strike in strikes)


class _Reasoning:
    """Rules choices out, and remembers for each the steps that it took."""

    def __init__(self, cover: Cover, unmet: int, finders: Sequence[Finder]) -> None:
        self.cover, self.unmet, self.finders = cover, unmet, finders
        self.proofs: dict[Choice, frozenset[Strike]] = {}
        self.order: dict[Strike, int] = {}

    def plans(self, state: State) -> list[Plan]:
        cover = self.cover
        while not (found := list(singles(cover, state, self.unmet))):
            strikes = _easiest(cover, state, self.unmet, self.finders)
            if not strikes:
                break
            self._record(strikes)
            state = _without(cover, state, strikes)
        return list(map(self._plan, found))

    def _record(self, strikes: list[Strike]) -> None:
        proofs = [(strike, self._behind(strike.needs) | {strike}) for strike in strikes]
        for strike, proof in sorted(proofs, key=lambda each: effort(each[1])):
            self.order[strike] = len(self.order)
            for choice in strike.struck:
                self.proofs.setdefault(choice, proof)

    def _behind(self, needs: Iterable[Need]) -> frozenset[Strike]:
        choices = (choice for need in needs for choice in self.cover.choices_of[need])
        return frozenset().union(*(self.proofs.get(choice, ()) for choice in choices))

    def _plan(self, single: Single) -> Plan:
        return Plan(tuple(sorted(self._behind([single.need]), key=self.order.__getitem__)), single)
