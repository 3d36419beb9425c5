"""Writing files whole or not at all."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from dotgrid.errors import InputError
from dotgrid.system.cancel import stop_if_cancelled
from dotgrid.words import Option, say


def replace(contents: Mapping[Path, bytes], *, durable: bool = False) -> None:
    """Write each file beside its place, then move them all in. Raises OSError."""
    drafts: dict[Path, Path] = {}
    try:
        for path, data in contents.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.is_dir():
                raise IsADirectoryError(0, "A folder has that name", str(path))
            drafts[path] = path.with_name(f".dotgrid-{os.urandom(6).hex()}.tmp")
            with drafts[path].open("xb") as draft:
                draft.write(data)
                if durable:
                    draft.flush()
                    os.fsync(draft.fileno())
        for path, finished in drafts.items():
            finished.replace(path)
    finally:
        for leftover in drafts.values():
            with suppress(OSError):
                leftover.unlink()


def write_outputs(contents: Mapping[Path, bytes], inputs: Iterable[Path | None] = ()) -> None:
    """Write a command's results, never over one of its inputs."""
    stop_if_cancelled()
    sources = [source for source in inputs if source and source.exists()]
    try:
        for path in contents:
            if path.exists() and any(path.samefile(source) for source in sources):
                raise InputError(
                    say("This is an input, and writing the result would replace it."),
                    str(path),
                    code="output-is-input",
                    option="output",
                    mend=say("Choose another {output}.", output=Option("output")),
                )
        replace(contents)
    except OSError as error:
        raise InputError(
            say("Cannot write here: {cause}.", cause=str(error.strerror)),
            _failed_path(error),
            code="cannot-write",
            option="output",
            mend=say(
                "Close any program that has the file open, or choose another {output}.",
                output=Option("output"),
            ),
        ) from error


def _failed_path(error: OSError) -> str:
    path = Path(error.filename2 or error.filename or "The output")
    return str(path.parent if path.name.startswith(".dotgrid-") else path)
