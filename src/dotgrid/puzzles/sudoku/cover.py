"""A board as an exact cover, which the search and the deductions share.

A *choice* is a digit in a square. A *need* is a square, or a digit in a row, a column or a box.
An answer meets each need with exactly one choice, and each choice meets four needs.

The choices still possible are one long integer, a *state*. Each need has a lane in it: a bit for
each of its choices, under a guard bit. One subtraction then tests every need at once.
"""

from collections.abc import Iterable, Iterator
from functools import cache, reduce
from operator import and_, or_

from dotgrid.grid import Square
from dotgrid.puzzles.filling.board import BLANK, Board, Filling, Group, digits_in, filled
from dotgrid.puzzles.sudoku.sizes import BOXES

Choice = int
Need = int
State = int


class Cover:
    def __init__(self, side: int) -> None:
        self.side, self.width = side, side + 1
        self.board = Board(((BLANK,) * side,) * side, BOXES[side])
        self.squares = self.board.blanks
        area = len(self.squares)
        self.choices_of: list[tuple[Choice, ...]] = [
            tuple(range(place * side, (place + 1) * side)) for place in range(area)
        ]
        self.choices_of += [
            tuple(self.choice(square, digit) for square in group.squares)
            for group in self.board.groups
            for digit in self.board.digits
        ]
        self.needs_of: list[list[Need]] = [[] for _ in range(area * side)]
        self.bits = [0] * (area * side)
        """Each choice, in its four lanes."""
        for need, choices in enumerate(self.choices_of):
            for place, choice in enumerate(choices):
                self.needs_of[choice].append(need)
                self.bits[choice] |= 1 << need * self.width + place
        self.ones = sum(1 << need * self.width for need in range(len(self.choices_of)))
        self.guards = self.ones << side
        self.everything: State = self.guards - self.ones
        of_need = [self.state_of(choices) for choices in self.choices_of]
        self.kept = [
            self.everything ^ reduce(or_, (of_need[need] for need in needs)) | bits
            for needs, bits in zip(self.needs_of, self.bits, strict=True)
        ]
        """What stays possible once a choice is made. That choice does."""
        self.unmet = [self.guards ^ self.lanes_in(bits) for bits in self.bits]
        """The guards of the needs that a choice does not meet."""

    def choice(self, square: Square, digit: str) -> Choice:
        return (square.row * self.side + square.column) * self.side + int(digit) - 1

    def square(self, choice: Choice) -> Square:
        return self.squares[choice // self.side]

    def digit(self, choice: Choice) -> str:
        return str(choice % self.side + 1)

    def group(self, need: Need) -> Group | None:
        """None for a square's need."""
        number = need // self.side - self.side
        return self.board.groups[number] if number >= 0 else None

    def choices_in(self, filling: Filling) -> list[Choice]:
        return [self.choice(*each) for each in digits_in(filling).items()]

    def filling(self, choices: Iterable[Choice]) -> Filling:
        return filled(self.board, {self.square(each): self.digit(each) for each in choices})

    def state_of(self, choices: Iterable[Choice]) -> State:
        return reduce(or_, map(self.bits.__getitem__, choices), 0)

    def after(self, choices: Iterable[Choice]) -> tuple[State, int]:
        """What these choices leave possible, and the guards of the needs that they leave unmet."""
        made = list(choices)
        return (
            reduce(and_, map(self.kept.__getitem__, made), self.everything),
            reduce(and_, map(self.unmet.__getitem__, made), self.guards),
        )

    def lanes_in(self, state: State) -> int:
        """The guard of each lane that is not empty."""
        return ((state | self.guards) - self.ones) & self.guards

    def less_one(self, state: State) -> State:
        """Each lane without its first bit."""
        return ((state | self.guards) - self.ones) & state

    def needs(self, guards: int) -> Iterator[Need]:
        """From the last: boxes, columns, rows, then squares."""
        while guards:
            top = guards.bit_length() - 1
            guards ^= 1 << top
            yield top // self.width

    def lane(self, state: State, need: Need) -> int:
        return state >> need * self.width & (1 << self.side) - 1

    def possible(self, state: State, need: Need) -> list[Choice]:
        choices = self.choices_of[need]
        return [choices[place] for place in _PLACES[self.lane(state, need)]]

    def answer_in(self, state: State) -> list[Choice]:
        """The choices of a state in which every need is met."""
        return [self.possible(state, need)[0] for need in range(len(self.squares))]


_PLACES = [[place for place in range(9) if lane >> place & 1] for lane in range(1 << 9)]


@cache
def cover_of(side: int) -> Cover:
    return Cover(side)
