"""The helper's work in real Chromium, as far as a private CUPS server's embosser."""

import os
import re
import socket
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

import dotgrid
from dotgrid.app import site
from tests.support import web
from tests.support.browsing import HOSTILE, printed
from tests.support.command import run
from tests.support.cups import server
from tests.support.helper import CLUB, Visitor

EVERYTHING = bool(os.environ.get("DOTGRID_TEST_ALL"))
slow = pytest.mark.skipif(not EVERYTHING, reason="slow; scripts/test --all runs it")
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def queues():
    with server() as cups:
        cups.add_queue("Everest")
        yield cups


@pytest.fixture
def cups(queues, monkeypatch):
    monkeypatch.setenv("CUPS_SERVER", queues.env["CUPS_SERVER"])
    return queues


@pytest.fixture
def address(app, page):
    """Whatever a test does, no script fails and nothing is asked of another server."""
    faults = []
    own = (app.address, "data:")
    page.on("pageerror", faults.append)
    page.on("dialog", faults.append)
    page.on("request", lambda asked: asked.url.startswith(own) or faults.append(asked.url))
    page.goto(app.address)
    yield app.address
    assert faults == []


def press(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def shows(page, words):
    expect(page.locator("main")).to_contain_text(words)
    page.wait_for_load_state()


def drag(page, *squares):
    page.locator("[data-squares]").scroll_into_view_if_needed()
    for square in squares:
        box = page.locator(f"#at-{square}").bounding_box()
        page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        if square is squares[0]:
            page.mouse.down()
    page.mouse.up()


def tab_to(page, name, then="Enter"):
    """A control that Tab never reaches fails the test."""
    page.wait_for_load_state()
    for _ in range(80):
        label = page.evaluate_handle("document.activeElement").evaluate(
            "x => x.tabIndex < 0 ? '' : x.ariaLabel ?? (x.labels?.[0] ?? x).textContent"
        )
        if label.strip().startswith(name):
            return page.keyboard.press(then) if then else None
        page.keyboard.press("Tab")
    pytest.fail(f"Tab does not reach {name}")


def by_command(cups, *options):
    result = run("emboss", "books/my-puzzles.md", "--printer", "Everest", *options)
    assert result.returncode == 0, result.stderr
    return cups.take()


@slow
def test_from_an_empty_folder_to_embossed_pages_by_pointer(page, address, cups):
    press(page, "Draw it", "link")
    press(page, "Linked", "link")
    shows(page, "Paint regions")
    drag(page, "A1", "F1", "F2", "A2", "A3", "F3")
    drag(page, "A4", "F4", "F5", "A5", "A6", "D6")
    drag(page, "E6", "F6")
    expect(page.locator(".square.fault")).to_have_count(2)
    press(page, "Undo the last stroke")
    drag(page, "D6", "F6")
    shows(page, "6 by 6, 2 regions")
    page.wait_for_url(re.compile("(cell=B&){18}"))
    page.reload()
    press(page, "Add the puzzle")
    shows(page, "1 puzzle")
    assert list(map(len, dotgrid.load("books/my-puzzles.md").regions.values())) == [18, 18]
    press(page, "Make the kit", "link")
    press(page, "Make the kit")
    press(page, "Emboss", "link")
    page.get_by_label("Everest").check()
    press(page, "Emboss the test page")
    shows(page, "1 sheet went to Everest")
    assert [job.count(b"\f") for job in cups.take()] == [1]
    press(page, "Go on", "link")
    page.get_by_label("Pages", exact=True).fill("2-3")
    page.get_by_label("Index").check()
    page.get_by_role("button", name="Emboss", exact=True).click()
    shows(page, "2 sheets went to Everest")
    assert cups.take() == by_command(cups, "--pages", "2-3", "--embosser", "index")
    assert web.axe_violations(page) == []


@slow
def test_from_an_empty_folder_to_embossed_pages_by_keyboard(page, address, cups):
    tab_to(page, "Draw it")
    shows(page, "Draw a puzzle")
    tab_to(page, "Sudoku")
    shows(page, "Type each clue")
    tab_to(page, "Size", "4")
    tab_to(page, "Set the size")
    expect(page.get_by_label("A1", exact=True)).to_be_focused()
    page.wait_for_load_state()
    page.keyboard.type("2 44")
    expect(page.get_by_role("status")).to_contain_text("row 1")
    page.keyboard.press("ArrowLeft")
    page.keyboard.type("3.3\n  2\n12 4")
    expect(page.get_by_role("status")).to_contain_text("exactly one answer")
    tab_to(page, "Title")
    expect(page.get_by_text("Made the book").first).to_be_focused()
    assert dotgrid.load("books/my-puzzles.md").rows == dotgrid.load("sudoku-starter").rows
    tab_to(page, "Make the kit")
    shows(page, "What goes in it")
    tab_to(page, "Add a reader")
    shows(page, "A new reader")
    tab_to(page, "What is the player", None)
    page.keyboard.type("Ann")
    tab_to(page, "Braille to emboss", "Space")
    tab_to(page, "Yes, contracted", "ArrowDown")
    expect(page.frame_locator("iframe").locator("body")).to_contain_text("uncontracted")
    tab_to(page, "Save the reader")
    shows(page, "Who is it for")
    tab_to(page, "Make the kit")
    shows(page, "Your kit is ready")
    tab_to(page, "Emboss")
    shows(page, "Which embosser")
    tab_to(page, "Everest", "Space")
    tab_to(page, "Copies", "Tab")
    tab_to(page, "Emboss", None)
    page.keyboard.press("Shift+Tab")
    tab_to(page, "Pages")
    shows(page, "went to Everest")
    assert cups.take() == by_command(cups, "--for", "Ann", "--readers", "books/readers.toml")


@slow
def test_embossing_is_stopped_and_its_job_withdrawn(page, address, cups):
    """This embosser is a socket of the test's own, which never answers."""
    with socket.create_server(("127.0.0.1", 0)) as jammed:
        cups.add_queue("Jammed", "-v", "ipp://{}:{}/ipp/print".format(*jammed.getsockname()))
        press(page, "Make the kit")
        press(page, "Emboss", "link")
        page.get_by_label("Jammed").check()
        page.get_by_role("button", name="Emboss", exact=True).click()
        jammed.settimeout(30)
        with jammed.accept()[0]:
            press(page, "Stop")
            shows(page, "was stopped")
            assert cups.tool("lpstat", "-o").stdout == b""


@slow
def test_long_work_shows_progress_and_stops(page, app):
    page.goto(f"{app.address}add/new?kind=lits&size=20&count=900")
    press(page, "Make them")
    expect(page.get_by_role("progressbar")).to_be_visible()
    assert web.axe_violations(page) == []
    press(page, "Quit")
    shows(page, "Quit before the work is done")
    assert web.axe_violations(page) == []
    press(page, "Making new puzzles", "link")
    press(page, "Stop")
    shows(page, "was stopped")
    assert list(app.folder.iterdir()) == []


def test_squares_are_pressed_and_a_file_and_a_link_are_dropped(page, app):
    page.goto(f"{app.address}book/flood-starter/1/check")
    for square in ("C, B2", "D, C3", "B, C1"):
        press(page, square)
    expect(page.get_by_role("status")).to_contain_text("Solved in 3 moves")
    page.evaluate(
        """text => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([text], "club.md"));
            document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
        }""",
        CLUB,
    )
    shows(page, "How club.md was read")
    page.evaluate(
        """text => {
            const dataTransfer = new DataTransfer();
            dataTransfer.setData("text/plain", text);
            document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
        }""",
        "https://puzz.link/p?sudoku/4/4/2g43g3j2g12g4",
    )
    shows(page, "4 by 4, 8 clues")


@slow
@pytest.mark.parametrize(("size", "paper"), [(18, "letter"), (24, "a4"), (40, "letter")])
def test_large_print_is_counted_as_it_prints(page, app, size, paper):
    (app.folder / "club.md").write_text(CLUB)
    reader = f'[Ben]\nformat = ["html"]\ntype-size = {size}\npaper = "{paper}"\n'
    (app.folder / "readers.toml").write_text(reader)
    kit = Visitor(app.address).post("book/club.md/kit").address
    page.goto(f"{kit}/0/sheet/html")
    sheets = len(printed(page, paper))
    page.goto(kit)
    shows(page, f"Large print: about {sheets} sheets")


def test_the_faulty_line_is_selected(page, app):
    (app.folder / "bad.md").write_text(CLUB.replace("ACBB", "ACB"))
    page.goto(f"{app.address}mend/bad.md")
    press(page, "Show me line 11")
    page.keyboard.type("ACBB")
    press(page, "Save")
    shows(page, "2 puzzles")
    assert (app.folder / "bad.md").read_text() == CLUB


def every_page(visitor):
    yield "book/club.md"
    if not EVERYTHING:
        return
    kit = visitor.post("book/club.md/kit").address
    pastes = (
        "AAAB\nAAAB",
        "kind: flood\nA B C\nB C A\nC A B\nD A B",
        "kind: lits\nAAAB\nAAAB",
        "kind: flood",
    )
    yield from ("", "book/club.md/1", "add/draw?kind=sudoku", kit)
    yield from ("readers/edit?reader=Ann", f"{kit}/0/emboss", "book/lits-starter/1/check")
    yield from (visitor.post("add/paste", text=text).address for text in pastes)
    yield from (f"book/club.md/{x}" for x in ("words", "kit", "2/draw", "1/check", "9"))
    yield from ("add/paste", "add/new", "readers", "check", "setup", f"{kit}/0/pages")
    yield from ("book/sudoku-starter/1/check", "add/new?kind=mixed", "mend/bad.md", "book/bad.md")


@pytest.mark.parametrize("scheme", ["light", "dark"] if EVERYTHING else ["dark"])
def test_every_page_passes_axe_and_fits_and_keeps_text_as_text(
    page, address, scheme, tmp_path, request
):
    if EVERYTHING:
        request.getfixturevalue("cups")
    (tmp_path / "books/bad.md").write_text(f"```flood\nAAB\n{HOSTILE}\nABB\n```\n")
    editor = dotgrid.Editor(dotgrid.parse(CLUB, name="club.md"))
    editor.retitle(HOSTILE)
    editor.rename(1, HOSTILE)
    editor.save("books/club.md")
    (tmp_path / "books/readers.toml").write_text('[Ann]\nformat = ["brf", "html"]\n')
    page.emulate_media(color_scheme=scheme)
    for path in every_page(Visitor(address)):
        page.set_viewport_size({"width": 1200, "height": 800})
        page.goto(urljoin(address, path))
        assert (path, web.axe_violations(page), web.scrolls_sideways(page)) == (path, [], False)
        assert page.locator("img[src=x]").count() == 0
        assert not re.search("--[a-z]", page.locator("main").inner_text())


@slow
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_windows_setup_and_the_last_page_pass_axe(page, app, scheme, monkeypatch):
    lacking = dotgrid.doctor()[0]._replace(present=False)
    monkeypatch.setattr(dotgrid, "doctor", lambda: [lacking])
    monkeypatch.setattr(site, "IS_WINDOWS", True)
    page.emulate_media(color_scheme=scheme)
    page.goto(f"{app.address}setup")
    shows(page, "Download liblouis")
    assert (web.axe_violations(page), web.scrolls_sideways(page)) == ([], False)
    press(page, "Quit")
    shows(page, "has stopped")
    assert (web.axe_violations(page), web.scrolls_sideways(page)) == ([], False)
