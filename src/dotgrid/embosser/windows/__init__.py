"""The printers of Windows. A job goes raw, past the driver, which would translate it again."""

from collections.abc import Iterator
from contextlib import contextmanager

from dotgrid.embosser.spooler import JobState, Printer, PrintJob
from dotgrid.embosser.windows import winspool
from dotgrid.errors import MissingComponentError
from dotgrid.words import Text, plain, say

NAME = "The Windows spooler"
_PRINTER_PAUSED, _PRINTER_GOING, _WORKS_OFFLINE = 0x1, 0x4, 0x400
_PRINTED, _DELIVERED = 0x80, 0x1000
_ENDED = {
    0x4 | 0x100: say("it was cancelled"),
    0x200: say("the driver cannot print it"),
}
# Someone at the embosser can mend these, and the job then goes on.
_HELD_UP = {
    0x40: say("the paper has run out"),
    0x20: say("the embosser is offline"),
    0x400: say("the embosser needs attention"),
    0x2: say("the embosser reports an error"),
    0x1: say("it is paused"),
}


@contextmanager
def _asking() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        text = say(
            "Windows could not do that: {cause}. Check the embosser under Printers and scanners, "
            "in Settings.",
            cause=str(error.strerror or error).rstrip("."),
        )
        raise MissingComponentError(text, code="spooler-silent") from error


def whereabouts() -> tuple[bool, str]:
    try:
        names = [printer.name for printer in printers()]
    except MissingComponentError as error:
        return False, str(error)
    found = say("The queues are: {names}.", names=names)
    return True, plain(found if names else say("The system has none: add the embosser first."))


def printers() -> list[Printer]:
    with _asking():
        return list(map(_printer, winspool.queues()))


def _printer(queue: winspool.Queue) -> Printer:
    is_held = queue.status & (_PRINTER_PAUSED | _PRINTER_GOING) or queue.attributes & _WORKS_OFFLINE
    words = dict.fromkeys(word for word in (queue.comment, queue.driver) if word != queue.name)
    return Printer(queue.name, ", ".join(filter(None, words)), not is_held)


def how_to_resume(printer: str) -> Text:
    return say("Switch it on, then open its queue under Printers and scanners, and resume it.")


def submit(job: PrintJob, printer: str) -> int:
    with _asking():
        return winspool.send_raw(printer, job.title or "dotgrid", job.data)


def state(number: int, printer: str) -> JobState:
    with _asking():
        status = winspool.job_status(printer, number)
    if status is None or status & (_PRINTED | _DELIVERED):
        return JobState("done", Text())
    for bits, words in _ENDED.items():
        if status & bits:
            return JobState("failed", words)
    for bits, words in _HELD_UP.items():
        if status & bits:
            return JobState("unreachable", words)
    return JobState("going", say("it is on its way"))


def withdraw(number: int, printer: str) -> None:
    with _asking():
        winspool.delete_job(printer, number)
