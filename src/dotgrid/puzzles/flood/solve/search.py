"""Beam search that widens until it leaves nothing out, and so becomes a proof.

A sweep goes step by step, keeping the positions whose bound is lowest. No route can beat the lowest
bound that it dropped, so every sweep may shorten the route or raise the lower bound. They meet at
the minimum.
"""

from contextlib import suppress
from time import monotonic
from typing import NamedTuple

from dotgrid.puzzles.flood.solve.greedy import completed
from dotgrid.puzzles.flood.solve.lanes import Lanes, Rows, columns_of, most_games, undominated
from dotgrid.puzzles.flood.solve.patches import Patches
from dotgrid.system.deadline import NEVER, Deadline, OutOfTimeError

FIRST_WIDTH = 24
WIDENING = 16
# Comparing positions takes time by the square of their number, so they are compared in groups.
_COMPARED_AT_ONCE = 2048


class _Layer(NamedTuple):
    """Positions after the same number of steps, a lane each."""

    hidden: list[int]
    steps: list[str]
    bound: int
    """No route through them is shorter, but for those through the children already tried."""
    children_tried: int = 0


class Search:
    def __init__(self, patches: Patches) -> None:
        self._patches = patches
        self.route = completed(patches)
        """The shortest found so far."""
        start = Lanes(patches, [int(depth > 0) for depth in patches.depths], 1)
        start.play([1 - hiding for hiding in start.hiding])
        start.finish_letters()
        hidden = start.hidden.copy()
        self.lower_bound = len(patches.letters) + start.by_least_steps(len(hidden), NEVER).index(1)
        self._start = _Layer(hidden, [""], self.lower_bound)

    @property
    def proved(self) -> bool:
        return self.lower_bound == len(self.route)

    def run(self, deadline: Deadline, limit: int | None = None) -> None:
        """Until the proof or the deadline, or until it is known whether `limit` can be met."""
        widest = most_games(self._patches)
        width = min(FIRST_WIDTH, widest)
        with suppress(OutOfTimeError):
            while not self.proved and (
                limit is None or self.lower_bound <= limit < len(self.route)
            ):
                began = monotonic()
                self.sweep(width, deadline, exhaustive=width == widest)
                width = min(widest, int(width * _widening(monotonic() - began, deadline)))

    def sweep(self, width: int, deadline: Deadline = NEVER, *, exhaustive: bool = False) -> None:
        """An exhaustive sweep comes back for what did not fit, which takes time but no memory."""
        stack = [self._start]
        lowest_dropped = len(self.route)
        while stack and not self.proved:
            layer = stack.pop()
            try:
                child, rest = self._step(layer, width, deadline)
            except OutOfTimeError:
                self._offer(layer.steps[0])
                raise
            if rest and exhaustive:
                stack.append(rest)
            elif rest:
                lowest_dropped = min(lowest_dropped, rest.bound)
            if child:
                stack.append(child)
            lowest = min(lowest_dropped, len(self.route), *(layer.bound for layer in stack))
            self.lower_bound = max(self.lower_bound, lowest)

    def _offer(self, steps: str) -> None:
        self.route = min(self.route, completed(self._patches, steps), key=len)

    def _step(
        self, layer: _Layer, width: int, deadline: Deadline
    ) -> tuple[_Layer | None, _Layer | None]:
        """The best children not yet tried, and this layer again if it has more."""
        letters, parents = self._patches.letters, len(layer.steps)
        moves = len(letters) + len(layer.steps[0]) + 1

        def steps_to(lane: int) -> str:
            return layer.steps[lane % parents] + letters[lane // parents]

        lanes = Lanes.trying_each_letter(self._patches, layer.hidden, parents)
        lanes.finish_letters()
        hidden = lanes.hidden.copy()
        levels = lanes.by_least_steps(len(self.route) - 1 - moves, deadline)
        if not (hopeful := sum(levels)):
            return None, None
        if levels[0]:
            self._offer(steps_to((levels[0] & -levels[0]).bit_length() - 1))
            return None, None
        # Far patches come first in a row, so that sorting brings like positions together.
        varying = [p for p, column in enumerate(hidden) if 0 != column & hopeful != hopeful][::-1]
        rows = Rows([hidden[patch] for patch in varying], parents * len(letters))
        first, last = layer.children_tried, layer.children_tried + width
        ranked = _ranked(rows, levels, last + 1, deadline)
        if len(ranked) <= first:
            return None, None
        kept = _undominated(ranked[first:last], deadline)
        every = (1 << len(kept)) - 1
        columns = [every if column & hopeful else 0 for column in hidden]
        for patch, column in zip(varying, columns_of([each.row for each in kept]), strict=True):
            columns[patch] = column
        child = _Layer(columns, [steps_to(each.lane) for each in kept], moves + ranked[first].level)
        if len(ranked) <= last:
            return child, None
        return child, layer._replace(bound=moves + ranked[last].level, children_tried=last)


class _Child(NamedTuple):
    level: int
    """The fewest steps that it may still need."""
    hidden: int
    row: bytes
    lane: int


def _ranked(rows: Rows, levels: list[int], enough: int, deadline: Deadline) -> list[_Child]:
    """Different positions, by their bound and then by how many patches they hide."""
    ranked: list[_Child] = []
    for level, lanes in enumerate(levels):
        if lanes and len(ranked) < enough:
            different = dict(rows.of(lanes, deadline))
            best = sorted([(level, row.count(b"1"), row, lane) for row, lane in different.items()])
            ranked += map(_Child._make, best[: enough - len(ranked)])
    return ranked


def _undominated(children: list[_Child], deadline: Deadline) -> list[_Child]:
    rows = sorted(child.row for child in children)
    kept: set[bytes] = set()
    for start in range(0, len(rows), _COMPARED_AT_ONCE):
        kept.update(undominated(rows[start : start + _COMPARED_AT_ONCE], deadline))
    return [child for child in children if child.row in kept]


def _widening(last_sweep: float, deadline: Deadline) -> float:
    """Less than usual where only a narrower sweep could end in time."""
    affordable = deadline.left / max(last_sweep, 1e-6)
    return affordable if 2 <= affordable < WIDENING else WIDENING
