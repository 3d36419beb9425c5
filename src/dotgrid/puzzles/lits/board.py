"""From a user's labels and walls to a LITS board."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from dotgrid.errors import InputError, Notify, Report
from dotgrid.grid import HOLE, Edge, Labels, Size, Square, edge, patches
from dotgrid.notation import parse_squares
from dotgrid.puzzles.lits.lettering import region_letters
from dotgrid.puzzles.lits.shapes import PIECE_SIZE
from dotgrid.puzzles.shading.board import Board, Region
from dotgrid.words import Text, joined, listing, say

HOLE_MARKS = (HOLE, "#")
_MOST_LISTED = 4


def from_areas(
    size: Size, regions: Iterable[frozenset[Square]], walls: Iterable[Edge] = ()
) -> Board:
    """Letter the regions as the sheets do. Refuses one too small for a piece."""
    ordered = sorted(regions, key=min)
    if not ordered:
        raise _no_regions()
    if small := [area for area in ordered if len(area) < PIECE_SIZE]:
        raise _too_small(small)
    letters = region_letters(ordered, size.columns)
    repeats = len(set(letters)) < len(letters)
    named = (
        Region(letter, area, min(area) if repeats else None)
        for letter, area in zip(letters, ordered, strict=True)
    )
    return Board(size, tuple(named), PIECE_SIZE, frozenset(walls))


def from_marks(marks: Labels, notify: Notify) -> Board:
    """Each side-connected area of one label is a region."""
    labels, merged = _regions(marks)
    board = from_areas(Size.of(marks), labels)
    if merged:
        text = say("Labels that differ only in case were taken as one: {labels}.", labels=merged)
        notify(Report("labels-merged", text))
    if renamed := [each for each in board.regions if labels[each.squares].upper() != each.letter]:
        changes = (
            say("label {label}, region {region}", label=labels[region.squares], region=region.name)
            for region in renamed
        )
        some = _some(changes, len(renamed))
        text = say("The sheets give the regions their own letters: {some}.", some=some)
        notify(Report("regions-lettered", text))
    return board


def faults(marks: Labels) -> Iterator[InputError]:
    labels, _ = _regions(marks)
    if not labels:
        yield _no_regions()
    yield from (_too_small([area]) for area in sorted(labels, key=min) if len(area) < PIECE_SIZE)


def _regions(marks: Labels) -> tuple[dict[frozenset[Square], str], set[str]]:
    """Each area with its label, and the labels whose case was ignored to make room for a piece."""
    labels = _labelled_areas(marks)
    cramped = {label.casefold() for area, label in labels.items() if len(area) < PIECE_SIZE}
    if not cramped:
        return labels, set()
    folded = [[it.casefold() if it.casefold() in cramped else it for it in row] for row in marks]
    return _labelled_areas(folded), {it for it in labels.values() if it.casefold() in cramped}


def _labelled_areas(marks: Labels) -> dict[frozenset[Square], str]:
    return {area: label for area, label in patches(marks).items() if label not in HOLE_MARKS}


def _some(items: Iterable[Text], total: int) -> Text:
    first, more = joined(islice(items, _MOST_LISTED), "; "), total - _MOST_LISTED
    return say("{first}; and {more} more", first=first, more=more) if more > 0 else first


def _no_regions() -> InputError:
    text = say("Every square is a hole. Give the squares of each region a label.")
    return InputError(text, code="no-regions")


def _too_small(small: list[frozenset[Square]]) -> InputError:
    text = say(
        "A region needs at least four squares joined side to side. Too small: {places}. "
        "Check the labels there, or mark a square that is in no region with @.",
        places=_some(map(listing, small), len(small)),
    )
    squares = [square for area in small for square in sorted(area)]
    return InputError(text, code="small-region", squares=squares)


def with_walls(board: Board, text: str) -> Board:
    """Read `B2/B3 C3/D3`."""
    if text.strip().lower() == "none":
        return replace(board, walls=frozenset())
    squares = parse_squares(re.sub("[-\u2013]", "/", text), board.size)
    if len(squares) % 2:
        fault = say(
            "The wall at square {square} needs the square on its other side. "
            'Write walls like "walls: B2/B3 C3/D3".',
            square=squares[-1],
        )
        raise InputError(fault, code="half-wall", squares=squares[-1:])
    walls = frozenset(map(edge, squares[::2], squares[1::2]))
    for first, second in sorted(walls):
        if second not in board.size.neighbours[first]:
            fault = say(
                "{first} and {second} do not share a side. Name the two squares that the "
                "wall stands between.",
                first=first,
                second=second,
            )
            raise InputError(fault, code="wall-apart", squares=(first, second))
        if first in board.holes or board.region_at[first] != board.region_at.get(second):
            fault = say(
                "{first} and {second} are not in one region, and a wall stands inside a region. "
                "Correct the wall or take it out.",
                first=first,
                second=second,
            )
            raise InputError(fault, code="wall-on-border", squares=(first, second))
    return replace(board, walls=walls)


def format_walls(board: Board) -> str:
    return " ".join(f"{first}/{second}" for first, second in sorted(board.walls))


def walls_json(board: Board) -> dict[str, object]:
    return {"walls": [[str(first), str(second)] for first, second in sorted(board.walls)]}
