"""What was pasted, dropped or named at the start, until the helper has looked at it."""

import json
import re
import secrets
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dotgrid import InputError

MOST_BYTES = 40_000_000
"""Well past what dotgrid reads, so that its own message tells the limit."""
_SECONDS_KEPT = 24 * 60 * 60


class Brought(NamedTuple):
    name: str
    """Empty for a paste."""
    content: bytes


class Inbox:
    """It is on the disk, so that a second start can hand a file to the first."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        folder.mkdir(exist_ok=True)

    def put(self, brought: Brought) -> str:
        ticket = secrets.token_hex(8)
        (self._folder / ticket).write_bytes(b"%b\n%b" % (_line(brought.name), brought.content))
        return ticket

    def copy(self, path: Path) -> str:
        try:
            with path.open("rb") as file:
                return self.put(Brought(path.name, file.read(MOST_BYTES)))
        except OSError as error:
            text = f"This cannot be opened: {error.strerror}."
            raise InputError(text, str(path), code="cannot-open") from error

    def get(self, ticket: str) -> Brought:
        if re.fullmatch("[0-9a-f]+", ticket):
            with suppress(OSError):
                name, _, content = (self._folder / ticket).read_bytes().partition(b"\n")
                return Brought(json.loads(name), content)
        raise InputError("That paste is no longer kept. Paste it again.", code="gone")

    def clear_old(self) -> None:
        for path in self._folder.iterdir():
            with suppress(OSError):
                if time.time() - path.stat().st_mtime > _SECONDS_KEPT:
                    path.unlink()


def _line(name: str) -> bytes:
    return json.dumps(name.encode(errors="replace").decode()).encode()
