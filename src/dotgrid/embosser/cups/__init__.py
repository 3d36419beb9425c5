"""The print queues of Linux and macOS."""

import os
import re
import shutil
import subprocess

from dotgrid.embosser.cups import ipp
from dotgrid.embosser.cups.paper import paper_for
from dotgrid.embosser.spooler import JobState, Printer, PrintJob
from dotgrid.errors import MissingComponentError, bad_option
from dotgrid.render.layout import Layout
from dotgrid.words import Option, Text, literal, plain, say

NAME = "CUPS"
_BRF, _RAW = "application/vnd.cups-brf", "application/vnd.cups-raw"
_FAILED_STATES = ("pending-held", "processing-stopped", "canceled", "aborted", "completed")
_UNREACHABLE = ("connecting-to-device", "offline")

_Queue = dict[str, str]


def whereabouts() -> tuple[bool, str]:
    try:
        queues = _queues().values()
    except MissingComponentError as error:
        return False, str(error)
    unable = [queue["printer-name"] for queue in queues if not _format_for(queue)]
    if not unable:
        return True, str(shutil.which("lp"))
    text = say(
        "These queues have no braille driver: {names}. {advice}",
        names=unable,
        advice=_how_to_go_raw(),
    )
    return len(unable) < len(queues), plain(text)


def _how_to_go_raw() -> Text:
    return say(
        "If one is an embosser, install CUPS's braille filters, make it a raw queue, or name its "
        "maker with {embosser}.",
        embosser=Option("embosser"),
    )


def _queues() -> dict[str, _Queue]:
    if not shutil.which("lp"):
        text = say(
            "Embossing needs CUPS, which is missing. "
            "To install it, run: sudo {manager} install cups cups-filters",
            manager="dnf" if shutil.which("dnf") else "apt-get",
        )
        raise MissingComponentError(text, code="no-spooler")
    return {queue["printer-name"].lower(): queue for queue in ipp.ask(ipp.GET_PRINTERS)}


def _printer(queue: _Queue) -> Printer:
    ready = queue["printer-state"] != "stopped" and queue["printer-is-accepting-jobs"] == "true"
    words = dict.fromkeys(queue.get(key) for key in ("printer-info", "printer-make-and-model"))
    name = queue["printer-name"]
    return Printer(name, ", ".join(word for word in words if word and word != name), ready)


def printers() -> list[Printer]:
    return list(map(_printer, _queues().values()))


def how_to_resume(printer: str) -> Text:
    return say("To start it, run: cupsenable {name}; cupsaccept {name}", name=printer)


def _format_for(queue: _Queue) -> str | None:
    """Without its type, braille is taken for print and translated a second time.

    A driver that does not know braille is likely an ink printer's, and is not gone round unasked.
    """
    if _BRF in queue.get("document-format-supported", "").split(","):
        return _BRF
    return _RAW if "Raw Printer" in queue.get("printer-make-and-model", "") else None


def submit(job: PrintJob, printer: str) -> int:
    queue = _queues().get(printer.lower(), {})
    format = _RAW if job.is_final else _format_for(queue)
    if format is None:
        text = say("The queue {name} has no braille driver, so nothing was sent.", name=printer)
        raise MissingComponentError(
            text, code="no-braille-driver", option="embosser", mend=_how_to_go_raw()
        )
    options = [f"document-format={format}", "job-sheets=none"]
    if format == _BRF:
        options += _driver_options(queue, job.layout)
    command = ["lp", "-d", printer, "-n", "1", "-t", job.title, "-o", " ".join(options)]
    sent = subprocess.run(
        command, input=job.data, capture_output=True, env=os.environ | {"LC_ALL": "C"}, check=False
    )
    accepted = re.search(re.escape(printer.encode()) + rb"-(\d+)", sent.stdout)
    if sent.returncode or not accepted:
        cause = sent.stderr.decode(errors="replace").strip()
        text = say("CUPS refused the job. It said: {cause}", cause=cause)
        raise MissingComponentError(text, code="job-refused")
    return int(accepted[1])


def _driver_options(queue: _Queue, layout: Layout) -> list[str]:
    paper = paper_for(layout.page_size, queue.get("media-default", ""))
    if paper is None and "media-default" in queue:
        text = say(
            "No paper that the driver knows holds a page of {size}. "
            "Choose a smaller page, or use a raw queue.",
            size=str(layout.page_size),
        )
        raise bad_option("page", "no-paper", text)
    return [
        # The drivers demand a table even though they translate nothing.
        "LibLouis=en-ueb-g2.ctb",
        "sides=two-sided-long-edge" if layout.interpoint else "sides=one-sided",
        "Duplex=DuplexNoTumble" if layout.interpoint else "Duplex=None",
        *([f"PageSize={paper}"] if paper else []),
    ]


def state(number: int, printer: str) -> JobState:
    jobs = ipp.ask(ipp.GET_JOB, number)
    if not jobs:
        return JobState("unknown", Text())
    job, queue = jobs[0], _queues().get(printer.lower(), {})
    stage, reasons = job["job-state"], job.get("job-state-reasons", "")
    message = job.get("job-printer-state-message") or queue.get("printer-state-message")
    words = literal((message or reasons).rstrip("."))
    if stage == "completed" and "errors" not in reasons:
        return JobState("done", words)
    if stage in _FAILED_STATES or queue.get("printer-state") == "stopped":
        return JobState("failed", words)
    is_away = any(sign in queue.get("printer-state-reasons", "") for sign in _UNREACHABLE)
    return JobState("unreachable" if is_away else "going", words)


def withdraw(number: int, printer: str) -> None:
    ipp.ask(ipp.CANCEL_JOB, number)
