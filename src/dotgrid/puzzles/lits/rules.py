"""The rules of LITS: those of its pieces, and the shading family's."""

from collections.abc import Iterator
from functools import partial

from dotgrid.grid import Edge, areas
from dotgrid.puzzles.lits.shapes import PIECE_SIZE, shape_of
from dotgrid.puzzles.shading.board import Board, Shading
from dotgrid.puzzles.shading.rules import Piece, blocks, counts, excess, holes, judge, network
from dotgrid.puzzles.verdict import Problem, problem
from dotgrid.words import Letter, say


def pieces(board: Board, shaded: Shading) -> list[Piece]:
    found = []
    for region in board.regions:
        squares = region.squares & shaded
        shape = shape_of(squares)
        if shape and (not board.walls or board.is_joined(squares)):
            found.append(Piece(region, shape, squares))
    return found


def joins(board: Board, whole: list[Piece]) -> dict[tuple[Piece, Piece], list[Edge]]:
    """Each pair of pieces that share a side, with the sides that they share."""
    owner = {square: number for number, piece in enumerate(whole) for square in piece.squares}
    neighbours = board.size.neighbours
    found: dict[tuple[int, int], list[Edge]] = {}
    for square in sorted(owner):
        for other in neighbours[square]:
            if owner.get(other, -1) > owner[square]:
                found.setdefault((owner[square], owner[other]), []).append((square, other))
    return {(whole[a], whole[b]): sides for (a, b), sides in sorted(found.items())}


def split_pieces(board: Board, shaded: Shading) -> Iterator[Problem]:
    """A region's four squares are joined side to side, and not across a wall."""
    for region in board.regions:
        squares = region.squares & shaded
        could_be_split = len(squares) == PIECE_SIZE and (board.walls or not shape_of(squares))
        if could_be_split and not board.is_joined(squares):
            if len(areas(board.size, squares)) == 1:
                text = say(
                    "Region {region}: a wall splits {squares}.", region=region.name, squares=squares
                )
            else:
                text = say(
                    "Region {region}: {squares} are not joined side to side.",
                    region=region.name,
                    squares=squares,
                )
            yield problem("split-piece", squares, text)


def same_shapes(board: Board, shaded: Shading) -> Iterator[Problem]:
    """Pieces that share a side differ in shape."""
    for (first, second), sides in joins(board, pieces(board, shaded)).items():
        if first.shape == second.shape:
            text = say(
                "Two {shape} pieces share a side at {touch}: {first} and {second}.",
                shape=Letter(first.shape),
                touch=sides[0],
                first=first.squares,
                second=second.squares,
            )
            yield problem("same-shape", first.squares | second.squares, text)


RULES = (holes, counts, split_pieces, blocks, same_shapes, network)
MIDGAME_RULES = (holes, excess, split_pieces, blocks, same_shapes)
"""Those that more shading cannot mend, while a region is still to fill."""

check = partial(judge, RULES)
