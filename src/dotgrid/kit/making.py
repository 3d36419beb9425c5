"""New puzzles, alone or as a book."""

from contextlib import closing
from functools import partial
from random import Random

from dotgrid.books.book import Book
from dotgrid.errors import InputError, Notify
from dotgrid.puzzles.kind import Kind
from dotgrid.puzzles.puzzle import About, Board, Puzzle
from dotgrid.puzzles.wish import Wish
from dotgrid.reading.writing import book_of
from dotgrid.system.parallel import in_order
from dotgrid.system.progress import Progress


def different_boards(kind: Kind, wish: Wish, count: int, seed: int, notify: Notify) -> list[Board]:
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
        raise InputError(
            f"Found only {found} of {count} different puzzles like this. "
            "Ask for fewer, or for a larger --size.",
            "--count",
        )


def as_book(kind: Kind, boards: list[Board]) -> Book:
    titled = {f"Puzzle {number}": board for number, board in enumerate(boards, start=1)}
    puzzles = (Puzzle(kind, board, About(title), place=title) for title, board in titled.items())
    return book_of(kind.name, f"{kind.english_title} puzzles", puzzles)
