"""Every change that the app made to the folder's files, so that each can be undone."""

import hashlib
import json
import threading
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import dotgrid

_MOST_CHANGES = 300
NO_FILE = ""


class Change(NamedTuple):
    name: str
    words: str
    before: str
    """A version, as `version_of` names it."""
    after: str
    undone: bool = False


def version_of(content: bytes | None) -> str:
    return NO_FILE if content is None else hashlib.sha256(content).hexdigest()[:24]


class History:
    """A change is noted before it is made, so a kill can lose neither the file nor its past.

    A change counts only while the file is as the change left it. So an undo never overwrites
    what was done outside, and a note whose change was never made is passed over.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._versions = folder / ".dotgrid-history"
        self._list = self._versions / "changes.json"
        self._lock = threading.Lock()

    def make(self, name: str, words: str, before: bytes | None, after: bytes | None) -> None:
        with self._lock:
            for content in (before, after):
                path = self._versions / version_of(content)
                if content is not None and not path.exists():
                    dotgrid.store(path, content, was=None)
            changes = [each for each in self._changes() if not (each.undone and each.name == name)]
            changes.append(Change(name, words, version_of(before), version_of(after)))
            deletions = [each for each in changes[:-_MOST_CHANGES] if each.after == NO_FILE]
            changes = deletions + changes[-_MOST_CHANGES:]
            self._note(changes)
            dotgrid.store(self._folder / name, after, was=before)
            self._forget_all_but(changes)

    def to_undo(self, name: str, version: str) -> Change | None:
        done = (each for each in reversed(self._changes()) if not each.undone)
        return next((each for each in done if (each.name, each.after) == (name, version)), None)

    def to_redo(self, name: str, version: str) -> Change | None:
        undone = (each for each in self._changes() if each.undone)
        return next((each for each in undone if (each.name, each.before) == (name, version)), None)

    def turn(self, change: Change) -> None:
        """Undo a change, or make an undone one again."""
        with self._lock:
            old, new = self._content(change.before), self._content(change.after)
            was, content = (old, new) if change.undone else (new, old)
            changes = self._changes()
            dotgrid.store(self._folder / change.name, content, was=was)
            places = [place for place, each in enumerate(changes) if each == change]
            for place in places[:1] if change.undone else places[-1:]:
                changes[place] = change._replace(undone=not change.undone)
            self._note(changes)

    def last_saved(self, name: str) -> bytes | None:
        """As the app last left the file."""
        own = [each for each in self._changes() if each.name == name and not each.undone]
        with suppress(dotgrid.InputError):
            return self._content(own[-1].after) if own else None
        return None

    def deletions(self) -> list[Change]:
        """The newest first."""
        last = {each.name: each for each in self._changes() if not each.undone}
        return [each for each in reversed(last.values()) if each.after == NO_FILE]

    def _content(self, version: str) -> bytes | None:
        content = None if version == NO_FILE else _bytes_in(self._versions / Path(version).name)
        if version_of(content) != version:
            text = "The earlier version of this file is no longer kept, so nothing was changed."
            raise dotgrid.InputError(text, code="gone")
        return content

    def _changes(self) -> list[Change]:
        try:
            return [Change(*each) for each in json.loads(self._list.read_bytes())]
        except (OSError, ValueError, TypeError):
            return []

    def _note(self, changes: list[Change]) -> None:
        dotgrid.store(self._list, json.dumps(changes, indent=0).encode(), was=_bytes_in(self._list))

    def _forget_all_but(self, changes: list[Change]) -> None:
        needed = {version for each in changes for version in (each.before, each.after)}
        for path in self._versions.glob("[0-9a-f]" * 24):
            if path.name not in needed:
                with suppress(OSError):
                    path.unlink()


def _bytes_in(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None
