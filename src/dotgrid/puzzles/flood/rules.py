"""The rules of Corner flood, each tested on its own."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from dotgrid.grid import Square
from dotgrid.puzzles.flood.board import Board, Position
from dotgrid.puzzles.flood.route import Move, Route
from dotgrid.puzzles.verdict import Problem, Status, Verdict
from dotgrid.words import Letter, Value, say

WORDS = {
    "same-letter": "Move {move} names {letter}, which the region already has.",
    "unknown-letter": "Move {move} names {letter}, which is not on the board. It has {letters}.",
    "already-finished": "Move {move}, {letter}, comes after the board was covered.",
    "wrong-size": "Move {move}, {letter}, makes the size {size}, not {recorded}. It gains {gain}.",
    "over-limit": "That is {moves:move}, and the limit is {limit}.",
}
SUMMARIES = {
    "solved": "Solved in {moves:move}.",
    "unfinished": "Unfinished: {size} of {area:square} after {moves:move}.",
    "broken": "Broken: {problems:problem}.",
}


class Step(NamedTuple):
    """What one move did."""

    number: int
    move: Move
    refusal: str | None
    """The rule that made the move illegal, so that it changed nothing."""
    gained: frozenset[Square]
    size: int


def refusal(board: Board, position: Position, letter: str) -> str | None:
    """The rule that forbids this move, if any."""
    if not position.border:
        return "already-finished"
    if letter not in board.letters:
        return "unknown-letter"
    if letter == position.letter:
        return "same-letter"
    return None


def replay(board: Board, route: Route) -> Iterator[Step]:
    position = board.start
    for number, move in enumerate(route, start=1):
        rule = refusal(board, position, move.letter)
        after = position if rule else board.after(position, move.letter)
        gained = frozenset() if after.region is position.region else after.region - position.region
        position = after
        yield Step(number, move, rule, gained, len(position.region))


def _problem(rule: str, squares: Iterable[Square] = (), **values: Value) -> Problem:
    return Problem(rule, tuple(sorted(squares)), say(WORDS[rule], **values))


def illegal_moves(board: Board, steps: list[Step]) -> Iterator[Problem]:
    """A move names another letter of the board, while squares are left."""
    letters = [Letter(letter) for letter in board.letters]
    for step in steps:
        if step.refusal:
            letter = Letter(step.move.letter)
            yield _problem(step.refusal, move=step.number, letter=letter, letters=letters)


def wrong_sizes(board: Board, steps: list[Step]) -> Iterator[Problem]:
    """A recorded size is the true one."""
    for step in steps:
        if step.move.size is not None and step.move.size != step.size:
            yield _problem(
                "wrong-size",
                step.gained,
                move=step.number,
                letter=Letter(step.move.letter),
                size=step.size,
                recorded=step.move.size,
                gain=step.gained or "nothing",
            )


def over_limit(board: Board, steps: list[Step]) -> Iterator[Problem]:
    """There are no more moves than the limit allows."""
    if board.limit is not None and len(steps) > board.limit:
        yield _problem("over-limit", moves=len(steps), limit=board.limit)


RULES = (illegal_moves, wrong_sizes, over_limit)


def check(board: Board, route: Route) -> Verdict:
    steps = list(replay(board, route))
    problems = tuple(problem for rule in RULES for problem in rule(board, steps))
    sizes = [len(board.start.region), *(step.size for step in steps)]
    area = board.size.area
    status: Status = "broken" if problems else "solved" if sizes[-1] == area else "unfinished"
    summary = say(
        SUMMARIES[status], moves=len(steps), size=sizes[-1], area=area, problems=len(problems)
    )
    return Verdict(status, problems, summary, {"sizes": sizes})
