"""The offline web game: one file that holds its page, its scripts and its boards."""

import base64
import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import replace

from markupsafe import Markup

from dotgrid.books.book import Book
from dotgrid.books.outline import title_and_parts
from dotgrid.document import Block, Heading
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.puzzles.results import Solution
from dotgrid.render import html
from dotgrid.render.html import blocks_markup, sections_markup
from dotgrid.render.layout import Layout
from dotgrid.webgame.data import game_data
from dotgrid.webgame.script import whole_script
from dotgrid.words import Text, plain, say


def page(book: Book, solutions: Sequence[Solution | None], layout: Layout | None = None) -> bytes:
    """Of a solution the page keeps what a last reply tells, and its hints' sealed guide."""
    puzzles = book.puzzles
    hints = not (layout and layout.no_hints)
    script = whole_script((puzzle.kind.family for puzzle in puzzles), hints=hints)
    data = game_data(puzzles, solutions, script, hints=hints)
    title, parts = title_and_parts(book)
    return html.page(
        "webgame/page.html",
        title.text,
        layout,
        data=data,
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        choices=list(map(_choice, puzzles)),
        credits=[list(_credits(puzzle)) for puzzle in puzzles],
        notes=list(map(blocks_markup, _notes(parts))),
        rules={name: _rules(name, puzzles) for name in data["kinds"]},
    )


def _choice(puzzle: Puzzle) -> Text:
    return say("{title}, {size}", title=puzzle.heading, size=puzzle.board.size)


def _credits(puzzle: Puzzle) -> Iterator[Text]:
    if puzzle.about.author:
        yield say("Author: {author}", author=puzzle.about.author)
    if puzzle.about.source:
        yield say("Source: {source}", source=puzzle.about.source)


def _notes(parts: Sequence[Block | Puzzle]) -> Iterator[list[Block]]:
    """For each puzzle, the book's words before it. The last also takes those that follow."""
    left = sum(isinstance(part, Puzzle) for part in parts)
    prose: list[Block] = []
    for part in parts:
        if not isinstance(part, Puzzle):
            prose.append(replace(part, level=3) if isinstance(part, Heading) else part)
            continue
        if prose and isinstance(prose[-1], Heading) and plain(prose[-1].text) == part.title:
            prose.pop()
        left -= 1
        if left:
            yield prose
            prose = []
    yield prose


def _rules(name: str, puzzles: Sequence[Puzzle]) -> Markup:
    own = [puzzle for puzzle in puzzles if puzzle.kind.name == name]
    return sections_markup(own[0].kind.sheets.rules([puzzle.board for puzzle in own]))
