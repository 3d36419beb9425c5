"""What dotgrid asks of a system's print queues."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from dotgrid.errors import Notify, bad_option
from dotgrid.render.layout import Layout
from dotgrid.words import joined, say


class Printer(NamedTuple):
    name: str
    description: str
    ready: bool
    """It takes jobs, and is not paused."""


class Spooler(Protocol):
    """A module with these members. Where the spooler is absent, `MissingComponentError`."""

    NAME: str

    def whereabouts(self) -> tuple[bool, str]:
        """Whether it is installed, with its place or else how to get it."""

    def printers(self) -> list[Printer]: ...

    def ready_printer(self, name: str | None) -> Printer:
        """Raises where a job for this queue would not be taken."""

    def send(
        self, brf: bytes, title: str, printer: str | None, layout: Layout, notify: Notify
    ) -> int:
        """The job's number, once the embosser has all of it. A failed job is withdrawn."""


def printer_named(name: str | None, printers: Sequence[Printer]) -> Printer:
    """There is no default, since the usual default queue prints ink."""
    for printer in printers:
        if name and printer.name.lower() == name.lower():
            return printer
    if name:
        fault = say('There is no queue named "{name}".', name=name)
    else:
        fault = say("Name the embosser's queue.")
    if printers:
        choice = say("The queues are: {names}.", names=[printer.name for printer in printers])
    else:
        choice = say("The system has none: add the embosser first.")
    raise bad_option("printer", "unknown-printer", joined([fault, choice]))
