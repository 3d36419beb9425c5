"""The rules of LITS, each tested on its own."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from dotgrid.grid import Edge, Square, areas
from dotgrid.puzzles.lits.answers import Shading
from dotgrid.puzzles.lits.board import Board, Region
from dotgrid.puzzles.lits.shapes import PIECE_SIZE, shape_of
from dotgrid.puzzles.verdict import Problem, Status, Verdict
from dotgrid.words import Letter, Value, say

WORDS = {
    "hole": "A hole is shaded: {squares}.",
    "too-many": "Region {region}: {count} shaded, and it takes only 4. Shaded: {squares}.",
    "too-few": "Region {region}: {count} of 4 shaded. Shaded: {squares}.",
    "none-shaded": "Region {region}: none of 4 shaded. It starts at {first}.",
    "split-piece": "Region {region}: {squares} are not joined side to side.",
    "split-by-wall": "Region {region}: a wall splits {squares}.",
    "block": "Block at {squares}: a 2 by 2 block is all shaded.",
    "same-shape": "Two {shape} pieces share a side at {touch}: {first} and {second}.",
    "disconnected": "The shading is in {count} groups. Cut off from the largest: {squares}.",
}
SUMMARIES = {
    "solved": "Solved. Every rule holds.",
    "unfinished": "Unfinished: {done} of {regions:region} filled.",
    "broken": "Broken: {problems:problem}.",
}


class Piece(NamedTuple):
    """A region's four shaded squares, where they make a whole L, I, T or S."""

    region: Region
    shape: str
    squares: Shading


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


def _problem(rule: str, squares: Iterable[Square], wording: str = "", **values: Value) -> Problem:
    ordered = tuple(sorted(squares))
    return Problem(rule, ordered, say(WORDS[wording or rule], squares=ordered, **values))


def holes(board: Board, shaded: Shading) -> Iterator[Problem]:
    """A hole is never shaded."""
    if filled := shaded & board.holes:
        yield _problem("hole", filled)


def counts(board: Board, shaded: Shading) -> Iterator[Problem]:
    """Every region has four shaded squares."""
    return _miscounts(board.regions, shaded)


def excess(board: Board, shaded: Shading) -> Iterator[Problem]:
    """No region has more than four."""
    return _miscounts((r for r in board.regions if len(r.squares & shaded) > PIECE_SIZE), shaded)


def _miscounts(regions: Iterable[Region], shaded: Shading) -> Iterator[Problem]:
    for region in regions:
        squares = region.squares & shaded
        if not squares:
            first = min(region.squares)
            yield _problem(
                "too-few", region.squares, "none-shaded", region=region.name, first=first
            )
        elif len(squares) != PIECE_SIZE:
            rule = "too-many" if len(squares) > PIECE_SIZE else "too-few"
            yield _problem(rule, squares, region=region.name, count=len(squares))


def split_pieces(board: Board, shaded: Shading) -> Iterator[Problem]:
    """A region's four squares are joined side to side, and not across a wall."""
    for region in board.regions:
        squares = region.squares & shaded
        could_be_split = len(squares) == PIECE_SIZE and (board.walls or not shape_of(squares))
        if could_be_split and not board.is_joined(squares):
            wording = "split-by-wall" if len(areas(board.size, squares)) == 1 else ""
            yield _problem("split-piece", squares, wording, region=region.name)


def blocks(board: Board, shaded: Shading) -> Iterator[Problem]:
    """No 2 by 2 block is all shaded."""
    for row, column in sorted(shaded):
        if (row + 1, column + 1) not in shaded:
            continue
        window = ((row, column), (row, column + 1), (row + 1, column), (row + 1, column + 1))
        if shaded.issuperset(window):
            yield _problem("block", map(Square._make, window))


def same_shapes(board: Board, shaded: Shading) -> Iterator[Problem]:
    """Pieces that share a side differ in shape."""
    for (first, second), sides in joins(board, pieces(board, shaded)).items():
        if first.shape == second.shape:
            yield _problem(
                "same-shape",
                first.squares | second.squares,
                shape=Letter(first.shape),
                touch=sides[0],
                first=first.squares,
                second=second.squares,
            )


def network(board: Board, shaded: Shading) -> Iterator[Problem]:
    """All shaded squares form one network."""
    groups = areas(board.size, shaded)
    if len(groups) > 1:
        yield _problem("disconnected", shaded - max(groups, key=len), count=len(groups))


RULES = (holes, counts, split_pieces, blocks, same_shapes, network)
MIDGAME_RULES = (holes, excess, split_pieces, blocks, same_shapes)
"""Those that more shading cannot mend, while a region is still to fill."""


def check(board: Board, shaded: Shading) -> Verdict:
    problems = tuple(problem for rule in RULES for problem in rule(board, shaded))
    broken = [problem.rule for problem in problems]
    status: Status = "broken" if problems else "solved"
    if set(broken) - {"disconnected"} == {"too-few"}:
        status = "unfinished"
    regions = len(board.regions)
    done = regions - broken.count("too-few")
    summary = say(SUMMARIES[status], done=done, regions=regions, problems=len(problems))
    return Verdict(status, problems, summary, {"shaded": list(map(str, sorted(shaded)))})
