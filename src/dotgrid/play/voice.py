"""A reply as it is heard, with letters said in the player's way."""

from dotgrid.grid import Square, column_name
from dotgrid.notation import vocabulary
from dotgrid.words import Letter, Text, Worded, plain, worded

NAMES = ("letters", "words", "compact")
"""The ways to say letters. A game starts with the first."""


def spoken(text: Text, names: str) -> str:
    return plain(Text(map(_spelt, worded(text))) if names == "words" else text)


def _spelt(span: Worded) -> Worded:
    match span:
        case Square(row, column):
            return f"{_in_words(column_name(column))} {row + 1}"
        case Letter(name):
            return _in_words(name)
    return span


def _in_words(letters: str) -> str:
    return " ".join(vocabulary().spelling[letter] for letter in letters)
