"""Saving a file that another program may have open too."""

from os import PathLike
from pathlib import Path

from dotgrid.errors import InputError
from dotgrid.system.files import replace
from dotgrid.words import say


def store(path: str | PathLike[str], content: bytes | None, *, was: bytes | None) -> None:
    """Replace a file, whole or not at all, provided that it holds what it `was`.

    None stands for no file. Raises OSError where the system refuses.
    """
    file = Path(path)

    def is_unchanged() -> bool:
        return (file.read_bytes() if file.exists() else None) == was

    if content is None and is_unchanged():
        file.unlink(missing_ok=True)
    elif content is None or not replace({file: content}, durable=True, provided=is_unchanged):
        text = say("Another program has changed this file, so nothing was saved over it.")
        raise InputError(text, str(path), code="changed-outside")
