"""Laying pieces so that they make an answer, before there are any regions."""

from random import Random
from typing import NamedTuple

from dotgrid.puzzles.lits.solve.placements import Frame, bits


class BitPiece(NamedTuple):
    cells: int
    shape: str


def pack(frame: Frame, pieces: list[BitPiece], free: int, random: Random) -> list[BitPiece]:
    """New pieces on free cells, each joined to the shading, until no more will go."""
    added: list[BitPiece] = []
    shaded = sum(piece.cells for piece in pieces)
    beside_shape = dict.fromkeys("LITS", 0)
    for piece in pieces:
        beside_shape[piece.shape] |= frame.beside(piece.cells)
    while piece_found := _one_more(frame, shaded, beside_shape, free & ~shaded, random):
        added.append(piece_found)
        shaded |= piece_found.cells
        beside_shape[piece_found.shape] |= frame.beside(piece_found.cells)
    return added


def _one_more(
    frame: Frame, shaded: int, beside_shape: dict[str, int], free: int, random: Random
) -> BitPiece | None:
    """A shape is drawn first and then a place, or nearly half the pieces would be an L."""
    joining = frame.beside(shaded) if shaded else free
    for shape in random.sample("LITS", 4):
        room = free & ~beside_shape[shape]
        open_right, open_down = room & room >> 1, room & room >> frame.stride
        places = []
        for orientation in frame.orientations:
            if orientation.shape == shape:
                firsts = orientation.firsts(open_right, open_down) & orientation.meeting(joining)
                places += [orientation.cells << first for first in bits(firsts)]
        random.shuffle(places)
        for cells in places:
            pairs = (shaded | cells) & (shaded | cells) >> 1
            if not pairs & pairs >> frame.stride:
                return BitPiece(cells, shape)
    return None
