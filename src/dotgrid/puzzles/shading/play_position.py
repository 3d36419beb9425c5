"""A shading game at one moment: what its moves did, and how its squares read."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, product
from typing import NamedTuple, Self

from dotgrid.grid import Square, edge
from dotgrid.puzzles.looking import SIDES, step
from dotgrid.puzzles.playing import Move, last_moves
from dotgrid.puzzles.replies import (
    NOTHING,
    SOLVED,
    judged,
    logged,
    problems_to_check,
    sentences,
    ways_to_tell,
)
from dotgrid.puzzles.shading import play_words as words
from dotgrid.puzzles.shading.board import Board, Region, Shading
from dotgrid.puzzles.shading.rules import Piece, Rule, unfinished
from dotgrid.puzzles.verdict import Problem
from dotgrid.words import Letter, Text, joined, one_run, plural, say


class Ruleset(NamedTuple):
    """All that a kind gives to the engine."""

    rules: Sequence[Rule]
    midgame_rules: Sequence[Rule]
    """Those that more shading cannot mend, while a region is still to fill."""
    shapes: Mapping[frozenset[tuple[int, int]], str] = {}
    """Each way to lay a piece, from its top left corner, with its shape's letter."""
    pieces: Callable[[Board, Shading], Iterable[Piece]] = lambda board, shaded: ()


@dataclass(frozen=True)
class ShadingPosition:
    ruleset: Ruleset
    board: Board
    moves: tuple[Move, ...] = ()

    @cached_property
    def _verbs(self) -> dict[Square, str]:
        return {square: move.verb for square, move in last_moves(self.moves).items()}

    def state(self, square: Square) -> str:
        """The verb of the last move on this square."""
        return self._verbs.get(square, "clear")

    @cached_property
    def answer(self) -> Shading:
        return frozenset(square for square, verb in self._verbs.items() if verb == "shade")

    @cached_property
    def empty(self) -> frozenset[Square]:
        return frozenset(square for square, verb in self._verbs.items() if verb == "empty")

    @cached_property
    def maybe(self) -> frozenset[Square]:
        return frozenset(square for square, verb in self._verbs.items() if verb == "maybe")

    def blank(self, region: Region) -> frozenset[Square]:
        """Those not yet decided, with a maybe or without."""
        return region.squares - self.answer - self.empty

    @cached_property
    def pieces(self) -> dict[Region, Piece]:
        return {piece.region: piece for piece in self.ruleset.pieces(self.board, self.answer)}

    @cached_property
    def unfilled(self) -> list[Region]:
        size = self.board.quota
        return [region for region in self.board.regions if len(region.squares & self.answer) < size]

    @cached_property
    def faults(self) -> list[Problem]:
        """The problems that more shading cannot mend."""
        rules = self.ruleset.midgame_rules if self.unfilled else self.ruleset.rules
        return [problem for rule in rules for problem in rule(self.board, self.answer)]

    @property
    def solved(self) -> bool:
        return not self.unfilled and not self.faults

    def after(self, move: Move) -> Self:
        return replace(self, moves=(*self.moves, move))

    def told(self, before: Self, moves: Sequence[Move], undone: bool) -> Iterable[Text]:
        (move,) = moves
        deeds = words.undid(move) if undone else words.did(move)
        return ways_to_tell(deeds, self._outcomes(before))

    def _outcomes(self, before: Self) -> Iterator[Text]:
        changed = self.answer ^ before.answer
        if not changed:
            yield NOTHING
            return
        regions = [region for region in self.board.regions if region.squares & changed]
        finished = words.finished([self.pieces[r].shape for r in regions if r in self.pieces])
        old = {(fault.rule, fault.squares) for fault in before.faults}
        new = [fault for fault in self.faults if (fault.rule, fault.squares) not in old]
        # With every region filled, silence about an older fault would sound like a win.
        told = new or ([] if self.unfilled else self.faults)
        if told:
            more = say("More in check.") if len(told) > 1 else NOTHING
            ways = product(self._fault(told[0]), (finished, NOTHING), (more, NOTHING))
            yield from (sentences(piece, fault, rest) for fault, piece, rest in ways)
        elif self.solved:
            yield sentences(finished, SOLVED)
            yield SOLVED
        else:
            yield joined(map(self.progress, regions))
            yield sentences(finished, self._filled())
            yield finished
            yield self._filled()

    def _fault(self, fault: Problem) -> Sequence[Text]:
        region = self.board.region_at.get(fault.squares[0])
        if region and fault.rule == "same-shape":
            others = set(fault.squares) - region.squares
            inner = (square for square in fault.squares if square not in others)
            touch = next(
                (a, b) for a in inner for b in self.board.size.neighbours[a] if b in others
            )
            return words.same_shape(self.pieces[region].shape, touch)
        return words.broke(fault, region)

    def progress(self, region: Region) -> Text:
        if piece := self.pieces.get(region):
            shape = Letter(piece.shape)
            return say("Region {region}: {shape} piece.", region=region.name, shape=shape)
        return say(
            "Region {region}: {count} of {size}.",
            region=region.name,
            count=len(region.squares & self.answer),
            size=self.board.quota,
        )

    def _filled(self) -> Text:
        regions = len(self.board.regions)
        done = regions - len(self.unfilled)
        return plural(
            "{done} of {n} region filled.", "{done} of {n} regions filled.", regions, done=done
        )

    def standing(self) -> Text:
        if self.solved:
            return SOLVED
        return sentences(self._filled(), problems_to_check(len(self.faults)))

    def check(self) -> list[Text]:
        if self.solved:
            return [SOLVED]
        return judged(self.faults, unfinished(self.board, len(self.unfilled)))

    def log(self) -> list[Text]:
        return logged(self.moves)

    def along(self, label: Text, squares: Sequence[Square], compact: bool) -> Text:
        parts = [list(part) for _, part in groupby(squares, self.board.region_at.get)]
        if compact:
            runs = ("".join(self.board.marks[row][col] for row, col in part) for part in parts)
            line = [say("{label}: {marks}.", label=label, marks=" ".join(runs))]
        else:
            line = [say("{label}:", label=label), *map(self._stretch, parts)]
        return sentences(*line, self.walls(squares), self.marked(squares))

    def _stretch(self, squares: list[Square]) -> Text:
        run = one_run(squares)
        if region := self.board.region_at.get(squares[0]):
            return say("{squares} in region {region}.", squares=run, region=region.name)
        return say("Hole: {squares}.", squares=run)

    def walls(self, squares: Iterable[Square]) -> Text:
        near = set(squares)
        return joined(
            say("Wall between {first} and {second}.", first=first, second=second)
            for first, second in sorted(self.board.walls)
            if first in near or second in near
        )

    def marked(self, squares: Collection[Square]) -> Text:
        shaded, empty = self.answer.intersection(squares), self.empty.intersection(squares)
        maybe = self.maybe.intersection(squares)
        return sentences(words.shaded(shaded), words.empty(empty), words.maybe(maybe))

    def at(self, square: Square, seen_from: Square | None = None) -> Text:
        region, state = self.board.region_at.get(square), words.STATES[self.state(square)]
        if region is None and self.state(square) == "clear":
            return say("{square}: hole.", square=square)
        if region is None:
            return say("{square}: hole, {state}.", square=square, state=state)
        name = region.name
        if seen_from is None:
            line = say(
                "{square}: {state}, region {region}.", square=square, state=state, region=name
            )
            return sentences(line, *self._sides(square, region))
        if edge(seen_from, square) in self.board.walls:
            return say("{square}: {state}, across a wall.", square=square, state=state)
        if seen_from in region.squares:
            return say("{square}: {state}, same region.", square=square, state=state)
        return say(
            "{square}: {state}, across the border in region {region}.",
            square=square,
            state=state,
            region=name,
        )

    def _sides(self, square: Square, region: Region) -> Iterator[Text]:
        borders, walls = [], []
        for side in SIDES:
            other = step(square, side)
            if self.board.size.holds(other) and other not in region.squares:
                borders.append(words.SIDES[side])
            elif edge(square, other) in self.board.walls:
                walls.append(words.SIDES[side])
        if borders:
            yield say("Border {sides}.", sides=borders)
        if walls:
            yield say("Wall {sides}.", sides=walls)
