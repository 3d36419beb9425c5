"""The rules of Corner flood, each tested on its own."""

from collections.abc import Iterator
from typing import NamedTuple

from dotgrid.grid import Square
from dotgrid.puzzles.flood.board import Board, Flooded
from dotgrid.puzzles.flood.route import Choice, Route
from dotgrid.puzzles.verdict import Problem, Verdict, broken, problem
from dotgrid.words import Letter, Text, joined, plural, say


class Played(NamedTuple):
    """What one move did."""

    number: int
    move: Choice
    refusal: str | None
    """The rule that made the move illegal, so that it changed nothing."""
    gained: frozenset[Square]
    size: int


def limit_in_words(limit: int) -> Text:
    return plural("Finish in at most {n} move.", "Finish in at most {n} moves.", limit)


def refusal(board: Board, position: Flooded, letter: str) -> str | None:
    """The rule that forbids this move, if any."""
    if not position.border:
        return "already-finished"
    if letter not in board.letters:
        return "unknown-letter"
    if letter == position.letter:
        return "same-letter"
    return None


def replay(board: Board, route: Route) -> Iterator[Played]:
    position = board.start
    for number, move in enumerate(route, start=1):
        rule = refusal(board, position, move.letter)
        after = position if rule else board.after(position, move.letter)
        gained = frozenset() if after.region is position.region else after.region - position.region
        position = after
        yield Played(number, move, rule, gained, len(position.region))


def illegal_moves(board: Board, steps: list[Played]) -> Iterator[Problem]:
    """A move names another letter of the board, while squares are left."""
    for step in steps:
        if step.refusal:
            yield Problem(step.refusal, (), _why_refused(board, step))


def _why_refused(board: Board, step: Played) -> Text:
    move, letter = step.number, Letter(step.move.letter)
    if step.refusal == "same-letter":
        return say(
            "Move {move} names {letter}, which the region already has.", move=move, letter=letter
        )
    if step.refusal == "unknown-letter":
        return say(
            "Move {move} names {letter}, which is not on the board. It has {letters}.",
            move=move,
            letter=letter,
            letters=map(Letter, board.letters),
        )
    return say(
        "Move {move}, {letter}, comes after the board was covered.", move=move, letter=letter
    )


def wrong_sizes(board: Board, steps: list[Played]) -> Iterator[Problem]:
    """A recorded size is the true one."""
    for step in steps:
        if step.move.size is not None and step.move.size != step.size:
            size = say(
                "Move {move}, {letter}, makes the size {size}, not {recorded}.",
                move=step.number,
                letter=Letter(step.move.letter),
                size=step.size,
                recorded=step.move.size,
            )
            gain = (
                say("It gains {squares}.", squares=step.gained)
                if step.gained
                else say("It gains nothing.")
            )
            yield problem("wrong-size", step.gained, joined([size, gain]))


def over_limit(board: Board, steps: list[Played]) -> Iterator[Problem]:
    """There are no more moves than the limit allows."""
    if board.limit is not None and len(steps) > board.limit:
        text = plural(
            "That is {n} move, and the limit is {limit}.",
            "That is {n} moves, and the limit is {limit}.",
            len(steps),
            limit=board.limit,
        )
        yield Problem("over-limit", (), text)


RULES = (illegal_moves, wrong_sizes, over_limit)


def check(board: Board, route: Route) -> Verdict:
    steps = list(replay(board, route))
    sizes = [len(board.start.region), *(step.size for step in steps)]
    details = {"sizes": sizes}
    if problems := tuple(each for rule in RULES for each in rule(board, steps)):
        return broken(problems, details)
    if sizes[-1] == board.size.area:
        text = plural("Solved in {n} move.", "Solved in {n} moves.", len(steps))
        return Verdict("solved", (), text, details)
    text = plural(
        "Unfinished: {size} of {area} squares after {n} move.",
        "Unfinished: {size} of {area} squares after {n} moves.",
        len(steps),
        size=sizes[-1],
        area=board.size.area,
    )
    return Verdict("unfinished", (), text, details)


def marked(board: Board, route: Route) -> dict[Square, str]:
    """The region, with the number of the move that gained each square."""
    gained = {square: str(step.number) for step in replay(board, route) for square in step.gained}
    return dict.fromkeys(board.start.region, "") | gained
