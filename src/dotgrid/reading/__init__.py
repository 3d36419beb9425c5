"""From what a user names or brings to puzzles.

Bytes become text (`decoding`) or a `workbook`'s cells. A `book` gives up its fences, and a `word`
file its tables. One puzzle's lines are sorted into `fields` and a `grid`, and `puzzle_file` puts
the puzzle together. `writing` and `editing` go the other way. Each part loads only when an input
needs it.
"""

import os
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path

from dotgrid.books.book import Book
from dotgrid.errors import InputError, Notify, Report, bad_option, located
from dotgrid.puzzles import kind_named, starter_names
from dotgrid.puzzles.puzzle import Puzzle, starter_of
from dotgrid.reading.doubts import with_doubts
from dotgrid.words import either, plain, say

Source = str | PathLike[str]

_LONGEST_PLACE = 80


def read(source: Source, kind: str | None, notify: Notify) -> Book:
    """Read a starter's name, a link or game ID, a file, or `-` for standard input."""
    kind = _short_name(kind)
    if isinstance(source, str) and source in starter_names():
        return Book(source, (starter_of(kind_named(starter_names()[source])),))
    # Unlike Path.exists, this takes a link that is too long for a file's name.
    if isinstance(source, str) and source != "-" and not os.path.exists(source):  # noqa: PTH110
        return _read_argument(source, kind, notify)
    from dotgrid.reading.content import book_in

    path, place, data = _opened(source)
    return book_in(data, path, place, kind, notify)._replace(path=path)


def parse(content: str | bytes, name: str, kind: str | None, notify: Notify) -> Book:
    """Read what a file holds, with no disk. Its `name` may be empty, as for a paste."""
    from dotgrid.reading.content import book_in

    return book_in(content, Path(name) if name else None, name, _short_name(kind), notify)


def from_rows(
    rows: Sequence[Sequence[str]], kind: str, fields: Mapping[str, str], notify: Notify
) -> Puzzle:
    """Each cell is one square, and nothing is guessed. `fields` are those of a puzzle file."""
    from dotgrid.reading.puzzle_file import puzzle_of_rows

    told: list[Report] = []
    return with_doubts(puzzle_of_rows(rows, kind_named(kind), fields, told.append), told, notify)


def read_text(source: Source) -> str:
    """The text of a file, or of standard input for `-`."""
    from dotgrid.reading.content import text_in

    _, place, data = _opened(source)
    return text_in(data, place)


def _short_name(kind: str | None) -> str | None:
    try:
        return None if kind is None else kind_named(kind).name
    except InputError as error:
        raise bad_option("kind", error.code, error.report.text) from None


def _opened(source: Source) -> tuple[Path | None, str, bytes]:
    from dotgrid.reading.decoding import bytes_in

    path = None if source == "-" else Path(source)
    place = str(path or plain(say("Standard input")))
    return path, place, bytes_in(path, place)


def _read_argument(text: str, kind: str | None, notify: Notify) -> Book:
    from dotgrid.reading.decoding import typed
    from dotgrid.reading.expected import Expected, mention_overruled
    from dotgrid.reading.links import links_within, read_foreign_file, read_link
    from dotgrid.reading.origin import Origin

    links = links_within(typed(text))
    if len(links) != 1:
        fault = say(
            "There is no such file. Check the name and folder, or name a starter: {starters}.",
            starters=either(starter_names()),
        )
        raise InputError(fault, text or '""', code="no-such-file")
    place = text if len(text) <= _LONGEST_PLACE else f"{text[:_LONGEST_PLACE]}..."
    told: list[Report] = []
    puzzle = read_foreign_file(links[0], Origin(place, told.append))
    with located(place):
        puzzle = puzzle or Puzzle(*read_link(links[0], told.append), place=place)
    puzzle = with_doubts(puzzle, told, notify)
    if kind:
        mention_overruled(puzzle.kind.name, [Expected(kind, "option")], notify)
    return Book(puzzle.kind.name, (puzzle,))
