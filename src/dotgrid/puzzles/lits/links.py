"""puzz.link addresses, read and written."""

import re
from collections.abc import Iterator

from dotgrid.errors import InputError, Notify
from dotgrid.grid import Edge, Size, Square, areas, edge
from dotgrid.puzzles.lits.board import from_areas
from dotgrid.puzzles.puzzlink import Address, address_of, damaged
from dotgrid.puzzles.shading.board import Board
from dotgrid.words import Option, Text, say

_DIGITS = "0123456789abcdefghijklmnopqrstuv"
_BITS = 5


def from_link(text: str, notify: Notify) -> Board | None:
    address = address_of("lits", text)
    if address is None:
        return None
    _, size, body, flags = address
    borders = _between_labels(size, body) if "d" in flags else _from_bits(size, body.lower())
    return from_borders(size, borders)


def from_borders(size: Size, borders: set[Edge]) -> Board:
    """A border inside a region is a wall."""
    regions = areas(size, size.squares(), lambda a, b: edge(a, b) not in borders)
    owner = {square: number for number, region in enumerate(regions) for square in region}
    return from_areas(size, regions, [(a, b) for a, b in borders if owner[a] == owner[b]])


def to_link(board: Board, notify: Notify) -> str:
    if board.holes:
        hole = min(board.holes)
        fault = say(
            "A puzz.link address cannot hold a hole, and there is one at square {hole}.", hole=hole
        )
        raise _cannot_hold(fault, board.holes)
    region_at = board.region_at
    borders = {(a, b) for a, b in board.size.edges() if region_at[a] != region_at[b]} | board.walls
    for region in board.regions if board.walls else ():
        if not board.is_joined(region.squares):
            fault = say(
                "Walls cut the region at {first} in two, and puzz.link would take it for two "
                "regions.",
                first=min(region.squares),
            )
            raise _cannot_hold(fault, region.squares)
    body = "".join(
        _DIGITS[sum(16 >> place for place, side in enumerate(group) if side in borders)]
        for group in _sides_by_digit(board.size)
    )
    return str(Address("lits", board.size, body))


def _cannot_hold(cause: Text, squares: frozenset[Square]) -> InputError:
    mend = say("Use {option} file.", option=Option("to"))
    return InputError(
        cause, code="link-cannot-hold", mend=mend, squares=sorted(squares), option="to"
    )


def _sides_by_digit(size: Size) -> Iterator[list[Edge]]:
    """Those between left and right neighbours, then those between upper and lower ones."""
    for is_across in (True, False):
        sides = sorted((a, b) for a, b in size.edges() if (a.row == b.row) == is_across)
        yield from (sides[start : start + _BITS] for start in range(0, len(sides), _BITS))


def _require_length(size: Size, body: str, length: int) -> None:
    if len(body) < length:
        fault = say(
            "This address is too short: a grid of {size} needs {length} characters after its "
            "size, and it has {found}.",
            size=size,
            length=length,
            found=len(body),
        )
        raise damaged(fault, "link-length")
    if len(body) > length:
        fault = say(
            "This address is too long: a grid of {size} needs {length} characters after its "
            "size, and it has {found}.",
            size=size,
            length=length,
            found=len(body),
        )
        raise damaged(fault, "link-length")


def _from_bits(size: Size, body: str) -> set[Edge]:
    groups = list(_sides_by_digit(size))
    if stray := re.search("[^0-9a-v]", body):
        fault = say('"{mark}" cannot be part of a lits address.', mark=stray[0])
        raise damaged(fault, "link-damaged")
    _require_length(size, body, len(groups))
    return {
        side
        for digit, group in zip(body, groups, strict=True)
        for place, side in enumerate(group)
        if _DIGITS.index(digit) & 16 >> place
    }


def _between_labels(size: Size, body: str) -> set[Edge]:
    _require_length(size, body, size.area)
    label = dict(zip(size.squares(), body, strict=True))
    return {(a, b) for a, b in size.edges() if label[a] != label[b]}
