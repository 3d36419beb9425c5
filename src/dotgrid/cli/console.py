"""Words out: results on standard output, all else on standard error."""

import io
import sys
from collections.abc import Mapping

from dotgrid.words import printable


def prepare_streams() -> None:
    """A title must not crash a console that cannot show it."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _safe(message: str) -> str:
    return "\n".join(map(printable, message.split("\n")))


def tell(result: str) -> None:
    print(_safe(result), flush=True)


def tell_json(fields: Mapping[str, object]) -> None:
    import json

    print(json.dumps(fields), flush=True)


def tell_file(content: str) -> None:
    """A file's content is UTF-8 wherever it is sent on, so that nothing in it is lost."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")
    print(content, end="", flush=True)


def complain(message: str) -> None:
    print(_safe(message), file=sys.stderr, flush=True)
