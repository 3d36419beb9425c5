"""An answer of digits, read and written: the whole grid, or entries such as `B3 5, C1 7`."""

import re
from collections.abc import Iterator

from dotgrid.errors import InputError
from dotgrid.grid import ALPHABET, Square
from dotgrid.notation import LONGEST_WORD, folded, in_keywords, vocabulary, with_column_letters
from dotgrid.puzzles.filling.board import BLANK_MARKS, Board, Filling, filled
from dotgrid.puzzles.filling.entries import parse_entries
from dotgrid.words import Text, joined, say

_ROW_LABEL = r"^\W*row *[0-9] *:(.*?)(?:(?<=[0-9])\.)? *$"
_RULED_LINE = r"[\s|]*[-=+─━═┼]{2}[^0-9.]*"
_SEPARATORS = r"[\s,;/|│┃║*]"
_HOW = say("Give the whole grid with a dot for each blank, or entries like B3 5, C1 7.")


def format_answer(filling: Filling) -> str:
    return " ".join(map("".join, filling))


def parse_answer(board: Board, text: str) -> Filling:
    """The clues stay wherever the text has no digit."""
    text = re.sub(f"{vocabulary().preface}:?", "", folded(text))
    text = with_column_letters(in_keywords(text))
    lines = _without_labels(board, [line for line in text.splitlines() if line.strip()])
    is_grid = lines and not re.search("[a-z]", "".join(lines))
    entries: dict[Square, str] = {}
    for square, digit in _drawn(board, lines) if is_grid else _named(board, text):
        if digit not in tuple(board.digits):
            fault = say(
                '{square} holds "{mark}", and the digits go from 1 to {last}.',
                square=square,
                mark=digit[:LONGEST_WORD],
                last=board.digits[-1],
            )
            raise InputError(fault, code="bad-digit", squares=[square])
        if entries.setdefault(square, digit) != digit:
            fault = say("{square} has two different digits. Keep one of them.", square=square)
            raise InputError(fault, code="two-digits", squares=[square])
    return filled(board, entries)


def _without_labels(board: Board, lines: list[str]) -> list[str]:
    """Under the columns' letters, a row's first digit may be its number."""
    lines = [re.sub(_ROW_LABEL, r"\1", line) for line in lines]
    if not lines or re.sub(_SEPARATORS, "", lines[0]).upper() != ALPHABET[: board.size.columns]:
        return lines
    numbered = rf"^[0-9](?=.{{{board.size.columns}}}$)"
    return [re.sub(numbered, "", re.sub(_SEPARATORS, "", line)) for line in lines[1:]]


def _drawn(board: Board, lines: list[str]) -> Iterator[tuple[Square, str]]:
    size = board.size
    if len(lines) > size.rows:
        lines = [line for line in lines if not re.fullmatch(_RULED_LINE, line)]
    rows = [re.sub(_SEPARATORS, "", line) for line in lines]
    # Mail wraps a long line, so a line may hold several rows, but only whole ones.
    if sum(map(len, rows)) != size.area or any(len(row) % size.columns for row in rows):
        raise _unread(say("This is not a grid of {size}.", size=size), "misfit")
    marks = zip(size.squares(), "".join(rows), strict=True)
    return ((square, mark) for square, mark in marks if mark not in BLANK_MARKS)


def _named(board: Board, text: str) -> Iterator[tuple[Square, str]]:
    for square, figures in parse_entries(text, board.size):
        if not figures:
            raise _unread(say("{square} needs a digit of its own.", square=square), "no-digit")
        yield square, figures


def _unread(cause: Text, code: str) -> InputError:
    return InputError(joined([cause, _HOW]), code=code)
