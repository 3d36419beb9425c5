"""Solving as a person does, by steps that each have a reason. They grade puzzles and give hints.

A step looks at one region, strikes out the ways that meet an obstacle, and marks the cells on
which the rest agree. Its grade says which obstacles it may use.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from enum import IntEnum
from itertools import islice
from typing import NamedTuple

from dotgrid.puzzles.lits.hints.bitboard import BitBoard, BitMarks
from dotgrid.puzzles.lits.hints.obstacles import crowding, cut_offs, legal_ways, stranded
from dotgrid.puzzles.lits.solve.placements import bits

WHOLE_BOARD = -1


class Grade(IntEnum):
    EASY = 1
    """Blocks, and whole pieces of the same shape."""
    MEDIUM = 2
    """Also the neighbours' room, and the network."""
    HARD = 3
    """Also one supposition at a time."""


class Step(NamedTuple):
    region: int
    grade: Grade
    shade: int = 0
    empty: int = 0
    refutation: tuple["Step", ...] = ()
    """For a supposition: the steps that follow from the opposite mark, down to a dead end."""

    @property
    def is_dead_end(self) -> bool:
        """The region has no way left or, for `WHOLE_BOARD`, the network is cut."""
        return not (self.shade or self.empty)


SPLIT_NETWORK = Step(WHOLE_BOARD, Grade.MEDIUM)


def examine(bitboard: BitBoard, position: BitMarks, number: int, grade: Grade) -> Step | None:
    """All that one look at a region shows, if anything."""
    region = bitboard.regions[number]
    ways = legal_ways(region, position)
    if grade > Grade.EASY and ways:
        for find in (crowding, cut_offs):
            for obstacle in find(bitboard, position, number, ways):
                ways &= ~obstacle.ways
    if not ways:
        return Step(number, grade)
    always, never = region.agreed(ways)
    shade, empty = always & ~position.shaded, never & ~position.empty
    return Step(number, grade, shade, empty) if shade or empty else None


def after(bitboard: BitBoard, position: BitMarks, step: Step) -> BitMarks:
    return bitboard.marked(position, step.region, step.shade, step.empty)


def follow(
    bitboard: BitBoard, position: BitMarks, grade: Grade, start: Iterable[int], *, far: bool = True
) -> Iterator[tuple[Step, BitMarks]]:
    """Steps without supposition, easiest first, until none is left or one is a dead end.

    It looks at the `start` regions and beside each new mark; with `far`, everywhere in the end.
    """
    easy = dict.fromkeys(start)
    medium = dict(easy)
    changed = True
    while True:
        if easy:
            step = examine(bitboard, position, _take(easy), Grade.EASY)
        elif grade == Grade.EASY or not (medium or changed):
            return
        elif medium:
            number = _take(medium)
            if not bitboard.regions[number].area & bitboard.undecided(position):
                continue
            step = examine(bitboard, position, number, Grade.MEDIUM)
        elif stranded(bitboard, position):
            step = SPLIT_NETWORK
        else:
            medium = dict.fromkeys(bitboard.holding(bitboard.undecided(position)) if far else ())
            changed = False
            continue
        if step is None:
            continue
        if step.is_dead_end:
            yield step, position
            return
        position, changed = after(bitboard, position, step), True
        yield step, position
        near = dict.fromkeys(bitboard.near(step.region))
        medium |= near
        if step.shade:
            easy |= near


def _take(queue: dict[int, None]) -> int:
    number = next(iter(queue))
    del queue[number]
    return number


def supposed(bitboard: BitBoard, position: BitMarks, step: Step) -> BitMarks:
    """The position with the opposite of a step's mark."""
    return bitboard.marked(position, step.region, step.empty, step.shade)


def suppose(
    bitboard: BitBoard,
    position: BitMarks,
    claim: Step,
    most: int | None = None,
    *,
    far: bool = False,
) -> Step | None:
    """Prove a claim about one cell: its opposite leads to a dead end in at most so many steps."""
    start = [claim.region, *bitboard.near(claim.region)]
    steps = follow(bitboard, supposed(bitboard, position, claim), Grade.MEDIUM, start, far=far)
    chain = tuple(step for step, _ in islice(steps, most))
    return claim._replace(refutation=chain) if chain and chain[-1].is_dead_end else None


def claims(bitboard: BitBoard, position: BitMarks, answer: int) -> list[Step]:
    """What an answer says of each undecided cell. Nothing else is worth trying to prove.

    Cells to shade come first, and those in regions with few ways left.
    """
    undecided = bitboard.undecided(position)
    numbers = bitboard.holding(undecided)
    numbers.sort(key=lambda number: legal_ways(bitboard.regions[number], position).bit_count())
    found = [
        Step(number, Grade.HARD, 1 << cell & answer, 1 << cell & ~answer)
        for number in numbers
        for cell in bits(bitboard.regions[number].area & undecided)
    ]
    return sorted(found, key=lambda claim: not claim.shade)


def settle(bitboard: BitBoard, position: BitMarks, grade: Grade, start: Iterable[int]) -> BitMarks:
    """Where the steps without supposition lead."""
    last = deque(follow(bitboard, position, grade, start), maxlen=1)
    return last[0][1] if last else position


def progress(bitboard: BitBoard, answer: int, grade: Grade, longest: int | None = None) -> int:
    """The cells that the steps of a grade shade, from a blank board.

    Where they are the whole answer, it is the only one. `longest` limits how many steps a
    supposition is followed.
    """
    position = settle(bitboard, BitMarks(), grade, range(len(bitboard.regions)))
    while grade == Grade.HARD and position.shaded != answer:
        before = position
        for claim in claims(bitboard, position, answer):
            is_open = (claim.shade | claim.empty) & bitboard.undecided(position)
            if is_open and suppose(bitboard, position, claim, longest, far=longest is None):
                near = [claim.region, *bitboard.near(claim.region)]
                position = settle(bitboard, after(bitboard, position, claim), grade, near)
        if position == before:
            break
    return position.shaded
