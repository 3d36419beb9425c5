"""Rules that puzzles of shading share, each tested on its own. A kind lists those that it has."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from dotgrid.grid import Square, areas
from dotgrid.puzzles.shading.board import Board, Region, Shading
from dotgrid.puzzles.verdict import Problem, Verdict, broken, problem, solved
from dotgrid.words import Text, plural, say

Rule = Callable[[Board, Shading], Iterator[Problem]]


class Piece(NamedTuple):
    """A region's shaded squares, where they make a whole shape."""

    region: Region
    shape: str
    squares: Shading


def holes(board: Board, shaded: Shading) -> Iterator[Problem]:
    """A hole is never shaded."""
    if squares := shaded & board.holes:
        yield problem("hole", squares, say("A hole is shaded: {squares}.", squares=squares))


def counts(board: Board, shaded: Shading) -> Iterator[Problem]:
    """Every region has its quota of shaded squares."""
    for region in board.regions:
        squares = region.squares & shaded
        if len(squares) > board.quota:
            yield _too_many(region, squares, board.quota)
        elif len(squares) < board.quota:
            yield _too_few(region, squares, board.quota)


def excess(board: Board, shaded: Shading) -> Iterator[Problem]:
    """No region has more than its quota."""
    for region in board.regions:
        if len(squares := region.squares & shaded) > board.quota:
            yield _too_many(region, squares, board.quota)


def _too_many(region: Region, squares: Shading, quota: int) -> Problem:
    text = say(
        "Region {region}: {count} shaded, and it takes only {quota}. Shaded: {squares}.",
        region=region.name,
        count=len(squares),
        quota=quota,
        squares=squares,
    )
    return problem("too-many", squares, text)


def _too_few(region: Region, squares: Shading, quota: int) -> Problem:
    if not squares:
        text = say(
            "Region {region}: none of {quota} shaded. It starts at {first}.",
            region=region.name,
            quota=quota,
            first=min(region.squares),
        )
        return problem("too-few", region.squares, text)
    text = say(
        "Region {region}: {count} of {quota} shaded. Shaded: {squares}.",
        region=region.name,
        count=len(squares),
        quota=quota,
        squares=squares,
    )
    return problem("too-few", squares, text)


def blocks(board: Board, shaded: Shading) -> Iterator[Problem]:
    """No 2 by 2 block is all shaded."""
    pairs = {(row, column) for row, column in shaded if (row, column + 1) in shaded}
    for row, column in sorted(pairs):
        if (row + 1, column) in pairs:
            window = [Square(row + down, column + across) for down in (0, 1) for across in (0, 1)]
            text = say("Block: {squares}. A 2 by 2 block is all shaded.", squares=window)
            yield problem("block", window, text)


def network(board: Board, shaded: Shading) -> Iterator[Problem]:
    """All shaded squares form one network."""
    groups = areas(board.size, shaded)
    if len(groups) > 1:
        squares = shaded - max(groups, key=len)
        text = say(
            "The shading is in {count} groups. Cut off from the largest: {squares}.",
            count=len(groups),
            squares=squares,
        )
        yield problem("disconnected", squares, text)


def judge(rules: Iterable[Rule], board: Board, shaded: Shading) -> Verdict:
    """While regions are still to fill, shading that is in several groups is not yet wrong."""
    problems = tuple(each for rule in rules for each in rule(board, shaded))
    details = {"shaded": list(map(str, sorted(shaded)))}
    if not problems:
        return solved(details)
    lasting = [each.rule for each in problems if each.rule != "disconnected"]
    if set(lasting) != {"too-few"}:
        return broken(problems, details)
    return Verdict("unfinished", problems, unfinished(board, len(lasting)), details)


def unfinished(board: Board, left: int) -> Text:
    return plural(
        "Unfinished: {done} of {n} region filled.",
        "Unfinished: {done} of {n} regions filled.",
        len(board.regions),
        done=len(board.regions) - left,
    )
