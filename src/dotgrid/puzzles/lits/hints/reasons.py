"""Why a step holds, in one sentence that can be checked against the board."""

from collections.abc import Sequence
from typing import NamedTuple

from dotgrid.grid import Square
from dotgrid.puzzles.lits.board import Board
from dotgrid.puzzles.lits.hints.deduction import SPLIT_NETWORK, Grade, Step, after, supposed
from dotgrid.puzzles.lits.hints.layout import Layout, Position
from dotgrid.puzzles.lits.hints.obstacles import (
    Obstacle,
    crowding,
    cut_offs,
    plain_obstacles,
    stranded,
)
from dotgrid.puzzles.lits.shapes import PIECE_SIZE, shape_of
from dotgrid.puzzles.lits.solve.placements import bits
from dotgrid.words import Letter, Text, say

WORDS = {
    "whole-region": "It has only 4 squares, so its piece takes them all.",
    "one-fits": "Only one piece fits there{given}.",
    "all-cover": "Every piece that fits there{given} covers {squares}.",
    "none-covers": "No piece that fits there{given} covers {squares}.",
    "given": " with your marks",
    "must-cover": "Any piece there that misses {squares} would {faults}.",
    "cannot-cover": "Any piece there that covers {squares} would {faults}.",
    "block": "make a block {causes}",
    "same-shape": "share a side with its own shape, {causes}",
    "crowding": "leave no legal piece for {causes}",
    "alone": "be cut off from every other piece",
    "no-path": "have no path to {causes}",
    "many-block": "make a 2 by 2 block",
    "many-same-shape": "share a side with a piece of its own shape",
    "with": "with {squares}",
    "piece": "the {shape} in region {region}",
    "if-shaded": "If {square} were shaded",
    "if-empty": "If {square} were empty",
    "at-once": "{opening}, {end}.",
    "short-chain": "{opening}, {links}, and then {end}.",
    "long-chain": "{opening}, the steps that follow in {regions} would mean that {end}.",
    "longest-chain": "{opening}, {steps} steps from region {region} on would mean that {end}.",
    "link-shade": "{shade} would have to be shaded",
    "link-empty": "{empty} would have to stay empty",
    "link-both": "{shade} would have to be shaded and {empty} empty",
    "region": "region {region}",
    "none-fits": "no piece would fit in region {region}",
    "all-faulty": "any piece in region {region} would {faults}",
    "none-legal": "region {region} would have no legal piece",
    "split": "{first} would have no path to {second}",
}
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


def simplest_case(layout: Layout, position: Position, step: Step) -> Case:
    """The part of a step that is easiest to see. The step shades, or notes empty, but not both."""
    if step.refutation:
        return Case(step, [])
    region = layout.regions[step.region]
    fitting = region.fitting(position.shaded, position.empty)
    obstacles = _obstacles(layout, position, step, fitting)
    cases = []
    for cell in bits(step.shade | step.empty):
        against = region.fitting(1 << cell & step.empty, 1 << cell & step.shade)
        chosen = _fewest(obstacles, fitting & against)
        always, never = region.agreed(fitting & ~_stopped(chosen))
        shown = step._replace(shade=step.shade & always, empty=step.empty & never)
        cases.append(Case(shown, chosen))
    return min(cases, key=lambda case: (case.effort, -case.step.shade.bit_count()))


def _obstacles(layout: Layout, position: Position, step: Step, ways: int) -> list[Obstacle]:
    found = list(plain_obstacles(layout, position, step.region))
    if step.grade > Grade.EASY:
        found += cut_offs(layout, position, step.region, ways)
        found += crowding(layout, position, step.region, ways)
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


def _joined(parts: Sequence[Text], between: str, last: str) -> Text:
    spans = [*parts[0]]
    for count, part in enumerate(parts[1:], start=2):
        spans += (last if count == len(parts) else between, *part)
    return Text(spans)


class Reasons:
    def __init__(self, board: Board, layout: Layout) -> None:
        self._board = board
        self._layout = layout

    def why(self, position: Position, case: Case) -> Text:
        step = case.step
        squares = self._squares(step.shade | step.empty)
        if step.refutation:
            opening = say(WORDS["if-empty" if step.shade else "if-shaded"], square=squares[0])
            return self.chain(opening, supposed(self._layout, position, step), step.refutation)
        listed = [Text((square,)) for square in squares]
        either = _joined(listed, ", ", " or ")
        if case.obstacles:
            wording = WORDS["must-cover" if step.shade else "cannot-cover"]
            return say(wording, squares=either, faults=self._faults(step, case.obstacles))
        region = self._layout.regions[step.region]
        fitting = region.fitting(position.shaded, position.empty)
        given = WORDS["given"] if fitting != region.every else ""
        if step.empty:
            return say(WORDS["none-covers"], squares=either, given=given)
        if region.area.bit_count() == PIECE_SIZE:
            return say(WORDS["whole-region"])
        wording = WORDS["one-fits" if fitting.bit_count() == 1 else "all-cover"]
        return say(wording, squares=_joined(listed, ", ", " and "), given=given)

    def chain(self, opening: Text, position: Position, steps: Sequence[Step]) -> Text:
        """How a position leads to a dead end."""
        *links, dead_end = steps
        for link in links:
            position = after(self._layout, position, link)
        end = self._dead_end(position, dead_end, 1 if links else _MOST_CAUSES)
        if not links:
            return say(WORDS["at-once"], opening=opening, end=end)
        if len(links) <= _MOST_LINKS:
            told = _joined(list(map(self._link, links)), ", then ", ", then ")
            return say(WORDS["short-chain"], opening=opening, links=told, end=end)
        names = [self._board.regions[n].name for n in dict.fromkeys(s.region for s in links)]
        if len(names) > _MOST_REGIONS:
            wording = WORDS["longest-chain"]
            return say(wording, opening=opening, steps=len(links), region=names[0], end=end)
        regions = _joined([say(WORDS["region"], region=name) for name in names], ", ", " and ")
        return say(WORDS["long-chain"], opening=opening, regions=regions, end=end)

    def _link(self, step: Step) -> Text:
        wording = "link-empty" if not step.shade else "link-both" if step.empty else "link-shade"
        return say(WORDS[wording], shade=self._squares(step.shade), empty=self._squares(step.empty))

    def _dead_end(self, position: Position, step: Step, most_causes: int) -> Text:
        if step == SPLIT_NETWORK:
            cut_off = stranded(self._layout, position)
            first = self._nearest(cut_off, position.shaded ^ cut_off)
            second = self._nearest(position.shaded ^ cut_off, self._layout.frame.mask([first]))
            return say(WORDS["split"], first=first, second=second)
        name = self._board.regions[step.region].name
        fitting = self._layout.regions[step.region].fitting(position.shaded, position.empty)
        if not fitting:
            return say(WORDS["none-fits"], region=name)
        obstacles = _fewest(_obstacles(self._layout, position, step, fitting), fitting)
        if len(obstacles) > most_causes:
            return say(WORDS["none-legal"], region=name)
        return say(WORDS["all-faulty"], region=name, faults=self._faults(step, obstacles))

    def _faults(self, step: Step, obstacles: list[Obstacle]) -> Text:
        """Each rule is named once, with its causes where they are few enough to hear."""
        faults = []
        for rule in _EFFORT:
            causes = [self._cause(step, o) for o in obstacles if o.rule == rule]
            if len(causes) > _MOST_CAUSES and f"many-{rule}" in WORDS:
                faults.append(say(WORDS[f"many-{rule}"]))
            elif causes:
                faults.append(say(WORDS[rule], causes=_joined(causes, ", ", " or ")))
        return _joined(faults, ", or ", ", or ")

    def _cause(self, step: Step, obstacle: Obstacle) -> Text:
        squares = self._squares(obstacle.cells)
        if obstacle.rule in ("block", "alone"):
            return say(WORDS["with"], squares=squares)
        region = self._board.region_at[squares[0]]
        if obstacle.rule == "same-shape":
            return say(WORDS["piece"], shape=Letter(shape_of(squares) or ""), region=region.name)
        if region.squares == set(squares):
            return say(WORDS["region"], region=region.name)
        return Text((self._nearest(obstacle.cells, self._layout.regions[step.region].area),))

    def _nearest(self, cells: int, to: int) -> Square:
        while not cells & to:
            to |= self._layout.frame.beside(to) & self._layout.frame.whole
        return self._squares(cells & to)[0]

    def _squares(self, mask: int) -> list[Square]:
        return [self._layout.frame.square_at[cell] for cell in bits(mask)]
