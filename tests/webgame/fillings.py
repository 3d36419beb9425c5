"""Seeded boards to fill, played as the toy kind, and seeded players for them."""

import random

from dotgrid.grid import Size
from dotgrid.puzzles import kind_named
from dotgrid.puzzles.filling.board import Board
from dotgrid.puzzles.puzzle import Puzzle
from tests.support.games import LOOKS, NONSENSE

BOXES = {3: None, 4: Size(2, 2), 5: None, 6: Size(3, 2), 9: Size(3, 3)}
ASKS = ["box", "missing", "missing box", "missing row", "find 12", "find x", "clear", "note", "1 2"]
ASKS += ["options", "notes", "fits", "fits a1-c1", "missing a1 b1", "where is 2", "2 in"]


def solution(side, row, column):
    box = BOXES[side] or Size(side, 1)
    return (row * box.columns + row // box.rows + column) % side + 1


def filling(side, is_blank, kind="latin"):
    marks = tuple(
        tuple("." if is_blank(r, c) else str(solution(side, r, c)) for c in range(side))
        for r in range(side)
    )
    return Puzzle(kind_named(kind), Board(marks, BOXES[side]))


def filling_game(seed, count, kind="latin"):
    chance = random.Random(seed)
    sides = [3, 4, 4, 5, 6, 9] if kind == "latin" else [4, 4, 6]
    side, share = chance.choice(sides), chance.choice([0.15, 0.3, 0.7])
    puzzle = filling(side, lambda row, column: row == column == 0 or chance.random() < share, kind)

    def square():
        return chance.choice([*puzzle.board.blanks, puzzle.board.size.last])

    def right():
        at = square()
        return f"{at}{chance.choice([' ', ': ', '=', ' is '])}{solution(side, *at)}"

    def digit():
        return chance.choice([str(chance.randint(1, side))] * 6 + ["two", "0", "23"])

    typists = [
        *[right] * 5,
        digit,
        lambda: f"{right()}, {right()} and {square()} {digit()}",
        lambda: f"{chance.choice(['', 'put ', 'note '])}{square()} {digit()}",
        lambda: f"note {square()} {digit()} {digit()}",
        lambda: f"clear {chance.choice([square(), 'a1-c1', 'a1 to a3'])}",
        lambda: f"{chance.choice(['', 'at', 'around', 'box', 'row', 'column'])} {square()}",
        lambda: f"{chance.choice(['fits', 'missing', f'put {digit()} in'])} {square()}",
        lambda: f"{chance.choice(['box', 'find', 'missing row', 'missing box'])} {digit()}",
        lambda: f"missing col {chance.choice('abcz')}",
        lambda: chance.choice(["undo", "undo", "undo", "redo", "redo", "check", "restart"]),
        lambda: chance.choice(LOOKS),
        lambda: chance.choice(ASKS + NONSENSE),
    ]
    return puzzle, [chance.choice(typists)() for _ in range(count)]
