"""A SAT solver that stops at a deadline or at Ctrl-C, on any system."""

from collections.abc import Sequence
from threading import Event, Thread

from pysat.solvers import Minicard

from dotgrid.system.deadline import Deadline

_QUICK_VARIABLES = 5_000
_QUICK_PROPAGATIONS = 200_000
_POLL_SECONDS = 0.02


class Sat:
    """MiniCard, since it takes "at most one" whole, and python-sat cannot interrupt CaDiCaL."""

    def __init__(self) -> None:
        self._solver = Minicard()
        self.require_any = self._solver.add_clause
        self.allow_at_most = self._solver.add_atmost
        self.prefer = self._solver.set_phases

    def model(self, assumed: Sequence[int], deadline: Deadline) -> list[int] | None:
        """Each variable from 1 up, negated where it is false. None where nothing satisfies."""
        deadline.check()
        # A small problem is nearly always settled before a thread to watch it would start.
        self._solver.prop_budget(_QUICK_PROPAGATIONS)
        if self._solver.nof_vars() > _QUICK_VARIABLES or self._run(assumed) is None:
            self._solver.prop_budget(-1)
            self._run_watched(assumed, deadline)
        return self._solver.get_model() if self._solver.get_status() else None

    def _run(self, assumed: Sequence[int]) -> bool | None:
        # Expecting an interrupt frees other threads, and leaves Python's Ctrl-C handler in place.
        outcome: bool | None = self._solver.solve_limited(assumed, expect_interrupt=True)
        return outcome

    def _run_watched(self, assumed: Sequence[int], deadline: Deadline) -> None:
        finished = Event()
        failures: list[Exception] = []

        def work() -> None:
            try:
                self._run(assumed)
            except Exception as failure:
                failures.append(failure)
            finally:
                finished.set()

        worker = Thread(target=work, daemon=True)
        worker.start()
        try:
            while not finished.wait(_POLL_SECONDS):
                deadline.check()
        finally:
            self._solver.interrupt()
            worker.join()
            self._solver.clear_interrupt()
        if failures or self._solver.get_status() is None:
            # A search that broke off must never pass for a proof that there is no answer.
            cause = failures[0] if failures else None
            raise RuntimeError("The SAT solver stopped without a result.") from cause
