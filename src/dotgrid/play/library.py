"""The user's saved games: where new ones go, and which was played last."""

import hashlib
import os
import re
from contextlib import suppress
from pathlib import Path

from platformdirs import user_state_path

from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.reading.puzzle_file import format_puzzle
from dotgrid.system import files
from dotgrid.words import ENGLISH, speaking


def _folder() -> Path:
    return user_state_path("dotgrid", appauthor=False)


def _index() -> Path:
    """One path a line, the latest first. It also knows the games saved in other folders."""
    return _folder() / "recent.txt"


def default_path(puzzle: Puzzle) -> Path:
    """The same for one puzzle, from any source and in any language, and for no other."""
    with speaking(ENGLISH):
        words = "-".join(re.findall("[a-z0-9]+", puzzle.title.lower()))[:30].strip("-")
        digest = hashlib.sha256(format_puzzle(puzzle).encode(errors="replace")).hexdigest()
    return _folder() / "games" / f"{words or 'game'}-{digest[:6]}.{puzzle.kind.name}"


def _remembered() -> list[Path]:
    try:
        return [Path(os.fsdecode(line)) for line in _index().read_bytes().splitlines() if line]
    except (OSError, ValueError):
        return []


def games() -> list[Path]:
    """Every saved game that still exists, the last played first."""
    paths = _remembered()
    with suppress(OSError):
        own = [path.resolve() for path in (_folder() / "games").glob("[!.]*")]
        paths += sorted(own, key=lambda path: -path.stat().st_mtime)
    return list(filter(os.path.isfile, dict.fromkeys(paths)))


def remember(path: Path) -> None:
    """Make this the last game. Raises OSError."""
    paths = _remembered()
    if paths[:1] != [path]:
        lines = (os.fsencode(each) + b"\n" for each in dict.fromkeys([path, *paths]))
        files.replace({_index(): b"".join(lines)}, durable=True)


def last_book() -> Path | None:
    try:
        return Path(os.fsdecode((_folder() / "book.txt").read_bytes()))
    except (OSError, ValueError):
        return None


def remember_book(path: Path) -> None:
    """Where this fails, the last game still resumes, as a lone puzzle."""
    if path != last_book():
        with suppress(OSError):
            files.replace({_folder() / "book.txt": os.fsencode(path)})
