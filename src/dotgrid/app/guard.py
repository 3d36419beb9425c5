"""Keeping the app to its owner: other users of the computer, and other sites in the browser."""

from collections.abc import Iterable
from secrets import compare_digest
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

_REFUSAL = b"This is not the address of your dotgrid. Start dotgrid again, and it opens the page.\n"


class Guard:
    """Passes on a request that has the secret, the app's own Host, and no other site's Origin."""

    def __init__(self, inner: WSGIApplication, port: int, secret: str) -> None:
        self._inner = inner
        self._hosts = {f"{name}:{port}" for name in ("127.0.0.1", "localhost")}
        self._secret = secret

    def __call__(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        given, slash, rest = environ["PATH_INFO"].removeprefix("/").partition("/")
        if compare_digest(given.encode(), self._secret.encode()) and self._is_own(environ):
            environ |= {"SCRIPT_NAME": f"/{given}", "PATH_INFO": slash + rest}
            return self._inner(environ, start)
        start("403 Forbidden", [("Content-Type", "text/plain; charset=utf-8")])
        return [_REFUSAL]

    def _is_own(self, environ: WSGIEnvironment) -> bool:
        host = environ.get("HTTP_HOST")
        origin = f"http://{host}"
        return host in self._hosts and environ.get("HTTP_ORIGIN", origin) == origin
