import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from dotgrid.errors import InputError, warn
from dotgrid.system import crew, parallel, progress
from dotgrid.system.parallel import in_order
from dotgrid.system.progress import Progress
from dotgrid.system.worker import WorkerLostError
from tests.support import calls
from tests.support.outside import ROOT

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="It reads the list of processes")


@pytest.fixture(autouse=True)
def three_cores(monkeypatch):
    monkeypatch.setattr(parallel, "usable_cores", lambda: 3)


@pytest.fixture
def meeting(tmp_path):
    """Calls that end only once three processes are at work together."""
    return [partial(calls.meet, tmp_path, 3, number) for number in range(12)]


def test_lasting_work_uses_every_core_and_keeps_its_order(meeting):
    numbers, processes = zip(*in_order(meeting), strict=True)
    assert numbers == tuple(range(12))
    assert len(set(processes)) >= 3


def test_quick_and_slow_calls_mixed_keep_their_order(meeting):
    mixed = [partial(calls.after, 0.06 * (number % 97 == 0), number) for number in range(1500)]
    assert list(in_order([*meeting, *mixed]))[12:] == list(range(1500))


def test_it_works_from_a_thread(meeting):
    with ThreadPoolExecutor() as pool:
        results = pool.submit(lambda: list(in_order(meeting))).result()
    assert [number for number, _ in results] == list(range(12))


@pytest.fixture
def hirings(monkeypatch):
    """The moments at which a worker is asked for. None starts."""
    moments = []

    def no_worker():
        moments.append(time.monotonic())
        raise WorkerLostError

    monkeypatch.setattr(crew, "Worker", no_worker)
    return moments


def test_no_worker_is_asked_for_until_the_work_has_lasted(hirings):
    start = time.monotonic()
    assert all(in_order([partial(calls.wait_until, lambda: hirings)] * 3))
    # A busy machine can only make this later.
    assert min(hirings) - start > 0.1


def test_work_that_ends_sooner_starts_no_process(monkeypatch, hirings):
    monkeypatch.setattr(parallel, "SECONDS_BEFORE_WORKERS", 600)
    assert list(in_order([partial(calls.after, 0.01, n) for n in range(9)])) == list(range(9))
    assert not hirings


def test_an_error_comes_in_its_turn_with_its_place(meeting):
    results = in_order([*meeting, calls.refuse, os.getpid])
    assert [next(results)[0] for _ in meeting] == list(range(12))
    with pytest.raises(InputError, match=r"^Here: Refused\.$"):
        next(results)


def test_what_a_lost_worker_held_is_still_done(meeting):
    fatal = [partial(calls.end_any_process_but, os.getpid(), number) for number in range(5)]
    assert list(in_order([*meeting, *fatal]))[12:] == list(range(5))


def test_where_no_process_can_start_the_work_is_still_done(monkeypatch):
    monkeypatch.setattr(sys, "executable", "no-such-python")
    monkeypatch.setattr(parallel, "SECONDS_BEFORE_WORKERS", 0)
    assert list(in_order([partial(time.sleep, 0.02)] * 5)) == [None] * 5


@linux_only
def test_closing_early_ends_the_workers(meeting):
    with closing(in_order([*meeting, *[partial(time.sleep, 600)] * 4])) as results:
        workers = {next(results)[1] for _ in meeting} - {os.getpid()}
    assert workers
    assert not any(map(calls.is_working, workers))


def script(folder, last_line):
    """A user's script with no `if __name__` guard, beside a file named like a standard module."""
    Path("pickle.py").write_text("raise SystemExit('The wrong pickle')")
    (folder / "scripts").mkdir()
    path = folder / "scripts" / "unguarded.py"
    path.write_text(
        f"import sys; sys.path.append({str(ROOT)!r})\n"
        "from functools import partial\n"
        "from dotgrid.system import parallel\n"
        "from tests.support import calls\n"
        "parallel.usable_cores = lambda: 3\n"
        f"folder = {str(folder)!r}\n"
        f"{last_line}\n"
    )
    return [sys.executable, path]


def test_an_unguarded_script_runs_once(tmp_path):
    work = "print(len([*parallel.in_order([partial(calls.meet, folder, 3, 0)] * 9)]))"
    result = subprocess.run(script(tmp_path, work), capture_output=True, text=True, timeout=120)
    assert (result.stdout, result.stderr) == ("9\n", "")


@linux_only
def test_no_worker_outlives_a_killed_caller(tmp_path):
    work = "[*parallel.in_order([partial(calls.meet, folder, 99, 0)] * 9)]"
    with subprocess.Popen(script(tmp_path, work)) as caller:
        calls.wait_until(lambda: len(calls.arrived(tmp_path)) == 3)
        caller.send_signal(signal.SIGKILL)
    assert calls.wait_until(lambda: not any(map(calls.is_working, calls.arrived(tmp_path))))


def test_progress_comes_in_whole_lines_and_stops_with_the_work(monkeypatch):
    monkeypatch.setattr(progress, "SECONDS_BETWEEN_LINES", 0.01)
    lines = []
    with Progress(5, lines.append) as shown:
        shown.done = 2
        assert calls.wait_until(lambda: "2 of 5 puzzles done." in lines)
    told = len(lines)
    time.sleep(0.05)
    assert len(lines) == told


def test_progress_is_never_a_warning(monkeypatch, recwarn):
    monkeypatch.setattr(progress, "SECONDS_BETWEEN_LINES", 0.01)
    # Wrapped, it is really handed the lines, and must drop them itself.
    with Progress(5, warn), Progress(5, lambda report: warn(report)):
        time.sleep(0.05)
    assert not recwarn
