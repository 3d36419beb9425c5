"""Letters and squares as people type or dictate them."""

import re
import unicodedata
from collections.abc import Iterator

from dotgrid.errors import InputError
from dotgrid.grid import Size, Square, column_index, column_name
from dotgrid.words import current_language, say
from dotgrid.words.vocabulary import Vocabulary, respelt

_DASHES = re.compile("[\u2010-\u2015\u2212]")
TOKEN = re.compile(r"[a-z]+[0-9]+|[0-9]+[a-z]+|[a-z]+|[0-9]+|\.\.+|[^\s,;./|()\[\]{}\"'&+]")
LONGEST_WORD = 20
_WORD = re.compile(r"[^\W\d_]+")


def vocabulary() -> Vocabulary:
    return current_language().vocabulary


def folded(text: str) -> str:
    """Lower case, with one form of each letter, digit and dash."""
    text = _DASHES.sub("-", unicodedata.normalize("NFKC", text).lower())
    return text.replace("x-ray", "xray")


def plainly(text: str) -> str:
    """In a language other than English: with no accents, and with its numbers in figures."""
    return respelt(text, vocabulary().respellings)


def tokens(text: str) -> list[str]:
    """The words, numbers and marks of a line, without what only separates them."""
    text = folded(text)
    for pattern, longer in vocabulary().shorthands:
        text = re.sub(pattern, longer, text)
    return TOKEN.findall(text)


def in_keywords(line: str) -> str:
    """A folded line, with each of the language's words for a keyword replaced by that keyword."""
    meant = {word: keyword for keyword, words in vocabulary().keywords.items() for word in words}
    return _WORD.sub(lambda word: meant.get(word[0], word[0]), plainly(line))


def own_words(keywords: str) -> str:
    """A line in keywords, as a player of this language would type it."""
    own = vocabulary().keywords
    return " ".join(own.get(word, (word,))[0] for word in keywords.split())


def letter_named(word: str) -> str | None:
    """The letter that a token stands for: `c`, `charlie`, or a braille keyboard's `can`."""
    if len(word) == 1 and word.isascii() and word.isalpha():
        return word.upper()
    words = vocabulary()
    return words.spelling_words.get(word) or words.letter_words.get(word)


def with_column_letters(text: str) -> str:
    """A folded text in keywords, with B1 for `r1c2` or `row 1 column 2` if all squares are so."""
    numbered = r"\b(?:r([0-9]+)c|row ([0-9]+),? col(?:umn)? )([1-9][0-9]?)\b"
    if re.search(r"\b[a-z]{1,2}[0-9]", re.sub(numbered, "", text)):
        return text
    return re.sub(numbered, lambda it: column_name(int(it[3]) - 1).lower() + (it[1] or it[2]), text)


def parse_squares(text: str, size: Size) -> list[Square]:
    """Read `b3`, `b 3`, `3b`, `bravo three` and runs such as `d2-d5`, in the order given."""
    squares: list[Square] = []
    in_run = False
    for square in _squares_and_run_marks(text, size):
        if square is None:
            if in_run or not squares:
                raise _open_run()
        else:
            squares += _run(squares[-1], square)[1:] if in_run else [square]
        in_run = square is None
    if in_run:
        raise _open_run()
    return squares


def _squares_and_run_marks(text: str, size: Size) -> Iterator[Square | None]:
    words = vocabulary()
    column, row, pending = "", "", ""
    for token in tokens(text):
        token = ".." if token.startswith("..") else token
        if token in words.filler_words or (pending and token == "-"):
            continue
        if token in words.run_words and not pending:
            yield None
            continue
        letters, digits = _parts(token, size, words)
        spelt_on = column and not digits and {token, pending} <= words.spelling_words.keys()
        if (row and digits) or (column and letters and not spelt_on):
            raise _not_a_square(pending)
        column, row, pending = column + letters, row + digits, token
        if column and row:
            yield _on_grid(column, row, size)
            column, row, pending = "", "", ""
    if pending:
        raise _not_a_square(pending)


def _parts(token: str, size: Size, words: Vocabulary) -> tuple[str, str]:
    """The column letters and the row digits in one token. One of them may be empty."""
    if token in words.number_words:
        return "", str(words.number_words[token])
    word = "".join(re.findall("[a-z]", token))
    digits = "".join(re.findall("[0-9]", token))
    is_column = 0 < len(word) <= 2 and column_index(word) < size.columns
    letters = word.upper()
    if not is_column:
        named = None if digits else words.letter_words.get(word)
        letters = words.spelling_words.get(word) or named or letters
    if len(letters) > 2 or len(digits) > 6 or not (letters or digits):
        raise _not_a_square(token[:LONGEST_WORD])
    return letters, digits


def _not_a_square(word: str) -> InputError:
    fault = say('Cannot read "{word}" as a square. Name one like B3.', word=own_words(word))
    return InputError(fault, code="not-a-square")


def _open_run() -> InputError:
    return InputError(say("A run needs two ends, like A1 to A3."), code="open-run")


def _on_grid(column: str, row: str, size: Size) -> Square:
    square = Square(int(row) - 1, column_index(column))
    if not size.holds(square):
        fault = say(
            "{word} is off the grid, which ends at square {last}.",
            word=column + row,
            last=size.last,
        )
        raise InputError(fault, code="off-the-grid")
    return square


def _run(first: Square, last: Square) -> list[Square]:
    down, across = last.row - first.row, last.column - first.column
    if down and across:
        fault = say("{first} to {last} is not along one row or one column.", first=first, last=last)
        raise InputError(fault, code="crooked-run", squares=(first, last))
    steps = abs(down + across) or 1
    return [
        Square(first.row + down * step // steps, first.column + across * step // steps)
        for step in range(steps + 1)
    ]
