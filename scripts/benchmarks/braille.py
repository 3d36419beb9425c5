"""Books of 10 by 10 puzzles to BRF, beside file2brl."""

import os
import random
import subprocess
import tempfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from benchmarks.measuring import DOTGRID, Figure, race
from dotgrid.grid import Size

SIZE = Size(10, 10)


def flood_rows(chance: random.Random) -> list[list[str]]:
    return [chance.choices("ABCDEF", k=SIZE.columns) for _ in range(SIZE.rows)]


def lits_rows(chance: random.Random) -> list[list[str]]:
    """Fifteen regions of four squares or more. With no search, they need no answer."""
    corners = list(product(range(0, 10, 2), repeat=2))
    labels = {}
    for label, (row, column) in enumerate(chance.sample(corners, 15)):
        labels |= {(row + down, column + across): label for down in (0, 1) for across in (0, 1)}
    while len(labels) < SIZE.area:
        square = chance.choice(list(labels))
        labels.setdefault(chance.choice(SIZE.neighbours[square]), labels[square])
    return [[str(labels[row, column]) for column in range(10)] for row in range(10)]


def write_book(folder: Path, kind: str, count: int) -> Path:
    chance = random.Random(1)
    text = "# Puzzle book\n\n"
    for number in range(count):
        rows = {"flood": flood_rows, "lits": lits_rows}[kind](chance)
        grid = "".join(" ".join(row) + "\n" for row in rows)
        text += f"## Puzzle {number + 1}\n\n```{kind}\n{grid}```\n\n"
    path = folder / f"{kind}-{count}.md"
    path.write_text(text)
    return path


def to_brf(book: Path) -> list[str | Path]:
    options = ("--format", "brf", "--time-limit", "0", "--output")
    return [*DOTGRID, "export", book, *options, book.parent]


def file2brl(text: Path) -> list[str | Path]:
    settings = ("-C", "literaryTextTable=en-ueb-g2.ctb", "-w", text.parent)
    return ["file2brl", *settings, text, text.with_suffix(".peer")]


def peak_megabytes(command: list[str | Path]) -> float:
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    return os.wait4(process.pid, 0)[2].ru_maxrss / 1000


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for kind in ("flood", "lits"):
            book, long_book = (write_book(folder, kind, count) for count in (200, 2000))
            text = book.with_suffix(".txt")
            shown = subprocess.run([*DOTGRID, "show", book], check=True, capture_output=True)
            text.write_bytes(shown.stdout)
            ours, same, source = race(to_brf(book), file2brl(text), file2brl(book), rounds=7)
            yield Figure(
                f"200 {kind} puzzles to BRF",
                f"{ours:.2f} s, {ours / same:.2f} times file2brl on the text sheet, "
                f"{ours / source:.1f} times on the Markdown source",
                "No slower",
                ours <= same,
            )
            (long,), memory = race(to_brf(long_book), rounds=2), peak_megabytes(to_brf(long_book))
            yield Figure(
                f"2,000 {kind} puzzles to BRF",
                f"{long / ours:.1f} times the time of 200, in {memory:.0f} MB",
                "12 times, 500 MB",
                long <= 12 * ours and memory < 500,
            )
