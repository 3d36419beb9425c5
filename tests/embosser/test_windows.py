"""Following a job on Windows. Wine forgets a job at once, so these stand in for the spooler."""

from threading import Event
from types import SimpleNamespace

import pytest

import dotgrid
from dotgrid.embosser import sending, windows
from dotgrid.embosser.windows.winspool import Queue

SPOOLING, PRINTING, PAPER_OUT, DELETING, PRINTED = 0x8, 0x10, 0x40, 0x4, 0x80


@pytest.fixture
def spooler(monkeypatch):
    spooler = SimpleNamespace(statuses=[None], sent=[], deleted=[])
    spooler.queues = lambda: [
        Queue("Hall", "Upstairs", "Index Basic", 0, 0),
        Queue("Off", "", "Off", 0x400, 0),
    ]
    spooler.send_raw = lambda printer, title, data: spooler.sent.append(data) or 7
    spooler.job_status = lambda *_: spooler.statuses.pop(0) if spooler.statuses else PAPER_OUT
    spooler.delete_job = lambda printer, number: spooler.deleted.append(number)
    monkeypatch.setattr(windows, "winspool", spooler)
    monkeypatch.setattr("dotgrid.api.emboss.SPOOLER", windows)
    for name, seconds in (("POLL", 0.001), ("REPORT", 0), ("UNREACHABLE", 0.5)):
        monkeypatch.setattr(sending, f"{name}_SECONDS", seconds)
    return spooler


def test_queues_are_listed(spooler):
    assert dotgrid.printers() == [("Hall", "Upstairs, Index Basic", True), ("Off", "", False)]


@pytest.mark.parametrize("end", [PRINTED, None])
def test_a_job_goes_on_once_paper_is_added(spooler, end):
    spooler.statuses = [SPOOLING, PRINTING | PAPER_OUT, PRINTING, end]
    said = []
    assert dotgrid.emboss(test_page=True, printer="hall", notify=said.append).job == 7
    assert any("paper has run out" in str(report) for report in said)
    assert (spooler.statuses, spooler.deleted) == ([], [])


@pytest.mark.parametrize(("statuses", "cause"), [([DELETING], "cancelled"), ([], "paper")])
def test_a_job_that_fails_is_taken_off_the_queue(spooler, statuses, cause):
    spooler.statuses = statuses
    with pytest.raises(dotgrid.MissingComponentError, match=cause):
        dotgrid.emboss(test_page=True, printer="Hall", notify=lambda _: None)
    assert spooler.deleted == [7]


def test_a_job_that_is_stopped_is_taken_off_the_queue(spooler):
    spooler.statuses, stop = [PRINTING] * 9, Event()
    with pytest.raises(dotgrid.CancelledError), dotgrid.cancellable(stop):
        dotgrid.emboss(test_page=True, printer="Hall", notify=lambda _: stop.set())
    assert spooler.deleted == [7]


def test_nothing_goes_to_an_embosser_that_is_off(spooler):
    with pytest.raises(dotgrid.MissingComponentError, match="Printers and scanners"):
        dotgrid.emboss(test_page=True, printer="Off")
    assert not spooler.sent
