"""Some puzzles of a book, by their numbers or by words of a title."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from dotgrid.books.book import Book
from dotgrid.books.outline import split_at_title, title_and_parts
from dotgrid.document import Block
from dotgrid.errors import InputError, bad_option
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.words import Text, joined, plural, say

_RANGE = r"([0-9]{1,9})(?:\s*(?:[-–—]|to)\s*([0-9]{1,9}))?"
_NUMBERS = re.compile(rf"(?:puzzles?\s*|#)?{_RANGE}(?:(?:[\s,]|and)+{_RANGE})*,?", re.IGNORECASE)
_MOST_LISTED = 5
_LONGEST_SUFFIX = 40


def narrowed(book: Book, choice: int | str) -> Book:
    """Each puzzle keeps its number, its heading and its introduction. The name tells which."""
    by_number = {puzzle.number or 1: puzzle for puzzle in book.puzzles}
    words = str(choice).strip()
    if _NUMBERS.fullmatch(words):
        numbers = sorted(set(_numbers(words, by_number)))
    else:
        numbers = [_titled(words, by_number)]
    name = f"{book.name}-{_suffix(numbers)}"
    if not book.is_markdown:
        return book._replace(name=name)
    title, parts = title_and_parts(book)
    return book._replace(name=name, parts=(title, *_chapters(parts, set(numbers))), manuscript=None)


def _numbers(words: str, by_number: dict[int, Puzzle]) -> Iterator[int]:
    for first, last in re.findall(_RANGE, words, re.IGNORECASE):
        ends = sorted((int(first), int(last or first)))
        for end in ends:
            if end not in by_number:
                cause = say("There is no puzzle {number}.", number=end)
                held = plural("This holds {n} puzzle.", "This holds {n} puzzles.", len(by_number))
                raise bad_option("puzzle", "no-such-puzzle", joined([cause, held]))
        yield from (number for number in by_number if ends[0] <= number <= ends[1])


def _titled(words: str, by_number: dict[int, Puzzle]) -> int:
    """A whole title wins over whole words, and those over the starts of words."""
    asked = _words(words)
    names = {n: _words(f"{puzzle.name} {puzzle.title}") for n, puzzle in by_number.items()}
    found = (
        [n for n, each in by_number.items() if asked in (_words(each.title), _words(each.name))]
        or [n for n, name in names.items() if set(asked) <= set(name)]
        or [n for n, name in names.items() if all(_starts_any(word, name) for word in asked)]
    )
    if not asked or not found:
        cause = say('No title has the words "{words}".', words=words[:40])
        raise _choose_from(list(by_number.values()), "no-such-puzzle", cause)
    if len(found) > 1:
        cause = say('More than one title has the words "{words}".', words=words[:40])
        raise _choose_from([by_number[n] for n in found], "several-puzzles", cause)
    return found[0]


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def _starts_any(start: str, words: Sequence[str]) -> bool:
    return any(word.startswith(start) for word in words)


def _choose_from(puzzles: Sequence[Puzzle], code: str, cause: Text) -> InputError:
    return bad_option("puzzle", code, joined([cause, say("Choose by number."), listed(puzzles)]))


def listed(puzzles: Sequence[Puzzle]) -> Text:
    """The first few names, as sentences."""
    names = [say("{name}.", name=puzzle.name.rstrip(".")) for puzzle in puzzles[:_MOST_LISTED]]
    if (more := len(puzzles) - _MOST_LISTED) > 0:
        names.append(plural("And {n} more.", "And {n} more.", more))
    return joined(names)


def _suffix(numbers: Sequence[int]) -> str:
    """`3`, `3-5` or `1,4`."""
    chosen = set(numbers)
    firsts = [number for number in numbers if number - 1 not in chosen]
    lasts = [number for number in numbers if number + 1 not in chosen]
    runs = ",".join(str(a) if a == b else f"{a}-{b}" for a, b in zip(firsts, lasts, strict=True))
    return runs if len(runs) <= _LONGEST_SUFFIX else f"{len(numbers)}-from-{numbers[0]}"


def _chapters(parts: Sequence[Block | Puzzle], numbers: set[int]) -> Iterator[Block | Puzzle]:
    prose: list[Block] = []
    for part in parts:
        if not isinstance(part, Puzzle):
            prose.append(part)
            continue
        if (part.number or 1) in numbers:
            _, heading, introduction = split_at_title(prose, part, 1)
            yield from (replace(heading, level=2), *introduction, part)
        prose = []
