"""Squares with their digits, as people type them: `b3 5`, `B3=5, C1: 7`, `5 in bravo three`."""

import re

from dotgrid.errors import InputError
from dotgrid.grid import Size, Square
from dotgrid.notation import folded, parse_squares, tokens, vocabulary
from dotgrid.puzzles.filling.board import Board
from dotgrid.words import say

LINKS = (":", "=", "-")
"""What may stand between a square and its digit."""


def number(word: str) -> str:
    """In figures. Empty for any other word."""
    if word.isascii() and word.isdigit():
        return word
    return str(vocabulary().number_words.get(word, ""))


def digits_named(board: Board, figures: str) -> str:
    digits = number(figures)
    if not digits or not set(digits) <= set(board.digits):
        raise which_digit(board)
    return digits


def which_digit(board: Board) -> InputError:
    which = say(
        "Name a digit from {first} to {last}.", first=board.digits[0], last=board.digits[-1]
    )
    return InputError(which, code="which-digit")


def parse_entries(text: str, size: Size, cursor: Square | None = None) -> list[tuple[Square, str]]:
    """Each square with all the figures after it. Figures alone are for the cursor's square."""
    for pattern, plainer in vocabulary().entry_shorthands:
        text = re.sub(pattern, plainer, folded(text))
    words = [word for word in tokens(text) if word not in LINKS]
    if cursor and all(map(number, words)):
        return [(cursor, "".join(map(number, words)))]
    entries: list[tuple[Square, str]] = []
    name: list[str] = []
    for word in words:
        if entries and not name and number(word):
            square, figures = entries.pop()
            entries.append((square, figures + number(word)))
        elif word not in vocabulary().filler_words:
            name.append(word)
            if number(word) or not word.isalpha():  # A square's name ends with its row.
                entries += [(square, "") for square in parse_squares(" ".join(name), size)]
                name = []
    parse_squares(" ".join(name), size)  # Refuses any words left over.
    return entries
