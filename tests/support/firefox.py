"""Debian's Firefox, through its own Marionette protocol. Playwright drives only its own build."""

import json
import socket
import subprocess
import time
from contextlib import contextmanager

from tests.support import outside


class Firefox:
    """A message is its length, a colon and JSON."""

    def __init__(self, stream):
        self._stream = stream
        self._receive()
        self._call("WebDriver:NewSession", timeouts={"script": 120_000})

    def goto(self, address):
        self._call("WebDriver:Navigate", url=address)

    def evaluate(self, function, argument=None):
        script = f"return ({function})(arguments[0]);"
        return self._call("WebDriver:ExecuteScript", script=script, args=[argument])["value"]

    def _call(self, command, **parameters):
        message = json.dumps([0, 1, command, parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        *_, error, result = self._receive()
        assert error is None, error
        return result

    def _receive(self):
        length = b""
        while not length.endswith(b":"):
            length += self._stream.read(1) or b"closed:"
        return json.loads(self._stream.read(int(length[:-1])))


@contextmanager
def firefox(profile):
    """A headless one in a new profile folder. It picks a free port, and notes it there."""
    profile.mkdir()
    (profile / "user.js").write_text('user_pref("marionette.port", 0);\n')
    command = [outside.program("firefox-esr"), "--headless", "--marionette", "--offline"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([*command, "--no-remote", "--profile", profile], **quiet) as process:
        try:
            noted, deadline = profile / "MarionetteActivePort", time.monotonic() + 90
            while not (noted.exists() and noted.read_text()):
                assert process.poll() is None, "Firefox ended"
                assert time.monotonic() < deadline, "Firefox did not start"
                time.sleep(0.1)
            address = ("127.0.0.1", int(noted.read_text()))
            with socket.create_connection(address, 150) as link, link.makefile("rwb") as stream:
                yield Firefox(stream)
        finally:
            process.terminate()
