"""One game's file. It is replaced whole, and never when another game has written to it."""

import errno
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from dotgrid.errors import Notify, Report
from dotgrid.system import files
from dotgrid.words import say

_STALE_SECONDS = 2
"""A lock lasts for one write. An older one was left by a game that was killed."""


class SaveFile:
    def __init__(self, path: Path, known: bytes | None, notify: Notify) -> None:
        """`known` is what the file held when the game was read. None is for a new file."""
        self.path = path
        self._known = known
        self._notify = notify
        self._failing = False

    def write(self, data: bytes) -> bool:
        """Whether the game is now on disk. A failure is told once, and play goes on."""
        try:
            if not _replace_if_unchanged(self.path, self._known, data):
                self._move_aside(data)
        except OSError as error:
            if not self._failing:
                text = say(
                    "Cannot save to {path}: {reason}. You can play on, but the game is lost if "
                    "you leave. Type log for your moves.",
                    path=str(self.path),
                    reason=str(error.strerror),
                )
                self._notify(Report("cannot-save", text))
            self._failing = True
            return False
        if self._failing:
            self._notify(Report("saving-again", say("Saving works again, and no move was lost.")))
        self._known, self._failing = data, False
        return True

    def _move_aside(self, data: bytes) -> None:
        taken = self.path
        self.path = next(p for p in numbered(taken) if not p.exists() and _create(p, data))
        text = say(
            "Another game has changed {taken}. This one is now saved in {path}.",
            taken=str(taken),
            path=str(self.path),
        )
        self._notify(Report("game-moved", text))


def numbered(path: Path) -> Iterator[Path]:
    """The path, and then its like with -2, -3 and so on."""
    yield path
    for number in count(2):
        yield path.with_stem(f"{path.stem}-{number}")


def _create(path: Path, data: bytes) -> bool:
    return _replace_if_unchanged(path, None, data)


def _replace_if_unchanged(path: Path, known: bytes | None, data: bytes) -> bool:
    path.parent.mkdir(parents=True, exist_ok=True)
    with _locked(path):
        if path.exists():
            if path.read_bytes() not in (known, data):
                return False
            if not os.access(path, os.W_OK):
                raise PermissionError(errno.EACCES, "The file is read-only")
        files.replace({path: data}, durable=True)
    return True


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Making a folder is the one lock that every system and every shared drive has."""
    lock = path.with_name(f".{path.name}.lock")
    give_up = time.monotonic() + _STALE_SECONDS
    while True:
        try:
            lock.mkdir()
            break
        except FileExistsError:
            if time.monotonic() > give_up or _age(lock) > _STALE_SECONDS:
                with suppress(FileNotFoundError):
                    lock.rmdir()
                give_up = time.monotonic() + _STALE_SECONDS
            time.sleep(0.002)
    try:
        yield
    finally:
        with suppress(OSError):
            lock.rmdir()


def _age(path: Path) -> float:
    try:
        return time.time() - path.stat().st_mtime
    except FileNotFoundError:
        return 0
