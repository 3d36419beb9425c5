"""A LITS game at one moment: its moves, and the rules that they break."""

from collections.abc import Iterator
from functools import cached_property
from itertools import product
from typing import Any

from dotgrid.grid import Square
from dotgrid.notation import parse_squares
from dotgrid.puzzles.lits.play_looks import LitsLooks, some
from dotgrid.puzzles.lits.rules import MIDGAME_RULES, RULES
from dotgrid.puzzles.playing import Line, Message, Move, RefusalError, runs
from dotgrid.puzzles.verdict import Problem
from dotgrid.words import Letter


class LitsPosition(LitsLooks):
    @cached_property
    def faults(self) -> list[Problem]:
        """The problems that more shading cannot mend."""
        rules = MIDGAME_RULES if self.unfilled else RULES
        return [problem for rule in rules for problem in rule(self.board, self.answer)]

    @property
    def solved(self) -> bool:
        return not self.unfilled and not self.faults

    def read(self, verb: str, text: str, cursor: Square) -> list[Move]:
        named = parse_squares(text, self.board.size) if text else [cursor]
        if not named:
            raise RefusalError("one-square", example=self.board.size.last)
        changed = sorted({square for square in named if self.state(square) != verb})
        if not changed:
            raise RefusalError(f"already-{verb}")
        return [Move(verb, tuple(changed))]

    def after(self, move: Move) -> "LitsPosition":
        return LitsPosition(self.board, (*self.moves, move))

    def outcome(self, before: Any) -> Iterator[Line]:
        changed = self.answer ^ before.answer
        if not changed:
            yield []
            return
        regions = [region for region in self.board.regions if region.squares & changed]
        shapes = [Letter(self.pieces[region].shape) for region in regions if region in self.pieces]
        one = Message("piece", shape=shapes)
        finished = [one if len(shapes) == 1 else Message("pieces", shapes=shapes)] * bool(shapes)
        old = {(fault.rule, fault.squares) for fault in before.faults}
        new = [fault for fault in self.faults if (fault.rule, fault.squares) not in old]
        # With every region filled, silence about an older fault would sound like a win.
        told = new or ([] if self.unfilled else self.faults)
        if told:
            more = [Message("more-in-check")] * (len(told) > 1)
            for fault, piece, rest in product(self._fault(told[0]), (finished, []), (more, [])):
                yield [*piece, fault, *rest]
        elif self.solved:
            yield [*finished, Message("summary-solved")]
            yield [Message("summary-solved")]
        else:
            yield list(map(self.progress, regions))
            yield [*finished, self._filled()]
            yield finished
            yield [self._filled()]

    def _fault(self, fault: Problem) -> list[Message]:
        """A broken rule with its squares, and then in fewer words."""
        squares = fault.squares
        values: dict[str, object] = {}
        if region := self.board.region_at.get(squares[0]):
            values["region"] = region.name
            if fault.rule == "same-shape":
                values["shape"] = Letter(self.pieces[region].shape)
                others = set(squares) - region.squares
                neighbours = self.board.size.neighbours
                inner = (square for square in squares if square not in others)
                squares = next((a, b) for a in inner for b in neighbours[a] if b in others)
        values |= {"squares": runs(squares), "first": squares[0], "last": squares[-1]}
        return [Message(f"{length}-{fault.rule}", **values) for length in ("broke", "brief")]

    def _filled(self, name: str = "filled") -> Message:
        regions = len(self.board.regions)
        return Message(name, done=regions - len(self.unfilled), regions=regions)

    def standing(self) -> Line:
        if self.solved:
            return [Message("summary-solved")]
        return [self._filled()] + [Message("problems", count=len(self.faults))] * bool(self.faults)

    def check(self) -> list[Line]:
        if self.solved:
            return [self.standing()]
        if not self.faults:
            return [[self._filled("summary-unfinished"), Message("no-problem")]]
        problems = some([[Message("text", text=fault.text)] for fault in self.faults])
        return [[Message("summary-broken", problems=len(self.faults))], *problems]

    def log_opening(self) -> list[Line]:
        return []

    def log(self) -> list[Message]:
        return [
            Message("log-move", number=number, verb=move.verb, squares=move.things)
            for number, move in enumerate(self.moves, start=1)
        ]
