"""The moment at which a search gives up."""

from time import monotonic

from dotgrid.system.cancel import stop_if_cancelled


class OutOfTimeError(Exception):
    """A search was stopped before it knew."""


class Deadline:
    def __init__(self, seconds: float) -> None:
        self._end = monotonic() + seconds

    @property
    def left(self) -> float:
        return self._end - monotonic()

    def check(self) -> None:
        stop_if_cancelled()
        if monotonic() >= self._end:
            raise OutOfTimeError


NEVER = Deadline(float("inf"))
