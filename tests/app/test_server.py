"""Starting, stopping, and serving the owner alone."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from waitress.trigger import trigger

import dotgrid
from dotgrid.app import desk
from tests.support.command import run
from tests.support.helper import CLUB, Visitor, started

KILLED_WHILE_SAVING = """
import os, sys, dotgrid
from tests.support.helper import Visitor

steps = int(sys.argv[1])

def count_down(event, arguments):
    global steps
    if event in ("os.rename", "os.mkdir") and "books" in str(arguments[0]):
        steps -= 1
        if not steps:
            os._exit(9)

visitor = Visitor(dotgrid.App(folder="books").address)
version = visitor.get("book/club.md").version
sys.addaudithook(count_down)
visitor.post("book/club.md/1/remove", version=version)
"""


def test_a_second_start_hands_over_its_file_and_quit_ends_the_first():
    Path("dropped.md").write_text(CLUB)
    with started() as (app, visitor):
        second = run("app", "--folder", "books", "--no-browser", "dropped.md")
        assert second.stdout.startswith(visitor.address)
        assert "How dropped.md was read" in visitor.get(second.stdout.strip()).text
        assert "has stopped" in visitor.post("quit").text
        assert app.wait(30) == 0


def test_quit_asks_about_long_work_and_stops_it(app, visitor, monkeypatch):
    monkeypatch.setattr(desk, "_SECONDS_BEFORE_PROGRESS", 0)
    visitor.post("add/new", kind="lits", size=20, count=900, waits=False)
    assert "Still at work" in visitor.post("quit").text
    last = visitor.post("quit", anyway="").text
    assert ("has stopped" in last, "Still at work" in last) == (True, False)
    assert list(app.folder.iterdir()) == []


def test_quit_survives_a_server_that_wakes_early_and_a_second_quit(app, monkeypatch):
    pull = trigger._physical_pull

    def after_another_pull(self):
        pull(self)
        time.sleep(0.2)
        pull(self)

    monkeypatch.setattr(trigger, "_physical_pull", after_another_pull)
    with ThreadPoolExecutor() as pool:
        for quitting in [pool.submit(app.quit), pool.submit(app.quit)]:
            quitting.result()
    with dotgrid.App(folder=app.folder) as again:
        assert not again.already_running


def test_without_liblouis_the_page_says_so_and_the_rest_is_made():
    with started(DOTGRID_LIBLOUIS="missing") as (_, visitor):
        assert "Set up braille" in visitor.get().text
        page = visitor.post("book/flood-starter/kit")
        assert ("but for its braille" in page.text, "Large print" in page.text) == (True, True)
        assert "Braille needs liblouis" in visitor.get("setup").text


@pytest.mark.parametrize("steps", range(2, 17, 2) if os.environ.get("DOTGRID_TEST_ALL") else [16])
def test_a_kill_in_the_middle_of_a_save_loses_nothing(steps, monkeypatch, pytestconfig):
    monkeypatch.setattr("dotgrid.system.files.STALE_SECONDS", 0.05)
    book = Path("books/club.md")
    book.parent.mkdir()
    book.write_text(CLUB)
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(pytestconfig.rootpath), *sys.path])}
    killed = subprocess.run([sys.executable, "-c", KILLED_WHILE_SAVING, str(steps)], env=env)
    assert (killed.returncode, book.read_text()) == (9, CLUB)
    with dotgrid.App(folder="books") as app:
        visitor = Visitor(app.address)
        page = visitor.post("book/club.md/1/later", version=visitor.get("book/club.md").version)
        assert "Moved “The lake”" in page.text
        visitor.post("undo/club.md", version=page.version)
    assert book.read_text() == CLUB


def test_only_the_owner_is_served(app, visitor):
    address = urlsplit(app.address)
    assert address.hostname == "127.0.0.1"
    assert visitor.get("", headers={"Origin": f"http://{address.netloc}"}).status == 200
    refused = [
        visitor.get("/"),
        visitor.get("/guess/static/page.css"),
        visitor.get("", headers={"Host": f"other.invalid:{address.port}"}),
        visitor.get("books", b"title=x", {"Origin": "http://other.invalid"}),
        visitor.get("books", b"title=x", {"Origin": "null"}),
    ]
    assert {page.status for page in refused} == {403}
    assert list(app.folder.iterdir()) == []


def test_no_path_leads_out_of_the_folder(app, visitor, tmp_path):
    (tmp_path / "private.md").write_text("# Private\n")
    (app.folder / "link.md").symlink_to(tmp_path / "private.md")
    (app.folder / "kits").symlink_to(tmp_path)
    pages = [
        *(visitor.get(f"book/{name}") for name in ("..%2Fprivate.md", "link.md", "%00.md")),
        visitor.post("add/paste", name="../private.md"),
        visitor.post("book/flood-starter/1/copy", book="../private.md"),
        visitor.post("book/flood-starter/kit"),
    ]
    assert {page.status for page in pages} == {404}
    assert not any("Private" in page.text for page in [*pages, visitor.get()])
    visitor.post("books", title="../../up")
    assert (app.folder / "up.md").exists()


@pytest.mark.parametrize("option", [{"port": 70000}, {"folder": "file/books"}], ids=str)
def test_a_bad_start_names_its_option(option):
    Path("file").touch()
    with pytest.raises(dotgrid.InputError) as raised:
        dotgrid.App(**{"folder": "books"} | option)
    assert [raised.value.report.option] == list(option)
