"""An answer in the prose, found by its label or by the fact that it solves a puzzle."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from dotgrid.notation import vocabulary
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.reading.book.strays import Prose, Written
from dotgrid.reading.doubts import solves
from dotgrid.reading.origin import Origin
from dotgrid.system.cancel import stop_if_cancelled
from dotgrid.words import Text, joined, say

ANSWER_LINE = re.compile(
    r"(?:^|\|)[ \t*_]*+(?:(?:answer|solution)s?(?: key| #?[0-9]+)?[ \t*_]*+"
    r"(?:$|\||:(?![ *]*+[\\_.…]{3})|(?:to|for) [^:\n]{1,40}(?::|(?<![.!?])$))"
    r"|ans[.:]|keep separate\b)",
    re.I | re.M,
)
"""Also a heading or a table's column of answers, and the first words of dotgrid's own keys."""

_SQUARE = r"\b[A-Za-z]{1,2}[0-9]{1,3}\b"
_SQUARES = re.compile(rf"{_SQUARE}(?: ?(?:[-–]|to) ?{_SQUARE})?")
_MOVE = r"(?<![\w'’])(?:[A-Z]+|[a-z])(?![\w'’])"
_MOVES = re.compile(rf"{_MOVE}(?:(?:[\s,;.*_`>→–—-]|\b(?:then|and|next|finally)\b)++{_MOVE})*+")
_LISTED_LETTERS = re.compile(r"\b(?:letters|colou?rs|columns)(?: are|:)?(?:,?(?: and)? [A-Z]\b)+")
_ENTRIES = re.compile(rf"({_SQUARE})(?: is |[ :=]++)([1-9])\b")
_DRAWN = re.compile(r"(?:row \d+:)?[^a-hjkmnp-ruvwyz]++", re.I)
_MOST_CHECKED_SQUARES = 2_000_000
"""Past this much work, a line is held only against the puzzles beside it or numbered in it."""


def question_leaks(written: Written, origin: Origin) -> None:
    puzzles = [part for part in written if isinstance(part, Puzzle)]
    passages = [
        (before, lines, list(_guesses(lines)) if puzzles else [])
        for before, lines in _passages(written)
    ]
    area = sum(puzzle.board.size.area for puzzle in puzzles)
    is_small = area * sum(len(guesses) for *_, guesses in passages) < _MOST_CHECKED_SQUARES
    for before, lines, guesses in passages:
        leaks: dict[int, int] = {}
        for line, guess in guesses:
            stop_if_cancelled()
            numbers = [*map(int, re.findall(r"\b[0-9]{1,4}\b", line.text[:40])), before, before + 1]
            # Two moves may solve some far puzzle by chance.
            if is_small and len(guess.replace(" ", "")) > 2:
                numbers += range(1, len(puzzles) + 1)
            for number in numbers:
                puzzle = puzzles[number - 1] if 0 < number <= len(puzzles) else None
                if puzzle and solves(guess, puzzle.kind, puzzle.board):
                    leaks.setdefault(number, line.number)
                    break
        _tell(leaks, lines, origin)


def _tell(leaks: dict[int, int], lines: Sequence[Prose], origin: Origin) -> None:
    """`leaks` has the line of each puzzle's answer."""
    for number, place in leaks.items():
        cause = say("This holds an answer to puzzle {n}, so the player will get it.", n=number)
        origin.doubt(place, "answer-in-prose", joined([cause, _mend(origin)]))
    for line in lines:
        if line.number not in leaks.values() and ANSWER_LINE.search(line.text):
            cause = say("This looks like an answer in the prose, so the player will get it.")
            origin.doubt(line.number, "answer-in-prose", joined([cause, _mend(origin)]))


def _mend(origin: Origin) -> Text:
    if origin.places:
        return say('To keep it for the key, put it right under the table, after "Answer:".')
    return say('To keep it for the key, move it inside the fence, after "answer:".')


def _passages(written: Written) -> Iterator[tuple[int, list[Prose]]]:
    """The lines from one heading or puzzle to the next, and how many puzzles came before."""
    before, lines = 0, list[Prose]()
    for part in written:
        if lines and (isinstance(part, Puzzle) or part.role == "heading"):
            yield before, lines
            lines = []
        if isinstance(part, Puzzle):
            before += 1
        else:
            lines.append(part)
    if lines:
        yield before, lines


def _guesses(lines: Sequence[Prose]) -> Iterator[tuple[Prose, str]]:
    """What each line holds of any notation, then each run of such lines, then the whole passage."""
    for gleaned in (_squares, _entries, _capitals, _drawn):
        found = [(line, gleaned(line.text)) for line in lines]
        if not any(text for _, text in found):
            continue
        runs = [list(run) for has, run in groupby(found, lambda pair: bool(pair[1])) if has]
        whole = [pair for run in runs for pair in run]
        for scope in dict.fromkeys(map(tuple, (*([pair] for pair in whole), *runs, whole))):
            if len(guess := "\n".join(text for _, text in scope)) > 2:
                yield scope[0][0], guess
    for line in lines:
        for run in _MOVES.findall(_LISTED_LETTERS.sub("", _in_letters(line.text))):
            moves = re.sub(r"\b(?:then|and|next|finally)\b|[\W_]", "", run).upper()
            # "I" or "a" may stand beside the moves as a word.
            for guess in dict.fromkeys(
                [moves, moves.removeprefix("I"), re.sub("[AI]$", "", moves)]
            ):
                if len(guess) > 1:
                    yield line, " ".join(guess)


def _in_letters(text: str) -> str:
    spelling = vocabulary().spelling_words
    return re.sub("[A-Za-z]{4,}", lambda word: spelling.get(word[0].lower(), word[0]), text)


def _squares(text: str) -> str:
    return ", ".join(_SQUARES.findall(text))


def _entries(text: str) -> str:
    return ", ".join(map(" ".join, _ENTRIES.findall(text)))


def _capitals(text: str) -> str:
    return " ".join(
        re.findall(r"(?<![\w'’])(?![AI] [a-z])[A-Z](?![\w'’])", _LISTED_LETTERS.sub("", text))
    )


def _drawn(text: str) -> str:
    """A row of digits or of shading, or all the rows on one line."""
    marks = text if _DRAWN.fullmatch(text) else text.rpartition(":")[2]
    if "|" in marks:
        marks = " ".join(cell.strip() or "." for cell in marks.split("|"))
    if _DRAWN.fullmatch(marks):
        return marks.strip()
    return " ".join(re.findall("[1-9](?:[ ,/]*+[1-9]){15,}+", text))
