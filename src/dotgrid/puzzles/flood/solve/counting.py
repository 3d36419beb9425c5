"""How many shortest routes there are.

The search's short cuts lose routes, so here every move is a choice. Routes that reach the same
position are counted together, and a position is dropped only by its bound.
"""

from collections import Counter
from collections.abc import Iterator
from functools import reduce
from itertools import islice
from operator import or_

from dotgrid.puzzles.flood.solve.lanes import Lanes, Rows, blocks, columns_of, most_games, repeated
from dotgrid.puzzles.flood.solve.patches import Patches
from dotgrid.system.deadline import Deadline


def count_routes(patches: Patches, minimum: int, deadline: Deadline) -> int:
    """Raises OutOfTimeError at the deadline."""
    letters = len(patches.letters)
    start = int("".join("01"[depth > 0] for depth in patches.depths) + "1" * letters or "0", 2)
    # Positions wait by the moves and the steps that they have left.
    waiting = {(minimum, minimum - letters): Counter([start])}
    batch = most_games(patches) // 4
    total = 0
    while waiting:
        # Level by level merges the most routes. Going deep first keeps memory in bounds.
        crowded = sum(map(len, waiting.values())) > most_games(patches) * letters
        moves, steps = place = min(waiting) if crowded else max(waiting)
        ways = waiting[place]
        taken = {position: ways.pop(position) for position in list(islice(ways, batch))}
        if not ways:
            del waiting[place]
        if not moves:
            total += sum(taken.values())
            continue
        for steps_left, position, routes in _children(patches, taken, steps, deadline):
            if (moves - 1, steps_left) not in waiting:
                waiting[moves - 1, steps_left] = Counter()
            waiting[moves - 1, steps_left][position] += routes
    return total


def _children(
    patches: Patches, ways: dict[int, int], steps: int, deadline: Deadline
) -> Iterator[tuple[int, int, int]]:
    """Each move that may lie on a shortest route: the steps left, the position and its routes."""
    letters, parents, routes = len(patches.letters), len(ways), list(ways.values())
    digits = f"0{len(patches.depths) + letters}b"
    columns = columns_of([format(position, digits).encode() for position in ways])
    before = repeated(columns, parents, letters)
    lanes = Lanes(patches, before[:-letters], parents * letters)
    moves = blocks(parents, letters)
    finishing, unfinished = 0, []
    for move, hiding, was_unfinished in zip(moves, lanes.hiding, before[-letters:], strict=True):
        finished = move & was_unfinished & ~hiding
        finishing |= finished
        unfinished.append(was_unfinished ^ finished)
    lanes.play(moves)
    exposing = reduce(or_, map(int.__xor__, before, lanes.hidden))
    rows = Rows([*lanes.hidden, *unfinished], parents * letters)
    lanes.play([lanes.every ^ hiding for hiding in lanes.hiding])
    lanes.finish_letters()
    levels = lanes.by_least_steps(steps, deadline)
    for steps_left, chosen in ((steps, finishing), (steps - 1, exposing & ~finishing)):
        for row, lane in rows.of(chosen & sum(levels[: steps_left + 1]), deadline):
            yield steps_left, int(row, 2), routes[lane % parents]
