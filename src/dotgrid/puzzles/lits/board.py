"""The LITS board: regions, holes and walls."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from dotgrid.errors import InputError, Notify
from dotgrid.grid import HOLE, Edge, Size, Square, areas, edge, patches
from dotgrid.notation import parse_squares
from dotgrid.puzzles.lits.lettering import region_letters
from dotgrid.puzzles.lits.shapes import PIECE_SIZE
from dotgrid.puzzles.model import MarkError, Marks
from dotgrid.words import Letter, Text, plain, say

HOLE_MARKS = (HOLE, "#")
_MOST_LISTED = 6


class Region(NamedTuple):
    letter: str
    squares: frozenset[Square]
    anchor: Square | None
    """Its first square, on a board where letters repeat."""

    @property
    def name(self) -> Text:
        """What follows the word "region"."""
        letter = Letter(self.letter)
        return Text((letter,) if self.anchor is None else (letter, " at ", self.anchor))


@dataclass(frozen=True)
class Board:
    size: Size
    regions: tuple[Region, ...]
    """In reading order. A square in none of them is a hole."""
    walls: frozenset[Edge] = frozenset()

    @cached_property
    def region_at(self) -> dict[Square, Region]:
        return {square: region for region in self.regions for square in region.squares}

    @cached_property
    def holes(self) -> frozenset[Square]:
        return frozenset(self.size.squares()).difference(self.region_at)

    @cached_property
    def marks(self) -> tuple[tuple[str, ...], ...]:
        rows = [[HOLE] * self.size.columns for _ in range(self.size.rows)]
        for region in self.regions:
            for row, column in region.squares:
                rows[row][column] = region.letter
        return tuple(map(tuple, rows))

    def is_joined(self, squares: Iterable[Square]) -> bool:
        """Whether these squares are one piece, with no step across a wall."""
        open_side = (lambda a, b: edge(a, b) not in self.walls) if self.walls else None
        return len(areas(self.size, squares, open_side)) == 1


def from_areas(
    size: Size, regions: Iterable[frozenset[Square]], walls: Iterable[Edge] = ()
) -> Board:
    """Letter the regions as the sheets do. Refuses one too small for a piece."""
    ordered = sorted(regions, key=min)
    if not ordered:
        raise InputError("Every square is a hole. Give the squares of each region a label.")
    if small := [area for area in ordered if len(area) < PIECE_SIZE]:
        raise _too_small(small)
    letters = region_letters(ordered, size.columns)
    repeats = len(set(letters)) < len(letters)
    named = (
        Region(letter, area, min(area) if repeats else None)
        for letter, area in zip(letters, ordered, strict=True)
    )
    return Board(size, tuple(named), frozenset(walls))


def from_marks(marks: Marks, notify: Notify) -> Board:
    """Each side-connected area of one label is a region."""
    regions = _labelled_areas(marks)
    cramped = {label.casefold() for area, label in regions.items() if len(area) < PIECE_SIZE}
    merged = sorted({label for label in regions.values() if label.casefold() in cramped})
    if cramped:
        regions = _labelled_areas(
            [[mark.casefold() if mark.casefold() in cramped else mark for mark in r] for r in marks]
        )
    board = from_areas(Size.of(marks), regions)
    if merged:
        notify(f"Labels that differ only in case were taken as one: {', '.join(merged)}.")
    renamed = [each for each in board.regions if regions[each.squares].upper() != each.letter]
    if renamed:
        changes = (f"{regions[each.squares]} is region {plain(each.name)}" for each in renamed)
        notify(f"The sheets give the regions their own letters: {_some(changes, len(renamed))}.")
    return board


def _labelled_areas(marks: Marks) -> dict[frozenset[Square], str]:
    labelled = (
        (area, marks[row][column]) for area in patches(marks) for row, column in [min(area)]
    )
    return {area: label for area, label in labelled if label not in HOLE_MARKS}


def _some(items: Iterable[str], total: int) -> str:
    more = f"; and {total - _MOST_LISTED} more" if total > _MOST_LISTED else ""
    return "; ".join(islice(items, _MOST_LISTED)) + more


def _too_small(small: list[frozenset[Square]]) -> MarkError:
    places = _some((plain(say("{squares}", squares=area)) for area in small), len(small))
    return MarkError(
        f"A region needs at least four squares joined side to side. Too small: {places}. "
        "Check the labels there, or mark a square that is in no region with @.",
        min(small[0]),
    )


def parse_walls(board: Board, text: str) -> frozenset[Edge]:
    """Read `B2/B3 C3/D3`."""
    if text.strip().lower() == "none":
        return frozenset()
    squares = parse_squares(re.sub("[-\u2013]", "/", text), board.size)
    if len(squares) % 2:
        raise InputError(
            f"The wall at {squares[-1]} needs the square on its other side. "
            'Write walls like "walls: B2/B3 C3/D3".'
        )
    walls = frozenset(map(edge, squares[::2], squares[1::2]))
    for first, second in sorted(walls):
        if second not in board.size.neighbours[first]:
            raise InputError(
                f"{first} and {second} do not share a side. Name the two squares that the "
                "wall stands between."
            )
        if first in board.holes or board.region_at[first] != board.region_at.get(second):
            raise InputError(
                f"{first} and {second} are not in one region, and a wall stands inside a region. "
                "Correct the wall or take it out."
            )
    return walls


def format_walls(walls: Iterable[Edge]) -> str:
    return " ".join(f"{first}/{second}" for first, second in sorted(walls))
