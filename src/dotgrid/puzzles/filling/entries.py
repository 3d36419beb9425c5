"""Squares with their digits, as people type them: `b3 5`, `B3=5, C1: 7`, `bravo three is five`."""

from dotgrid.grid import Size, Square
from dotgrid.notation import parse_squares, tokens, vocabulary

LINKS = (":", "=", "-", "is")
"""What may stand between a square and its digit."""


def number(word: str) -> str:
    """In figures. Empty for any other word."""
    if word.isascii() and word.isdigit():
        return word
    return str(vocabulary().number_words.get(word, ""))


def parse_entries(text: str, size: Size, cursor: Square | None = None) -> list[tuple[Square, str]]:
    """Each square with all the figures after it. Figures alone are for the cursor's square."""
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
