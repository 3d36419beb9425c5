"""Kits into files: `player/`, which can be handed over whole, and `keys/`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from dotgrid.books.book import Book
from dotgrid.books.documents import key_document, player_document
from dotgrid.errors import InputError, MissingComponentError, Notify, placed
from dotgrid.kit.answers import settle
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.reading.puzzle_file import format_puzzle
from dotgrid.render import FORMATS, Job
from dotgrid.render.layout import Layout
from dotgrid.system.files import write_outputs
from dotgrid.words import printable

EXTENSIONS = {name: format.extension for name, format in FORMATS.items()} | {"game": "play.html"}
_LONGEST_NAME_BYTES = 200
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)", re.IGNORECASE)


def export(
    books: Sequence[Book],
    output: Path,
    formats: Sequence[str],
    layout: Layout,
    time_limit: float,
    notify: Notify,
) -> list[Path]:
    """Everything is rendered before anything is written, so that a fault leaves no half kit."""
    notify = cache(notify)  # A sheet and its key, in several formats, have the same faults.
    keyed = iter(settle([puzzle for book in books for puzzle in book.puzzles], time_limit, notify))
    contents: dict[Path, bytes] = {}
    missing: dict[str, MissingComponentError] = {}
    stems = []
    for book, name in zip(books, _file_names(books), strict=True):
        jobs = {f"player/{name}": Job(player_document(book), layout, notify)}
        if book.puzzles:
            key = key_document(book, [next(keyed) for _ in book.puzzles])
            jobs[f"keys/{name}-key"] = Job(key, layout, notify)
        for stem, job in jobs.items():
            stems.append(stem)
            for format in filter(FORMATS.__contains__, formats):
                try:
                    contents[output / f"{stem}.{EXTENSIONS[format]}"] = job.render(format)
                except MissingComponentError as error:
                    missing[format] = error
        for extension, data in _playable(book, formats, time_limit, notify):
            contents[output / f"player/{name}.{extension}"] = data
    write_outputs(contents, (book.path for book in books))
    _mention_older_files(output, stems, contents, notify)
    if missing:
        cause = next(iter(missing.values()))
        done = f"Not written: {', '.join(missing)}. Any other formats are in {output}."
        raise MissingComponentError(f"{cause}\n{done}") from cause
    return list(contents)


def chosen_formats(names: Iterable[str]) -> list[str]:
    """Each format once, from names that may be joined by commas or be `all`."""
    chosen = [name for joined in names for name in joined.lower().replace(",", " ").split()]
    for name in chosen or [""]:
        if name not in EXTENSIONS and name != "all":
            known = ", ".join(EXTENSIONS)
            raise InputError(f'"{name}" is not a format. Use {known} or all.', "--format")
    return [name for name in EXTENSIONS if name in chosen or "all" in chosen]


def _playable(
    book: Book, formats: Sequence[str], time_limit: float, notify: Notify
) -> Iterator[tuple[str, bytes]]:
    """The puzzle file and the web game, made from puzzles with their answers taken out."""
    parts = tuple(
        replace(part, answer=None, saved=()) if isinstance(part, Puzzle) else part
        for part in book.parts
    )
    unanswered = book._replace(parts=parts)
    if not book.is_markdown:
        (puzzle,) = unanswered.puzzles
        yield puzzle.kind.name, format_puzzle(puzzle).encode()
    if "game" in formats and not book.puzzles:
        notify(placed(str(book.path or book.name), "This holds no puzzle, so it has no game."))
    elif "game" in formats:
        from dotgrid.webgame import page

        yield EXTENSIONS["game"], page(unanswered, notify, time_limit)


def _file_names(books: Sequence[Book]) -> Iterator[str]:
    """Names that stay inside the folder, and differ even where case does not count."""
    taken: set[str] = set()
    for book in books:
        stem = re.sub(r'[<>:"/\\|?*]', "-", printable(book.name)).strip(". ") or "puzzle"
        stem = stem.encode()[:_LONGEST_NAME_BYTES].decode(errors="ignore")
        name = stem = stem.replace(".", "-") if _ends_like_a_format(stem) else stem
        if device := _WINDOWS_DEVICE.match(stem):
            name = stem = f"{device[0]}-puzzle{stem[device.end() :]}"
        number = 1
        while name.casefold() in taken:
            number += 1
            name = f"{stem}-{number}"
        taken.add(name.casefold())
        yield name


def _ends_like_a_format(stem: str) -> bool:
    """The web page of `club.proof` would take the place of the proof of `club`."""
    endings = tuple(f".{name.split('.')[0]}" for name in EXTENSIONS.values() if "." in name)
    return stem.lower().endswith(endings)


def _mention_older_files(
    output: Path, stems: Iterable[str], written: dict[Path, bytes], notify: Notify
) -> None:
    """An earlier sheet of the same name may be for another board."""
    paths = (output / f"{stem}.{extension}" for stem in stems for extension in EXTENSIONS.values())
    if older := [path.name for path in paths if path not in written and path.exists()]:
        notify(
            f"Left from an earlier export: {', '.join(older)}. "
            "If the puzzle has changed, export those formats again or delete them."
        )
