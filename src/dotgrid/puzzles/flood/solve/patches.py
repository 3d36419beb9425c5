"""The board as the searches see it.

A patch is an area of one letter. It is *hidden* until it touches the player's region. A move
*finishes* its letter where no patch of that letter is hidden, and is otherwise a *step*. Two facts
make the searches small:

- A finishing move can be made at once at no loss, and each letter has exactly one. So a route's
  length is the number of letters plus its steps, and only the steps are chosen.
- After those moves the hidden patches are all that matters of a position, and fewer is never worse.
"""

from typing import NamedTuple

from dotgrid.puzzles.flood.board import Board, Flooded

_TAKEN, _UNVISITED = -1, -2


class Patches(NamedTuple):
    """What lies outside a region. Patches are numbered from 0, nearest first."""

    letters: str
    """Those that are left. The searches know a letter by its place here."""
    letter_of: list[int]
    neighbours: list[list[int]]
    depths: list[int]
    """How many patches lie between each one and the region."""
    farthest_first: list[list[int]]
    """Each letter's patches."""


def outside(board: Board, position: Flooded) -> Patches:
    """Number the patches in a walk outward from the region."""
    # A rim of squares that count as taken spares the walk any test for the board's edge.
    width = board.size.columns + 1
    marks = " " * width + "".join("".join(row) + " " for row in board.marks) + " " * width
    patch_at = [_TAKEN if mark == " " else _UNVISITED for mark in marks]
    for row, column in position.region:
        patch_at[(row + 1) * width + column] = _TAKEN
    queue = [((row + 1) * width + column, 0) for row, column in sorted(position.border)]
    names: list[str] = []
    depths: list[int] = []
    neighbours: list[list[int]] = []
    for start, depth in queue:
        if patch_at[start] != _UNVISITED:
            continue
        patch = patch_at[start] = len(names)
        squares, met = [start], set()
        for square in squares:
            for other in (square - width, square - 1, square + 1, square + width):
                if patch_at[other] != _UNVISITED:
                    met.add(patch_at[other])
                elif marks[other] == marks[start]:
                    patch_at[other] = patch
                    squares.append(other)
                else:
                    queue.append((other, depth + 1))
        neighbours.append(sorted(met - {patch, _TAKEN}))
        for other in neighbours[patch]:
            neighbours[other].append(patch)
        names.append(marks[start])
        depths.append(depth)
    return _by_letter(names, neighbours, depths)


def _by_letter(names: list[str], neighbours: list[list[int]], depths: list[int]) -> Patches:
    letters = "".join(sorted(set(names)))
    letter_of = list(map(letters.index, names))
    farthest_first: list[list[int]] = [[] for _ in letters]
    for patch in reversed(range(len(names))):
        farthest_first[letter_of[patch]].append(patch)
    return Patches(letters, letter_of, neighbours, depths, farthest_first)
