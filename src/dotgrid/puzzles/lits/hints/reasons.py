"""Why a step holds, in one sentence that can be checked against the board.

A sentence is built from parts only where their number has no bound. An outcome is a whole clause,
and a fault is what a piece "would" do.
"""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from dotgrid.grid import Square
from dotgrid.puzzles.lits.hints.bitboard import BitBoard, BitMarks
from dotgrid.puzzles.lits.hints.deduction import SPLIT_NETWORK, Grade, Step, after, supposed
from dotgrid.puzzles.lits.hints.obstacles import (
    Obstacle,
    crowding,
    cut_offs,
    plain_obstacles,
    stranded,
)
from dotgrid.puzzles.lits.hints.ways import Ways
from dotgrid.puzzles.lits.shapes import PIECE_SIZE, shape_of
from dotgrid.puzzles.lits.solve.placements import bits
from dotgrid.puzzles.shading.board import Board
from dotgrid.words import Letter, Text, all_of, either, plural, say

_EFFORT = {"block": 2, "same-shape": 2, "alone": 3, "no-path": 4, "crowding": 5}
_MOST_LINKS = 3
_MOST_REGIONS = 5
_MOST_CAUSES = 2


class Case(NamedTuple):
    """Marks in one region, with the few obstacles that prove them."""

    step: Step
    obstacles: list[Obstacle]

    @property
    def effort(self) -> int:
        return sum(_EFFORT[obstacle.rule] for obstacle in self.obstacles)


def simplest_case(bitboard: BitBoard, position: BitMarks, step: Step) -> Case:
    """The part of a step that is easiest to see. The step shades, or notes empty, but not both."""
    if step.refutation:
        return Case(step, [])
    region = bitboard.regions[step.region]
    fitting = region.fitting(position.shaded, position.empty)
    obstacles = _obstacles(bitboard, position, step, fitting)
    cases = []
    for cell in bits(step.shade | step.empty):
        against = region.fitting(1 << cell & step.empty, 1 << cell & step.shade)
        chosen = _fewest(obstacles, fitting & against)
        always, never = region.agreed(fitting & ~_stopped(chosen))
        shown = step._replace(shade=step.shade & always, empty=step.empty & never)
        cases.append(Case(shown, chosen))
    return min(cases, key=lambda case: (case.effort, -case.step.shade.bit_count()))


def _obstacles(bitboard: BitBoard, position: BitMarks, step: Step, ways: int) -> list[Obstacle]:
    found = list(plain_obstacles(bitboard, position, step.region))
    if step.grade > Grade.EASY:
        found += cut_offs(bitboard, position, step.region, ways)
        found += crowding(bitboard, position, step.region, ways)
    return found


def _stopped(obstacles: Sequence[Obstacle]) -> int:
    ways = 0
    for obstacle in obstacles:
        ways |= obstacle.ways
    return ways


def _fewest(obstacles: list[Obstacle], ways: int) -> list[Obstacle]:
    """Enough obstacles to stop all these ways. The hardest and the weakest are dropped first."""
    kept = sorted(obstacles, key=lambda o: (_EFFORT[o.rule], -(o.ways & ways).bit_count()))
    for at in reversed(range(len(kept))):
        if not ways & ~_stopped(kept[:at] + kept[at + 1 :]):
            del kept[at]
    return kept


def _unobstructed(region: Ways, position: BitMarks, step: Step, squares: list[Square]) -> Text:
    """The reason for a step that needs no obstacle."""
    fitting = region.fitting(position.shaded, position.empty)
    by_marks = fitting != region.every
    if step.empty:
        listed = either(squares)
        if by_marks:
            return say("No piece that fits there with your marks covers {squares}.", squares=listed)
        return say("No piece that fits there covers {squares}.", squares=listed)
    if region.area.bit_count() == PIECE_SIZE:
        return say("It has only 4 squares, so its piece takes them all.")
    if fitting.bit_count() == 1:
        if by_marks:
            return say("Only one piece fits there with your marks.")
        return say("Only one piece fits there.")
    listed = all_of(squares)
    if by_marks:
        return say("Every piece that fits there with your marks covers {squares}.", squares=listed)
    return say("Every piece that fits there covers {squares}.", squares=listed)


def _then(outcomes: Text, outcome: Text) -> Text:
    return say("{outcomes}, then {outcome}", outcomes=outcomes, outcome=outcome)


def _or_else(faults: Text, fault: Text) -> Text:
    # Translators: Each is what a piece would do, such as "make a 2 by 2 block".
    return say("{faults}, or {fault}", faults=faults, fault=fault)


class Reasons:
    def __init__(self, board: Board, bitboard: BitBoard) -> None:
        self._board = board
        self._bitboard = bitboard

    def why(self, position: BitMarks, case: Case) -> Text:
        step = case.step
        squares = self._squares(step.shade | step.empty)
        if step.refutation:
            outcome = self.outcome(supposed(self._bitboard, position, step), step.refutation)
            (square,) = squares
            if step.shade:
                return say("If {square} were empty, {outcome}.", square=square, outcome=outcome)
            return say("If {square} were shaded, {outcome}.", square=square, outcome=outcome)
        if not case.obstacles:
            return _unobstructed(self._bitboard.regions[step.region], position, step, squares)
        listed, faults = either(squares), self._faults(step, case.obstacles)
        if step.shade:
            return say(
                "Any piece there that misses {squares} would {faults}.",
                squares=listed,
                faults=faults,
            )
        return say(
            "Any piece there that covers {squares} would {faults}.", squares=listed, faults=faults
        )

    def outcome(self, position: BitMarks, steps: Sequence[Step]) -> Text:
        """How a position leads to a dead end."""
        *links, dead_end = steps
        for link in links:
            position = after(self._bitboard, position, link)
        end = self._dead_end(position, dead_end, 1 if links else _MOST_CAUSES)
        if not links:
            return end
        if len(links) <= _MOST_LINKS:
            told = reduce(_then, map(self._link, links))
            return say("{outcomes}, and then {outcome}", outcomes=told, outcome=end)
        names = [self._board.regions[n].name for n in dict.fromkeys(s.region for s in links)]
        if len(names) > _MOST_REGIONS:
            return plural(
                "{n} step from region {region} on would mean that {outcome}",
                "{n} steps from region {region} on would mean that {outcome}",
                len(links),
                region=names[0],
                outcome=end,
            )
        regions = all_of(say("region {region}", region=name) for name in names)
        return say(
            "the steps that follow in {regions} would mean that {outcome}",
            regions=regions,
            outcome=end,
        )

    def _link(self, step: Step) -> Text:
        shade, empty = self._squares(step.shade), self._squares(step.empty)
        if not shade:
            return say("{squares} would have to stay empty", squares=empty)
        if not empty:
            return say("{squares} would have to be shaded", squares=shade)
        return say(
            "{squares} would have to be shaded and {others} empty", squares=shade, others=empty
        )

    def _dead_end(self, position: BitMarks, step: Step, most_causes: int) -> Text:
        if step == SPLIT_NETWORK:
            cut_off = stranded(self._bitboard, position)
            first = self._nearest(cut_off, position.shaded ^ cut_off)
            second = self._nearest(position.shaded ^ cut_off, self._bitboard.frame.mask([first]))
            return say("{square} would have no path to {other}", square=first, other=second)
        name = self._board.regions[step.region].name
        fitting = self._bitboard.regions[step.region].fitting(position.shaded, position.empty)
        if not fitting:
            return say("no piece would fit in region {region}", region=name)
        obstacles = _fewest(_obstacles(self._bitboard, position, step, fitting), fitting)
        if len(obstacles) > most_causes:
            return say("region {region} would have no legal piece", region=name)
        faults = self._faults(step, obstacles)
        return say("any piece in region {region} would {faults}", region=name, faults=faults)

    def _faults(self, step: Step, obstacles: list[Obstacle]) -> Text:
        """Each rule is named once."""
        by_rule = ([each for each in obstacles if each.rule == rule] for rule in _EFFORT)
        return reduce(_or_else, [self._fault(step, alike) for alike in by_rule if alike])

    def _fault(self, step: Step, alike: list[Obstacle]) -> Text:
        """A rule, with its causes where they are few enough to hear."""
        causes = [self._squares(obstacle.cells) for obstacle in alike]
        many = len(causes) > _MOST_CAUSES
        match alike[0].rule:
            case "block" if many:
                return say("make a 2 by 2 block")
            case "block":
                withs = either(say("with {squares}", squares=squares) for squares in causes)
                return say("make a block {with_squares}", with_squares=withs)
            case "same-shape" if many:
                return say("share a side with a piece of its own shape")
            case "same-shape":
                pieces = either(map(self._piece, causes))
                return say("share a side with its own shape, {pieces}", pieces=pieces)
            case "alone":
                return say("be cut off from every other piece")
            case "no-path":
                return say("have no path to {places}", places=self._places(step, alike))
            case "crowding":
                return say("leave no legal piece for {regions}", regions=self._places(step, alike))

    def _piece(self, squares: list[Square]) -> Text:
        shape, region = Letter(shape_of(squares) or ""), self._board.region_at[squares[0]]
        return say("the {shape} in region {region}", shape=shape, region=region.name)

    def _places(self, step: Step, obstacles: list[Obstacle]) -> Text:
        """For each obstacle, the region that it fills, or else its nearest square."""
        places: list[Text | Square] = []
        for obstacle in obstacles:
            squares = self._squares(obstacle.cells)
            region = self._board.region_at[squares[0]]
            if region.squares == set(squares):
                places.append(say("region {region}", region=region.name))
            else:
                places.append(
                    self._nearest(obstacle.cells, self._bitboard.regions[step.region].area)
                )
        return either(places)

    def _nearest(self, cells: int, to: int) -> Square:
        while not cells & to:
            to |= self._bitboard.frame.beside(to) & self._bitboard.frame.whole
        return self._squares(cells & to)[0]

    def _squares(self, mask: int) -> list[Square]:
        return [self._bitboard.frame.square_at[cell] for cell in bits(mask)]
