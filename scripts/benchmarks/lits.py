"""Solving the corpus beside puzzlekit, and making new puzzles."""

import json
import subprocess
import warnings
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import dotgrid
from benchmarks.measuring import DOTGRID, Figure, corpus, peer_python, seconds

PEER = """
import json, sys, time
import puzzlekit
for line in sys.stdin:
    start = time.perf_counter()
    puzzlekit.solve(json.loads(line), "lits", solver_options={"num_search_workers": 1})
    print("seconds", time.perf_counter() - start, flush=True)
"""
SEEDS = range(1, 12)
TURN = 20


def measure() -> Iterator[Figure]:
    yield from _making()
    yield from _solving(corpus("lits"))


def _making() -> Iterator[Figure]:
    for difficulty in ("easy", "medium", "hard"):
        command = [*DOTGRID, "new", "lits", "--size", "10", "--difficulty", difficulty, "--seed"]
        run = partial(subprocess.run, check=True, capture_output=True)
        times = [seconds(partial(run, [*command, str(seed)])) for seed in SEEDS]
        yield Figure(
            f"`new lits --size 10`, {difficulty}",
            f"median {median(times):.2f} s, worst {max(times):.2f} s",
            "median 2 s",
            median(times) <= 2,
        )


def _solving(records: list[dict[str, Any]]) -> Iterator[Figure]:
    warnings.simplefilter("ignore", dotgrid.Notice)
    ours, whole, theirs, proved = [], [], [], 0
    command = [peer_python("puzzlekit"), "-c", PEER]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as peer:
        # Neither side is timed on its imports.
        _ours(records[0])
        _whole_call(records[0])
        _theirs(peer, records[0])
        # They take turns at a few puzzles, as in a book, so that a busy spell slows both alike.
        for first in range(0, len(records), TURN):
            turn = records[first : first + TURN]
            for taken, is_right in map(_ours, turn):
                ours.append(taken)
                proved += is_right
            whole += map(_whole_call, turn)
            theirs += (_theirs(peer, record) for record in turn)
    yield Figure(
        "LITS corpus",
        f"{proved} of {len(records)} found and proved alone, worst {max(ours) * 1000:.0f} ms",
        "All",
        proved == len(records),
    )
    for name, summary in (("median", median), ("total", sum)):
        yield Figure(
            f"LITS corpus, {name}",
            f"{summary(ours) * 1000:.1f} ms, puzzlekit {summary(theirs) * 1000:.0f} ms, "
            f"{summary(theirs) / summary(ours):.0f} times as fast",
            "20 times",
            summary(theirs) >= 20 * summary(ours),
        )
    yield Figure(
        "LITS corpus through dotgrid.solve, with the file and the checker",
        f"median {median(whole) * 1000:.1f} ms, {median(theirs) / median(whole):.0f} times as fast",
    )


def _ours(record: dict[str, Any]) -> tuple[float, bool]:
    """From a puzzle's text, which is what puzzlekit is given, to the proof."""
    text = "\n".join(record["rows"])
    start = perf_counter()
    (puzzle,) = dotgrid.parse(text, kind="lits", notify=lambda notice: None).puzzles
    solution = puzzle.kind.solver.solve(puzzle.board, 10, count=False)
    taken = perf_counter() - start
    key = {(r, c) for r, row in enumerate(record["key"]) for c, x in enumerate(row) if x in "LITS"}
    return taken, solution.solutions == "one" and solution.answer == key


def _whole_call(record: dict[str, Any]) -> float:
    """What a program waits for: it also opens the file, and checks the answer found."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "puzzle.lits")
        path.write_text("\n".join(record["rows"]))
        return seconds(partial(dotgrid.solve, path))


def _theirs(peer: subprocess.Popen[str], record: dict[str, Any]) -> float:
    rows = record["rows"]
    text = "\n".join([f"{len(rows)} {len(rows[0].split())}", *rows])
    print(json.dumps(text), file=peer.stdin, flush=True)
    return next(float(line.split()[1]) for line in peer.stdout if line.startswith("seconds "))
