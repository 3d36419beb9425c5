"""Stopping long work from another thread."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Event

from dotgrid.errors import CancelledError
from dotgrid.words import say

_stop: ContextVar[Event | None] = ContextVar("stop", default=None)


@contextmanager
def cancellable(stop: Event) -> Iterator[None]:
    """Once any thread sets `stop`, work inside raises `CancelledError` and writes nothing."""
    token = _stop.set(stop)
    try:
        yield
    finally:
        _stop.reset(token)


def stop_if_cancelled() -> None:
    """For every loop that can run long, and before anything is written or sent."""
    stop = _stop.get()
    if stop and stop.is_set():
        raise CancelledError(say("The work was stopped."), code="cancelled")
