"""Proving the published flood minimums, beside multi-puzzle-solver on a sample of them."""

import json
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

import dotgrid
from benchmarks.measuring import Figure, corpus, peer_python

SAMPLE = 10
LEAST_RATIO = 60
PEER = """
import json, sys, time, numpy
from puzzle_solver import flood_it_solver
board = numpy.array([list(row) for row in json.load(sys.stdin)])
start = time.perf_counter()
flood_it_solver.solve_minimum_steps(board, verbose=False)
print(time.perf_counter() - start)
"""


def measure() -> Iterator[Figure]:
    records = corpus("flood")
    dotgrid.solve("flood-starter")  # Neither side's imports are timed.
    python = peer_python("multi-puzzle-solver==1.1.10")
    results, pairs = [], []
    for number, record in enumerate(records):
        results.append(_ours(record))
        if number % (len(records) // SAMPLE or 1) == 0:
            # They take turns, so that a busy moment slows both alike.
            pairs.append((results[-1][0], _peers(python, record)))
    times, proved = zip(*results, strict=True)
    yield Figure(
        "Floods proved at their published minimum",
        f"{sum(proved)} of {len(records)}, "
        f"median {median(times) * 1000:.0f} ms, worst {max(times) * 1000:.0f} ms",
        "All",
        all(proved),
    )
    ours, peers = map(median, zip(*pairs, strict=True))
    yield Figure(
        f"The median of {len(pairs)} of those",
        f"{ours * 1000:.0f} ms, {peers / ours:.0f} times as fast as multi-puzzle-solver",
        f"{LEAST_RATIO} times",
        peers >= LEAST_RATIO * ours,
    )


def _ours(record: dict[str, Any]) -> tuple[float, bool]:
    """The seconds from file to checked answer, and whether that is the proved published minimum."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "board.flood")
        path.write_text("\n".join(record["rows"]))
        start = time.perf_counter()
        (finding,) = dotgrid.solve(path)
        seconds = time.perf_counter() - start
    return seconds, finding.details["moves"] == finding.details["lower_bound"] == record["minimum"]


def _peers(python: Path, record: dict[str, Any]) -> float:
    rows = json.dumps(record["rows"])
    return float(subprocess.check_output([python, "-c", PEER], input=rows, text=True))
