"""Hints from the position on the board: where to look, then why, then the move."""

from bisect import bisect_left
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property

from dotgrid.grid import Square
from dotgrid.puzzles.lits.hints import planning
from dotgrid.puzzles.lits.hints.bitboard import BitBoard, BitMarks, fits_bitboard
from dotgrid.puzzles.lits.hints.deduction import Step
from dotgrid.puzzles.lits.hints.reasons import Case, Reasons, simplest_case
from dotgrid.puzzles.lits.rules import check
from dotgrid.puzzles.lits.solve.placements import bits, frame_of
from dotgrid.puzzles.lits.solve.search import Search
from dotgrid.puzzles.playing import HINT_SECONDS, Hint, Move
from dotgrid.puzzles.shading.board import Board, Shading
from dotgrid.system.deadline import Deadline, OutOfTimeError
from dotgrid.words import Text, say

_REASONING_SHARE = 0.3
"""Of the time limit. After that the search's word has to do for a reason."""


class Hinter:
    """Gives hints on one board. It keeps its search, so later hints come sooner."""

    def __init__(self, board: Board, time_limit: float = HINT_SECONDS) -> None:
        self._board = board
        self._time_limit = time_limit
        self._frame = frame_of(board.size)
        self._can_reason = fits_bitboard(board)
        self._search: Search | None = None
        self._answers: list[Shading] = []
        self._plan: list[Step] = []

    def follow(self, answer: Shading, solution: object) -> None:
        self._answers = [answer]

    def hint(self, answer: Shading, moves: Sequence[Move] = ()) -> Hint:
        shaded, history = answer, [square for move in moves for square in move.squares]
        verbs = {square: move.verb for move in moves for square in move.squares}
        empty = frozenset(square for square, verb in verbs.items() if verb == "empty")
        if check(self._board, shaded).status == "solved":
            return Hint.only(say("Every region has its piece, and every rule holds."))
        empty = empty - shaded - self._board.holes
        deadline = Deadline(self._time_limit)
        try:
            if found := self._answer(shaded, empty, deadline):
                last = history[-1] if history else None
                return self._way_on(shaded, empty, found, last, deadline)
            if not self._answer(frozenset(), frozenset(), deadline):
                return Hint.only(say("This puzzle has no answer, so there is no hint to give."))
            return self._wrong_turn(shaded, empty, history, deadline)
        except OutOfTimeError:
            return Hint.only(say("The search for a hint ran out of time."))

    def can_finish(self, answer: Shading) -> bool | None:
        try:
            return self._answer(answer, frozenset(), Deadline(self._time_limit)) is not None
        except OutOfTimeError:
            return None

    @cached_property
    def _bitboard(self) -> BitBoard:
        return BitBoard.of(self._board)

    def _position(self, shaded: Shading, empty: Shading) -> BitMarks:
        return self._bitboard.position(self._frame.mask(shaded), self._frame.mask(empty))

    def _patience(self, deadline: Deadline) -> Deadline:
        return Deadline(min(deadline.left, self._time_limit * _REASONING_SHARE))

    def _answer(
        self, shaded: Shading, empty: Shading, deadline: Deadline, unlike: Shading | None = None
    ) -> Shading | None:
        """An answer that keeps these marks, and differs from `unlike`."""
        for answer in self._answers:
            if shaded <= answer and answer.isdisjoint(empty) and answer != unlike:
                return answer
        self._search = self._search or Search(self._board, deadline)
        cell_at = self._frame.cell_at
        assumed = [cell_at[s] for s in sorted(shaded)] + [-cell_at[s] for s in sorted(empty)]
        if unlike is None:
            cells = self._search.answer(deadline, assumed)
        else:
            cells = self._search.other_answer(map(cell_at.__getitem__, unlike), deadline, assumed)
        if cells is None:
            return None
        self._answers = [*self._answers[-3:], self._frame.squares(cells)]
        return self._answers[-1]

    def _way_on(
        self, shaded: Shading, empty: Shading, answer: Shading, last: Square | None, limit: Deadline
    ) -> Hint:
        if hint := self._reasoned(shaded, empty, None, last, self._patience(limit)):
            return hint
        left = answer - shaded
        try:
            other = self._answer(shaded, empty, limit, unlike=answer)
        except OutOfTimeError:
            why = say("An answer that keeps your marks has this piece, and there may be others.")
            return self._choice(self._piece(left, left, last), why)
        if other:
            why = say("More than one piece there leads to an answer, so you may choose.")
            return self._choice(self._piece(left, answer - other, last), why)
        if hint := self._reasoned(shaded, empty, answer, last, self._patience(limit)):
            return hint
        why = say("No short reason was found, but a full search leaves only one piece there.")
        return self._shade(self._piece(left, left, last), why)

    def _reasoned(
        self,
        shaded: Shading,
        empty: Shading,
        only_answer: Shading | None,
        last: Square | None,
        deadline: Deadline,
    ) -> Hint | None:
        """A deduction, if one is found in time. Given the only answer, it may be a supposition."""
        if not self._can_reason:
            return None
        bitboard, position = self._bitboard, self._position(shaded, empty)
        try:
            steps = planning.direct_steps(bitboard, position, deadline)
            steps = steps or self._planned(position, only_answer, deadline)
        except OutOfTimeError:
            return None
        if not steps:
            return None

        def squares(case: Case) -> Shading:
            return self._frame.squares(bits(case.step.shade | case.step.empty))

        cases = [simplest_case(bitboard, position, step) for step in steps]
        case = min(cases, key=lambda c: (c.effort, _distance(min(squares(c)), last)))
        why = Reasons(self._board, bitboard).why(position, case)
        return (self._shade if case.step.shade else self._note)(squares(case), why)

    def _planned(self, position: BitMarks, answer: Shading | None, limit: Deadline) -> list[Step]:
        """The next step of a plan. Keeping to one plan means that no note goes unused."""
        undecided = self._bitboard.undecided(position)
        self._plan = [
            step._replace(shade=step.shade & undecided, empty=step.empty & undecided)
            for step in self._plan
            if (step.shade | step.empty) & undecided
        ]
        is_live = self._plan and self._plan[-1].shade
        if not (is_live and planning.holds(self._bitboard, position, self._plan)):
            target = None if answer is None else self._frame.mask(answer)
            self._plan = planning.plan(self._bitboard, position, target, limit)
        return self._plan[:1]

    def _piece(self, to_shade: Shading, among: Shading, last: Square | None) -> Shading:
        """The rest of the piece that has the nearest of the squares `among`."""
        nearest = min(among, key=lambda square: (_distance(square, last), square))
        return self._board.region_at[nearest].squares & to_shade

    def _shade(self, squares: Shading, why: Text) -> Hint:
        return self._step("shade", squares, why, say("Shade {squares}.", squares=squares))

    def _note(self, squares: Shading, why: Text) -> Hint:
        return self._step("empty", squares, why, say("Note {squares} as empty.", squares=squares))

    def _choice(self, squares: Shading, why: Text) -> Hint:
        what = say("One choice is to shade {squares}.", squares=squares)
        return self._step("shade", squares, why, what)

    def _step(self, verb: str, squares: Shading, why: Text, what: Text) -> Hint:
        where = say("Look at region {region}.", region=self._board.region_at[min(squares)].name)
        return Hint(where, why, what, Move(verb, tuple(sorted(squares))))

    def _wrong_turn(
        self, shaded: Shading, empty: Shading, history: Sequence[Square], deadline: Deadline
    ) -> Hint:
        """Names the first mark that no answer shares with the marks before it."""
        turn = {square: number for number, square in enumerate(history)}
        marks = sorted(shaded | empty, key=lambda square: (turn.get(square, -1), square))
        if self._answer(shaded, frozenset(), deadline):
            # A note is taken back sooner than a shaded square.
            marks.sort(key=empty.__contains__)

        def is_lost(at: int) -> bool:
            made = marks[: at + 1]
            return not self._answer(shaded.intersection(made), empty.intersection(made), deadline)

        made = marks[: bisect_left(range(len(marks)), True, key=is_lost) + 1]
        wrong = made[-1]
        return Hint(
            say("Shading {square} was a wrong turn.", square=wrong)
            if wrong in shaded
            else say("Noting {square} as empty was a wrong turn.", square=wrong),
            self._why_wrong(shaded.intersection(made), empty.intersection(made), wrong, deadline),
            say("Clear {square}.", square=wrong),
            Move("clear", (wrong,)),
        )

    def _why_wrong(self, shaded: Shading, empty: Shading, wrong: Square, limit: Deadline) -> Text:
        region = self._board.region_at.get(wrong)
        if region is None:
            return say("A hole is never shaded.")
        for problem in check(self._board, shaded).problems:
            if problem.rule == "too-many":
                return say("Region {region} takes only 4 shaded squares.", region=region.name)
            if problem.rule == "block":
                return say("It makes a block at {squares}.", squares=problem.squares)
        if self._can_reason:
            position, number = self._position(shaded, empty), self._board.regions.index(region)
            with suppress(OutOfTimeError):
                if chain := planning.refute(
                    self._bitboard, position, number, self._patience(limit)
                ):
                    outcome = Reasons(self._board, self._bitboard).outcome(position, chain)
                    return _with_mark(wrong, wrong in shaded, outcome)
        if len(shaded) + len(empty) > 1:
            # Translators: An outcome.
            outcome = say("a full search finds no answer that keeps your other marks")
        else:
            # Translators: An outcome.
            outcome = say("a full search finds no answer")
        return _with_mark(wrong, wrong in shaded, outcome)


def _with_mark(square: Square, is_shaded: bool, outcome: Text) -> Text:
    if is_shaded:
        return say("With {square} shaded, {outcome}.", square=square, outcome=outcome)
    return say("With {square} empty, {outcome}.", square=square, outcome=outcome)


def _distance(square: Square, last: Square | None) -> int:
    return abs(square.row - last.row) + abs(square.column - last.column) if last else 0
