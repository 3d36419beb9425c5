"""New puzzles."""

import re
from os import PathLike
from pathlib import Path
from random import SystemRandom
from typing import Literal

from dotgrid.books.book import Book
from dotgrid.errors import InputError, Notify, warn
from dotgrid.grid import MAX_SIDE, Size
from dotgrid.kit.making import as_book, different_boards
from dotgrid.puzzles import kind_named
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.puzzles.wish import Wish
from dotgrid.reading.limits import MAX_PUZZLES
from dotgrid.reading.writing import file_text
from dotgrid.system.files import write_outputs

_DIFFICULTIES: tuple[Literal["easy", "medium", "hard"], ...] = ("easy", "medium", "hard")
_SIZE = re.compile(r"\s*([0-9]{1,9})\s*(?:(?:[x×*,]|by)\s*([0-9]{1,9})\s*)?", re.IGNORECASE)


def new(
    kind: str,
    *,
    size: int | str | None = None,
    difficulty: str | None = None,
    letters: int | None = None,
    count: int | None = None,
    seed: int | None = None,
    output: str | PathLike[str] | None = None,
    notify: Notify = warn,
) -> Book:
    """A fresh puzzle, or with `count` a book of different ones, ready for any other function.

    `size` is `8` or `"8x6"`, columns by rows. With `output` it is also written to that file.
    Long work uses all cores, and tells `notify` its progress from another thread.
    """
    rules = kind_named(kind)
    wish = Wish(_size(size), _difficulty(difficulty), letters)
    if count is not None and not 1 <= count <= MAX_PUZZLES:
        raise InputError(f"Ask for 1 to {MAX_PUZZLES:,} puzzles, the limit of a book.", "--count")
    if seed is None:
        seed = SystemRandom().getrandbits(64)
    boards = different_boards(rules, wish, count or 1, seed, notify)
    if count is not None or _names_markdown(output):
        book = as_book(rules, boards)
    else:
        book = Book(rules.name, (Puzzle(rules, boards[0]),))
    if output is not None:
        write_outputs({Path(output): file_text(book).encode()})
    return book


def _names_markdown(output: str | PathLike[str] | None) -> bool:
    return output is not None and Path(output).suffix.lower() in (".md", ".markdown")


def _size(size: int | str | None) -> Size | None:
    if size is None:
        return None
    sides = _SIZE.fullmatch(str(size))
    if not sides:
        raise InputError(
            f'Cannot read "{str(size)[:20]}". Give one side, like 8, or columns by rows, like 8x6.',
            "--size",
        )
    wanted = Size(int(sides[1]), int(sides[2] or sides[1]))
    if not 1 <= min(wanted) <= max(wanted) <= MAX_SIDE:
        raise InputError(f"Give sides from 1 to {MAX_SIDE}, the limit of a grid.", "--size")
    return wanted


def _difficulty(name: str | None) -> Literal["easy", "medium", "hard"] | None:
    if name is None:
        return None
    for difficulty in _DIFFICULTIES:
        if name.lower() == difficulty:
            return difficulty
    raise InputError(
        f'"{name[:20]}" is not a difficulty. Use easy, medium or hard.', "--difficulty"
    )
