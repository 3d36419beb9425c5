"""Prints the table of docs/speed.md."""

import os
import sys
from importlib import import_module

from benchmarks.measuring import SkippedError

PARTS = ("startup", "flood", "lits", "sudoku", "play", "braille", "app")


def main(names: list[str]) -> int:
    if not set(names) <= set(PARTS):
        print(f"The parts are: {', '.join(PARTS)}.", file=sys.stderr)
        return 2
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    print("| Work | Measured | Target |\n|---|---|---|")
    missed = 0
    for name in names or PARTS:
        try:
            for figure in import_module(f"benchmarks.{name}").measure():
                target = figure.target if figure.met else f"{figure.target}: **missed**"
                print(f"| {figure.what} | {figure.measured} | {target} |", flush=True)
                missed += not figure.met
        except SkippedError as reason:
            print(f"Skipped {name}: {reason}.", file=sys.stderr)
    return int(missed > 0)


sys.exit(main(sys.argv[1:]))
