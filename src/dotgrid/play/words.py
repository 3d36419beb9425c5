"""The catalogue of replies, and the voice that words them."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from dotgrid import notation
from dotgrid.grid import Square, column_name
from dotgrid.puzzles.playing import Line, Message, Play
from dotgrid.words import Letter, Text, counted, printable, slots, worded

NAMES = ("letters", "words", "compact")
"""The ways to say letters. A game starts with the first."""

WORDS = {
    "text": "{text}",
    "run": "{first} to {last}",
    "title": "{kind}, {size}.",
    "own-title": "{title}: {kind}, {size}.",
    "get-help": "Type help for the commands, or rules for how to play.",
    "resumed": "Resumed after {moves:move}.",
    "get-help-resumed": "Type help for the commands, or restart to begin again.",
    "blank-line": "Type help for the commands.",
    "unknown-word": 'Unknown word "{word}". Did you mean {command}?',
    "takes-nothing": "Type {command} on its own.",
    "try-example": "Type it like this: {example}.",
    "help-group": "{group}: {commands}.",
    "help-more": "For more on a command, type it after help, like help row.",
    "help-command": "{command}: {summary}",
    "help-example": "Example: {example}.",
    "row": "Row {row}",
    "column": "Column {column}",
    "which-row": "Name a row from 1 to {last}.",
    "which-column": "Name a column from {first} to {last}.",
    "one-square": "Name one square, like {example}.",
    "towards-up": "Up,",
    "towards-left": "Left,",
    "towards-right": "Right,",
    "towards-down": "Down,",
    "edge": "Edge of the grid. Still at {square}.",
    "no-neighbours": "It has no neighbours.",
    "moves-made": "{moves:move} made.",
    "no-moves": "No moves yet.",
    "by-player": "By {player}.",
    "nothing-to-undo": "Nothing to undo.",
    "nothing-to-redo": "Nothing to redo.",
    "did-restart": "Restarted.",
    "undid-restart": "Undid the restart.",
    "names-letters": "Letters: A, B, C.",
    "names-words": "Words: Alfa, Bravo, Charlie.",
    "names-compact": "Compact: rows have no commas.",
    "which-names": "Type names words, names letters or names compact.",
    "hint-again": "Type hint for more.",
    "hint-play": "Type hint play to do it.",
    "goodbye": "Goodbye.",
}


def catalogue(play: Play) -> dict[str, str]:
    return {**notation.WORDS, **WORDS, **play.words}


class Voice(NamedTuple):
    """Goes straight to strings, without spans: a large board is a thousand messages."""

    words: Mapping[str, str]
    names: str

    def line(self, messages: Line) -> str:
        return " ".join(map(self._message, messages))

    def _message(self, message: Message) -> str:
        said = ""
        for words, name, noun in slots(self.words[message.name]):
            said += words
            if name:
                value = message.values[name]
                said += counted(value, noun) if noun else self._value(value)
        return said

    def _value(self, value: Any) -> str:
        if isinstance(value, Square):
            if self.names == "words":
                return f"{_spelt(column_name(value.column))} {value.row + 1}"
            return str(value)
        if isinstance(value, str):
            return printable(value)
        if isinstance(value, Letter):
            return _spelt(value.name) if self.names == "words" else value.name
        if isinstance(value, Message):
            return self._message(value)
        if isinstance(value, int):
            return str(value)
        if isinstance(value, Text):
            return "".join(map(self._value, worded(value)))
        return ", ".join(map(self._value, value))


def _spelt(letters: Iterable[str]) -> str:
    return " ".join(notation.SPELLING[letter] for letter in letters)
