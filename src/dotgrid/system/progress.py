"""A plain line every few seconds, so that long work is not mistaken for a hang."""

import threading
from contextvars import copy_context
from time import monotonic
from typing import Self

from dotgrid.errors import Notify, Report, warn
from dotgrid.words import plural

SECONDS_BETWEEN_LINES = 3.0


class Progress:
    """Add to `done` as puzzles finish. Work that ends within a few seconds says nothing."""

    def __init__(self, total: int, notify: Notify) -> None:
        self.done = 0
        self._total = total
        self._notify = notify
        self._over = threading.Event()
        # A thread of its own, since one search can keep the caller's busy for minutes.
        self._reporter = threading.Thread(
            target=copy_context().run, args=(self._report,), daemon=True
        )

    def __enter__(self) -> Self:
        if self._notify is not warn:  # It drops progress, and a thread slows a quick search.
            self._reporter.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._over.set()
        if self._reporter.is_alive():
            self._reporter.join()

    def _report(self) -> None:
        start = monotonic()
        while not self._over.wait(SECONDS_BETWEEN_LINES):
            done, total = self.done, self._total
            if total > 1:
                text = plural(
                    "{done} of {n} puzzle done.", "{done} of {n} puzzles done.", total, done=done
                )
            else:
                seconds = round(monotonic() - start)
                text = plural(
                    "Still working after {n} second.", "Still working after {n} seconds.", seconds
                )
            self._notify(Report("progress", text, level="progress", done=done, total=total))
