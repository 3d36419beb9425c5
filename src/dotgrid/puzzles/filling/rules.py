"""The rules of a board to fill, each tested on its own."""

from collections.abc import Iterator

from dotgrid.grid import Square
from dotgrid.puzzles.filling.board import BLANK, Board, Filling, digits_in
from dotgrid.puzzles.verdict import Problem, Verdict, broken, solved
from dotgrid.words import all_of, plural, say


def repeats(board: Board, filling: Filling) -> Iterator[Problem]:
    """No row, column or box holds a digit twice."""
    for group in board.groups:
        places: dict[str, list[Square]] = {}
        for square in group.squares:
            places.setdefault(filling[square.row][square.column], []).append(square)
        for digit, squares in sorted(places.items()):
            if digit != BLANK and len(squares) > 1:
                text = say(
                    "More than one {digit} in {group}: {squares}.",
                    digit=digit,
                    group=group.name,
                    squares=all_of(squares),
                )
                yield Problem(group.rule, tuple(squares), text)


def changed_clues(board: Board, filling: Filling) -> Iterator[Problem]:
    """Every clue stays as it is given."""
    for square, clue in board.clues.items():
        if filling[square.row][square.column] != clue:
            text = say("{square} is given as {clue}, and cannot change.", square=square, clue=clue)
            yield Problem("given", (square,), text)


RULES = (repeats, changed_clues)


def check(board: Board, filling: Filling) -> Verdict:
    details = {"filled": filling}
    if problems := tuple(problem for rule in RULES for problem in rule(board, filling)):
        return broken(problems, details)
    if left := board.size.area - len(digits_in(filling)):
        text = plural("Unfinished: {n} square left.", "Unfinished: {n} squares left.", left)
        return Verdict("unfinished", (), text, details)
    return solved(details)


def marked(board: Board, filling: Filling) -> dict[Square, str]:
    return {at: digit for at, digit in digits_in(filling).items() if digit != board.clues.get(at)}
