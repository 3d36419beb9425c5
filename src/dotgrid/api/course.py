"""Different new puzzles, the kinds in turn."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from functools import partial
from random import Random
from typing import NamedTuple

from dotgrid.errors import Notify, bad_option
from dotgrid.puzzles.kind import Kind
from dotgrid.puzzles.parts import Grader
from dotgrid.puzzles.puzzle import About, Board, Puzzle
from dotgrid.puzzles.wish import DIFFICULTIES, Wish
from dotgrid.system.parallel import in_order
from dotgrid.system.progress import Progress
from dotgrid.words import Option, say


class Order(NamedTuple):
    """One puzzle to make."""

    kind: Kind
    wish: Wish

    def default(self, option: str) -> int | str | None:
        return next((each.default for each in self.kind.settings if each.name == option), None)


def course(kinds: Sequence[Kind], wish: Wish, count: int, is_rising: bool) -> list[Order]:
    """An option that only some of the kinds take goes to those alone."""
    lettered = [kind for kind in kinds if any(each.name == "letters" for each in kind.settings)]
    orders = []
    for position in range(count):
        kind = kinds[position % len(kinds)]
        own = wish._replace(letters=None) if lettered and kind not in lettered else wish
        if is_rising:
            is_last = 0 < position == count - 1
            level = -1 if is_last else position * len(DIFFICULTIES) // count
            own = own._replace(difficulty=DIFFICULTIES[level])
        orders.append(Order(kind, own))
    return orders


def made(
    orders: Sequence[Order], seed: int, unlike: Iterable[Puzzle], notify: Notify
) -> list[Puzzle]:
    """Each try has a seed of its own, so the result is the same on any number of cores."""
    seen = {puzzle.rows for puzzle in unlike}
    boards: dict[int, Board] = {}
    tries = repeats = 0
    with Progress(len(orders), notify) as progress:
        while missing := [place for place in range(len(orders)) if place not in boards]:
            numbered = enumerate(missing, start=tries)
            calls = [partial(_board, orders[place], f"{seed}/{n}") for n, place in numbered]
            tries += len(missing)
            with closing(in_order(calls)) as tried:
                for place, board in zip(missing, tried, strict=True):
                    if board.marks in seen:
                        repeats += 1
                        _require_variety(len(boards), len(orders), repeats - 10 * len(seen))
                        continue
                    seen.add(board.marks)
                    boards[place], repeats = board, 0
                    progress.done = len(boards)
    return [_graded(order, boards[place]) for place, order in enumerate(orders)]


def _board(order: Order, seed: str) -> Board:
    board: Board = order.kind.generator.generate(order.wish, Random(seed))
    return board


def _graded(order: Order, board: Board) -> Puzzle:
    difficulty = order.wish.difficulty or order.default("difficulty") or ""
    if not difficulty and isinstance(generator := order.kind.generator, Grader):
        difficulty = generator.grade(board)
    return Puzzle(order.kind, board, About(difficulty=str(difficulty)))


def _require_variety(found: int, count: int, surplus_repeats: int) -> None:
    # Were one more board as likely as the rest, ten repeats in a row for each board seen would
    # come once in 20,000 times.
    if surplus_repeats > 100:
        raise bad_option(
            "count",
            "too-few-different",
            say(
                "Found only {found} of {count} different puzzles like this.",
                found=found,
                count=count,
            ),
            say("Ask for fewer, or for a larger {size}.", size=Option("size")),
        )
