"""Another Python process that runs calls for this one.

multiprocessing will not do for a library. Its fork is unsafe in a program with threads, and its
spawn, the only way on Windows, runs the caller's script again unless that is guarded.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import SimpleQueue
from time import monotonic
from typing import IO, Any, TypeVar

from dotgrid.errors import DotgridError

ResultT = TypeVar("ResultT")

_SECONDS_FOR_A_BATCH = 0.05
_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"


class WorkerLostError(Exception):
    """The process could not start, or has ended."""


class Worker:
    def __init__(self) -> None:
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-c", _START, *map(str, sys.path)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                # Ctrl-C reaches every process at the terminal, and only the first should speak.
                stderr=subprocess.DEVNULL,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            raise WorkerLostError from error
        assert self._process.stdin and self._process.stdout
        self._calls, self._replies = self._process.stdin, self._process.stdout

    def run(self, calls: Sequence[Callable[[], ResultT]]) -> list[ResultT | DotgridError]:
        """The outcomes of the first call and of as many more as take but a moment."""
        try:
            _send(calls, self._calls)
            outcomes: list[ResultT | DotgridError] = pickle.load(self._replies)
        except (OSError, EOFError, pickle.PickleError) as error:
            raise WorkerLostError from error
        return outcomes

    def kill(self) -> None:
        """Safe from any thread. A `run` that is waiting raises WorkerLostError."""
        self._process.kill()

    def close(self) -> None:
        self.kill()
        for pipe in (self._calls, self._replies):
            with suppress(OSError):
                pipe.close()
        self._process.wait()


def outcome_of(call: Callable[[], ResultT]) -> ResultT | DotgridError:
    try:
        return call()
    except DotgridError as error:
        return error


def _first_outcomes(calls: Sequence[Callable[[], ResultT]]) -> list[ResultT | DotgridError]:
    end = monotonic() + _SECONDS_FOR_A_BATCH
    outcomes = []
    for call in calls:
        outcomes.append(outcome_of(call))
        if monotonic() >= end:
            break
    return outcomes


def _send(message: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def serve() -> None:
    """The worker's side. It leaves the standard streams empty, so that no library disturbs it."""
    incoming, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for stream in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    batches: SimpleQueue[Sequence[Callable[[], Any]]] = SimpleQueue()

    def listen() -> None:
        try:
            while True:
                batches.put(pickle.load(incoming))
        finally:
            # The pipe closes however the caller ends, so no search outlives it.
            os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    while True:
        _send(_first_outcomes(batches.get()), replies)
