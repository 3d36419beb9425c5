"""The app's pages, beside the whole commands that do the same work."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

import dotgrid
from benchmarks.measuring import DOTGRID, Figure, race, seconds

SIDE, DRAWINGS, BOOK = 10, 9, 200


def fetch(address: str, holding: str, form: dict[str, object] | None = None) -> None:
    data = urlencode(form, doseq=True).encode() if form else None
    with build_opener(ProxyHandler({})).open(address, data) as reply:
        assert holding in reply.read().decode()


def preview(app: dotgrid.App, kind: str) -> Figure:
    puzzles = dotgrid.new(kind, size=SIDE, count=DRAWINGS, seed=1).puzzles
    forms = [{"kind": kind, "width": SIDE, "cell": sum(each.rows, ())} for each in puzzles]
    ours = median(seconds(partial(fetch, f"{app.address}add/draw", "note good", x)) for x in forms)
    file = app.folder / f"one.{kind}"
    file.write_bytes(dotgrid.unparse(puzzles[0]))
    (show,) = race([*DOTGRID, "show", file], rounds=DRAWINGS)
    return Figure(
        f"The app's preview of a {SIDE} by {SIDE} {kind}",
        f"{ours * 1000:.0f} ms, {ours / show:.2f} times `show`",
        "Less than `show`",
        ours < show,
    )


def opening(app: dotgrid.App) -> Figure:
    file = app.folder / "long.md"
    dotgrid.new("flood", size=SIDE, count=BOOK, seed=1, output=file)
    command = [*DOTGRID, "export", file, "--time-limit", "0", "--output", app.folder / "output"]
    times = []
    for _ in range(3):
        file.write_bytes(file.read_bytes() + b"\n")
        page = seconds(partial(fetch, f"{app.address}book/long.md", f"{BOOK} puzzles"))
        times.append((page, *race(command, rounds=1)))
    ours, export = map(min, zip(*times, strict=True))
    return Figure(
        f"The app opens a book of {BOOK}",
        f"{ours * 1000:.0f} ms, {ours / export:.2f} times `export`",
        "No slower than `export`",
        ours <= export,
    )


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as folder, dotgrid.App(folder=Path(folder)) as app:
        yield preview(app, "flood")
        yield preview(app, "lits")
        yield opening(app)
