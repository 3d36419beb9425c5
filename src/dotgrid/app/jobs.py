"""Long work, which goes on in a thread of its own while a page shows how far it is."""

import logging
import secrets
import threading
from collections.abc import Callable
from typing import Generic, TypeVar

import dotgrid
from dotgrid import DotgridError, InputError, Report

T = TypeVar("T")
_SECONDS_TO_STOP = 5


class Recent(Generic[T]):
    """The last few of something, each under a ticket that goes in an address."""

    def __init__(self, most: int, lost: str) -> None:
        self._most, self._lost = most, lost
        self._kept: dict[str, T] = {}

    def put(self, thing: T) -> str:
        ticket = secrets.token_hex(6)
        self._kept[ticket] = thing
        for old in list(self._kept)[: -self._most]:
            self._kept.pop(old, None)
        return ticket

    def get(self, ticket: str) -> T:
        try:
            return self._kept[ticket]
        except KeyError:
            raise InputError(self._lost, code="gone") from None

    def items(self) -> list[tuple[str, T]]:
        return list(self._kept.items())


class Job:
    def __init__(self, title: str, back: str) -> None:
        self.title, self.back, self.ticket = title, back, ""
        self.status = "Starting."
        self.done = self.total = 0
        self.reports: list[Report] = []
        self.result = ""
        self.error: DotgridError | None = None
        self.stop, self.over = threading.Event(), threading.Event()

    def begin(self, work: Callable[["Job"], str]) -> None:
        """`work` returns the address of the page that shows its result."""
        threading.Thread(target=self._run, args=(work,), daemon=True).start()

    def step(self, status: str, done: int = 0, total: int = 0) -> None:
        self.status, self.done, self.total = status, done, total

    def notify(self, report: Report) -> None:
        if report.level == "progress":
            self.step(report.cause, report.done, report.total)
        elif report not in self.reports:
            self.reports.append(report)

    def _run(self, work: Callable[["Job"], str]) -> None:
        try:
            with dotgrid.cancellable(self.stop):
                self.result = work(self)
        except DotgridError as error:
            self.error = error
        except Exception as error:
            logging.getLogger(__name__).exception("%s failed", self.title)
            self.error = unforeseen(error)
        finally:
            self.over.set()


class Jobs(Recent[Job]):
    def __init__(self) -> None:
        super().__init__(100, "That work ended long ago.")

    def running(self) -> list[tuple[str, Job]]:
        return [(ticket, job) for ticket, job in self.items() if not job.over.is_set()]

    def stop_all(self) -> None:
        """An embosser's queue needs a moment to give its job back."""
        for _, job in self.running():
            job.stop.set()
        for _, job in self.running():
            job.over.wait(_SECONDS_TO_STOP)


def unforeseen(error: Exception) -> DotgridError:
    if isinstance(error, OSError):
        return DotgridError(f"The system refused: {error.strerror or error}.", code="system")
    text = f"This is a fault in dotgrid, and your books are as they were. Please report: {error!r}"
    return DotgridError(text, code="own-fault")
