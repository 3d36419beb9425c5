"""Writing a command's results, so that nothing of the user's is lost."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from dotgrid.errors import InputError, Notify, Report
from dotgrid.system.cancel import stop_if_cancelled
from dotgrid.system.files import WORK_FOLDER, numbered, replace
from dotgrid.words import Option, say


def write_outputs(contents: Mapping[Path, bytes], inputs: Iterable[Path | None] = ()) -> None:
    """All or none, and never over an input. A pipe or a device is written to as it is."""
    stop_if_cancelled()
    with _explained():
        sources = [source for source in inputs if source and source.is_file()]
        for path in contents:
            if path.exists() and any(path.samefile(source) for source in sources):
                raise InputError(
                    say("This is an input, and writing the result would replace it."),
                    str(path),
                    code="output-is-input",
                    option="output",
                    mend=say("Choose another {output}.", output=Option("output")),
                )
        streams = list(filter(_is_stream, contents))
        replace({path: data for path, data in contents.items() if path not in streams})
        for path in streams:
            path.write_bytes(contents[path])


def write_keeping_old(
    path: Path, data: bytes, notify: Notify, inputs: Iterable[Path | None] = ()
) -> None:
    """For a file that a person may have written in. What it held stays beside it."""
    with _explained():
        old = path.read_bytes() if path.is_file() else b""
        if old in (b"", data):
            write_outputs({path: data}, inputs)
            return
        names = numbered(path.with_stem(f"{path.stem}-old"))
        kept = next(name for name in names if not os.path.lexists(name))
        write_outputs({kept: old, path: data}, inputs)
    text = say("This file was replaced. What it held before is in {file}.", file=str(kept))
    notify(Report("old-file-kept", text, str(path)))


def _is_stream(path: Path) -> bool:
    return path.exists() and not (path.is_file() or path.is_dir())


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(
            say("Cannot write here, so nothing was changed: {cause}.", cause=str(error.strerror)),
            _failed_path(error),
            code="cannot-write",
            option="output",
            mend=say(
                "Close any program that has the file open, or choose another {output}.",
                output=Option("output"),
            ),
        ) from error


def _failed_path(error: OSError) -> str:
    """The user's own file or folder, not a draft of it."""
    names = [str(name) for name in (error.filename, error.filename2) if name]
    own = [name for name in names if WORK_FOLDER not in name]
    return next(iter(own or names), "").partition(WORK_FOLDER)[0]
