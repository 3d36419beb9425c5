"""From a typed line to the command that it means."""

import re
import unicodedata
from collections.abc import Sequence

from dotgrid.errors import InputError
from dotgrid.notation import LONGEST_WORD, folded, letter_named, own_words, tokens, vocabulary
from dotgrid.puzzles.playing import Command
from dotgrid.words import say

PADDING = " ,.;!"
# In "at3" the letters are a column, but in "row3" they are a command.
FIRST_WORD = re.compile(r"[a-z]{3,}|[a-z]+(?![a-z0-9])")
UNREAD = ("not-a-square", "off-the-grid", "unknown-word", "takes-nothing", "try-example")
"""The refusals of a line that was not understood."""
LONGEST_PHRASE = 200


def tidied(typed: str) -> str:
    return folded("".join(map(_legible, typed))).strip(PADDING)


def _legible(character: str) -> str:
    """A control character is kept as a question mark, so that an arrow key never makes a move."""
    category = unicodedata.category(character)
    if category.startswith("Z") or character in "\t\n\v\f\r":
        return " "
    return {"Cc": "?", "Cn": "?", "Co": "?", "Cf": "", "Cs": ""}.get(category, character)


def first_word(line: str) -> str:
    first = FIRST_WORD.match(line)
    return first[0] if first else ""


def named(commands: Sequence[Command], word: str) -> Command | None:
    return next((each for each in commands if word == each.name or word in each.aliases), None)


def required(commands: Sequence[Command], word: str) -> Command:
    command = named(commands, word)
    if command is None:
        raise _unknown(commands, word)
    return command


def reworded(commands: Sequence[Command], line: str) -> str:
    """What a short form or a phrase means in this game. Empty for any other line."""
    for pattern, longer in vocabulary().rewordings if len(line) <= LONGEST_PHRASE else ():
        found = re.fullmatch(pattern, line, re.ASCII)  # As JavaScript reads a word's edge.
        if found and named(commands, first_word(longer)):
            return found.expand(longer)
    return ""


def misread(commands: Sequence[Command], line: str, error: InputError) -> InputError:
    """The best thing to say of a line that is neither command nor move."""
    word = first_word(line)
    if error.code != "not-a-square" or not word or named(commands, word):
        return error
    later = (named(commands, token) for token in tokens(line))
    if meant := next(filter(None, later), None):  # As in "show board" or "go left".
        return _unknown(commands, word, meant)
    if error.report.text.fact("word") == own_words(word[:LONGEST_WORD]) and not letter_named(word):
        return _unknown(commands, word)
    return error


def _unknown(commands: Sequence[Command], word: str, meant: Command | None = None) -> InputError:
    word = own_words(word[:LONGEST_WORD])
    if meant := meant or _nearest(commands, word):
        name = own_words(meant.name)
        text = say('Unknown word "{word}". Did you mean {command}?', word=word, command=name)
    else:
        text = say('Unknown word "{word}". Type help for the commands.', word=word)
    return InputError(text, code="unknown-word")


def _nearest(commands: Sequence[Command], word: str) -> Command | None:
    """The command that the word begins, or else the one fewest slips away, if that is few."""

    def remoteness(command: Command) -> tuple[int, bool]:
        names = (own_words(command.name), *command.aliases)
        slips = min(0 if name.startswith(word) else _slips(word, name) for name in names)
        return slips, names[0][0] != word[:1]

    nearest = min(commands, key=remoteness)
    return nearest if remoteness(nearest)[0] <= (len(word) + 1) // 3 else None


def _slips(typed: str, meant: str) -> int:
    """How many letters were added, dropped, changed or swapped with the next."""
    rows = [list(range(len(meant) + 1))]
    for i, letter in enumerate(typed, start=1):
        row = [i]
        for j, wanted in enumerate(meant, start=1):
            best = min(row[j - 1] + 1, rows[i - 1][j] + 1, rows[i - 1][j - 1] + (letter != wanted))
            if i > 1 and j > 1 and letter == meant[j - 2] and typed[i - 2] == wanted:
                best = min(best, rows[i - 2][j - 2] + 1)
            row.append(best)
        rows.append(row)
    return rows[-1][-1]
