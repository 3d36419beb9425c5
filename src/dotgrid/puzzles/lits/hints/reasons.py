"""Why a step holds, in short sentences that can each be checked against the board."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dotgrid.grid import Square
from dotgrid.puzzles.lits.hints.bitboard import BitBoard, BitMarks
from dotgrid.puzzles.lits.hints.cases import Case, fewest, obstacles_to
from dotgrid.puzzles.lits.hints.deduction import SPLIT_NETWORK, Step, after, supposed
from dotgrid.puzzles.lits.hints.obstacles import Obstacle, legal_ways, stranded
from dotgrid.puzzles.lits.hints.ways import Ways
from dotgrid.puzzles.lits.shapes import PIECE_SIZE, shape_of
from dotgrid.puzzles.lits.solve.placements import bits
from dotgrid.puzzles.shading.board import Board, Region
from dotgrid.words import Letter, Text, all_of, either, in_runs, joined, plural, say

_FEW = 3
"""The most pieces, or squares to choose from, that are named."""
_MOST_LINKS = 5


class Reason(NamedTuple):
    why: Text
    rests_on: int = 0
    """More marks on these cells may put `why` out of date."""
    gist: Text = Text()
    """What holds even then."""


class Reasons:
    def __init__(self, board: Board, bitboard: BitBoard) -> None:
        self._board = board
        self._bitboard = bitboard

    def why(self, position: BitMarks, case: Case) -> Reason:
        step, region = case.step, self._bitboard.regions[case.step.region]
        if step.refutation:
            return self._supposition(position, step)
        if case.obstacles:
            return Reason(joined(self._ruling_out(position, case)))
        if region.area.bit_count() == PIECE_SIZE:
            return Reason(say("It has only 4 squares, so its piece takes them all."))
        fitting = region.fitting(position.shaded, position.empty)
        if step.empty:
            squares = either(self._squares(step.empty))
            return Reason(say("No piece that fits covers {squares}.", squares=squares))
        if fitting.bit_count() == 1:
            return Reason(say("Only one piece fits: the {shape}.", shape=_shape(region, fitting)))
        squares = all_of(self._squares(step.shade))
        gist = say("Every piece that fits covers {squares}.", squares=squares)
        # A list must agree with the game's `fits`, which leaves out a piece that breaks a rule.
        if fitting.bit_count() > _FEW or fitting != legal_ways(region, position):
            return Reason(gist)
        named = plural(
            "Only {n} piece fits: {pieces}. It covers {squares}.",
            "Only {n} pieces fit: {pieces}. Each covers {squares}.",
            fitting.bit_count(),
            pieces=joined(self._pieces(region, fitting), "; "),
            squares=squares,
        )
        near = (self._bitboard.regions[other].area for other in self._bitboard.near(step.region))
        return Reason(named, region.area + sum(near), gist)

    def _ruling_out(self, position: BitMarks, case: Case) -> Iterator[Text]:
        """A sentence for each obstacle, then what the pieces left agree on."""
        step, region = case.step, self._bitboard.regions[case.step.region]
        left = region.fitting(position.shaded, position.empty)
        blocks = [it.cells & ~position.shaded for it in case.obstacles if it.rule == "block"]
        barred = sum({cells for cells in blocks if cells.bit_count() == 1})
        if barred:
            yield plural(
                "{squares} must stay empty, or it makes a block.",
                "{squares} must stay empty, or each makes a block.",
                barred.bit_count(),
                squares=all_of(self._squares(barred)),
            )
            left &= region.fitting(0, barred)
        for obstacle in case.obstacles:
            if obstacle.ways & left:
                yield self._obstacle(position, region, obstacle, left)
                left &= ~obstacle.ways
        squares = self._squares(step.shade | step.empty)
        if step.empty:
            if step.empty & ~barred:
                yield say("No piece left covers {squares}.", squares=either(squares))
        elif left.bit_count() == 1:
            yield say("That leaves one piece: the {shape}.", shape=_shape(region, left))
        else:
            yield say("Every piece left covers {squares}.", squares=all_of(squares))

    def _obstacle(self, position: BitMarks, region: Ways, obstacle: Obstacle, left: int) -> Text:
        match obstacle.rule:
            case "block":
                squares = all_of(self._squares(obstacle.cells & ~position.shaded))
                return say("{squares} together would make a block.", squares=squares)
            case "same-shape":
                return say(
                    "No {shape} may touch the {shape} in region {region}.",
                    shape=Letter(shape_of(self._squares(obstacle.cells)) or ""),
                    region=self._region_of(obstacle.cells).name,
                )
            case "crowding":
                return self._crowding(region, obstacle, left)
            case "alone" | "no-path":
                return self._path(position, region, obstacle)

    def _crowding(self, region: Ways, obstacle: Obstacle, left: int) -> Text:
        """Blames squares where it can, or else pieces where they are few."""
        other, stopped = self._region_of(obstacle.cells).name, obstacle.ways & left
        blamed = region.agreed(left & ~stopped)[1] & ~region.agreed(left)[1]
        for cell in bits(blamed):
            if not stopped & region.fitting(0, 1 << cell):
                return say(
                    "{square} must stay empty, or no legal piece is left for region {region}.",
                    square=self._bitboard.frame.square_at[cell],
                    region=other,
                )
        if stopped.bit_count() > _FEW:
            return say("Its piece must leave a legal piece for region {region}.", region=other)
        return plural(
            "{n} piece would leave no legal piece for region {region}: {pieces}.",
            "{n} pieces would leave no legal piece for region {region}: {pieces}.",
            stopped.bit_count(),
            region=other,
            pieces=joined(self._pieces(region, stopped), "; "),
        )

    def _path(self, position: BitMarks, region: Ways, obstacle: Obstacle) -> Text:
        frame = self._bitboard.frame
        outside = self._bitboard.playable & ~position.empty & ~region.area
        if obstacle.cells:
            outside = frame.flood(obstacle.cells & outside, outside)
        doors = self._squares(frame.beside(outside) & region.area & ~position.empty)
        if not obstacle.cells:
            if len(doors) > _FEW:
                return say("Its piece must touch another piece.")
            return say("To touch another piece, it needs {squares}.", squares=either(doors))
        other = self._region_of(obstacle.cells)
        place: Text | Square = self._nearest(obstacle.cells, region.area)
        if other.squares == set(self._squares(obstacle.cells)):
            place = say("region {region}", region=other.name)
        if len(doors) > _FEW:
            return say("Its piece needs a path to {place}.", place=place)
        return say("For a path to {place}, it needs {squares}.", place=place, squares=either(doors))

    def _supposition(self, position: BitMarks, step: Step) -> Reason:
        (square,) = self._squares(step.shade | step.empty)
        if step.shade:
            suppose = say("Suppose {square} is empty.", square=square)
        else:
            suppose = say("Suppose {square} is shaded.", square=square)
        outcome = self.dead_end(supposed(self._bitboard, position, step), step.refutation)
        numbers = {link.region for link in step.refutation if link != SPLIT_NETWORK}
        return Reason(
            joined([suppose, outcome]),
            sum(self._bitboard.regions[number].area for number in numbers),
            joined([suppose, say("The steps from there reach a dead end.")]),
        )

    def dead_end(self, position: BitMarks, steps: Sequence[Step]) -> Text:
        """How a position leads to one."""
        *links, end = steps
        for link in links:
            position = after(self._bitboard, position, link)
        if len(links) <= _MOST_LINKS:
            return joined([*map(self._link, links), self._stuck(position, end)])
        summary = plural(
            "Follow {n} step, starting in region {region}.",
            "Follow {n} steps, starting in region {region}.",
            len(links),
            region=self._board.regions[links[0].region].name,
        )
        return joined([summary, self._stuck(position, end)])

    def _link(self, step: Step) -> Text:
        name = self._board.regions[step.region].name
        shade, empty = self._squares(step.shade), self._squares(step.empty)
        if not shade:
            return say("Region {region}: {squares} must stay empty.", region=name, squares=empty)
        if not empty:
            return say("Region {region}: {squares} must be shaded.", region=name, squares=shade)
        return say(
            "Region {region}: {squares} must be shaded, and {others} empty.",
            region=name,
            squares=shade,
            others=empty,
        )

    def _stuck(self, position: BitMarks, step: Step) -> Text:
        if step == SPLIT_NETWORK:
            cut_off = stranded(self._bitboard, position)
            first = self._nearest(cut_off, position.shaded ^ cut_off)
            second = self._nearest(position.shaded ^ cut_off, self._bitboard.frame.mask([first]))
            return say("Now {square} has no path to {other}.", square=first, other=second)
        name = self._board.regions[step.region].name
        fitting = self._bitboard.regions[step.region].fitting(position.shaded, position.empty)
        obstacles = fewest(obstacles_to(self._bitboard, position, step, fitting), fitting)
        rules = {obstacle.rule for obstacle in obstacles}
        if not fitting:
            return say("Now no piece fits region {region}.", region=name)
        if rules == {"block"}:
            return say("Region {region}: now any piece makes a block.", region=name)
        if rules == {"same-shape"}:
            return say("Region {region}: now any piece touches its own shape.", region=name)
        if rules == {"block", "same-shape"}:
            return say(
                "Region {region}: now any piece makes a block or touches its own shape.",
                region=name,
            )
        if rules <= {"alone", "no-path"}:
            return say("Region {region}: now no piece can join all the others.", region=name)
        if rules == {"crowding"} and len(obstacles) == 1:
            other = self._region_of(obstacles[0].cells).name
            return say(
                "Region {region}: now any piece leaves no legal piece for region {other}.",
                region=name,
                other=other,
            )
        return say("Now no legal piece is left for region {region}.", region=name)

    def _pieces(self, region: Ways, ways: int) -> Iterator[Text]:
        for cells, shape in region.pieces(ways):
            squares = in_runs(self._squares(cells))
            yield say("{shape} on {squares}", shape=Letter(shape), squares=squares)

    def _region_of(self, cells: int) -> Region:
        return self._board.region_at[self._squares(cells)[0]]

    def _nearest(self, cells: int, to: int) -> Square:
        while not cells & to:
            to |= self._bitboard.frame.beside(to) & self._bitboard.frame.whole
        return self._squares(cells & to)[0]

    def _squares(self, mask: int) -> list[Square]:
        return [self._bitboard.frame.square_at[cell] for cell in bits(mask)]


def _shape(region: Ways, way: int) -> Letter:
    ((_, shape),) = region.pieces(way)
    return Letter(shape)
