"""One game's file. It is replaced whole, and never when another game has written to it."""

from pathlib import Path

from dotgrid.errors import Notify, Report
from dotgrid.system import files
from dotgrid.words import say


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
        free = (path for path in files.numbered(taken) if not path.exists())
        self.path = next(path for path in free if _replace_if_unchanged(path, None, data))
        text = say(
            "Another game has changed {taken}. This one is now saved in {path}.",
            taken=str(taken),
            path=str(self.path),
        )
        self._notify(Report("game-moved", text))


def _replace_if_unchanged(path: Path, known: bytes | None, data: bytes) -> bool:
    def is_unchanged() -> bool:
        return not path.exists() or path.read_bytes() in (known, data)

    return files.replace({path: data}, durable=True, provided=is_unchanged)
