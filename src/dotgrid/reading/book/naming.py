"""A puzzle's number and title in its book."""

from dataclasses import replace

from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.reading.origin import Origin
from dotgrid.words import say


def named(puzzle: Puzzle, number: int, heading: str, is_books: bool, origin: Origin) -> Puzzle:
    """With no title of its own it takes the heading above it, which may be the whole book's."""
    puzzle = replace(
        puzzle,
        about=puzzle.about._replace(title=puzzle.about.title or heading),
        number=number,
        has_books_title=is_books and bool(heading) and not puzzle.about.title,
    )
    if puzzle.written_number not in (None, number):
        text = say(
            "This is puzzle {number} of the book, so its sheets give it that number and not "
            "{written}.",
            number=number,
            written=puzzle.written_number or 0,
        )
        origin.tell(0, "renumbered", text)
    return puzzle
