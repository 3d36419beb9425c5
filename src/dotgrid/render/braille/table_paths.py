"""Naming tables to liblouis, which splits a path at commas and on Windows takes only ANSI."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import chdir, contextmanager, nullcontext
from functools import cache
from pathlib import Path

from dotgrid.errors import bad_option
from dotgrid.words import say

_SEPARATOR = "\0"
_entered: list[Path] = []


def listed(paths: Iterable[Path]) -> str:
    """One table made of these files."""
    return _SEPARATOR.join(map(str, paths))


def files_of(table: str) -> list[Path]:
    return list(map(Path, table.split(_SEPARATOR)))


def name_of(table: str) -> str:
    """Enough for a table that liblouis has compiled, since it remembers each by its name."""
    return _way_to(table)[1]


def encoded(name: str) -> bytes:
    return name.encode("mbcs") if sys.platform == "win32" else os.fsencode(name)


@contextmanager
def reaching(table: str) -> Iterator[bytes]:
    """The name by which liblouis can open the files meanwhile."""
    folder, name = _way_to(table)
    with chdir(folder) if folder else nullcontext():
        yield encoded(name)


def _can_pass(path: Path) -> bool:
    try:
        return b"," not in encoded(str(path))
    except UnicodeError:
        return False


@cache
def _way_to(table: str) -> tuple[Path | None, str]:
    """A folder to step into, where a whole path will not do, and the name from there."""
    files = files_of(table)
    hard = [file for file in files if not _can_pass(file)]
    if not hard:
        return None, ",".join(map(str, files))
    folder = hard[0].parent
    near = [Path(os.path.relpath(file, folder)) if file in hard else file for file in files]
    if not all(map(_can_pass, near)):
        text = say(
            "liblouis cannot open {path}. Give it a plain name, beside any table that it needs.",
            path=str(hard[-1]),
        )
        raise bad_option("table", "table-path", text)
    if folder not in _entered:
        _entered.append(folder)
    # Tables of one name in two folders must not be taken for each other.
    here = "./" * (1 + _entered.index(folder))
    return folder, ",".join(str(file) if file.is_absolute() else f"{here}{file}" for file in near)
