"""A private CUPS server on a local socket, whose embossers write files."""

import fcntl
import os
import pwd
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from tests.support import outside

SERVER = """\
Listen {folder}/socket
Browsing No
WebInterface No
LogLevel info
<Policy default>
JobPrivateValues none
<Limit All>
Order deny,allow
</Limit>
</Policy>
"""
FILES = """\
ServerRoot {folder}
RequestRoot {folder}/spool
TempDir {folder}/spool/tmp
CacheDir {folder}/cache
StateDir {folder}/state
AccessLog {folder}/access.log
ErrorLog {folder}/error.log
PageLog {folder}/page.log
Printcap {folder}/printcap
"""


class Server:
    def __init__(self, folder):
        self.folder = folder
        self.env = {"CUPS_SERVER": str(folder / "socket")}
        self.tray = Path(pwd.getpwuid(os.getuid()).pw_dir, "BRF")
        self._before = set(self.tray.glob("*"))

    def tool(self, name, *arguments, check=True):
        command = [outside.program(name), *map(str, arguments)]
        return subprocess.run(command, env=os.environ | self.env, capture_output=True, check=check)

    def add_queue(self, name, *options):
        self.tool("lpadmin", "-p", name, "-E", "-v", "cups-brf:/", *options)

    def driver(self, source, name):
        self.tool("ppdc", "-d", self.folder / "drivers", f"/usr/share/cups/drv/{source}")
        return self.folder / "drivers" / name

    def take(self):
        """What was embossed since the last call, job by job."""
        files = sorted(set(self.tray.glob("*")) - self._before, key=lambda f: f.stat().st_mtime_ns)
        jobs = [file.read_bytes() for file in files]
        for file in files:
            file.unlink()
        return jobs


@contextmanager
def server(has_braille_filters=True):
    """One at a time, since every server's embosser writes to the same folder."""
    with Path(tempfile.gettempdir(), "dotgrid-cups.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield from _running(has_braille_filters)


def _without_braille(folder):
    (folder / "data/mime").mkdir(parents=True)
    for path in Path("/usr/share/cups/mime").iterdir():
        if "cups-brf" not in path.read_text():
            shutil.copy(path, folder / "data/mime")
    return f"DataDir {folder}/data\n"


def _running(has_braille_filters):
    if os.geteuid():
        outside.lacking("Root, which the virtual embosser needs,")
    cupsd = outside.program("cupsd")
    outside.file("/usr/lib/cups/backend/cups-brf")
    # Not under pytest's folders: a socket's path is short, and filters run as another user.
    folder = Path(tempfile.mkdtemp(prefix="cups"))
    folder.chmod(0o755)
    for name in ("spool/tmp", "cache", "state"):
        (folder / name).mkdir(parents=True)
    (folder / "cupsd.conf").write_text(SERVER.format(folder=folder))
    data = "" if has_braille_filters else _without_braille(folder)
    (folder / "files.conf").write_text(FILES.format(folder=folder) + data)
    process = subprocess.Popen(
        [cupsd, "-f", "-c", folder / "cupsd.conf", "-s", folder / "files.conf"]
    )
    cups = Server(folder)
    try:
        while process.poll() is None and not (folder / "socket").exists():
            time.sleep(0.05)
        yield cups
    finally:
        process.terminate()
        process.wait()
        cups.take()
        shutil.rmtree(folder)
