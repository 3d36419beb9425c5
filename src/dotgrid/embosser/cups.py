"""Sending a job to a CUPS queue, and following it to its end."""

import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from typing import NamedTuple

from dotgrid.embosser import ipp
from dotgrid.embosser.paper import paper_for
from dotgrid.errors import InputError, MissingComponentError, Notify
from dotgrid.render.layout import Layout
from dotgrid.words import printable

_POLL_SECONDS, _REPORT_SECONDS, _UNREACHABLE_SECONDS = 0.2, 5, 30
_FAILED_STATES = ("pending-held", "processing-stopped", "canceled", "aborted")
_UNREACHABLE = ("connecting-to-device", "offline")


class Printer(NamedTuple):
    name: str
    description: str
    ready: bool
    """It takes jobs, and is not paused."""


def how_to_install() -> str:
    if sys.platform == "win32":
        return "Windows has none: open the BRF file in the embosser's own program."
    manager = "dnf" if shutil.which("dnf") else "apt-get"
    return f"To install it, run: sudo {manager} install cups cups-filters"


def _queues() -> dict[str, dict[str, str]]:
    if not shutil.which("lp"):
        raise MissingComponentError(f"Embossing needs CUPS, which is missing. {how_to_install()}")
    return {queue["printer-name"].lower(): queue for queue in ipp.ask(ipp.GET_PRINTERS)}


def _printer(queue: dict[str, str]) -> Printer:
    ready = queue["printer-state"] != "stopped" and queue["printer-is-accepting-jobs"] == "true"
    words = dict.fromkeys(queue.get(key) for key in ("printer-info", "printer-make-and-model"))
    name = queue["printer-name"]
    return Printer(name, ", ".join(word for word in words if word and word != name), ready)


def printers() -> list[Printer]:
    return list(map(_printer, _queues().values()))


def find_queue(name: str | None) -> dict[str, str]:
    """There is no default, since the usual default queue prints ink."""
    queues = _queues()
    if (name or "").lower() not in queues:
        names = ", ".join(queue["printer-name"] for queue in queues.values())
        fault = f'There is no queue named "{name}".' if name else "Name the embosser's queue."
        mend = f"The queues are: {names}." if names else "CUPS has none: add the embosser first."
        raise InputError(f"{fault} {mend}", "--printer")
    queue = queues[(name or "").lower()]
    if not _printer(queue).ready:
        raise MissingComponentError(
            f"The queue {name} is paused or is refusing jobs, so nothing was sent. "
            f"To start it, run: cupsenable {name}; cupsaccept {name}"
        )
    return queue


def send(brf: bytes, title: str, printer: str | None, layout: Layout, notify: Notify) -> int:
    """Returns the job's number once the embosser has all of it. A failed job is cancelled."""
    queue = find_queue(printer)
    name = queue["printer-name"]
    # The virtual embosser makes a file's name of the title.
    command = ["lp", "-d", name, "-n", "1", "-t", re.sub(r"[^\w ]", "", printable(title))[:40]]
    for option in _options(queue, layout):
        command += ["-o", option]
    sent = subprocess.run(
        command, input=brf, capture_output=True, env=os.environ | {"LC_ALL": "C"}, check=False
    )
    accepted = re.search(re.escape(name.encode()) + rb"-(\d+)", sent.stdout)
    if sent.returncode or not accepted:
        cause = sent.stderr.decode(errors="replace").strip()
        raise MissingComponentError(f"CUPS refused the job. It said: {cause}")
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
        raise InputError(
            f"No paper that the driver knows holds a page of {layout.page_size}. "
            "Choose a smaller page, or use a raw queue.",
            "--page",
        )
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
                f"Job {number} on {name} failed: {(message or reasons).rstrip('.')}. "
                "Check the embosser and its driver, then send what is missing with --pages."
            )
        if now - reported > _REPORT_SECONDS:
            notify(f"Job {number} is {state}. {message}".strip())
            reported = now
        time.sleep(_POLL_SECONDS)
    notify(f"CUPS keeps no record of how job {number} ended. Count the sheets.")
