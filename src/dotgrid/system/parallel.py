"""Many calls on all cores, with their results in order.

The caller's own thread starts on the calls at once, and workers join only if the work lasts. So
quick work starts no process, and whatever a worker cannot finish is still done.
"""

import os
import sys
from collections.abc import Callable, Generator, Sequence
from pathlib import Path
from typing import TypeVar

from dotgrid.errors import DotgridError
from dotgrid.system.cancel import stop_if_cancelled

ResultT = TypeVar("ResultT")

SECONDS_BEFORE_WORKERS = 0.25


def usable_cores() -> int:
    is_python = Path(sys.executable or "").name.lower().startswith(("python", "pypy"))
    if getattr(sys, "frozen", False) or not is_python:
        # Starting this executable again would start the application that dotgrid is inside.
        return 1
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_order(calls: Sequence[Callable[[], ResultT]]) -> Generator[ResultT, None, None]:
    """Each call's result, or its error, in its turn. Calls and results must pickle.

    Closing the generator, or cancelling, ends the workers.
    """
    cores = min(len(calls), usable_cores())
    if cores < 2:
        for call in calls:
            stop_if_cancelled()
            yield call()
        return
    from dotgrid.system.crew import Crew

    crew = Crew(calls)
    try:
        crew.hire(cores - 1, after=SECONDS_BEFORE_WORKERS)
        for number in range(len(calls)):
            outcome = crew.outcome(number)
            if isinstance(outcome, DotgridError):
                raise outcome
            yield outcome
    finally:
        crew.dismiss()
