"""What a book and its puzzles are called, the same in every format."""

from collections.abc import Sequence

from dotgrid.books.book import Book
from dotgrid.document import Block, Heading
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.words import literal, plain


def title_and_parts(book: Book) -> tuple[Heading, Sequence[Block | Puzzle]]:
    """A book that does not open with a top heading takes its file's name."""
    first = book.parts[0] if book.parts else None
    if isinstance(first, Heading) and first.level == 1 and plain(first.text).strip():
        return first, book.parts[1:]
    if isinstance(first, Puzzle) and not book.is_markdown:
        return Heading(1, literal(first.title), place=first.place), book.parts
    return Heading(1, literal(book.name), place=str(book.path or "")), book.parts


def split_at_title(
    prose: list[Block], puzzle: Puzzle, level: int
) -> tuple[list[Block], Heading, list[Block]]:
    """What stands before a puzzle's heading, that heading as written, and its introduction."""
    for position, block in reversed(list(enumerate(prose))):
        if isinstance(block, Heading):
            if plain(block.text).split() == (puzzle.about.title or puzzle.title).split():
                return prose[:position], block, prose[position + 1 :]
            break
    return prose, Heading(min(6, level + 1), literal(puzzle.title), place=puzzle.place), []
