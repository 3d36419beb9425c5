"""From a blank grid to a puzzle of a given grade.

A draft starts as an answer whose regions are only its pieces. Spare cells join regions one at a
time, and only while deduction still finishes the puzzle. Where a cell can join none, the pieces
round it are laid afresh. Last, borders are moved until the grade below gets stuck.
"""

from functools import lru_cache, partial
from random import Random

from dotgrid.puzzles.lits.hints.bitboard import SHAPE_ORDER, BitBoard, BitMarks
from dotgrid.puzzles.lits.hints.deduction import Grade, examine, progress
from dotgrid.puzzles.lits.hints.ways import Ways
from dotgrid.puzzles.lits.solve.packing import BitPiece, pack
from dotgrid.puzzles.lits.solve.placements import Frame, bits
from dotgrid.system.cancel import stop_if_cancelled

Draft = dict[BitPiece, int]
"""Each piece of the answer, with the cells of its region."""

_LARGEST_REGION = 12
_LONGEST_SUPPOSITION = 6
_ENOUGH_LEFT = 10
"""Squares that the grade below must leave unshaded, or one for each region if that is fewer."""
_RELAYS_PER_SQUARE = 3
_NUDGES_PER_SQUARE = 8
_NUDGES_PER_RELAY = 8


class Drafter:
    def __init__(self, frame: Frame, grade: Grade, random: Random) -> None:
        self._frame = frame
        self._grade = grade
        # Suppositions are slow, so they wait until the regions fill the grid.
        self._filling_grade = min(grade, Grade.MEDIUM)
        self._random = random
        self._ways = lru_cache(maxsize=2048)(partial(Ways, frame))

    def attempt(self) -> Draft | None:
        """A puzzle of the grade, or None where this start leads to none."""
        draft = self._filled()
        return self._hardened(draft) if draft and self._grade > Grade.EASY else draft

    def _filled(self) -> Draft | None:
        draft = self._refilled({})
        if len(draft) < 2:
            return None
        draft = self._grown(draft, self._frame.whole)
        for _ in range(self._frame.size.area * _RELAYS_PER_SQUARE):
            spare = self._spare(draft)
            if not spare:
                return draft
            draft = self._relaid(draft, spare) or draft
        return None

    def _hardened(self, draft: Draft) -> Draft | None:
        left = self._left(draft, Grade(self._grade - 1))
        for turn in range(1, self._frame.size.area * _NUDGES_PER_SQUARE):
            if left >= min(_ENOUGH_LEFT, len(draft)):
                return draft
            if turn % _NUDGES_PER_RELAY:
                rival = self._nudged(draft)
            else:
                rival = None if left else self._relaid(draft, self._frame.whole)
            if rival:
                rival_left = self._left(rival, Grade(self._grade - 1))
                if rival_left >= left and not (rival_left and self._left(rival, self._grade)):
                    draft, left = rival, rival_left
        return None

    def _spare(self, draft: Draft) -> int:
        return self._frame.whole ^ sum(draft.values())

    def _bitboard(self, draft: Draft) -> BitBoard:
        return BitBoard(self._frame, list(map(self._ways, draft.values())))

    def _left(self, draft: Draft, grade: Grade) -> int:
        """How many squares of the answer the steps of a grade do not reach."""
        stop_if_cancelled()
        answer = _answer(draft)
        reached = progress(self._bitboard(draft), answer, grade, _LONGEST_SUPPOSITION)
        return (answer ^ reached).bit_count()

    def _is_pinned(self, draft: Draft, piece: BitPiece) -> bool:
        """Whether a piece has one place once all the others are laid. A quick first test."""
        whole = dict.fromkeys(SHAPE_ORDER, 0)
        for other in draft.keys() - {piece}:
            whole[other.shape] |= other.cells
        shaded = sum(whole.values())
        position = BitMarks(shaded, self._frame.whole ^ draft[piece] ^ shaded, (*whole.values(),))
        number = list(draft).index(piece)
        step = examine(self._bitboard(draft), position, number, self._filling_grade)
        return step is not None and step.shade == piece.cells

    def _refilled(self, draft: Draft) -> Draft:
        added = pack(self._frame, list(draft), self._spare(draft), self._random)
        return draft | {piece: piece.cells for piece in added}

    def _relaid(self, draft: Draft, among: int) -> Draft | None:
        """New pieces and regions round one of these cells, if they leave no more cells spare."""
        frame, random = self._frame, self._random
        spot = frame.around(1 << random.choice(list(bits(among))))
        near = [piece for piece, area in draft.items() if area & spot]
        dropped = random.sample(near, min(len(near), random.randint(1, 4)))
        site = frame.around((spot | sum(draft[piece] for piece in dropped)) & frame.whole)
        kept = {
            p: frame.flood(p.cells, area & ~site) for p, area in draft.items() if p not in dropped
        }
        bare = self._refilled(kept)
        if len(bare) < 2 or not self._is_joined(_answer(bare)):
            return None
        for piece, area in bare.items():
            if area & site and area != piece.cells and not self._is_pinned(bare, piece):
                bare[piece] = piece.cells
        spare = self._spare(draft)
        # Most rivals fail the quick test, so proving each cell waits until one has passed it.
        for proving in (False, True):
            rival = self._grown(bare, site | ~spare, proving=proving)
            if self._spare(rival).bit_count() > spare.bit_count():
                break
            if not self._left(rival, self._filling_grade):
                return rival
            if self._left(bare, self._filling_grade):
                break
        return None

    def _grown(self, draft: Draft, within: int, *, proving: bool = True) -> Draft:
        """Give regions as many of these cells as they can take."""
        draft = dict(draft)
        waiting = list(bits(self._spare(draft) & within))
        self._random.shuffle(waiting)
        while waiting:
            cell = waiting.pop()
            for piece in self._hosts(draft, cell):
                rival = draft | {piece: draft[piece] | 1 << cell}
                if self._is_pinned(rival, piece) and not (
                    proving and self._left(rival, self._filling_grade)
                ):
                    draft = rival
                    beside = self._frame.beside(1 << cell) & self._spare(draft)
                    waiting[:0] = [other for other in bits(beside) if other not in waiting]
                    break
        return draft

    def _hosts(self, draft: Draft, cell: int) -> list[BitPiece]:
        """The regions that might take a cell: small ones first, and those that it rounds off."""
        beside, around = self._frame.beside(1 << cell), self._frame.around(1 << cell)
        hosts = [
            piece
            for piece, area in draft.items()
            if area & beside and not area >> cell & 1 and area.bit_count() < _LARGEST_REGION
        ]
        return sorted(hosts, key=lambda piece: (draft[piece] & ~around).bit_count())

    def _nudged(self, draft: Draft) -> Draft | None:
        """One unshaded cell moved across a border."""
        cell = self._random.choice(list(bits(self._frame.whole ^ _answer(draft))))
        giver = next(piece for piece, area in draft.items() if area >> cell & 1)
        hosts = self._hosts(draft, cell)
        if not hosts or not self._is_joined(draft[giver] ^ 1 << cell):
            return None
        host = self._random.choice(hosts)
        rival = draft | {giver: draft[giver] ^ 1 << cell, host: draft[host] | 1 << cell}
        return rival if self._is_pinned(rival, host) else None

    def _is_joined(self, cells: int) -> bool:
        return self._frame.flood(cells & -cells, cells) == cells


def _answer(draft: Draft) -> int:
    return sum(piece.cells for piece in draft)
