"""Counting answers without listing them.

Regions take their pieces in turn. Part answers that look alike from the regions still to come
have the same endings, so they are kept as one, with their number.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from dotgrid.puzzles.lits.hints.bitboard import SHAPE_ORDER, BitBoard, BitMarks, fits_bitboard
from dotgrid.puzzles.lits.hints.deduction import Grade, follow
from dotgrid.puzzles.lits.hints.obstacles import legal_ways
from dotgrid.puzzles.lits.hints.ways import Ways
from dotgrid.puzzles.shading.board import Board
from dotgrid.system.deadline import Deadline

_MOST_BYTES = 200_000_000


class Front(NamedTuple):
    """What later regions can see of a part answer."""

    laid: BitMarks
    networks: frozenset[int]


def count_answers(board: Board, deadline: Deadline) -> int | None:
    """None where it would take too much memory."""
    if not fits_bitboard(board):
        return None
    bitboard = BitBoard.of(board, deadline)
    known = BitMarks()
    for _, reached in follow(bitboard, known, Grade.MEDIUM, range(len(bitboard.regions))):
        deadline.check()
        known = reached
    most_fronts = _MOST_BYTES // (1000 + 2 * bitboard.frame.length)
    *earlier, last = _sweep(board, bitboard)
    fronts = Counter({Front(BitMarks(), frozenset()): 1})
    to_come = bitboard.playable
    for region in earlier:
        to_come ^= region.area
        joinable = to_come & ~known.empty
        edge, ring = bitboard.frame.beside(joinable), bitboard.frame.around(joinable)
        possible = legal_ways(region, known)
        following: Counter[Front] = Counter()
        for front, number in fronts.items():
            deadline.check()
            for extended in _extensions(bitboard, front, region, possible, edge, ring):
                following[extended] += number
            if len(following) > most_fronts:
                return None
        fronts = following
    total = 0
    for front, number in fronts.items():
        deadline.check()
        ways = legal_ways(last, known) & legal_ways(last, front.laid)
        for network in front.networks:
            ways &= last.touching(network)
        total += number * ways.bit_count()
    return total


def _sweep(board: Board, bitboard: BitBoard) -> list[Ways]:
    """The regions along the board's length, which keeps the front short."""
    axis = int(board.size.columns > board.size.rows)
    middles = [sum(s[axis] for s in r.squares) / len(r.squares) for r in board.regions]
    return [bitboard.regions[n] for n in sorted(range(len(middles)), key=middles.__getitem__)]


def _extensions(
    bitboard: BitBoard, front: Front, region: Ways, possible: int, edge: int, ring: int
) -> Iterator[Front]:
    """The front after each piece that leaves every network a side for a later piece to join."""
    ways = possible & legal_ways(region, front.laid)
    for network in front.networks:
        if not network & edge:
            ways &= region.touching(network)
    whole = [cells & edge for cells in front.laid.whole]
    for piece, shape in region.pieces(ways):
        beside = bitboard.frame.beside(piece)
        joined = (piece | sum(network for network in front.networks if network & beside)) & edge
        if joined:
            apart = [network & edge for network in front.networks if not network & beside]
            shapes = whole.copy()
            shapes[SHAPE_ORDER.index(shape)] |= piece & edge
            laid = BitMarks((front.laid.shaded | piece) & ring, 0, tuple(shapes))
            yield Front(laid, frozenset([joined, *apart]))
