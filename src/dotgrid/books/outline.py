"""What a book and its puzzles are called, the same in every format."""

from collections import Counter
from collections.abc import Sequence

from dotgrid.books.book import Book
from dotgrid.document import Block, Heading
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.words import Text, literal, plain, say


def title_and_parts(book: Book) -> tuple[Heading, Sequence[Block | Puzzle]]:
    """A book that does not open with a top heading takes its file's name."""
    first = book.parts[0] if book.parts else None
    if isinstance(first, Heading) and first.level == 1 and plain(first.text).strip():
        return first, book.parts[1:]
    if isinstance(first, Puzzle) and not book.is_markdown:
        return Heading(1, literal(first.title), place=first.place), book.parts
    return Heading(1, literal(book.name), place=str(book.path or "")), book.parts


def puzzle_titles(puzzles: Sequence[Puzzle]) -> list[str]:
    """Numbered where they repeat, so that no key is taken for another puzzle's."""
    uses = Counter(puzzle.title for puzzle in puzzles)
    numbered = ((puzzle.title, puzzle.number or n) for n, puzzle in enumerate(puzzles, start=1))
    return [
        title if uses[title] == 1 else plain(with_number(literal(title), n))
        for title, n in numbered
    ]


def with_number(title: Text, number: int) -> Text:
    return say("{title}, puzzle {number}", title=title, number=number)
