"""A plain line every few seconds, so that long work is not mistaken for a hang."""

import threading
from time import monotonic
from typing import Self

from dotgrid.errors import Notify, warn

SECONDS_BETWEEN_LINES = 3.0


class Progress:
    """Add to `done` as puzzles finish. Work that ends within a few seconds says nothing."""

    def __init__(self, total: int, notify: Notify) -> None:
        self.done = 0
        self._total = total
        self._notify = notify
        self._over = threading.Event()
        # A thread of its own, since one search can keep the caller's busy for minutes.
        self._reporter = threading.Thread(target=self._report, daemon=True)

    def __enter__(self) -> Self:
        # Progress is no warning: a program that did not ask to be told hears none.
        if self._notify is not warn:
            self._reporter.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._over.set()
        if self._reporter.is_alive():
            self._reporter.join()

    def _report(self) -> None:
        start = monotonic()
        while not self._over.wait(SECONDS_BETWEEN_LINES):
            if self._total > 1:
                self._notify(f"{self.done} of {self._total} puzzles done.")
            else:
                self._notify(f"Still working after {monotonic() - start:.0f} seconds.")
