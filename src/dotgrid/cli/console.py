"""Words out: results on standard output, all else on standard error."""

import io
import os
import re
import sys
from collections.abc import Mapping
from functools import cache
from typing import NoReturn

# What a terminal would obey, and what no encoding can hold. A file's name may have any of them.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


@cache
def prepare_streams() -> None:
    """A title must not crash a console that cannot show it."""
    if sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING"):
        # Windows gives a pipe its old code page, which nothing at the other end expects.
        for pipe in (sys.stdin, sys.stdout, sys.stderr):
            if isinstance(pipe, io.TextIOWrapper) and not pipe.isatty():
                pipe.reconfigure(encoding="utf-8")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")


def tell(result: str) -> None:
    print(_UNSAFE.sub("", result), flush=True)


def tell_json(fields: Mapping[str, object]) -> None:
    import json

    print(json.dumps(fields), flush=True)


def tell_file(content: str) -> None:
    """A file's content is UTF-8 wherever it is sent on, so that nothing in it is lost."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")
    print(content, end="", flush=True)


def counted(count: int, one: str, others: str) -> str:
    return f"{count} {one if count == 1 else others}"


def complain(message: str) -> None:
    print(_UNSAFE.sub("", message), file=sys.stderr, flush=True)


def refuse(message: str) -> NoReturn:
    complain(message)
    sys.exit(2)
