"""The player's document and the host's key, for a lone puzzle or a book."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from dotgrid.books.book import Book
from dotgrid.books.outline import puzzle_titles, title_and_parts
from dotgrid.document import Block, Document, Heading, Note, Paragraph, deepened, paragraph
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.puzzles.results import Solution
from dotgrid.words import Text, literal, plain, say

KEEP_SEPARATE = Note(say("Keep separate. This is the host's key, and it gives the answer away."))
NO_KEY = paragraph("There is no key for this puzzle: no answer was given, and none was found.")
_LABELS = {
    "author": "Author",
    "source": "Source",
    "players": "Players",
    "time": "Time",
    "materials": "Materials",
}


class Keyed(NamedTuple):
    """A puzzle's checked answer, if there is one, and what a search proved."""

    answer: Any | None
    solution: Solution | None


def player_document(book: Book) -> Document:
    """The kinds see only boards, which hold no answer."""
    title, parts = title_and_parts(book)
    if book.is_markdown:
        blocks = list(_book_blocks(parts, book.puzzles))
    else:
        (puzzle,) = book.puzzles
        kind, board = puzzle.kind, puzzle.board
        blocks = [*_about(puzzle), *kind.sheets.rules([board]), *kind.sheets.sheet(board)]
    return Document(plain(title.text), (title, *blocks), book.is_markdown, place=title.place)


def key_document(book: Book, keyed: Sequence[Keyed]) -> Document:
    blocks: list[Block] = []
    for puzzle, name, key in zip(book.puzzles, puzzle_titles(book.puzzles), keyed, strict=True):
        if book.is_markdown:
            blocks.append(_puzzle_heading(Heading(2, literal(name), place=puzzle.place)))
        blocks += deepened(_key(puzzle, key), int(book.is_markdown))
    title, _ = title_and_parts(book)
    title = replace(title, text=say("Key: {title}", title=title.text))
    return Document(
        plain(title.text),
        (KEEP_SEPARATE, title, *blocks),
        is_book=book.is_markdown,
        is_key=True,
        place=title.place,
    )


def _key(puzzle: Puzzle, key: Keyed) -> list[Block]:
    if key.answer is None:
        return [*_about(puzzle), NO_KEY]
    return [*_about(puzzle), *puzzle.kind.sheets.key(puzzle.board, key.answer, key.solution)]


def _about(puzzle: Puzzle) -> Iterator[Paragraph]:
    kind = puzzle.kind.english_title
    if kind.lower() not in puzzle.title.lower():
        yield Paragraph(say("Kind of puzzle: {kind}.", kind=kind))
    for field, label in _LABELS.items():
        if value := getattr(puzzle.about, field):
            yield Paragraph(literal(f"{label}: {value}"), place=puzzle.place)


def _puzzle_heading(heading: Heading) -> Heading:
    return replace(heading, starts_puzzle=True, listed=True)


def _book_blocks(parts: Sequence[Block | Puzzle], puzzles: Sequence[Puzzle]) -> Iterator[Block]:
    names = iter(puzzle_titles(puzzles))
    explained = set()
    prose: list[Block] = []
    level = 1
    for part in parts:
        if not isinstance(part, Puzzle):
            if isinstance(part, Heading):
                level, part = part.level, replace(part, listed=True)
            prose.append(part)
            continue
        before, title, introduction = _split_at_title(prose, part, level)
        if (name := next(names)) != part.title:
            title = replace(title, text=Text((*title.text, name.removeprefix(part.title))))
        yield from before
        if part.kind.name not in explained:
            explained.add(part.kind.name)
            yield from _rules(part, puzzles, title.level)
        yield from (_puzzle_heading(title), *introduction, *_about(part))
        yield from deepened(part.kind.sheets.sheet(part.board), title.level - 1)
        prose = []
    yield from prose


def _split_at_title(
    prose: list[Block], puzzle: Puzzle, level: int
) -> tuple[list[Block], Heading, list[Block]]:
    """The writer's own heading serves where it is the puzzle's title."""
    for position, block in reversed(list(enumerate(prose))):
        if isinstance(block, Heading):
            if plain(block.text).split() == puzzle.title.split():
                return prose[:position], block, prose[position + 1 :]
            break
    return prose, Heading(min(6, level + 1), literal(puzzle.title), place=puzzle.place), []


def _rules(first: Puzzle, puzzles: Sequence[Puzzle], level: int) -> Iterator[Block]:
    name = first.kind.name
    boards = [puzzle.board for puzzle in puzzles if puzzle.kind.name == name]
    yield Heading(level, say("How to play {kind}", kind=first.kind.title), listed=True)
    yield from deepened(first.kind.sheets.rules(boards), level - 1)
