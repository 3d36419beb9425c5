"""The reasons why a piece that fits its region still cannot go there."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from dotgrid.puzzles.lits.hints.bitboard import SHAPE_ORDER, BitBoard, BitMarks
from dotgrid.puzzles.lits.hints.ways import Ways

_MOST_WAYS_TRIED = 12
"""Nobody checks a piece against more of a neighbour's ways than this."""


class Obstacle(NamedTuple):
    rule: Literal["block", "same-shape", "crowding", "alone", "no-path"]
    cells: int
    """For a block, its cells in the region. Otherwise what stands in the way, outside it."""
    ways: int
    """The ways that it stops."""


def legal_ways(region: Ways, position: BitMarks) -> int:
    """The ways that fit the marks and meet no plain obstacle."""
    ways = region.fitting(position.shaded, position.empty) & ~region.blocked(position.shaded)
    for shape, cells in zip(SHAPE_ORDER, position.whole, strict=True):
        if cells & region.edge:
            ways &= ~(region.touching(cells) & region.of_shape[shape])
    return ways


def plain_obstacles(bitboard: BitBoard, position: BitMarks, number: int) -> Iterator[Obstacle]:
    """What `legal_ways` leaves out, one cause at a time."""
    region = bitboard.regions[number]
    for outside, inside, ways in region.windows:
        if outside & position.shaded == outside:
            yield Obstacle("block", inside, ways)
    for shape, cells in zip(SHAPE_ORDER, position.whole, strict=True):
        for other in bitboard.near(number):
            piece = cells & bitboard.regions[other].area
            if ways := region.touching(piece) & region.of_shape[shape]:
                yield Obstacle("same-shape", piece, ways)


def crowding(bitboard: BitBoard, position: BitMarks, number: int, ways: int) -> Iterator[Obstacle]:
    """Those of `ways` that clash with every legal way of a region beside them."""
    region, shaded = bitboard.regions[number], position.shaded
    undecided = bitboard.undecided(position)
    for other in bitboard.near(number):
        neighbour = bitboard.regions[other]
        if not neighbour.area & undecided:
            continue
        theirs = legal_ways(neighbour, position)
        if not 0 < theirs.bit_count() <= _MOST_WAYS_TRIED:
            continue
        clashing = ways
        for piece, shape in neighbour.pieces(theirs):
            alike = region.touching(piece) & region.of_shape[shape]
            clashing &= alike | region.blocked(shaded | piece)
            if not clashing:
                break
        else:
            yield Obstacle("crowding", neighbour.area, clashing)


def cut_offs(bitboard: BitBoard, position: BitMarks, number: int, ways: int) -> Iterator[Obstacle]:
    """Those of `ways` from which no path of squares that may be shaded leads to another piece."""
    if len(bitboard.regions) == 1:
        return
    region = bitboard.regions[number]
    passable = bitboard.playable & ~position.empty & ~region.area
    doors = region.edge & passable
    if alone := ways & ~region.touching(doors):
        yield Obstacle("alone", 0, alone)
    # Without this region the rest may fall into parts, which only its piece can join.
    parts: list[int] = []
    left = doors
    while left:
        parts.append(bitboard.frame.flood(left & -left, passable, goal=doors))
        left &= ~parts[-1]
    if len(parts) < 2:
        return
    for part in parts:
        if part & position.shaded and (apart := ways & ~region.touching(part)):
            yield Obstacle("no-path", part & position.shaded, apart)
    for other in bitboard.near(number):
        area = bitboard.regions[other].area
        if apart := ways & ~region.touching(sum(part for part in parts if part & area)):
            yield Obstacle("no-path", area, apart)


def stranded(bitboard: BitBoard, position: BitMarks) -> int:
    """The shaded cells that can never be joined to the first."""
    shaded = position.shaded
    return shaded & ~bitboard.frame.flood(
        shaded & -shaded, bitboard.playable & ~position.empty, shaded
    )
