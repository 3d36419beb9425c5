"""Kits into files: `player/`, which can be handed over whole, and `keys/`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from os import PathLike
from pathlib import Path

from dotgrid.api.file_names import file_names
from dotgrid.api.formats import DEFAULT_FORMATS, EXTENSIONS, GAME, formats_named
from dotgrid.api.keys import keys_for
from dotgrid.api.read import Choice, Source, place_of, read
from dotgrid.api.readers import Reader, ReadersSource, Who, blaming, readers_for
from dotgrid.api.replacing import KEYS, PLAYER, write_kit
from dotgrid.api.sheet import game_page, unanswered
from dotgrid.api.solve import Finding
from dotgrid.books.book import Book
from dotgrid.books.documents import Keyed, key_document, player_document
from dotgrid.document import Document
from dotgrid.errors import MissingComponentError, Notify, Report, warn
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.reading.puzzle_file import format_puzzle
from dotgrid.render import FORMATS, Job
from dotgrid.render.layout import Layout
from dotgrid.system.languages import chosen_language
from dotgrid.words import LINE_BREAK, joined, say, speaking


def export(
    *sources: Source,
    output: str | PathLike[str] = "output",
    formats: str | Iterable[str] | None = None,
    layout: Layout | None = None,
    for_: Who | Iterable[Who] = (),
    readers: ReadersSource = None,
    time_limit: float = 10,
    found: Iterable[Finding] = (),
    puzzle: Choice = None,
    kind: str | None = None,
    notify: Notify = warn,
) -> list[Path]:
    """Write player sheets and keys, and return their paths.

    Each reader in `for_` gets a folder, and the keys are written once. Everything is rendered
    before anything is written, so that a fault leaves no half kit. Without liblouis the other
    formats are still written, and then the error is raised.
    """
    folder = Path(output)
    players, host = _audience(formats, layout or Layout(), for_, readers)
    books = [read(source, puzzle=puzzle, kind=kind, notify=notify) for source in sources]
    puzzles = [each for book in books for each in book.puzzles]
    all_keyed = iter(keys_for(puzzles, time_limit, found, notify))
    kit = _Kit(cache(notify))  # A sheet and its key, in several formats, have the same faults.
    for book, name in zip(books, file_names(books), strict=True):
        keyed = [next(all_keyed) for _ in book.puzzles]
        documents: dict[str, Document] = {}
        for player in players:
            stem = folder / PLAYER / player.folder / name
            with speaking(language := chosen_language(player.layout.language, book.language)):
                if language.tag not in documents:
                    documents[language.tag] = player_document(book, with_targets=time_limit > 0)
                kit.add(stem, book, documents[language.tag], player)
                for extension, data in _playable(book, keyed, player, kit.notify):
                    kit.contents[Path(f"{stem}.{extension}")] = data
        if keyed:
            with speaking(chosen_language(host.layout.language, book.language)):
                kit.add(folder / KEYS / f"{name}-key", book, key_document(book, keyed), host)
    write_kit(kit.contents, kit.stems, (book.path for book in books), kit.notify)
    if kit.missing:
        raise _not_written(kit.missing, folder)
    return list(kit.contents)


def _audience(
    formats: str | Iterable[str] | None,
    layout: Layout,
    who: Who | Iterable[Who],
    readers: ReadersSource,
) -> tuple[list[Reader], Reader]:
    """The players and the host, who gets the keys in the players' formats and as plain text.

    The keys are in the players' language, where they share one.
    """
    host = Reader("", DEFAULT_FORMATS if formats is None else formats_named(formats), layout)
    players = readers_for(who, readers, layout)
    if not players:
        return [host], host
    if len({player.layout.language for player in players}) == 1:
        host = host.having(language=players[0].layout.language)
    if formats is not None:
        return [replace(player, formats=host.formats) for player in players], host
    taken = formats_named(["text", *(name for player in players for name in player.formats)])
    return players, replace(host, formats=taken)


@dataclass(eq=False, repr=False)
class _Kit:
    notify: Notify
    contents: dict[Path, bytes] = field(default_factory=dict)
    stems: dict[Path, Sequence[Puzzle]] = field(default_factory=dict)
    missing: dict[str, MissingComponentError] = field(default_factory=dict)

    def add(self, stem: Path, book: Book, document: Document, reader: Reader) -> None:
        self.stems[stem] = book.puzzles
        job = Job(document, reader.layout, self.notify)
        for format in filter(FORMATS.__contains__, reader.formats):
            try:
                with blaming(reader):
                    self.contents[Path(f"{stem}.{EXTENSIONS[format]}")] = job.render(format)
            except MissingComponentError as error:
                self.missing[format] = error


def _playable(
    book: Book, keyed: Sequence[Keyed], player: Reader, notify: Notify
) -> Iterator[tuple[str, bytes]]:
    """The puzzle file and the web game, each with its extension."""
    if not book.is_markdown:
        (puzzle,) = book.puzzles
        yield puzzle.kind.name, format_puzzle(unanswered(puzzle)).encode()
    if GAME in player.formats and book.puzzles:
        yield EXTENSIONS[GAME], game_page(book, [key.solution for key in keyed], player.layout)
    elif GAME in player.formats:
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
