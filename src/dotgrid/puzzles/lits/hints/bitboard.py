"""A board and a player's marks, in the form that deduction works on."""

from collections.abc import Sequence
from typing import NamedTuple

from dotgrid.puzzles.lits.hints.ways import Walls, Ways
from dotgrid.puzzles.lits.shapes import PIECE_SIZE
from dotgrid.puzzles.lits.solve.placements import Frame, frame_of
from dotgrid.puzzles.shading.board import Board
from dotgrid.system.deadline import NEVER, Deadline

SHAPE_ORDER = "LITS"
_LARGEST_REGION = 400


def fits_bitboard(board: Board) -> bool:
    """A table of ways grows with the square of its region's size, so huge regions get none."""
    return all(len(region.squares) <= _LARGEST_REGION for region in board.regions)


class BitMarks(NamedTuple):
    """All that a step may rest on. It remembers nothing that a player could not see."""

    shaded: int = 0
    empty: int = 0
    """Noted as empty, or left over in a region whose piece is whole."""
    whole: tuple[int, ...] = (0, 0, 0, 0)
    """The cells of the whole pieces of each shape, in `SHAPE_ORDER`."""


class BitBoard:
    def __init__(self, frame: Frame, regions: Sequence[Ways]) -> None:
        self.frame = frame
        self.regions = regions
        self.playable = sum(region.area for region in regions)
        self._near: dict[int, list[int]] = {}

    @classmethod
    def of(cls, board: Board, deadline: Deadline = NEVER) -> "BitBoard":
        frame = frame_of(board.size)
        walls = Walls(
            frame.mask(first for first, second in board.walls if first.row == second.row),
            frame.mask(first for first, second in board.walls if first.row != second.row),
        )
        regions = []
        for region in board.regions:
            deadline.check()
            regions.append(Ways(frame, frame.mask(region.squares), walls))
        return cls(frame, regions)

    def near(self, number: int) -> list[int]:
        """The other regions that touch this one, even at a corner."""
        if number not in self._near:
            self._near[number] = self.holding(self.regions[number].ring)
        return self._near[number]

    def holding(self, cells: int) -> list[int]:
        """The regions that have any of these cells."""
        return [number for number, region in enumerate(self.regions) if region.area & cells]

    def undecided(self, position: BitMarks) -> int:
        return self.playable & ~(position.shaded | position.empty)

    def marked(self, position: BitMarks, number: int, shade: int, empty: int) -> BitMarks:
        """The position with more marks in one region."""
        shaded, whole = position.shaded | shade, position.whole
        area = self.regions[number].area
        piece = shaded & area
        if shade and piece.bit_count() == PIECE_SIZE:
            empty |= area ^ piece
            if shape := self.frame.shapes.get(piece >> (piece & -piece).bit_length() - 1):
                at = SHAPE_ORDER.index(shape)
                whole = (*whole[:at], whole[at] | piece, *whole[at + 1 :])
        return BitMarks(shaded, position.empty | empty, whole)

    def position(self, shaded: int, empty: int) -> BitMarks:
        position = BitMarks(empty=empty)
        for number in self.holding(shaded):
            position = self.marked(position, number, shaded & self.regions[number].area, 0)
        return position
