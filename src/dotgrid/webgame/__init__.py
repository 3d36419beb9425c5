"""The offline web game: one file that holds its page, its scripts and its boards."""

import base64
import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from importlib.resources import files

from markupsafe import Markup

from dotgrid.books.book import Book
from dotgrid.books.outline import title_and_parts
from dotgrid.document import Block, Heading
from dotgrid.errors import Notify
from dotgrid.play.session import SEARCH_SECONDS
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.render import html
from dotgrid.render.html import blocks_markup, sections_markup
from dotgrid.webgame.data import game_data
from dotgrid.words import plain, printable

_CORE = ("grid", "words", "notation", "commands", "looks", "session")
_FRONT = ("storage", "board", "page")


def page(book: Book, notify: Notify, time_limit: float = SEARCH_SECONDS) -> bytes:
    """`time_limit` bounds the search for each flood's minimum, which the last move tells."""
    puzzles = book.puzzles
    data = game_data(puzzles, min(time_limit, SEARCH_SECONDS), notify)
    script = _script(list(data["kinds"]))
    title, parts = title_and_parts(book)
    return html.page(
        "webgame/page.html",
        title.text,
        data=data,
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        credits=list(map(_credit, puzzles)),
        notes=list(map(blocks_markup, _notes(parts))),
        rules={name: _rules(name, puzzles) for name in data["kinds"]},
    )


def _script(kinds: Sequence[str]) -> str:
    """The scripts share one scope. A kind's parts, such as `lits-rules`, come before its own."""
    folder = files(__name__) / "scripts"
    stems = sorted(entry.name.removesuffix(".js") for entry in folder.iterdir())
    parts = [stem for kind in kinds for stem in stems if stem.startswith(f"{kind}-")]
    sources = (
        (folder / f"{stem}.js").read_text("utf-8") for stem in (*_CORE, *parts, *kinds, *_FRONT)
    )
    return "\n".join(['"use strict";', *sources])


def _credit(puzzle: Puzzle) -> list[str]:
    fields = {"Author": puzzle.about.author, "Source": puzzle.about.source}
    return [f"{label}: {printable(value)}" for label, value in fields.items() if value]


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
