"""One sheet or key in memory, in any format."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from dotgrid.api.formats import GAME, format_named
from dotgrid.api.keys import keys_for
from dotgrid.api.read import Choice, Source, puzzles_in, read
from dotgrid.api.solve import Finding, solutions_for
from dotgrid.books.book import Book
from dotgrid.books.documents import key_document, player_document
from dotgrid.errors import Notify, bad_option, warn
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.puzzles.results import Solution
from dotgrid.render import Job
from dotgrid.render.layout import Layout
from dotgrid.system.languages import chosen_language
from dotgrid.words import say, speaking


def sheet(
    source: Source,
    *,
    format: str = "text",
    key: bool = False,
    layout: Layout | None = None,
    time_limit: float = 10,
    found: Iterable[Finding] = (),
    puzzle: Choice = None,
    kind: str | None = None,
    notify: Notify = warn,
) -> bytes:
    """The player's sheet or the key, as the file that `export` would write."""
    name = format_named(format)
    book = read(source, puzzle=puzzle, kind=kind, notify=notify)
    if name == GAME and key:
        raise bad_option("key", "no-such-key", say("The game has no key. Choose another format."))
    with speaking(chosen_language(layout.language if layout else None, book.language)):
        if name != GAME:
            return job_for(book, key, layout, time_limit, found, notify).render(name)
        solutions = list(solutions_for(puzzles_in(book), time_limit, found, notify))
        return game_page(book, solutions, layout)


def job_for(
    book: Book,
    key: bool,
    layout: Layout | None,
    time_limit: float,
    found: Iterable[Finding],
    notify: Notify,
) -> Job:
    if key:
        document = key_document(book, keys_for(puzzles_in(book), time_limit, found, notify))
    else:
        document = player_document(book, with_targets=time_limit > 0)
    return Job(document, layout or Layout(), notify)


def game_page(book: Book, solutions: Sequence[Solution | None], layout: Layout | None) -> bytes:
    from dotgrid.webgame import page

    parts = (unanswered(part) if isinstance(part, Puzzle) else part for part in book.parts)
    return page(book._replace(parts=tuple(parts), manuscript=None), solutions, layout)


def unanswered(puzzle: Puzzle) -> Puzzle:
    return replace(puzzle, answer=None, saved=())
