"""Hints from the position on the board: where to look, then why, then the move."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from dotgrid.grid import Square
from dotgrid.puzzles.lits.hints import planning
from dotgrid.puzzles.lits.hints.bitboard import BitBoard, BitMarks, fits_bitboard
from dotgrid.puzzles.lits.hints.cases import Case, simplest_case
from dotgrid.puzzles.lits.hints.deduction import SPLIT_NETWORK, Step
from dotgrid.puzzles.lits.hints.reasons import Reasons
from dotgrid.puzzles.lits.rules import MIDGAME_RULES, check
from dotgrid.puzzles.lits.solve.placements import bits, frame_of
from dotgrid.puzzles.playing import HINT_SECONDS, Hint, Move
from dotgrid.puzzles.shading.board import Board, Shading
from dotgrid.system.deadline import Deadline, OutOfTimeError
from dotgrid.words import Text, plural, say

if TYPE_CHECKING:
    from dotgrid.puzzles.lits.solve.search import Search

_REASONING_SHARE = 0.3
"""Of the time limit. After that the search's word has to do for a reason."""
_ONE_WAY = say("An answer that keeps your marks has this piece, and there may be others.")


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
        shaded = answer
        history = [square for move in moves if move.verb != "maybe" for square in move.squares]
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
        # Making a puzzle uses this package's steps, and need not wait for python-sat to load.
        from dotgrid.puzzles.lits.solve.search import Search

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
            return self._choice(self._piece(left, left, last), _ONE_WAY)
        if other:
            why = say("More than one piece there leads to an answer, so you may choose.")
            choice = self._choice(self._piece(left, answer - other, last), why)
            unfilled = {self._board.region_at[square].squares for square in left}
            unmarked = frozenset[Square]().union(*unfilled) - shaded - empty
            return choice._replace(blank=unmarked, gist=_ONE_WAY)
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

        def squares(cells: int) -> Shading:
            return self._frame.squares(bits(cells))

        def hardness(case: Case) -> tuple[int, int, int]:
            marked = squares(case.step.shade | case.step.empty)
            return case.effort, -len(marked), _distance(min(marked), last)

        case = min((simplest_case(bitboard, position, step) for step in steps), key=hardness)
        why, rests_on, gist = Reasons(self._board, bitboard).why(position, case)
        mark = self._shade if case.step.shade else self._note
        hint = mark(squares(case.step.shade | case.step.empty), why)
        return hint._replace(blank=squares(rests_on & bitboard.undecided(position)), gist=gist)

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
        what = say("Note {squares} as empty.", squares=squares)
        return self._step("empty", squares, why, what)._replace(is_note=True)

    def _choice(self, squares: Shading, why: Text) -> Hint:
        what = say("One choice is to shade {squares}.", squares=squares)
        return self._step("shade", squares, why, what)

    def _step(self, verb: str, squares: Shading, why: Text, what: Text) -> Hint:
        where = say("Look at region {region}.", region=self._board.region_at[min(squares)].name)
        return Hint(where, why, what, Move(verb, tuple(sorted(squares))))

    def _wrong_turn(
        self, shaded: Shading, empty: Shading, history: Sequence[Square], deadline: Deadline
    ) -> Hint:
        """Clears each mark that no answer shares with the right marks before it.

        They go together, since a reason from the board as it stands may rest on any of them.
        """
        turn = {square: number for number, square in enumerate(history)}
        kept: set[Square] = set()
        wrong = []
        # A note is taken back sooner than a shaded square.
        for square in sorted(shaded | empty, key=lambda it: (it in empty, turn.get(it, -1), it)):
            kept.add(square)
            if not self._answer(shaded & kept, empty & kept, deadline):
                kept.remove(square)
                wrong.append(square)
        squares = tuple(sorted(wrong))
        shown, why = self._why_wrong(shaded, empty, wrong, deadline)
        region = self._board.region_at.get(shown)
        where = plural(
            "{n} mark of yours is wrong. Look at {place}.",
            "{n} marks of yours are wrong. For one, look at {place}.",
            len(wrong),
            place=say("region {region}", region=region.name)
            if region
            else say("square {square}", square=shown),
        )
        return Hint(where, why, say("Clear {squares}.", squares=squares), Move("clear", squares))

    def _why_wrong(
        self, shaded: Shading, empty: Shading, wrong: list[Square], limit: Deadline
    ) -> tuple[Square, Text]:
        """The wrong mark to look at, and what shows that the board cannot be finished."""
        for rule in MIDGAME_RULES:
            if problem := next(iter(rule(self._board, shaded)), None):
                return _nearest(wrong, problem.squares), problem.text
        if self._can_reason:
            regions, position = self._board.regions, self._position(shaded, empty)
            number = regions.index(self._board.region_at[wrong[0]])
            with suppress(OutOfTimeError):
                chain = planning.refute(self._bitboard, position, number, self._patience(limit))
                if chain:
                    start = regions[number if chain == [SPLIT_NETWORK] else chain[0].region]
                    why = Reasons(self._board, self._bitboard).dead_end(position, chain)
                    return _nearest(wrong, start.squares), why
        return wrong[0], say("No short reason was found, but no answer keeps all your marks.")


def _nearest(squares: list[Square], to: Collection[Square]) -> Square:
    return min(squares, key=lambda square: min(_distance(square, other) for other in to))


def _distance(square: Square, last: Square | None) -> int:
    return abs(square.row - last.row) + abs(square.column - last.column) if last else 0
