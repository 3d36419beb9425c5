"""New puzzles."""

import re
from contextlib import closing
from functools import partial
from os import PathLike
from pathlib import Path
from random import Random, SystemRandom

from dotgrid.books.book import Book
from dotgrid.errors import Notify, bad_option, warn
from dotgrid.grid import MAX_SIDE, Size
from dotgrid.puzzles import kind_named
from dotgrid.puzzles.kind import Kind
from dotgrid.puzzles.puzzle import About, Board, Puzzle
from dotgrid.puzzles.wish import DIFFICULTIES, Difficulty, Wish
from dotgrid.reading.limits import MAX_PUZZLES
from dotgrid.reading.writing import book_of, file_text
from dotgrid.system.outputs import write_keeping_old
from dotgrid.system.parallel import in_order
from dotgrid.system.progress import Progress
from dotgrid.words import Option, either, say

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
        text = say(
            "Ask for 1 to {most} puzzles, the limit of a book.", most=format(MAX_PUZZLES, ",")
        )
        raise bad_option("count", "bad-count", text)
    if seed is None:
        seed = SystemRandom().getrandbits(64)
    boards = _different_boards(rules, wish, count or 1, seed, notify)
    if count is not None or _names_markdown(output):
        book = _as_book(rules, boards)
    else:
        book = Book(rules.name, (Puzzle(rules, boards[0]),))
    if output is not None:
        write_keeping_old(Path(output), file_text(book).encode(), notify)
    return book


def _names_markdown(output: str | PathLike[str] | None) -> bool:
    return output is not None and Path(output).suffix.lower() in (".md", ".markdown")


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
        '"{name}" is not a difficulty. Use {known}.', name=name[:20], known=either(DIFFICULTIES)
    )
    raise bad_option("difficulty", "unknown-difficulty", text)


def _different_boards(kind: Kind, wish: Wish, count: int, seed: int, notify: Notify) -> list[Board]:
    """Each try has a seed of its own, so the result is the same on any number of cores."""
    boards: dict[object, Board] = {}
    tries = repeats = 0
    with Progress(count, notify) as progress:
        while missing := count - len(boards):
            numbers = range(tries, tries + missing)
            tries += missing
            calls = [partial(_board, kind, wish, f"{seed}/{number}") for number in numbers]
            with closing(in_order(calls)) as made:
                for board in made:
                    repeats = repeats + 1 if board.marks in boards else 0
                    boards.setdefault(board.marks, board)
                    progress.done = len(boards)
                    _require_variety(len(boards), count, repeats)
    return list(boards.values())


def _board(kind: Kind, wish: Wish, seed: str) -> Board:
    board: Board = kind.generator.generate(wish, Random(seed))
    return board


def _require_variety(found: int, count: int, repeats: int) -> None:
    # Were one more board as likely as the rest, this many repeats in a row would come once in
    # 20,000 times.
    if repeats > 10 * (found + 10):
        raise bad_option(
            "count",
            "too-few-different",
            say(
                "Found only {found} of {count} different puzzles like this.",
                found=found,
                count=count,
            ),
            say("Ask for fewer, or for a larger {size}.", size=Option("size")),
        )


def _as_book(kind: Kind, boards: list[Board]) -> Book:
    titled = {f"Puzzle {number}": board for number, board in enumerate(boards, start=1)}
    puzzles = (Puzzle(kind, board, About(title), place=title) for title, board in titled.items())
    return book_of(kind.name, f"{kind.english_title} puzzles", puzzles)
