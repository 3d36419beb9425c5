"""The four shapes, however they are turned or mirrored."""

from collections.abc import Collection, Iterable, Iterator

Offsets = frozenset[tuple[int, int]]

PIECE_SIZE = 4
DRAWINGS = {"L": ("#.", "#.", "##"), "I": ("####",), "T": ("###", ".#."), "S": (".##", "##.")}


def _at_origin(squares: Collection[tuple[int, int]]) -> Offsets:
    top, left = map(min, zip(*squares, strict=True))
    return frozenset((row - top, column - left) for row, column in squares)


def _orientations(drawing: Iterable[str]) -> Iterator[Offsets]:
    squares = [(r, c) for r, line in enumerate(drawing) for c, x in enumerate(line) if x == "#"]
    for _ in range(4):
        squares = [(column, -row) for row, column in squares]
        yield _at_origin(squares)
        yield _at_origin([(row, -column) for row, column in squares])


SHAPES: dict[Offsets, str] = {
    offsets: name for name, drawing in DRAWINGS.items() for offsets in _orientations(drawing)
}
"""Each of the 18 ways to lay a piece, from its top left corner, with its shape's letter."""


def shape_of(squares: Collection[tuple[int, int]]) -> str | None:
    return _FROM_FIRST.get(_from_first(squares)) if len(squares) == PIECE_SIZE else None


def _from_first(squares: Collection[tuple[int, int]]) -> tuple[int, ...]:
    """Three steps down and across from the first square: quicker to find than the corner."""
    (row, column), (r1, c1), (r2, c2), (r3, c3) = sorted(squares)
    return r1 - row, c1 - column, r2 - row, c2 - column, r3 - row, c3 - column


_FROM_FIRST = {_from_first(offsets): name for offsets, name in SHAPES.items()}
