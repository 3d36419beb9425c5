"""The steps that a person takes. Each says what it rests on and what it rules out."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

from dotgrid.puzzles.sudoku.cover import Choice, Cover, Need, State


class Single(NamedTuple):
    """A need with one choice left."""

    need: Need
    choice: Choice


class Lock(NamedTuple):
    """Some needs can be met only within as many others, which so have no room for anything else.

    With one need this is a digit locked to a line or a box. With more it is a pair, a triple or,
    across lines, an X-wing or a swordfish.
    """

    needs: tuple[Need, ...]
    within: tuple[Need, ...]
    struck: tuple[Choice, ...]


class Supposition(NamedTuple):
    """A choice would force others, until some need had none left."""

    choice: Choice
    forced: tuple[Single, ...]
    dead_end: Need

    @property
    def needs(self) -> tuple[Need, ...]:
        return (*(single.need for single in self.forced), self.dead_end)

    @property
    def struck(self) -> tuple[Choice, ...]:
        return (self.choice,)


Strike = Lock | Supposition


def singles(cover: Cover, state: State, unmet: int) -> Iterator[Single]:
    lone = unmet & cover.lanes_in(state) & ~cover.lanes_in(cover.less_one(state))
    for need in cover.needs(lone):
        yield Single(need, cover.possible(state, need)[0])


def locked_digits(cover: Cover, state: State, unmet: int) -> Iterator[Lock]:
    """A digit of a box that must lie in one line, or of a line that must lie in one box."""
    for need in cover.needs(unmet):
        choices = cover.possible(state, need)
        if 1 < len(choices) <= 3:
            shared = set.intersection(*(set(cover.needs_of[choice]) for choice in choices))
            for other in sorted(shared - {need}):
                yield from _lock(cover, state, (need,), (other,))


def subsets(cover: Cover, state: State, unmet: int, size: int, across: bool) -> Iterator[Lock]:
    """So many squares or digits of one group. With `across`, one digit in so many lines."""
    for needs, others in _tables(cover, across):
        lanes = {need: cover.lane(state, need) for need in needs}
        tight = [need for need, lane in lanes.items() if 1 < lane.bit_count() <= size]
        for chosen in combinations(tight, size):
            places = 0
            for need in chosen:
                places |= lanes[need]
            if places.bit_count() == size:
                within = tuple(other for at, other in enumerate(others) if places >> at & 1)
                yield from _lock(cover, state, chosen, within)


def _lock(
    cover: Cover, state: State, needs: tuple[Need, ...], within: tuple[Need, ...]
) -> Iterator[Lock]:
    inside = {choice for need in needs for choice in cover.choices_of[need]}
    if struck := {choice for need in within for choice in cover.possible(state, need)} - inside:
        yield Lock(needs, within, tuple(sorted(struck)))


@cache
def _tables(cover: Cover, across: bool) -> list[tuple[list[Need], list[Need]]]:
    """Lists of needs that cross: the nth choice of each in one list meets the nth of the other."""
    side, groups = cover.side, cover.board.groups
    of_group = [list(range((side + n) * side, (side + n + 1) * side)) for n in range(len(groups))]
    if across:
        pairs = [
            ([row[at] for row in of_group[:side]], [line[at] for line in of_group[side : 2 * side]])
            for at in range(side)
        ]
    else:
        pairs = [
            (list(map(cover.squares.index, group.squares)), needs)
            for group, needs in zip(groups, of_group, strict=True)
        ]
    return [*pairs, *((second, first) for first, second in pairs)]


def suppositions(cover: Cover, state: State, unmet: int) -> Iterator[Supposition]:
    for need in cover.needs(unmet):
        if cover.group(need) is None:
            for choice in cover.possible(state, need):
                if refuted := supposed(cover, state, unmet, choice):
                    yield refuted


def supposed(cover: Cover, start: State, unmet: int, choice: Choice) -> Supposition | None:
    """Follows what is forced, breadth first. None where that meets no dead end."""
    state, unmet = start & cover.kept[choice], unmet & cover.unmet[choice]
    forced: list[Single] = []
    while not (dead_ends := unmet & ~cover.lanes_in(state)):
        count = len(forced)
        for single in singles(cover, state, unmet):
            bits = cover.bits[single.choice]
            if state & bits and unmet & cover.unmet[single.choice] != unmet:
                state, unmet = state & cover.kept[single.choice], unmet & cover.unmet[single.choice]
                forced.append(single)
        if len(forced) == count:
            return None
    chains = (_needed(cover, start, choice, forced, need) for need in cover.needs(dead_ends))
    return min(chains, key=lambda chain: len(chain.forced))


def _needed(
    cover: Cover, start: State, choice: Choice, forced: list[Single], dead_end: Need
) -> Supposition:
    """With only the forced choices on which the dead end rests."""
    met_at = {need: at for at, it in enumerate(forced) for need in cover.needs_of[it.choice]}
    met_at |= dict.fromkeys(cover.needs_of[choice], -1)
    used, wanted = {-1}, [(dead_end, len(forced))]
    for need, now in wanted:
        for rival in cover.possible(start, need):
            causes = [at for it in cover.needs_of[rival] if (at := met_at.get(it, now)) < now]
            if causes and used.isdisjoint(causes):
                used.add(cause := min(causes))
                wanted.append((forced[cause].need, cause))
    return Supposition(choice, tuple(forced[at] for at in sorted(used)[1:]), dead_end)
