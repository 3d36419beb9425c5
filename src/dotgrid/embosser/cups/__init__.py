"""Sending a job to a CUPS queue, and following it to its end."""

import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import suppress

from dotgrid.embosser.cups import ipp
from dotgrid.embosser.cups.paper import paper_for
from dotgrid.embosser.spooler import Printer, printer_named
from dotgrid.errors import MissingComponentError, Notify, Report, bad_option
from dotgrid.render.layout import Layout
from dotgrid.system.cancel import stop_if_cancelled
from dotgrid.words import Option, Text, joined, literal, plain, printable, say

NAME = "CUPS"
_POLL_SECONDS, _REPORT_SECONDS, _UNREACHABLE_SECONDS = 0.2, 5, 30
_FAILED_STATES = ("pending-held", "processing-stopped", "canceled", "aborted")
_UNREACHABLE = ("connecting-to-device", "offline")


def whereabouts() -> tuple[bool, str]:
    path = shutil.which("lp")
    return bool(path), path or plain(_how_to_install())


def _how_to_install() -> Text:
    if sys.platform == "win32":
        return say("Windows has none: open the BRF file in the embosser's own program.")
    manager = "dnf" if shutil.which("dnf") else "apt-get"
    return say("To install it, run: sudo {manager} install cups cups-filters", manager=manager)


def _queues() -> dict[str, dict[str, str]]:
    if not shutil.which("lp"):
        text = say("Embossing needs CUPS, which is missing. {how}", how=_how_to_install())
        raise MissingComponentError(text, code="no-spooler")
    return {queue["printer-name"].lower(): queue for queue in ipp.ask(ipp.GET_PRINTERS)}


def _printer(queue: dict[str, str]) -> Printer:
    ready = queue["printer-state"] != "stopped" and queue["printer-is-accepting-jobs"] == "true"
    words = dict.fromkeys(queue.get(key) for key in ("printer-info", "printer-make-and-model"))
    name = queue["printer-name"]
    return Printer(name, ", ".join(word for word in words if word and word != name), ready)


def printers() -> list[Printer]:
    return list(map(_printer, _queues().values()))


def ready_printer(name: str | None) -> Printer:
    printer = printer_named(name, printers())
    if not printer.ready:
        text = say(
            "The queue {name} is paused or is refusing jobs, so nothing was sent. "
            "To start it, run: cupsenable {name}; cupsaccept {name}",
            name=printer.name,
        )
        raise MissingComponentError(text, code="printer-paused")
    return printer


def send(brf: bytes, title: str, printer: str | None, layout: Layout, notify: Notify) -> int:
    name = ready_printer(printer).name
    # The virtual embosser makes a file's name of the title.
    command = ["lp", "-d", name, "-n", "1", "-t", re.sub(r"[^\w ]", "", printable(title))[:40]]
    for option in _options(_queues().get(name.lower(), {}), layout):
        command += ["-o", option]
    sent = subprocess.run(
        command, input=brf, capture_output=True, env=os.environ | {"LC_ALL": "C"}, check=False
    )
    accepted = re.search(re.escape(name.encode()) + rb"-(\d+)", sent.stdout)
    if sent.returncode or not accepted:
        cause = sent.stderr.decode(errors="replace").strip()
        text = say("CUPS refused the job. It said: {cause}", cause=cause)
        raise MissingComponentError(text, code="job-refused")
    job = int(accepted[1])
    try:
        _follow(job, name, notify)
    except BaseException:
        # Left in the queue, it could come out later, beside the copy that is sent again.
        with suppress(MissingComponentError):
            ipp.ask(ipp.CANCEL_JOB, job)
        raise
    return job


def _options(queue: dict[str, str], layout: Layout) -> list[str]:
    paper = paper_for(layout.page_size, queue.get("media-default", ""))
    if paper is None and "media-default" in queue:
        text = say(
            "No paper that the driver knows holds a page of {size}. "
            "Choose a smaller page, or use a raw queue.",
            size=str(layout.page_size),
        )
        raise bad_option("page", "no-paper", text)
    return [
        # Without its type, braille is taken for print and translated a second time.
        "document-format=application/vnd.cups-brf",
        # The drivers demand a table even though they translate nothing.
        "LibLouis=en-ueb-g2.ctb",
        "job-sheets=none",
        "sides=two-sided-long-edge" if layout.interpoint else "sides=one-sided",
        "Duplex=DuplexNoTumble" if layout.interpoint else "Duplex=None",
        *([f"PageSize={paper}"] if paper else []),
    ]


def _follow(number: int, name: str, notify: Notify) -> None:
    """`lp` succeeds even for a job that later dies in a filter."""
    reported = reachable = time.monotonic()
    while jobs := ipp.ask(ipp.GET_JOB, number):
        job, queue, now = jobs[0], _queues().get(name.lower(), {}), time.monotonic()
        state, reasons = job["job-state"], job.get("job-state-reasons", "")
        message = job.get("job-printer-state-message") or queue.get("printer-state-message", "")
        if state == "completed" and "errors" not in reasons:
            return
        if not any(sign in queue.get("printer-state-reasons", "") for sign in _UNREACHABLE):
            reachable = now
        is_stuck = queue.get("printer-state") == "stopped" or now - reachable > _UNREACHABLE_SECONDS
        if state in _FAILED_STATES or state == "completed" or is_stuck:
            raise MissingComponentError(
                say(
                    "Job {job} on {printer} failed: {cause}.",
                    job=number,
                    printer=name,
                    cause=(message or reasons).rstrip("."),
                ),
                code="job-failed",
                option="pages",
                mend=say(
                    "Check the embosser and its driver, then send what is missing with {pages}.",
                    pages=Option("pages"),
                ),
            )
        stop_if_cancelled()
        if now - reported > _REPORT_SECONDS:
            text = say("Job {job} is {state}.", job=number, state=state)
            notify(
                Report(
                    "job-state",
                    joined([text, literal(message)]) if message else text,
                    level="progress",
                    total=1,
                )
            )
            reported = now
        time.sleep(_POLL_SECONDS)
    text = say("CUPS keeps no record of how job {job} ended. Count the sheets.", job=number)
    notify(Report("job-unknown", text))
