"""Embossing through a real, private CUPS server."""

from pathlib import Path

import pytest

import dotgrid
from tests.support import outside
from tests.support.command import run
from tests.support.cups import server

GENERIC_ENDING = b"\r\x1a"


@pytest.fixture(scope="module")
def cups():
    with server() as cups:
        generic = cups.driver("generic-brf.drv", "gen-brf.ppd")
        broken = generic.with_name("broken.ppd")
        broken.write_text(generic.read_text().replace("DefaultTextDots: 6", "DefaultTextDots: x"))
        cups.add_queue("raw")
        cups.add_queue("generic", "-P", generic, "-D", "Club embosser")
        cups.add_queue("broken", "-P", broken)
        cups.add_queue("index", "-P", cups.driver("indexv4.drv", "ibasicd4.ppd"))
        cups.add_queue("paused")
        cups.tool("cupsdisable", "paused")
        yield cups


def kit(*options):
    run("export", "flood-starter", "--format", "brf", *options)
    names = ("player/flood-starter.brf", "keys/flood-starter-key.brf")
    return [Path("output", name).read_bytes() for name in names]


def emboss(cups, *arguments):
    result = run("emboss", *arguments, env=cups.env)
    return result, cups.take()


@pytest.mark.parametrize(("queue", "ending"), [("raw", b""), ("generic", GENERIC_ENDING)])
def test_a_kit_comes_back_as_the_same_pages(cups, queue, ending):
    sheet, key = kit()
    result, jobs = emboss(cups, "flood-starter", "--printer", queue)
    assert jobs == [sheet + ending]
    assert result.stdout.startswith(f"Sent {sheet.count(12)} sheets to {queue}")
    assert emboss(cups, "flood-starter", "--key", "--printer", queue)[1] == [key + ending]


@pytest.mark.parametrize(("queue", "ending"), [("raw", b""), ("generic", GENERIC_ENDING)])
def test_copies_of_a_range_from_a_file(cups, queue, ending):
    pages = kit()[0].split(b"\f")
    arguments = ("output/player/flood-starter.brf", "--pages", "2-3", "--copies", 2)
    result, jobs = emboss(cups, *arguments, "--printer", queue)
    assert jobs == [(pages[1] + b"\f" + pages[2] + b"\f") * 2 + ending]
    assert "Sent 4 sheets" in result.stdout


def test_each_interpoint_copy_starts_on_a_new_sheet(cups):
    Path("three.brf").write_bytes(b"A\r\n\fB\r\n\fC\r\n\f")
    result, jobs = emboss(cups, "three.brf", "--interpoint", "--copies", 2, "--printer", "raw")
    assert jobs[0].replace(b"\r\n", b"").split(b"\f") == b"A,B,C,,A,B,C,".split(b",")
    assert "Sent 4 sheets" in result.stdout


@pytest.mark.parametrize(
    ("options", "settings"),
    [
        ((), (b"CH47,LP27", b"DP1")),
        (("--interpoint",), (b"CH47,LP27", b"DP2")),
        (("--page", "28x27"), (b"CH33,LP29", b"DP1")),
        (("--page", "40x29"), (b"CH45,LP29", b"DP1")),
    ],
)
def test_the_index_driver_is_told_the_page_and_the_sides(cups, options, settings):
    Path("one.brf").write_bytes(b"A\r\n\f")
    _, (job,) = emboss(cups, "one.brf", "--printer", "index", *options)
    assert all(setting in job.split(b";")[0] for setting in settings), job


def test_the_test_page_fills_the_page_to_its_edges(cups):
    result, (job,) = emboss(cups, "--test-page", "--page", "32x27", "--printer", "raw")
    lines = job.removesuffix(b"\r\n\f").split(b"\r\n")
    assert len(lines) == 27
    assert {(len(line), line[:1], line[-1:]) for line in lines} == {(32, b"=", b"=")}
    assert "unbroken border" in result.stdout


def test_a_dry_run_sends_nothing(cups):
    result, jobs = emboss(cups, "flood-starter", "--dry-run", "--printer", "raw")
    assert (result.returncode, jobs) == (0, [])
    assert f"Would send {kit()[0].count(12)} sheets" in result.stdout


def test_queues_are_listed(cups):
    listed = emboss(cups, "--list")[0].stdout
    assert "generic: ready. Club embosser" in listed
    assert "paused: paused." in listed


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--printer", "nowhere"), "generic"),
        (("--printer", "nowhere", "--dry-run"), "nowhere"),
        ((), "--printer"),
        (("--printer", "paused"), "cupsenable"),
        (("--printer", "broken"), "TextDots"),
        (("--printer", "generic", "--page", "90x25"), "90x25"),
    ],
)
def test_a_failure_exits_2_with_its_cause_and_leaves_no_job(cups, options, cause):
    result, jobs = emboss(cups, "flood-starter", *options)
    assert (result.returncode, result.stdout, any(jobs)) == (2, "", False)
    assert cause in result.stderr
    assert not cups.tool("lpstat", "-o").stdout


def test_a_missing_cups_is_named():
    result = run("emboss", "flood-starter", "--printer", "any", env={"PATH": ""})
    assert result.returncode == 2
    assert "install cups" in result.stderr
    assert dotgrid.emboss("flood-starter", dry_run=True).job is None


def test_a_stopped_server_is_named(tmp_path):
    outside.program("lp")
    result = run("emboss", "--list", env={"CUPS_SERVER": str(tmp_path / "no-socket")})
    assert result.returncode == 2
    assert "CUPS did not answer" in result.stderr


def test_a_makers_settings_go_past_the_driver(cups):
    Path("one.brf").write_bytes(b"A\r\n\f")
    _, jobs = emboss(cups, "one.brf", "--printer", "index", "--embosser", "index")
    assert jobs == [b"\x1bDBT0,LS50,TD0,PN0,MC1,DP1,BI0,CH40,TM0,LP25;A\f\x1a"]
