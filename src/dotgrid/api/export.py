"""Kits into files: `player/`, which can be handed over whole, and `keys/`."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from os import PathLike
from pathlib import Path

from dotgrid.api.file_names import file_names
from dotgrid.api.formats import DEFAULT_FORMATS, EXTENSIONS, GAME, format_named
from dotgrid.api.keys import keys_for
from dotgrid.api.read import Source, place_of, read
from dotgrid.api.replacing import write_kit
from dotgrid.api.sheet import game_page, unanswered
from dotgrid.api.solve import Finding
from dotgrid.books.book import Book
from dotgrid.books.documents import Keyed, key_document, player_document
from dotgrid.errors import MissingComponentError, Notify, Report, warn
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.reading.puzzle_file import format_puzzle
from dotgrid.render import FORMATS, Job
from dotgrid.render.layout import Layout
from dotgrid.words import LINE_BREAK, joined, say


def export(
    *sources: Source,
    output: str | PathLike[str] = "output",
    formats: str | Iterable[str] = DEFAULT_FORMATS,
    layout: Layout | None = None,
    time_limit: float = 10,
    found: Iterable[Finding] = (),
    kind: str | None = None,
    notify: Notify = warn,
) -> list[Path]:
    """Write player sheets and keys, and return their paths.

    Everything is rendered before anything is written, so that a fault leaves no half kit.
    Without liblouis the other formats are still written, and then the error is raised.
    """
    chosen, folder = _chosen([formats] if isinstance(formats, str) else formats), Path(output)
    books = [read(source, kind=kind, notify=notify) for source in sources]
    puzzles = [puzzle for book in books for puzzle in book.puzzles]
    all_keyed = iter(keys_for(puzzles, time_limit, found, notify))
    notify = cache(notify)  # A sheet and its key, in several formats, have the same faults.
    contents: dict[Path, bytes] = {}
    missing: dict[str, MissingComponentError] = {}
    stems: dict[Path, Sequence[Puzzle]] = {}
    for book, name in zip(books, file_names(books), strict=True):
        keyed = [next(all_keyed) for _ in book.puzzles]
        documents = {f"player/{name}": player_document(book)}
        if keyed:
            documents[f"keys/{name}-key"] = key_document(book, keyed)
        for stem, document in documents.items():
            stems[folder / stem] = book.puzzles
            job = Job(document, layout or Layout(), notify)
            for format in filter(FORMATS.__contains__, chosen):
                try:
                    contents[folder / f"{stem}.{EXTENSIONS[format]}"] = job.render(format)
                except MissingComponentError as error:
                    missing[format] = error
        for extension, data in _playable(book, keyed, chosen, notify):
            contents[folder / f"player/{name}.{extension}"] = data
    write_kit(contents, stems, (book.path for book in books), notify)
    if missing:
        raise _not_written(missing, folder)
    return list(contents)


def _chosen(names: Iterable[str]) -> list[str]:
    """Each format once, from names that may be joined by commas or be `all`."""
    words = " ".join(names).replace(",", " ").split()
    chosen = [format_named(word, "all") for word in words or [""]]
    return [name for name in EXTENSIONS if name in chosen or "all" in chosen]


def _playable(
    book: Book, keyed: Sequence[Keyed], formats: Sequence[str], notify: Notify
) -> Iterator[tuple[str, bytes]]:
    """The puzzle file and the web game, each with its extension."""
    if not book.is_markdown:
        (puzzle,) = book.puzzles
        yield puzzle.kind.name, format_puzzle(unanswered(puzzle)).encode()
    if GAME in formats and book.puzzles:
        yield EXTENSIONS[GAME], game_page(book, [key.solution for key in keyed])
    elif GAME in formats:
        notify(Report("no-game", say("This holds no puzzle, so it has no game."), place_of(book)))


def _not_written(missing: dict[str, MissingComponentError], folder: Path) -> MissingComponentError:
    cause = next(iter(missing.values())).report
    done = say(
        "Not written: {formats}. Any other formats are in {folder}.",
        formats=list(missing),
        folder=str(folder),
    )
    text = joined([cause.text, done], LINE_BREAK)
    return MissingComponentError(
        text, cause.place, code=cause.code, mend=cause.mend, option=cause.option
    )
