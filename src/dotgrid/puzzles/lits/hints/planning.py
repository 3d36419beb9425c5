"""The fewest steps from a position to the next shaded square."""

from collections.abc import Sequence

from dotgrid.puzzles.lits.hints.bitboard import BitBoard, BitMarks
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
from dotgrid.puzzles.lits.hints.obstacles import legal_ways, stranded
from dotgrid.puzzles.lits.solve.placements import bits
from dotgrid.system.deadline import Deadline

_CHAIN_LENGTHS = (2, 5, 12, 40, None)
"""Short suppositions are tried before long ones."""


def direct_steps(bitboard: BitBoard, position: BitMarks, deadline: Deadline) -> list[Step]:
    """The steps that shade something at once, of the lowest grade that has any."""
    numbers = bitboard.holding(bitboard.undecided(position))
    for grade in (Grade.EASY, Grade.MEDIUM):
        found = []
        for number in numbers:
            deadline.check()
            step = examine(bitboard, position, number, grade)
            if step and step.shade:
                found.append(step._replace(empty=0))
        if found:
            return found
    return []


def plan(bitboard: BitBoard, start: BitMarks, answer: int | None, deadline: Deadline) -> list[Step]:
    """Notes of empty cells, then the shading that they allow. Given an answer, it may suppose."""
    steps: list[Step] = []
    position = start
    regions = bitboard.holding(bitboard.undecided(start))
    while True:
        for step, reached in follow(bitboard, position, Grade.MEDIUM, regions):
            deadline.check()
            if step.shade:
                return trimmed(bitboard, start, [*steps, step._replace(empty=0)], deadline)
            steps.append(step)
            position = reached
        proved = None if answer is None else _supposition(bitboard, position, answer, deadline)
        if proved is None:
            return []
        steps.append(proved)
        if proved.shade:
            return trimmed(bitboard, start, steps, deadline)
        position = after(bitboard, position, proved)
        regions = [proved.region, *bitboard.near(proved.region)]


def _supposition(
    bitboard: BitBoard, position: BitMarks, answer: int, deadline: Deadline
) -> Step | None:
    candidates = claims(bitboard, position, answer)
    for most in _CHAIN_LENGTHS:
        for claim in candidates:
            deadline.check()
            if proved := suppose(bitboard, position, claim, most, far=most is None):
                opposite = supposed(bitboard, position, claim)
                chain = trimmed(bitboard, opposite, proved.refutation, deadline)
                return proved._replace(refutation=tuple(chain))
    return None


def refute(bitboard: BitBoard, position: BitMarks, number: int, deadline: Deadline) -> list[Step]:
    """The steps from a wrong mark in this region to a dead end. Empty where they reach none."""
    regions = [number, *bitboard.near(number), *bitboard.holding(bitboard.undecided(position))]
    for other in regions:
        if not legal_ways(bitboard.regions[other], position):
            return [Step(other, Grade.EASY)]
    if stranded(bitboard, position):
        return [SPLIT_NETWORK]
    steps = []
    for step, _ in follow(bitboard, position, Grade.MEDIUM, regions):
        deadline.check()
        steps.append(step)
    return trimmed(bitboard, position, steps, deadline) if steps and steps[-1].is_dead_end else []


def trimmed(
    bitboard: BitBoard, start: BitMarks, steps: Sequence[Step], deadline: Deadline
) -> list[Step]:
    """The last step, after only those earlier marks that it needs."""
    positions = [start]
    for step in steps[:-1]:
        positions.append(after(bitboard, positions[-1], step))
    kept = [steps[-1]]
    for step, position in zip(steps[-2::-1], positions[-2::-1], strict=True):
        deadline.check()
        if holds(bitboard, position, kept):
            continue
        for cell in bits(step.shade | step.empty):
            less = step._replace(shade=step.shade & ~(1 << cell), empty=step.empty & ~(1 << cell))
            if not less.is_dead_end and holds(bitboard, after(bitboard, position, less), kept):
                step = less
        kept.insert(0, step)
    return kept


def holds(bitboard: BitBoard, position: BitMarks, steps: Sequence[Step]) -> bool:
    """Whether each of these steps in turn follows from the marks before it."""
    for step in steps:
        if not _follows(bitboard, position, step):
            return False
        position = after(bitboard, position, step)
    return True


def _follows(bitboard: BitBoard, position: BitMarks, step: Step) -> bool:
    if step == SPLIT_NETWORK:
        return bool(stranded(bitboard, position))
    if step.refutation:
        return holds(bitboard, supposed(bitboard, position, step), step.refutation)
    seen = examine(bitboard, position, step.region, step.grade)
    if seen is None or seen.is_dead_end != step.is_dead_end:
        return False
    return not (step.shade & ~seen.shade or step.empty & ~seen.empty)
