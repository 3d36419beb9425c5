"""Progress, and stopping from another thread."""

import threading
import warnings
from pathlib import Path

import pytest

import dotgrid
from dotgrid.system import parallel, progress
from dotgrid.words import Language, speaking


@pytest.fixture
def frequent_progress(monkeypatch):
    monkeypatch.setattr(progress, "SECONDS_BETWEEN_LINES", 0.02)


def hard_floods():
    return dotgrid.new("flood", size=40, letters=8, count=2, seed=1)


def test_progress_is_data_in_the_callers_language(frequent_progress):
    class Shouting(Language):
        def plural_template(self, one, others, n):
            return others.replace("puzzles", "PUZZLES")

    heard = []
    with speaking(Shouting()):
        dotgrid.export(hard_floods(), formats="text", time_limit=0.2, notify=heard.append)
    assert (heard[0].level, heard[0].done, heard[0].total) == ("progress", 0, 2)
    assert heard[0] == "0 of 2 PUZZLES done."


def test_progress_is_never_a_warning(frequent_progress):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        dotgrid.export(hard_floods(), formats="text", time_limit=0.2)
    assert [str(warning.message) for warning in caught] == []


def open_rooms():
    """Far too many answers to count."""
    rows = [[f"{row // 5}-{column // 5}" for column in range(40)] for row in range(40)]
    return dotgrid.parse(rows, kind="lits")


ENDLESS = {
    "flood": lambda: dotgrid.export(hard_floods(), time_limit=3600),
    "sat": lambda: dotgrid.solve(open_rooms(), open_rooms(), count=True, time_limit=3600),
    "new": lambda: dotgrid.new("lits", size=25, difficulty="hard", count=999, output="new.md"),
    "emboss": lambda: dotgrid.emboss(hard_floods(), key=True, dry_run=True, time_limit=3600),
}


@pytest.mark.parametrize("cores", [1, 2])
@pytest.mark.parametrize("work", ENDLESS)
def test_cancelled_work_ends_and_leaves_nothing(work, cores, monkeypatch):
    monkeypatch.setattr(parallel, "usable_cores", lambda: cores)
    monkeypatch.setattr(parallel, "SECONDS_BEFORE_WORKERS", 0)
    threads, files, stop = set(threading.enumerate()), set(Path().rglob("*")), threading.Event()
    timer = threading.Timer(0.4, stop.set)
    timer.start()
    with dotgrid.cancellable(stop), pytest.raises(dotgrid.CancelledError):
        ENDLESS[work]()
    timer.join()
    assert (set(threading.enumerate()), set(Path().rglob("*"))) == (threads, files)


def test_cancelling_touches_only_the_work_inside():
    stop = threading.Event()
    stop.set()
    with dotgrid.cancellable(stop), pytest.raises(dotgrid.CancelledError):
        dotgrid.sheet("flood-starter", format="brf")
    assert dotgrid.solve("flood-starter")[0].answer


def test_advice_is_given_only_in_names_that_the_front_end_has():
    with pytest.raises(dotgrid.InputError) as raised:
        dotgrid.new("flood", size=2, letters=2, count=20)
    report = raised.value.report
    assert (report.code, report.option) == ("too-few-different", "count")
    assert "--" not in report.cause
    assert report.advice({"size": "grid"}) == "Ask for fewer, or for a larger grid."
    assert report.advice({"count": "number"}) == ""
