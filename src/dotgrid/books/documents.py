"""The player's document and the host's key, for a lone puzzle or a book."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from dotgrid.books.book import Book
from dotgrid.books.outline import split_at_title, title_and_parts
from dotgrid.document import Block, Document, Heading, Note, Numbered, Paragraph, Section, section
from dotgrid.puzzles.kind import Starter
from dotgrid.puzzles.passages import first_hints
from dotgrid.puzzles.playing import Hint
from dotgrid.puzzles.puzzle import About, Puzzle
from dotgrid.puzzles.results import Solution
from dotgrid.words import ENGLISH, Text, literal, plain, say, speaking

KEEP_SEPARATE = Note(say("Keep separate. This is the host's key, and it gives the answer away."))
NO_KEY = Paragraph(say("There is no key for this puzzle: no answer was given, and none was found."))
NO_KEYS = Paragraph(say("There is no key for any puzzle: no answer was given, and none was found."))
_LEVELS = {"easy": say("easy"), "medium": say("medium"), "hard": say("hard")}


class Keyed(NamedTuple):
    """A puzzle's checked answer, if there is one, and what a search proved."""

    answer: Any | None
    solution: Solution | None
    hints: tuple[Hint, ...] = ()


def player_document(book: Book, *, with_targets: bool = True) -> Document:
    """The kinds see only boards, which hold no answer. A target takes a short search."""
    title, parts = title_and_parts(book)
    if book.is_markdown:
        sections = list(_book_sections(parts, book.puzzles, with_targets))
    else:
        (puzzle,) = book.puzzles
        sheets, board = puzzle.kind.sheets, puzzle.board
        numbered = Numbered(puzzle.number or 1, title.text, title.place)
        about, *sheet = _belonging(numbered, _sheet(puzzle, with_targets))
        sections = [about, *sheets.rules([board]), *sheet]
    return _document(book, title, [section("title", title), *sections], is_key=False)


def key_document(book: Book, keyed: Sequence[Keyed]) -> Document:
    title, _ = title_and_parts(book)
    heading = replace(title, text=say("Key: {title}", title=title.text))
    sections = [section("title", KEEP_SEPARATE, heading)]
    entries = list(zip(book.puzzles, keyed, strict=True))
    if len(entries) > 1 and all(key.answer is None for key in keyed):
        # A page for each puzzle would say only this.
        sections.append(section("answer", NO_KEYS))
        entries = []
    for puzzle, key in entries:
        number = puzzle.number or 1
        if book.is_markdown:
            own_heading = Heading(2, puzzle.heading, listed=True, place=puzzle.place)
            sections += _chapter(number, own_heading, _key(puzzle, key))
        else:
            sections += _belonging(Numbered(number, title.text, title.place), _key(puzzle, key))
    return _document(book, heading, sections, is_key=True)


def _document(book: Book, title: Heading, sections: Sequence[Section], *, is_key: bool) -> Document:
    authors = tuple(dict.fromkeys(filter(None, (puzzle.about.author for puzzle in book.puzzles))))
    return Document(
        title.text, tuple(sections), book.is_markdown, is_key, authors, place=title.place
    )


def _key(puzzle: Puzzle, key: Keyed) -> list[Section]:
    if key.answer is None:
        return [section("answer", *_about(puzzle).blocks, NO_KEY)]
    own = puzzle.kind.sheets.key(puzzle.board, key.answer, key.solution)
    sections = [_about(puzzle), *own, *first_hints(key.hints)]
    return sorted(sections, key=lambda part: part.name == "notes")


def _sheet(puzzle: Puzzle, with_target: bool, is_kind_known: bool = True) -> list[Section]:
    opening, *others = puzzle.kind.sheets.sheet(puzzle.board)
    if with_target and (target := puzzle.kind.target(puzzle.board)):
        opening = opening._replace(blocks=(*opening.blocks, Paragraph(target)))
    return [_about(puzzle, is_kind_known), opening, *others]


def _level(difficulty: str) -> Text:
    return _LEVELS.get(difficulty.lower(), literal(difficulty.rstrip(".")))


def _stock(written: str, stock: Text) -> Text:
    """A file holds a starter's words in English, and a sheet gives them in its own language."""
    with speaking(ENGLISH):
        return stock if written and written == plain(stock) else literal(written)


def about_lines(about: About, starter: Starter) -> dict[str, Text]:
    """By the name of the field."""
    if about == About(about.title):
        return {}
    players = _stock(about.players, starter.players)
    time, materials = _stock(about.time, starter.time), _stock(about.materials, starter.materials)
    lines = {
        "difficulty": say("Difficulty: {level}.", level=_level(about.difficulty)),
        "author": say("Author: {name}", name=about.author),
        "source": say("Source: {source}", source=about.source),
        "players": say("Players: {players}", players=players),
        "time": say("Time: {time}", time=time),
        "materials": say("Materials: {materials}", materials=materials),
    }
    return {name: line for name, line in lines.items() if getattr(about, name)}


def _about(puzzle: Puzzle, is_kind_known: bool = True) -> Section:
    """The kind is known in a key, and where the rules are those of one kind."""
    lines = about_lines(puzzle.about, puzzle.kind.starter).values()
    blocks = [Paragraph(line, place=puzzle.place) for line in lines]
    if plain(puzzle.kind.title).lower() not in puzzle.name.lower():
        kind = say("Kind of puzzle: {kind}.", kind=puzzle.kind.title)
        blocks.insert(0, Paragraph(kind, repeats_grid=is_kind_known))
    return section("about", *blocks)


def _belonging(puzzle: Numbered, sections: Iterable[Section]) -> list[Section]:
    return [Section(name, blocks, media, puzzle) for name, blocks, media, _ in sections]


def _chapter(
    number: int, heading: Heading, sections: Iterable[Section], introduction: Iterable[Block] = ()
) -> list[Section]:
    """One puzzle of a book, with its kind's sections below its own heading."""
    below = (part.deepened(heading.level - 1) for part in sections)
    return _belonging(
        Numbered(number, heading.text, heading.place),
        [section("name", heading), section("prose", *introduction), *below],
    )


def _book_sections(
    parts: Sequence[Block | Puzzle], puzzles: Sequence[Puzzle], with_targets: bool
) -> Iterator[Section]:
    explained, kinds = set(), {puzzle.kind.name for puzzle in puzzles}
    prose: list[Block] = []
    level = 1
    for part in parts:
        if not isinstance(part, Puzzle):
            if isinstance(part, Heading):
                level, part = part.level, replace(part, listed=True)
            prose.append(part)
            continue
        before, title, introduction = split_at_title(prose, part, level)
        title = replace(title, text=_named(part, title), listed=True)
        yield section("prose", *before)
        if part.kind.name not in explained:
            explained.add(part.kind.name)
            yield from _rules(part, puzzles, title.level)
        sheet = _sheet(part, with_targets, len(kinds) == 1)
        yield from _chapter(part.number or 1, title, sheet, introduction)
        prose = []
    yield section("prose", *prose)


def _named(puzzle: Puzzle, written: Heading) -> Text:
    """The writer's heading keeps its emphasis where all of it stands in the name."""
    is_whole = puzzle.about.title == puzzle.title and puzzle.written_number is None
    is_whole = is_whole and not puzzle.has_books_title
    return puzzle.numbered(written.text) if is_whole and puzzle.number else puzzle.heading


def _rules(first: Puzzle, puzzles: Sequence[Puzzle], level: int) -> Iterator[Section]:
    kind = first.kind
    boards = [puzzle.board for puzzle in puzzles if puzzle.kind.name == kind.name]
    yield section("rules", Heading(level, say("How to play {kind}", kind=kind.title), listed=True))
    yield from (part.deepened(level - 1) for part in kind.sheets.rules(boards))
