"""A reply as it is heard, with letters said in the player's way."""

from collections.abc import Mapping

from dotgrid.grid import Square, column_name
from dotgrid.notation import vocabulary
from dotgrid.words import Letter, Text, Worded, plain, worded

NAMES = ("letters", "words", "compact")
"""The ways to say letters. A game starts with the first."""


def spoken(text: Text, names: str) -> str:
    words = vocabulary()
    spelling = {"words": words.spelling, "letters": words.spoken_letters}.get(names)
    return plain(Text(_spelt(span, spelling) for span in worded(text)) if spelling else text)


def _spelt(span: Worded, spelling: Mapping[str, str]) -> Worded:
    match span:
        case Square(row, column) if words := _in_words(column_name(column), spelling):
            return f"{words} {row + 1}"
        case Letter(name):
            return _in_words(name, spelling) or name
    return span


def _in_words(letters: str, spelling: Mapping[str, str]) -> str:
    """Empty where each is said as it is."""
    if spelling.keys().isdisjoint(letters):
        return ""
    return " ".join(spelling.get(letter, letter) for letter in letters)
