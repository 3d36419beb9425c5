"""New puzzles."""

import re
from collections.abc import Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from random import SystemRandom

from dotgrid import reading
from dotgrid.api.course import course, made
from dotgrid.books.book import Book
from dotgrid.errors import InputError, Notify, bad_option, unheard, warn
from dotgrid.grid import MAX_SIDE, Size
from dotgrid.puzzles import kind_named
from dotgrid.puzzles.kind import Kind
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.puzzles.wish import DIFFICULTIES, Difficulty, Wish
from dotgrid.reading.limits import MAX_BYTES, MAX_PUZZLES
from dotgrid.reading.writing import book_of, file_bytes, require_text_name
from dotgrid.system.languages import chosen_language
from dotgrid.system.outputs import write_keeping_old, write_outputs
from dotgrid.words import Option, either, plain, say, speaking

_SIZE = re.compile(r"\s*([0-9]{1,9})\s*(?:(?:[x×*,]|by)\s*([0-9]{1,9})\s*)?", re.IGNORECASE)
_RISING = "rising"


def new(
    kind: str,
    *,
    size: int | str | None = None,
    difficulty: str | None = None,
    letters: int | None = None,
    count: int | None = None,
    seed: int | None = None,
    output: str | PathLike[str] | None = None,
    append: bool = False,
    language: str | None = None,
    notify: Notify = warn,
) -> Book:
    """A fresh puzzle, or with `count` a book of different ones, ready for any other function.

    Kinds joined by commas come in turn. `size` is `8` or `"8x6"`, columns by rows. With `output`
    it is also written to that file, or with `append` added to the book there, which is returned
    whole. Long work uses all cores, and tells `notify` its progress from another thread.
    """
    kinds = [kind_named(name.strip()) for name in kind.strip(", ").split(",")]
    is_rising = difficulty is not None and difficulty.lower() == _RISING
    wish = Wish(_size(size), None if is_rising else _difficulty(difficulty), letters)
    spoken = chosen_language(language)
    path = None if output is None else Path(output)
    require_text_name(path)
    is_book = count is not None or append or is_rising or len(kinds) > 1 or _names_markdown(path)
    if count is None:
        count = len(kinds) * (len(DIFFICULTIES) if is_rising else 1)
    earlier = _book_at(path) if append else None
    kept = earlier.puzzles if earlier else ()
    _require_room(count, MAX_PUZZLES - len(kept))
    _require_bytes(count * 2 * wish.size.area if wish.size else 0)
    if seed is None:
        seed = SystemRandom().getrandbits(64)
    puzzles = made(course(kinds, wish, count, is_rising), seed, kept, notify)
    # The book may have been edited while the puzzles were made.
    if earlier and (earlier := _book_at(path)):
        from dotgrid.reading.editing import appended

        book = appended(earlier, _titled(puzzles, len(earlier.puzzles) + 1))
    elif is_book:
        with speaking(spoken):
            book = _as_book(kinds, _titled(puzzles, 1)).in_language(spoken.tag if language else "")
    else:
        book = Book(kinds[0].name, tuple(puzzles))
    data = _readable(book, path)
    if path and earlier:
        write_outputs({path: data})
    elif path:
        write_keeping_old(path, data, notify)
    return book


def _names_markdown(path: Path | None) -> bool:
    return path is not None and path.suffix.lower() in (".md", ".markdown")


def _book_at(path: Path | None) -> Book | None:
    """None where there is nothing yet to add to."""
    if path is None:
        mend = say("Name it with {output}.", output=Option("output"))
        raise bad_option("append", "nothing-to-append-to", say("No book is named to add to."), mend)
    if not path.is_file() or not path.stat().st_size:
        return None
    book = reading.read(path, None, unheard)
    if not book.is_markdown:
        text = say("This is one puzzle and not a book, so nothing was added.")
        mend = say("Give {output} a name that ends in .md.", output=Option("output"))
        raise InputError(text, str(path), code="not-a-book", mend=mend, option="output")
    return book


def _require_room(count: int, room: int) -> None:
    if room < 1:
        text = say("This book is full: the limit is {most} puzzles.", most=f"{MAX_PUZZLES:,}")
        raise bad_option("append", "too-many-puzzles", text)
    if not 1 <= count <= room:
        text = say("Ask for 1 to {most} puzzles, the limit of a book.", most=f"{room:,}")
        raise bad_option("count", "bad-count", text)


def _require_bytes(length: int) -> None:
    if length > MAX_BYTES:
        text = say("This book would be larger than the limit of {n} MB.", n=MAX_BYTES // 10**6)
        mend = say("Ask for fewer, or for a smaller {size}.", size=Option("size"))
        raise bad_option("count", "file-too-large", text, mend)


def _readable(book: Book, path: Path | None) -> bytes:
    """The file's bytes, once they have been read back as the same boards."""
    data = file_bytes(book)
    _require_bytes(len(data))
    again = reading.parse(data, str(path or ""), None, unheard)
    if [each.board for each in again.puzzles] != [each.board for each in book.puzzles]:
        text = say("This would not read back as the same puzzles, so nothing was written.")
        mend = say("Try another {size} or {seed}.", size=Option("size"), seed=Option("seed"))
        raise InputError(text, code="not-read-back", mend=mend, option="size")
    return data


def _size(size: int | str | None) -> Size | None:
    if size is None:
        return None
    sides = _SIZE.fullmatch(str(size))
    if not sides:
        text = say(
            'Cannot read "{size}". Give one side, like 8, or columns by rows, like 8x6.',
            size=str(size)[:20],
        )
        raise bad_option("size", "bad-size", text)
    wanted = Size(int(sides[1]), int(sides[2] or sides[1]))
    if not 1 <= min(wanted) <= max(wanted) <= MAX_SIDE:
        text = say("Give sides from 1 to {most}, the limit of a grid.", most=MAX_SIDE)
        raise bad_option("size", "bad-size", text)
    return wanted


def _difficulty(name: str | None) -> Difficulty | None:
    if name is None:
        return None
    for difficulty in DIFFICULTIES:
        if name.lower() == difficulty:
            return difficulty
    text = say(
        '"{name}" is not a difficulty. Use {known}.',
        name=name[:20],
        known=either([*DIFFICULTIES, _RISING]),
    )
    raise bad_option("difficulty", "unknown-difficulty", text)


def _titled(puzzles: Sequence[Puzzle], first: int) -> list[Puzzle]:
    titles = (f"Puzzle {number}" for number in range(first, first + len(puzzles)))
    return [
        replace(puzzle, about=puzzle.about._replace(title=title), place=title)
        for puzzle, title in zip(puzzles, titles, strict=True)
    ]


def _as_book(kinds: Sequence[Kind], puzzles: Sequence[Puzzle]) -> Book:
    if len(set(kinds)) > 1:
        # Translators: the title of a new book.
        return book_of("puzzles", plain(say("Mixed puzzles")), puzzles)
    # Translators: the title of a new book.
    return book_of(kinds[0].name, plain(say("{kind} puzzles", kind=kinds[0].title)), puzzles)
