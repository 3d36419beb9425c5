"""Letters and squares as people type or dictate them."""

import re
import unicodedata
from collections.abc import Iterator

from dotgrid.errors import InputError
from dotgrid.grid import ALPHABET, Size, Square, column_index
from dotgrid.words import Value, plain, say


def _by_letter(words: str) -> dict[str, str]:
    return dict(zip(ALPHABET, words.split(), strict=True))


SPELLING = _by_letter(
    "Alfa Bravo Charlie Delta Echo Foxtrot Golf Hotel India Juliett Kilo Lima Mike November "
    "Oscar Papa Quebec Romeo Sierra Tango Uniform Victor Whiskey Xray Yankee Zulu"
)
SPELLING_WORDS = {word.lower(): letter for letter, word in SPELLING.items()} | {
    "alpha": "A",
    "juliet": "J",
    "whisky": "W",
}
# What a contracted braille keyboard makes of each lone letter.
BRAILLE_WORDS = {
    word: letter
    for letter, word in _by_letter(
        "a but can do every from go have i just knowledge like more not o people quite rather "
        "so that us very will it you as"
    ).items()
}
# As dictation writes the names of letters.
_SOUNDS = {"bee": "B", "see": "C", "sea": "C", "dee": "D", "eff": "F", "gee": "G", "aitch": "H"}
LETTER_WORDS = BRAILLE_WORDS | _SOUNDS
NUMBER_WORDS = {
    word: number
    for number, word in enumerate(
        re.findall(
            r"\w+",
            "one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
            "fifteen sixteen seventeen eighteen nineteen twenty",
        ),
        start=1,
    )
}
RUN_WORDS = ("-", ":", "..", "to", "through", "thru")
FILLER_WORDS = ("and", "then", "column", "row", "square", "squares")
PREFACE = r"^\s*(?:my|our|the) (?:answer|route|solution|moves|shaded squares)(?: is| are| was|:)"
SPELT_OUT = r"(?<![a-z0-9])([a-z]) (?:for|as in) \1[a-z]+"
"""As in `C for Charlie`."""
SHORTHANDS = (
    (SPELT_OUT, r"\1"),
    (r" (?:down|up|across|along|over) to ", " to "),
    # Alone, "from" is a braille keyboard's F.
    (r"(?<![a-z0-9])from (?=[a-z]+ ?[0-9]+ ?(?:-|to |through ))", ""),
    # B1-3, where no letter follows that the 3 could belong to.
    (
        r"(?<![a-z0-9])([a-z]{1,2})( ?[0-9]+ ?(?:-|to) ?)([0-9]+)"
        r"(?= *(?:$|[,;\n]|\.(?!\.)|and |then )| +[a-z]+[0-9])",
        r"\1\2 \1\3",
    ),
)
"""Patterns, each with its longer form. They must mean the same in the web game's JavaScript."""

WORDS = {
    "not-a-square": 'Cannot read "{word}" as a square. Name one like B3.',
    "off-the-grid": "{word} is off the grid, which ends at {last}.",
    "crooked-run": "{first} to {last} is not along one row or one column.",
    "open-run": "A run needs two ends, like A1 to A3.",
}

_DASHES = re.compile("[\u2010-\u2015\u2212]")
TOKEN = re.compile(r"[a-z]+[0-9]+|[0-9]+[a-z]+|[a-z]+|[0-9]+|\.\.+|[^\s,;./|()\[\]{}\"'&+]")
LONGEST_WORD = 20


class NotationError(InputError):
    """Keeps the message's name and values, so that a game can word it in the player's way."""

    def __init__(self, name: str, **values: Value) -> None:
        super().__init__(plain(say(WORDS[name], **values)))
        self.name = name
        self.values = values


def folded(text: str) -> str:
    """Lower case, with one form of each letter, digit and dash."""
    text = _DASHES.sub("-", unicodedata.normalize("NFKC", text).lower())
    return text.replace("x-ray", "xray")


def tokens(text: str) -> list[str]:
    """The words, numbers and marks of a line, without what only separates them."""
    text = folded(text)
    for pattern, longer in SHORTHANDS:
        text = re.sub(pattern, longer, text)
    return TOKEN.findall(text)


def letter_named(word: str) -> str | None:
    """The letter that a token stands for: `c`, `charlie`, or a braille keyboard's `can`."""
    if len(word) == 1 and word.isascii() and word.isalpha():
        return word.upper()
    return SPELLING_WORDS.get(word) or LETTER_WORDS.get(word)


def parse_squares(text: str, size: Size) -> list[Square]:
    """Read `b3`, `b 3`, `3b`, `bravo three` and runs such as `d2-d5`, in the order given."""
    squares: list[Square] = []
    in_run = False
    for square in _squares_and_run_marks(text, size):
        if square is None:
            if in_run or not squares:
                raise NotationError("open-run")
        else:
            squares += _run(squares[-1], square)[1:] if in_run else [square]
        in_run = square is None
    if in_run:
        raise NotationError("open-run")
    return squares


def _squares_and_run_marks(text: str, size: Size) -> Iterator[Square | None]:
    column, row, pending = "", "", ""
    for token in tokens(text):
        token = ".." if token.startswith("..") else token
        if token in FILLER_WORDS or (pending and token == "-"):
            continue
        if token in RUN_WORDS and not pending:
            yield None
            continue
        letters, digits = _parts(token, size)
        spelt_on = column and not digits and token in SPELLING_WORDS and pending in SPELLING_WORDS
        if (row and digits) or (column and letters and not spelt_on):
            raise NotationError("not-a-square", word=pending)
        column, row, pending = column + letters, row + digits, token
        if column and row:
            yield _on_grid(column, row, size)
            column, row, pending = "", "", ""
    if pending:
        raise NotationError("not-a-square", word=pending)


def _parts(token: str, size: Size) -> tuple[str, str]:
    """The column letters and the row digits in one token. One of them may be empty."""
    if token in NUMBER_WORDS:
        return "", str(NUMBER_WORDS[token])
    word = "".join(re.findall("[a-z]", token))
    digits = "".join(re.findall("[0-9]", token))
    is_column = 0 < len(word) <= 2 and column_index(word) < size.columns
    letters = word.upper()
    if not is_column:
        letters = SPELLING_WORDS.get(word) or (not digits and LETTER_WORDS.get(word)) or letters
    if len(letters) > 2 or len(digits) > 6 or not (letters or digits):
        raise NotationError("not-a-square", word=token[:LONGEST_WORD])
    return letters, digits


def _on_grid(column: str, row: str, size: Size) -> Square:
    square = Square(int(row) - 1, column_index(column))
    if not size.holds(square):
        raise NotationError("off-the-grid", word=column + row, last=size.last)
    return square


def _run(first: Square, last: Square) -> list[Square]:
    down, across = last.row - first.row, last.column - first.column
    if down and across:
        raise NotationError("crooked-run", first=first, last=last)
    steps = abs(down + across) or 1
    return [
        Square(first.row + down * step // steps, first.column + across * step // steps)
        for step in range(steps + 1)
    ]
