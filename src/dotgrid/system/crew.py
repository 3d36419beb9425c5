"""The threads that hand calls to workers on other cores."""

import threading
from collections.abc import Callable, Sequence
from contextvars import copy_context
from heapq import heappop, heappush
from math import ceil
from typing import Generic, TypeVar

from dotgrid.errors import DotgridError
from dotgrid.system.cancel import stop_if_cancelled
from dotgrid.system.worker import Worker, WorkerLostError, outcome_of

ResultT = TypeVar("ResultT")

# Windows does not let Ctrl-C into a wait that has no end.
_LONGEST_WAIT = 0.2


class Crew(Generic[ResultT]):
    """The calls still to make, and a thread for each worker that takes from them."""

    def __init__(self, calls: Sequence[Callable[[], ResultT]]) -> None:
        self._calls = calls
        self._waiting = list(range(len(calls)))
        self._outcomes: dict[int, ResultT | DotgridError] = {}
        self._changed = threading.Condition()
        self._dismissed = threading.Event()
        self._threads: list[threading.Thread] = []
        self._workers: list[Worker] = []
        self._ready = 0
        self._caller_replaced = False

    def hire(self, workers: int, after: float) -> None:
        for _ in range(workers):
            thread = threading.Thread(
                target=copy_context().run, args=(self._feed_a_worker, after), daemon=True
            )
            thread.start()
            self._threads.append(thread)

    def outcome(self, number: int) -> ResultT | DotgridError:
        while True:
            stop_if_cancelled()
            with self._changed:
                if number in self._outcomes:
                    return self._outcomes.pop(number)
                if self._ready and not self._caller_replaced:
                    # A search in this process would starve the threads that feed the workers.
                    self._caller_replaced = True
                    self.hire(1, after=0)
                if self._ready or not self._waiting:
                    self._changed.wait(_LONGEST_WAIT)
                    continue
                taken = heappop(self._waiting)
            self._outcomes[taken] = outcome_of(self._calls[taken])

    def dismiss(self) -> None:
        with self._changed:
            self._dismissed.set()
            for worker in self._workers:
                worker.kill()
        for thread in self._threads:
            thread.join()

    def _feed_a_worker(self, after: float) -> None:
        if self._dismissed.wait(after) or not self._waiting:
            return
        try:
            worker = Worker()
        except WorkerLostError:
            return
        try:
            with self._changed:
                if self._dismissed.is_set():
                    return
                self._workers.append(worker)
            worker.run([])  # Returns once the worker has started.
            self._feed(worker)
        except WorkerLostError:
            pass
        finally:
            worker.close()

    def _feed(self, worker: Worker) -> None:
        """Quick calls go several at a time, since a trip to the worker costs more than one."""
        batch = 1
        with self._changed:
            self._ready += 1
        try:
            while taken := self._take(batch):
                outcomes: Sequence[ResultT | DotgridError] = ()
                try:
                    outcomes = worker.run([self._calls[number] for number in taken])
                finally:
                    self._hand_in(taken, outcomes)
                batch = 2 * len(outcomes)
        finally:
            with self._changed:
                self._ready -= 1
                self._changed.notify()

    def _take(self, most: int) -> list[int]:
        """Fewer toward the end, so that no worker is idle while another holds several."""
        with self._changed:
            share = ceil(len(self._waiting) / (2 * self._ready + 2))
            return [heappop(self._waiting) for _ in range(min(most, share))]

    def _hand_in(self, taken: list[int], outcomes: Sequence[ResultT | DotgridError]) -> None:
        with self._changed:
            self._outcomes.update(zip(taken, outcomes, strict=False))
            for unmade in taken[len(outcomes) :]:
                heappush(self._waiting, unmade)
            self._changed.notify()
