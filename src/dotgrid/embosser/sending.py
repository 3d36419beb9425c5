"""Sending a job, and following it to its end."""

import re
import time
from collections.abc import Sequence
from contextlib import suppress

from dotgrid.embosser.spooler import Printer, PrintJob, Spooler
from dotgrid.errors import MissingComponentError, Notify, Report, bad_option
from dotgrid.system.cancel import stop_if_cancelled
from dotgrid.words import Option, joined, printable, say

POLL_SECONDS, REPORT_SECONDS, UNREACHABLE_SECONDS = 0.2, 5.0, 30.0


def ready_printer(spooler: Spooler, name: str | None) -> Printer:
    """Raises where a job for this queue would not be taken."""
    printer = _printer_named(name, spooler.printers())
    if not printer.ready:
        text = say(
            "The queue {name} is paused or is refusing jobs, so nothing was sent.",
            name=printer.name,
        )
        how = spooler.how_to_resume(printer.name)
        raise MissingComponentError(joined([text, how]), code="printer-paused")
    return printer


def send(spooler: Spooler, job: PrintJob, printer: str | None, notify: Notify) -> int:
    """The job's number, once the embosser has all of it."""
    name = ready_printer(spooler, printer).name
    # A virtual embosser makes a file's name of the title.
    title = re.sub(r"[^\w ]", "", printable(job.title))[:40]
    number = spooler.submit(job._replace(title=title), name)
    try:
        _follow(spooler, number, name, notify)
    except BaseException:
        # Left in the queue, it could come out later, beside the copy that is sent again.
        with suppress(MissingComponentError):
            spooler.withdraw(number, name)
        raise
    return number


def _follow(spooler: Spooler, number: int, printer: str, notify: Notify) -> None:
    """A spooler accepts even a job that later dies."""
    reported = reachable = time.monotonic()
    while (state := spooler.state(number, printer)).stage not in ("done", "unknown"):
        now = time.monotonic()
        if state.stage != "unreachable":
            reachable = now
        if state.stage == "failed" or now - reachable > UNREACHABLE_SECONDS:
            raise MissingComponentError(
                say(
                    "Job {job} on {printer} failed: {cause}.",
                    job=number,
                    printer=printer,
                    cause=state.words,
                ),
                code="job-failed",
                option="pages",
                mend=say(
                    "Check the embosser and its driver, then send what is missing with {pages}.",
                    pages=Option("pages"),
                ),
            )
        stop_if_cancelled()
        if now - reported > REPORT_SECONDS:
            text = say("Job {job} is not finished: {state}.", job=number, state=state.words)
            notify(Report("job-state", text, level="progress", total=1))
            reported = now
        time.sleep(POLL_SECONDS)
    if state.stage == "unknown":
        text = say("There is no record of how job {job} ended. Count the sheets.", job=number)
        notify(Report("job-unknown", text))


def _printer_named(name: str | None, printers: Sequence[Printer]) -> Printer:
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
