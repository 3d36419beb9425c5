"""The fewest steps from a position to the next shaded square."""

from collections.abc import Sequence

from dotgrid.puzzles.lits.hints.deduction import (
    SPLIT_NETWORK,
    Grade,
    Step,
    after,
    claims,
    examine,
    follow,
    suppose,
    supposed,
)
from dotgrid.puzzles.lits.hints.layout import Layout, Position
from dotgrid.puzzles.lits.hints.obstacles import stranded
from dotgrid.puzzles.lits.solve.placements import bits
from dotgrid.system.deadline import Deadline

_CHAIN_LENGTHS = (2, 5, 12, 40, None)
"""Short suppositions are tried before long ones."""


def direct_steps(layout: Layout, position: Position, deadline: Deadline) -> list[Step]:
    """The steps that shade something at once, of the lowest grade that has any."""
    numbers = layout.holding(layout.undecided(position))
    for grade in (Grade.EASY, Grade.MEDIUM):
        found = []
        for number in numbers:
            deadline.check()
            step = examine(layout, position, number, grade)
            if step and step.shade:
                found.append(step._replace(empty=0))
        if found:
            return found
    return []


def plan(layout: Layout, start: Position, answer: int | None, deadline: Deadline) -> list[Step]:
    """Notes of empty cells, then the shading that they allow. Given an answer, it may suppose."""
    steps: list[Step] = []
    position = start
    regions = layout.holding(layout.undecided(start))
    while True:
        for step, reached in follow(layout, position, Grade.MEDIUM, regions):
            deadline.check()
            if step.shade:
                return trimmed(layout, start, [*steps, step._replace(empty=0)], deadline)
            steps.append(step)
            position = reached
        proved = None if answer is None else _supposition(layout, position, answer, deadline)
        if proved is None:
            return []
        steps.append(proved)
        if proved.shade:
            return trimmed(layout, start, steps, deadline)
        position = after(layout, position, proved)
        regions = [proved.region, *layout.near(proved.region)]


def _supposition(
    layout: Layout, position: Position, answer: int, deadline: Deadline
) -> Step | None:
    candidates = claims(layout, position, answer)
    for most in _CHAIN_LENGTHS:
        for claim in candidates:
            deadline.check()
            if proved := suppose(layout, position, claim, most, far=most is None):
                opposite = supposed(layout, position, claim)
                chain = trimmed(layout, opposite, proved.refutation, deadline)
                return proved._replace(refutation=tuple(chain))
    return None


def refute(layout: Layout, position: Position, number: int, deadline: Deadline) -> list[Step]:
    """The steps from a wrong mark in this region to a dead end. Empty where they reach none."""
    steps = []
    regions = [number, *layout.near(number), *layout.holding(layout.undecided(position))]
    for step, _ in follow(layout, position, Grade.MEDIUM, regions):
        deadline.check()
        steps.append(step)
    return trimmed(layout, position, steps, deadline) if steps and steps[-1].is_dead_end else []


def trimmed(
    layout: Layout, start: Position, steps: Sequence[Step], deadline: Deadline
) -> list[Step]:
    """The last step, after only those earlier marks that it needs."""
    positions = [start]
    for step in steps[:-1]:
        positions.append(after(layout, positions[-1], step))
    kept = [steps[-1]]
    for step, position in zip(steps[-2::-1], positions[-2::-1], strict=True):
        deadline.check()
        if holds(layout, position, kept):
            continue
        for cell in bits(step.shade | step.empty):
            less = step._replace(shade=step.shade & ~(1 << cell), empty=step.empty & ~(1 << cell))
            if not less.is_dead_end and holds(layout, after(layout, position, less), kept):
                step = less
        kept.insert(0, step)
    return kept


def holds(layout: Layout, position: Position, steps: Sequence[Step]) -> bool:
    """Whether each of these steps in turn follows from the marks before it."""
    for step in steps:
        if not _follows(layout, position, step):
            return False
        position = after(layout, position, step)
    return True


def _follows(layout: Layout, position: Position, step: Step) -> bool:
    if step == SPLIT_NETWORK:
        return bool(stranded(layout, position))
    if step.refutation:
        return holds(layout, supposed(layout, position, step), step.refutation)
    seen = examine(layout, position, step.region, step.grade)
    if seen is None or seen.is_dead_end != step.is_dead_end:
        return False
    return not (step.shade & ~seen.shade or step.empty & ~seen.empty)
