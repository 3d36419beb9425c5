"""Starting the app, finding the one that already runs, and stopping it."""

import hashlib
import logging
import os
import secrets
import socket
import threading
import time
from os import PathLike
from pathlib import Path
from typing import Any, Self
from urllib.parse import quote

import filelock
import platformdirs

from dotgrid import InputError
from dotgrid.app.folder import is_book
from dotgrid.app.inbox import Inbox

LOOPBACK = "127.0.0.1"
_THREADS = 8
_SECONDS_FOR_ANOTHER_TO_START = 15


class App:
    """The app for a folder of books. It serves from the moment it is made, until `quit`.

    Where the folder's app already runs, in any process, this only gives its `address`.
    """

    def __init__(self, *, folder: str | PathLike[str] | None = None, port: int = 0) -> None:
        self.folder = _made(Path(folder or platformdirs.user_documents_path() / "dotgrid"))
        private = _private_folder(self.folder)
        self._inbox = Inbox(private / "inbox")
        self._note = private / "address"
        self._lock = filelock.FileLock(private / "lock", thread_local=False)
        self._over, self._quitting = threading.Event(), threading.Lock()
        running = self._running_address()
        self.already_running = running is not None
        try:
            self.address = running or self._start(port)
        except BaseException:
            self._lock.release()
            raise

    def address_for(self, file: str | PathLike[str]) -> str:
        """The page that shows this file as it was read. The app gets a copy, and never its path."""
        if is_book(Path(file).name) and Path(file).resolve().parent == self.folder:
            return f"{self.address}book/{quote(Path(file).resolve().name, errors='replace')}"
        return f"{self.address}add/read/{self._inbox.copy(Path(file))}"

    def wait(self) -> None:
        """Until Quit is pressed. Returns at once if the app is another's."""
        # Windows does not let Ctrl-C into a wait that has no end.
        while not self.already_running and not self._over.wait(0.2):
            pass

    def quit(self) -> None:
        """Stop serving, and stop any long work. An app that is another's goes on."""
        with self._quitting:
            if self._lock.is_locked:
                self._note.unlink(missing_ok=True)
                self._stop()
                self._lock.release()
        self._over.set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.quit()

    def _running_address(self) -> str | None:
        """The system frees a killed app's lock, so an old address is never tried."""
        deadline = time.monotonic() + _SECONDS_FOR_ANOTHER_TO_START
        while time.monotonic() < deadline:
            try:
                self._lock.acquire(blocking=False)
            except filelock.Timeout:
                time.sleep(0.1)
                if self._note.exists() and (address := self._note.read_text()):
                    return address
            else:
                self._note.unlink(missing_ok=True)
                return None
        text = "Another dotgrid has this folder open, and does not answer. Close it, and try again."
        raise InputError(text, str(self.folder), code="app-busy")

    def _start(self, port: int) -> str:
        from waitress import wasyncore
        from waitress.server import create_server

        from dotgrid.app.desk import Desk
        from dotgrid.app.guard import Guard
        from dotgrid.app.site import site

        listener = _listening(port)
        port, secret = listener.getsockname()[1], secrets.token_urlsafe(16)
        self._inbox.clear_old()
        desk = Desk(self.folder, self._inbox, self.quit)
        channels: dict[int, Any] = {}
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        server: Any = create_server(
            Guard(site(desk), port, secret), map=channels, sockets=[listener], threads=_THREADS
        )
        thread = threading.Thread(target=server.run, daemon=True)
        thread.start()

        pulled = threading.Lock()

        def close() -> None:
            # The server may wake early, and must not close its trigger while it is being pulled.
            with pulled:
                wasyncore.close_all(channels)

        def stop() -> None:
            desk.jobs.stop_all()
            server.task_dispatcher.shutdown()
            with pulled:
                server.trigger.pull_trigger(close)
            thread.join(5)

        self._stop = stop
        address = f"http://{LOOPBACK}:{port}/{secret}/"
        self._note.write_text(address)
        return address


def _made(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        text = f"This cannot be the folder of books: {error.strerror}. Choose another."
        raise InputError(text, str(folder), code="bad-folder", option="folder") from error
    return folder.resolve()


def _private_folder(books: Path) -> Path:
    """Apart from the books, which may be on a drive that others read."""
    name = hashlib.sha256(os.fsencode(books)).hexdigest()[:20]
    folder = platformdirs.user_state_path("dotgrid", appauthor=False) / "apps" / name
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def _listening(port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        text = f"There is no port {port}. Give one up to 65535, or none."
        raise InputError(text, code="bad-port", option="port")
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        text = f"Port {port} is taken or not allowed. Choose another, or none."
        raise InputError(text, code="bad-port", option="port") from error
