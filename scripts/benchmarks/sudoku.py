"""Solving qqwing's expert puzzles beside py-sudoku and dokusan, and making new puzzles."""

import subprocess
from collections.abc import Iterator
from functools import partial
from statistics import median
from time import perf_counter

import dotgrid
from benchmarks.measuring import DOTGRID, Figure, peer_python, seconds
from dotgrid.errors import unheard

TIMED = """
import sys, time
{imports}
for line in sys.stdin:
    start = time.perf_counter()
    rows = [[int(mark) for mark in line.replace(".", "0")[at : at + 9]] for at in range(0, 81, 9)]
    {solve}
    print(time.perf_counter() - start)
"""
PEERS = {
    "py-sudoku": TIMED.format(
        imports="from sudoku import Sudoku", solve="Sudoku(3, 3, board=rows).solve()"
    ),
    "dokusan": TIMED.format(
        imports="from dokusan import boards, solvers",
        solve="solvers.backtrack(boards.Sudoku.from_list(rows, boards.BoxSize(3, 3)))",
    ),
}
SEEDS = range(1, 22)
TURNS, TURN = 5, 40


def measure() -> Iterator[Figure]:
    yield from _making()
    yield from _solving()


def _making() -> Iterator[Figure]:
    for difficulty in ("easy", "medium", "hard"):
        command = [*DOTGRID, "new", "sudoku", "--difficulty", difficulty, "--seed"]
        run = partial(subprocess.run, check=True, capture_output=True)
        times = [seconds(partial(run, [*command, str(seed)])) for seed in SEEDS]
        yield Figure(
            f"`new sudoku`, {difficulty}",
            f"median {median(times):.2f} s, worst {max(times):.2f} s",
            "median 1 s",
            median(times) <= 1,
        )


def _solving() -> Iterator[Figure]:
    ours, whole, proved = [], [], 0
    theirs: dict[str, list[float]] = {name: [] for name in PEERS}
    # They take turns at a few puzzles, so that a busy spell slows all alike.
    for _ in range(TURNS):
        puzzles = _experts(TURN)
        _ours(*puzzles[0])  # Nobody is timed on imports.
        for line, answer in puzzles:
            taken, is_right = _ours(line, answer)
            ours.append(taken)
            proved += is_right
            whole.append(seconds(partial(_whole_call, line)))
        lines = "\n".join(line for line, _ in puzzles)
        for name, script in PEERS.items():
            told = subprocess.check_output([peer_python(name), "-c", script], input=lines.encode())
            theirs[name] += map(float, told.split())
    found = f"{proved} of {len(ours)} found and proved alone, worst {max(ours) * 1000:.0f} ms"
    yield Figure("Expert Sudokus", found, "All", proved == len(ours))
    for name, summary in (("median", median), ("total", sum)):
        peers = ", ".join(
            f"{peer} {summary(times) * 1000:.1f} ms" for peer, times in theirs.items()
        )
        ratio = min(map(summary, theirs.values())) / summary(ours)
        yield Figure(
            f"Expert Sudokus, {name}",
            f"{summary(ours) * 1000:.1f} ms, {peers}, {ratio:.1f} times as fast",
            "3 times",
            ratio >= 3,
        )
    ratio = min(map(median, theirs.values())) / median(whole)
    yield Figure(
        "Expert Sudokus through dotgrid.solve, with the reading and the checker",
        f"median {median(whole) * 1000:.1f} ms, {ratio:.1f} times as fast",
    )


def _whole_call(line: str) -> None:
    """What a program waits for. Reading solves it once more, to catch a miscopy."""
    dotgrid.solve(dotgrid.parse(line, kind="sudoku"))


def _experts(count: int) -> list[list[str]]:
    command = ["qqwing", "--generate", str(count), "--difficulty", "expert", "--solution"]
    table = subprocess.check_output([*command, "--one-line", "--csv"], text=True)
    return [line.split(",")[:2] for line in table.splitlines()[1:]]


def _ours(line: str, answer: str) -> tuple[float, bool]:
    """From the 81 marks, which the peers get too, to the proof."""
    kind = dotgrid.load("sudoku-starter").kind
    start = perf_counter()
    board = kind.board([line[at : at + 9] for at in range(0, 81, 9)], unheard)
    solution = kind.solver.solve(board, 10, count=False)
    taken = perf_counter() - start
    return taken, solution.solutions == "one" and "".join(map("".join, solution.answer)) == answer
