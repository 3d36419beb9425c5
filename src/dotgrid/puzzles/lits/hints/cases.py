"""The part of a step that is easiest to see, and the few obstacles that prove it."""

from collections.abc import Sequence
from typing import NamedTuple

from dotgrid.puzzles.lits.hints.bitboard import BitBoard, BitMarks
from dotgrid.puzzles.lits.hints.deduction import Grade, Step
from dotgrid.puzzles.lits.hints.obstacles import (
    Obstacle,
    crowding,
    cut_offs,
    legal_ways,
    plain_obstacles,
)
from dotgrid.puzzles.lits.shapes import PIECE_SIZE
from dotgrid.puzzles.lits.solve.placements import bits

_EFFORT = {"block": 2, "same-shape": 2, "alone": 3, "no-path": 4, "crowding": 5}


class Case(NamedTuple):
    step: Step
    obstacles: list[Obstacle]
    """The easiest first."""
    effort: int = 0
    """It grows with the obstacles, and with the pieces that must be pictured."""


def simplest_case(bitboard: BitBoard, position: BitMarks, step: Step) -> Case:
    """The step shades, or notes empty, but not both."""
    region = bitboard.regions[step.region]
    if step.refutation or region.area.bit_count() == PIECE_SIZE:
        return Case(step, [])
    fitting = region.fitting(position.shaded, position.empty)
    obstacles = obstacles_to(bitboard, position, step, fitting)
    marks = step.shade | step.empty
    cases = []
    for cells in {marks, *(1 << cell for cell in bits(marks))}:
        against = 0
        for cell in bits(cells):
            against |= region.fitting(1 << cell & step.empty, 1 << cell & step.shade)
        chosen = fewest(obstacles, fitting & against)
        always, never = region.agreed(fitting & ~_stopped(chosen))
        shown = step._replace(shade=step.shade & always, empty=step.empty & never)
        effort = fitting.bit_count().bit_length() + sum(_EFFORT[each.rule] for each in chosen)
        cases.append(Case(shown, chosen, effort))
    return min(cases, key=_effort_for_each_mark)


def _effort_for_each_mark(case: Case) -> tuple[float, int, int]:
    """One more obstacle is quicker to hear than another hint that repeats the first."""
    marks = case.step.shade | case.step.empty
    return case.effort / marks.bit_count(), case.effort, marks


def obstacles_to(bitboard: BitBoard, position: BitMarks, step: Step, ways: int) -> list[Obstacle]:
    """Those that the step's grade allows, and that stop any of these ways."""
    found = list(plain_obstacles(bitboard, position, step.region))
    if step.grade > Grade.EASY:
        found += cut_offs(bitboard, position, step.region, ways)
        # A piece that makes a block by itself is not the neighbour's doing.
        legal = ways & legal_ways(bitboard.regions[step.region], position)
        found += crowding(bitboard, position, step.region, legal)
    return [obstacle for obstacle in found if obstacle.ways & ways]


def fewest(obstacles: list[Obstacle], ways: int) -> list[Obstacle]:
    """Enough obstacles to stop all these ways. The hardest and the weakest are dropped first."""
    kept = sorted(obstacles, key=lambda o: (_EFFORT[o.rule], -(o.ways & ways).bit_count()))
    for at in reversed(range(len(kept))):
        if not ways & ~_stopped(kept[:at] + kept[at + 1 :]):
            del kept[at]
    return kept


def _stopped(obstacles: Sequence[Obstacle]) -> int:
    ways = 0
    for obstacle in obstacles:
        ways |= obstacle.ways
    return ways
