"""The app as a browser with no scripts meets it."""

import os
import re
import subprocess
from contextlib import contextmanager
from html import unescape
from typing import NamedTuple
from urllib.error import HTTPError
from urllib.parse import urlencode, urljoin
from urllib.request import ProxyHandler, Request, build_opener

from tests.support.command import COMMAND

CLUB = """\
# Tuesday club

<!-- Bring biscuits. -->
Welcome, *all*.

## The lake

```flood
author: Kim
AABB
ACBB
CCDD
CDDD
limit: 5
```

## Two rooms

```lits
AAABB
AAABB
AAABB
AAABB
AAABB
```
"""


class Page(NamedTuple):
    status: int
    address: str
    data: bytes

    @property
    def markup(self):
        return self.data.decode()

    @property
    def text(self):
        return " ".join(unescape(re.sub("<[^>]*>", " ", self.markup)).split())

    @property
    def version(self):
        return re.search(r'name="version" value="(\w*)"', self.markup)[1]

    def link(self, words):
        links = re.findall(r'(?s)<a [^>]*?href="([^"]*)"[^>]*>(.*?)</a>', self.markup)
        address = next(href for href, label in links if words in re.sub("<[^>]*>", "", label))
        return urljoin(self.address, unescape(address))

    def squares(self, state):
        """The positions, in reading order, of those with this class."""
        classes = re.findall(r'class="square ([^"]*)"', self.markup)
        return [at for at, names in enumerate(classes) if state in names.split()]


class Visitor(NamedTuple):
    address: str

    def get(self, path="", data=None, headers=None, waits=True):
        """Waits for any long work."""
        request = Request(urljoin(self.address, path), data, headers or {})
        try:
            reply = build_opener(ProxyHandler({})).open(request, timeout=60)
        except HTTPError as error:
            reply = error
        with reply:
            page = Page(reply.status, reply.url, reply.read())
        while waits and b"<progress" in page.data and "/work/" in page.address:
            if b"true" in self.get(f"{page.address}/state").data:
                return self.get(page.address)
        return page

    def post(self, path, /, waits=True, **form):
        return self.get(path, urlencode(form, doseq=True).encode(), waits=waits)

    def upload(self, path, field, files):
        head = '--edge\r\nContent-Disposition: form-data; name="{}"; filename="{}"\r\n\r\n'
        parts = [head.format(field, name).encode() + data + b"\r\n" for name, data in files.items()]
        headers = {"Content-Type": "multipart/form-data; boundary=edge"}
        return self.get(path, b"".join([*parts, b"--edge--\r\n"]), headers)


@contextmanager
def started(**env):
    """The real command, on the folder `books`."""
    command = [*COMMAND, "app", "--folder", "books", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | env, text=True) as app:
        try:
            yield app, Visitor(app.stdout.readline().strip())
        finally:
            app.kill()
