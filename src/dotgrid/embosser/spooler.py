"""What dotgrid asks of a system's print queues."""

from typing import Literal, NamedTuple, Protocol

from dotgrid.render.layout import Layout
from dotgrid.words import Text


class Printer(NamedTuple):
    name: str
    description: str
    ready: bool
    """It takes jobs, and is not paused."""


class PrintJob(NamedTuple):
    data: bytes
    title: str
    layout: Layout
    is_final: bool
    """It has a maker's settings or a national character set, so no driver may touch it."""


class JobState(NamedTuple):
    stage: Literal["going", "unreachable", "failed", "done", "unknown"]
    words: Text
    """What the spooler says of it."""


class Spooler(Protocol):
    """A module with these members. Where the spooler is absent, `MissingComponentError`."""

    NAME: str

    def whereabouts(self) -> tuple[bool, str]:
        """Whether it can emboss, with its place or else how to mend it."""

    def printers(self) -> list[Printer]: ...

    def how_to_resume(self, printer: str) -> Text: ...

    def submit(self, job: PrintJob, printer: str) -> int:
        """The job's number."""

    def state(self, number: int, printer: str) -> JobState: ...

    def withdraw(self, number: int, printer: str) -> None: ...
