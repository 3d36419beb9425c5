"""Sudokus for tests: typed, and from qqwing and Solo."""

import os
import subprocess
from math import isqrt

import dotgrid
from tests.support import outside
from tests.support.puzzles import make

CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
CLASSIC_ANSWER = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"


def how_many(sample, whole):
    return whole if os.environ.get("DOTGRID_TEST_ALL") else sample


def rows_of(line):
    side = isqrt(len(line))
    return [line[start : start + side] for start in range(0, len(line), side)]


def line_of(rows):
    return "".join(map("".join, rows))


def sudoku(line):
    return make("sudoku", rows_of(line))


def made(size, difficulty, count):
    return dotgrid.new("sudoku", size=size, difficulty=difficulty, count=count, seed=1).puzzles


def _qqwing(*options, given=""):
    command = [outside.program("qqwing"), "--one-line", "--csv", "--solution", *options]
    lines = subprocess.check_output(command, input=given, text=True).splitlines()
    return [line.split(",")[:-1] for line in lines[1:]]


def from_qqwing(count, difficulty="any"):
    """Each puzzle with its answer. qqwing takes no seed, so a failure must show the puzzle."""
    return _qqwing("--generate", str(count), "--difficulty", difficulty)


def solved_by_qqwing(lines):
    """Each puzzle's answer and its number of answers."""
    results = _qqwing("--solve", "--count-solutions", given="\n".join(lines))
    return [(answer, int(count)) for answer, count in results]


def graded_by_qqwing(lines):
    return [fields[-1] for fields in _qqwing("--solve", "--stats", given="\n".join(lines))]


def from_solo(kind, count):
    command = [outside.program("sgt-solo"), "--generate", str(count), f"{kind}#1"]
    return subprocess.check_output(command, text=True).split()
