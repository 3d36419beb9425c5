"""dotgrid as its installer leaves it, under Wine, for a user whose name no ANSI code page holds."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.support import outside

USER = "Łukasz, Jo"
DIST = outside.ROOT / "dist"


class Windows:
    def __init__(self, folder):
        self.stand_ins = folder / "stand-ins"
        self.drive = folder / "prefix/drive_c"
        self.home = self.drive / "users" / USER
        self.installed = self.home / "AppData/Local/Programs/dotgrid"
        self.data = self.home / "AppData/Local/dotgrid"
        self.start_menu = self.home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs"
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "USER": USER,
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(self.drive.parent),
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winebrowser.exe=",
            "CUPS_SERVER": str(folder / "no-cups"),
            "DOTGRID_LIBLOUIS_ADDRESS": "nowhere:",
        }

    def start(self, *command, env=None):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen(
            ["wine", *map(str, command)], env=self.env | (env or {}), encoding="utf-8", **pipes
        )

    def run(self, *command, input="", env=None):
        with self.start(*command, env=env) as process:
            try:
                said = process.communicate(input, timeout=600)
            finally:
                process.kill()
        assert "Traceback" not in said[1], said[1]
        return subprocess.CompletedProcess(command, process.returncode, *said)

    def dotgrid(self, *arguments, **options):
        return self.run(self.installed / "dotgrid.exe", *arguments, **options)

    @property
    def python(self):
        return self.installed / "runtime/python.exe"

    def named(self, path):
        """As Windows names a path on its own drive."""
        return "C:\\" + str(path.relative_to(self.drive)).replace("/", "\\")

    def install(self):
        self.detached("wine", DIST / "dotgrid-setup.exe", "/S")

    def detached(self, *command):
        """A command that starts Wine's services or desktop, which would hold its pipes open."""
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        subprocess.run(command, env=self.env, check=True, timeout=600, **quiet)


@pytest.fixture(scope="session")
def windows(tmp_path_factory):
    windows = Windows(tmp_path_factory.mktemp("windows"))
    subprocess.run([os.environ["DOTGRID_STAND_INS"], windows.stand_ins], check=True)
    windows.drive.parent.mkdir()
    # The Wine that makes a prefix is left with services that stall, so the tests get a new one.
    windows.detached("winecfg", "-v", "win10")
    windows.detached("wineserver", "-w")
    windows.detached("wineserver", "-p")
    try:
        library = "bcryptprimitives.dll"
        Path(windows.stand_ins, library).rename(windows.drive / "windows/system32" / library)
        windows.install()
        yield windows
    finally:
        windows.detached("wineserver", "-k")


@pytest.fixture(autouse=True)
def own_folder(private_folders, windows, request, monkeypatch):
    folder = windows.home / "Work" / request.node.originalname
    folder.mkdir(parents=True, exist_ok=True)
    monkeypatch.chdir(folder)
