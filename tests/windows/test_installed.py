"""A helper's first day on Windows. The tests run in order, on one installation."""

import json
import shutil
import time
import zipfile
from http.cookiejar import CookieJar
from pathlib import Path
from subprocess import CalledProcessError
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest

import dotgrid
from scripts.installer.build import add_liblouis
from tests.support.command import run
from tests.support.downloads import serving
from tests.windows.conftest import DIST

STARTERS = [kind.starter for kind in dotgrid.kinds()]
BOOK = "# Łódź café\n\nFor Zoë.\n\n```flood\nA B\nB C\n```\n"


def files_in(folder):
    paths = filter(Path.is_file, Path(folder).rglob("*"))
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}


def stand_in(windows):
    return windows.stand_ins / "liblouis-stand-in-win64.zip"


def test_the_download_is_small_and_holds_its_licences_but_no_liblouis(windows):
    assert (DIST / "dotgrid-setup.exe").stat().st_size < 40_000_000
    licences = (windows.installed / "Licences.txt").read_text("utf-8-sig")
    assert all(name in licences.lower() for name in ("python 3", "openssl", "reportlab", "flask"))
    assert not list(windows.installed.rglob("liblouis*.dll"))


def test_the_start_menu_has_both_entries(windows):
    assert {"dotgrid.lnk", "Play dotgrid.lnk"} <= set(files_in(windows.start_menu))


def test_advice_is_for_windows(windows):
    results = windows.dotgrid("doctor"), windows.dotgrid("export", "flood-starter")
    for result in results:
        said = result.stdout + result.stderr
        assert result.returncode
        assert "doctor --liblouis download" in said
        assert not any(word in said for word in ("pip", "sudo", "apt", "setx", "CUPS"))


def test_a_cut_download_leaves_nothing(windows):
    with serving(stand_in(windows).read_bytes(), cut=True) as address:
        env = {"DOTGRID_LIBLOUIS_ADDRESS": address}
        result = windows.dotgrid("doctor", "--liblouis", "download", env=env)
    assert result.returncode == 2
    assert "cut short" in result.stderr
    assert not list(windows.data.glob("liblouis*"))


def test_a_liblouis_that_translates_wrongly_is_not_adopted(windows):
    with zipfile.ZipFile(stand_in(windows)) as good, zipfile.ZipFile("wrong.zip", "w") as wrong:
        for name in good.namelist():
            wrong.writestr(name, good.read(name.replace("en-ueb-g2.ctb", "en-ueb-g1.ctb")))
    result = windows.dotgrid("doctor", "--liblouis", "wrong.zip")
    assert result.returncode == 2
    assert "does not write braille rightly" in result.stderr
    assert not list(windows.data.glob("liblouis*"))


def test_braille_is_set_up_from_a_download(windows):
    with serving(stand_in(windows).read_bytes()) as address:
        env = {"DOTGRID_LIBLOUIS_ADDRESS": address}
        result = windows.dotgrid("doctor", "--liblouis", "download", env=env)
    assert result.stdout.startswith("Ready to make every format."), result.stderr


def test_every_format_is_as_on_linux(windows):
    Path("Łódź.md").write_text(BOOK, "utf-8")
    Path("~$Łódź.md").write_text("Word's lock")
    options = ("--format", "all", "--time-limit", 120, "--output")
    result = windows.dotgrid("export", *STARTERS, "*.md", *options, "windows")
    assert result.returncode == 0, result.stderr
    run("export", *STARTERS, "Łódź.md", *options, "linux")
    ours, theirs = files_in("linux"), files_in("windows")
    assert ours.keys() == theirs.keys()
    assert [name for name in ours if ours[name] != theirs[name]] == []


def test_new_puzzles_are_as_on_linux_and_use_workers(windows):
    arguments = ("new", "flood,lits,sudoku", "--count", 6, "--seed", 1, "--output")
    assert windows.dotgrid(*arguments, "windows.md").returncode == 0
    run(*arguments, "linux.md")
    assert Path("windows.md").read_bytes() == Path("linux.md").read_bytes()
    solved = windows.dotgrid("solve", "windows.md", "--json", "--time-limit", 120)
    assert solved.returncode == 0, solved.stderr


def test_a_pdf_left_open_leaves_the_whole_kit_as_it_was(windows):
    arguments = ("export", "kit.flood", "--format", "text", "--format", "tactile")
    Path("kit.flood").write_text("A B\nB C\n")
    windows.dotgrid(*arguments)
    before = files_in("output")
    held = max(name for name in before if name.endswith(".pdf"))
    Path("kit.flood").write_text("A C\nB B\n")
    hold = "import sys; file = open(sys.argv[1]); print(flush=True); sys.stdin.read()"
    with windows.start(windows.python, "-c", hold, f"output/{held}") as viewer:
        viewer.stdout.readline()
        result = windows.dotgrid(*arguments)
    assert result.returncode == 2
    assert Path(held).name in result.stderr
    assert "Close any program" in result.stderr
    assert files_in("output") == before


def test_a_game_is_played_through_pipes_and_resumed(windows):
    first = windows.dotgrid("play", "lits-starter", input="a1\nŁódź\n")
    assert (
        first.stdout.split("\n")[-3:]
        == run("play", "lits-starter", input="a1\nŁódź\n").stdout.split("\n")[-3:]
    )
    resumed = windows.dotgrid("--choose-a-game", input="\nundo\n")
    assert "Press Enter to go on" in resumed.stdout
    assert "A1" in resumed.stdout.rpartition("file name:")[2]


@pytest.mark.parametrize("options", [(), ("--pages", "2-3", "--copies", 2), ("--test-page",)])
def test_a_raw_job_holds_the_same_pages(windows, tmp_path, options):
    port, name = tmp_path / "port", f"Ściana {len(options)}"
    added = windows.run(windows.python, Path(__file__).with_name("add_printer.py"), name, port)
    assert added.returncode == 0
    assert f"{name}: ready. In the hall" in windows.dotgrid("emboss", "--list").stdout
    source = () if "--test-page" in options else ("flood-starter",)
    result = windows.dotgrid("emboss", *source, *options, "--printer", name)
    assert result.stdout.startswith("Sent"), result.stderr
    pages = port.read_bytes().split(b"\f")[:-1]
    run("export", "flood-starter", "--format", "brf")
    ours = Path("output/player/flood-starter.brf").read_bytes().split(b"\f")[:-1]
    if source:
        assert pages == (ours[1:3] * 2 if options else ours)
    else:
        assert [page.count(b"\r\n") for page in pages] == [25]


def test_the_app_starts_with_a_dropped_file(windows):
    Path("Łódź.md").write_text(BOOK, "utf-8")
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))
    dropped = windows.named(Path("Łódź.md").absolute())
    with windows.start(windows.installed / "dotgrid.exe", dropped, "--no-browser") as app:
        try:
            page = browser.open(app.stdout.readline().strip(), timeout=300).read().decode()
            # An upgrade must wait until dotgrid is closed.
            with pytest.raises(CalledProcessError):
                windows.install()
        finally:
            windows.run("taskkill", "/f", "/im", "dotgrid.exe")
    assert "Łódź café" in page
    assert windows.dotgrid("doctor").returncode == 0


def test_the_portable_zip_runs_where_it_is_unpacked(windows):
    shutil.unpack_archive(DIST / "dotgrid-portable.zip")
    shown = windows.run("dotgrid/dotgrid.exe", "show", "lits-starter", "--json")
    assert json.loads(shown.stdout) == json.loads(run("show", "lits-starter", "--json").stdout)


def test_a_bundled_liblouis_needs_no_setting_up_and_the_stand_in_is_never_shipped(windows):
    shutil.unpack_archive(DIST / "dotgrid-portable.zip")
    folder = Path("dotgrid/runtime/liblouis")
    with pytest.raises(SystemExit, match="cannot be shipped"):
        list(add_liblouis(folder, stand_in(windows)))
    new_user = {"WIN_PD_OVERRIDE_LOCAL_APPDATA": "C:\\new"}
    said = windows.run("dotgrid/dotgrid.exe", "doctor", env=new_user).stdout
    assert said.startswith("Ready")
    assert "runtime\\liblouis" in said


def test_upgrading_and_uninstalling_keep_books_and_games(windows):
    def stored():
        return files_in(windows.data), files_in(windows.home / "Documents/dotgrid")

    (windows.home / "Documents/dotgrid").mkdir(exist_ok=True)
    (windows.home / "Documents/dotgrid/club.md").write_text(BOOK, "utf-8")
    before = stored()
    assert any(name.startswith("games") for name in before[0])
    stale = windows.installed / "runtime/packages/dotgrid/stale.py"
    stale.touch()
    windows.install()
    assert not stale.exists()
    assert windows.dotgrid("doctor").stdout.startswith("Ready")
    windows.run(windows.installed / "uninstall.exe", "/S")
    # The uninstaller hands over to a copy of itself.
    for _ in range(600):
        if windows.installed.exists() or list(windows.start_menu.glob("*.lnk")):
            time.sleep(0.2)
    assert not windows.installed.exists()
    assert not list(windows.start_menu.glob("*dotgrid*"))
    assert stored() == before
