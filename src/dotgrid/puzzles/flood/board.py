"""The flood board, and how a move changes the player's region."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from dotgrid.errors import InputError, Notify, Report
from dotgrid.grid import ALPHABET, Labels, Size, Square
from dotgrid.words import Letter, say

CORNER = Square(0, 0)
_LETTERS = frozenset(ALPHABET + ALPHABET.lower())


class Flooded(NamedTuple):
    """The player's region at one moment."""

    letter: str
    region: frozenset[Square]
    border: frozenset[Square]
    """The squares outside the region that share a side with it."""


@dataclass(frozen=True)
class Board:
    marks: tuple[tuple[str, ...], ...]
    limit: int | None = None
    numbers: tuple[int, ...] = field(default=(), compare=False)
    """What stood for A, B and so on, on a board that came in digits."""

    @property
    def size(self) -> Size:
        return Size.of(self.marks)

    @cached_property
    def letters(self) -> tuple[str, ...]:
        return tuple(sorted({letter for row in self.marks for letter in row}))

    @cached_property
    def start(self) -> Flooded:
        return self.after(Flooded("", frozenset(), frozenset([CORNER])), self.marks[0][0])

    def after(self, position: Flooded, letter: str) -> Flooded:
        """The region takes this letter, and so takes in the areas of it that touch."""
        marks, neighbours = self.marks, self.size.neighbours
        gained = [square for square in position.border if marks[square[0]][square[1]] == letter]
        if not gained:
            return position._replace(letter=letter)
        reached = set(position.border)
        for square in gained:
            for other in neighbours[square]:
                if other not in reached and other not in position.region:
                    reached.add(other)
                    if marks[other[0]][other[1]] == letter:
                        gained.append(other)
        return Flooded(letter, position.region.union(gained), frozenset(reached) - set(gained))


def from_marks(marks: Labels, notify: Notify) -> Board:
    """Letters in either case, or a board of digits, which become letters in rising order."""
    for fault in faults(marks):
        raise fault
    distinct = set().union(*marks)
    if distinct.issubset(ALPHABET):
        return Board(tuple(map(tuple, marks)))
    if distinct <= _LETTERS:
        return Board(tuple(tuple(map(str.upper, row)) for row in marks))
    return _from_numbers(marks, notify)


def _from_numbers(marks: Labels, notify: Notify) -> Board:
    numbers = sorted({int(mark) for row in marks for mark in row})
    letter_of = dict(zip(numbers, ALPHABET, strict=False))
    changes = (
        say("{number} is {letter}", number=number, letter=Letter(letter))
        for number, letter in letter_of.items()
    )
    text = say("The board's numbers became letters: {changes}.", changes=changes)
    notify(Report("numbers-lettered", text))
    lettered = tuple(tuple(letter_of[int(mark)] for mark in row) for row in marks)
    return Board(lettered, numbers=tuple(numbers))


def faults(marks: Labels) -> Iterator[InputError]:
    distinct = set().union(*marks)
    if distinct <= _LETTERS:
        return
    if not all(map(_is_number, distinct)):
        yield from _bad_marks(marks)
    elif (numbers := len(set(map(int, distinct)))) > len(ALPHABET):
        text = say(
            "The board has {numbers} different numbers, and the limit is {most} letters. "
            "Use fewer.",
            numbers=numbers,
            most=len(ALPHABET),
        )
        yield InputError(text, code="too-many-numbers")


def _is_number(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 10


def _bad_marks(marks: Labels) -> Iterator[InputError]:
    """The squares that are unlike most of the others."""
    mark_at = {square: marks[square.row][square.column] for square in Size.of(marks).squares()}
    of_numbers = sum(map(str.isdigit, mark_at.values())) * 2 > len(mark_at)
    for square, mark in mark_at.items():
        if not (_is_number(mark) if of_numbers else mark in _LETTERS):
            shown = f'"{mark[:20]}"'
            # A letter of another alphabet can look and sound like one of ours.
            if len(mark) == 1 and not mark.isascii() and (name := unicodedata.name(mark, "")):
                shown += f" ({name.lower()})"
            text = say(
                "{square} holds {mark}. Give every square of a flood board one letter from A to Z, "
                "or give every square a digit.",
                square=square,
                mark=shown,
            )
            yield InputError(text, code="bad-mark", squares=[square])


def with_limit(board: Board, text: str) -> Board:
    number = text.lower().removesuffix("moves").removesuffix("move").strip()
    if not _is_number(number):
        fault = say(
            'The limit "{limit}" is not a number of moves. Write it like "limit: 12".',
            limit=text[:20],
        )
        raise InputError(fault, code="bad-limit")
    return replace(board, limit=int(number))


def format_limit(board: Board) -> str:
    return "" if board.limit is None else str(board.limit)
