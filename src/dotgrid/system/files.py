"""Replacing files all together or not at all.

A writer makes a work folder beside its files. Making a folder is the one lock that every system
and every shared drive has, so it keeps other writers out, and it holds the drafts meanwhile.
"""

import errno
import os
import shutil
import signal
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from itertools import count, takewhile
from pathlib import Path

WORK_FOLDER = ".dotgrid-writing"
STALE_SECONDS = 2
"""A work folder in which nothing changes for this long was left by a writer that was killed."""

_DRAFTS, _READY, _OLD = "drafts", "ready", "old"
_STOPPING_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


def replace(
    contents: Mapping[Path, bytes],
    *,
    durable: bool = False,
    provided: Callable[[], bool] = lambda: True,
) -> bool:
    """Whether the files were written: `provided` is asked once no other writer can interfere.

    A link is written through. Raises OSError, with every file as it was.
    """
    targets = {Path(os.path.realpath(path)): data for path, data in contents.items()}
    folders = sorted({path.parent for path in targets})
    with _undisturbed(), ExitStack() as held:
        for folder in folders:
            held.enter_context(_made(folder))
            held.enter_context(_locked(folder))
        if not provided():
            return False
        for path, data in targets.items():
            _draft(path, data, durable)
        if len(targets) == 1:
            # One step, so a kill leaves nothing to be finished later, over a newer edit.
            _kept(path, _DRAFTS).replace(path)
            return True
        for folder in folders:
            (folder / WORK_FOLDER / _DRAFTS).rename(folder / WORK_FOLDER / _READY)
        _move_in(list(targets))
    return True


def numbered(path: Path) -> Iterator[Path]:
    """The path, and then its like with -2, -3 and so on."""
    yield path
    for number in count(2):
        yield path.with_stem(f"{path.stem}-{number}")


def _kept(path: Path, stage: str) -> Path:
    return path.parent / WORK_FOLDER / stage / path.name


def _draft(path: Path, data: bytes, durable: bool) -> None:
    if path.is_dir():
        raise IsADirectoryError(errno.EISDIR, "A folder has that name", str(path))
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "The file is read-only", str(path))
    with _kept(path, _DRAFTS).open("wb") as draft:
        draft.write(data)
        if durable:
            draft.flush()
            os.fsync(draft.fileno())
    with suppress(OSError):
        shutil.copymode(path, draft.name)


def _move_in(paths: list[Path]) -> None:
    """Each old file is set aside until the last new one is in, which takes one step."""
    try:
        for path in paths:
            if path is not paths[-1] and path.exists():
                _kept(path, _OLD).parent.mkdir(exist_ok=True)
                path.replace(_kept(path, _OLD))
            _kept(path, _READY).replace(path)
    except BaseException:
        for path in paths if _kept(paths[-1], _READY).exists() else ():
            with suppress(OSError):
                _put_back(path)
        raise


def _put_back(path: Path) -> None:
    if _kept(path, _OLD).exists():
        _kept(path, _OLD).replace(path)
    elif not _kept(path, _READY).exists():
        path.unlink()


@contextmanager
def _made(folder: Path) -> Iterator[None]:
    """The folder exists inside. If it was made for nothing, it goes again."""
    missing = list(takewhile(lambda each: not each.exists(), (folder, *folder.parents)))
    folder.mkdir(parents=True, exist_ok=True)
    try:
        yield
    except BaseException:
        with suppress(OSError):
            for each in missing:
                each.rmdir()
        raise


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    work = folder / WORK_FOLDER
    seen, since = None, 0.0
    while True:
        with suppress(FileExistsError):
            work.mkdir()
            break
        # Watched rather than dated, since a shared drive's clock is not ours.
        if (state := _state(work)) != seen:
            seen, since = state, time.monotonic()
        elif time.monotonic() - since > STALE_SECONDS:
            _clear_up(work)
        time.sleep(0.005)
    try:
        (work / _DRAFTS).mkdir()
        yield
    finally:
        shutil.rmtree(work, ignore_errors=True)


def _state(work: Path) -> object:
    try:
        return [(path, path.lstat().st_mtime_ns) for path in (work, *work.rglob("*"))]
    except OSError:
        return object()


def _clear_up(work: Path) -> None:
    """Finish a killed writer's work if all its drafts were whole, and else drop them."""
    with suppress(FileNotFoundError):
        for ready in work.glob(f"{_READY}/*"):
            ready.replace(work.parent / ready.name)
        shutil.rmtree(work)


@contextmanager
def _undisturbed() -> Iterator[None]:
    """Ctrl-C and its like wait until the end. Only the main thread can hold them."""
    is_main = threading.current_thread() is threading.main_thread()
    numbers = [getattr(signal, name) for name in _STOPPING_SIGNALS if hasattr(signal, name)]
    caught: list[int] = []
    handlers = {
        number: signal.signal(number, lambda number, frame: caught.append(number))
        for number in numbers
        if is_main and signal.getsignal(number) is not None
    }
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if caught:
            signal.raise_signal(caught[0])
