"""Sheets made in memory, with no search."""

from functools import cache
from pathlib import Path

import dotgrid
from dotgrid.api.sheet import job_for
from dotgrid.system.languages import chosen_language
from dotgrid.words import speaking
from tests.support.puzzles import published


def job(source, key=False, notify=lambda notice: None, **layout):
    return job_for(
        dotgrid.read(source, notify=notify), key, dotgrid.Layout(**layout), 0, (), notify
    )


def sheet(source, format="brf", **options):
    with speaking(chosen_language(options.get("language"))):
        return job(source, **options).render(format)


def book(text, name="club.md"):
    Path(name).write_text(text, encoding="utf-8")
    return name


@cache
def twelve_floods():
    """Eight by eight, with six letters and long routes, which take the most paper."""
    return dotgrid.new("flood", size=8, letters=6, difficulty="hard", count=12, seed=1)


def credited():
    """Twelve published 10 by 10 LITS, each with a long title and five lines of credits."""
    puzzles = [puzzle for puzzle in published("lits") if puzzle.board.size == (10, 10)]
    fences = (
        f"## From the archive, number {number}\n\n```lits\nauthor: Otto Janko and Angela Janko\n"
        f"source: https://www.janko.at/Raetsel/LITS/{number}.a.htm\ndifficulty: medium\n"
        "players: one\ntime: 20 minutes\n" + "\n".join(map(" ".join, puzzle.rows)) + "\n```\n\n"
        for number, puzzle in enumerate(puzzles[:12], start=101)
    )
    return book("# Published puzzles\n\n" + "".join(fences))


FLOOD = "```flood\nAABB\nACBB\nCCDD\nCDDD\nanswer: C D B\n```\n"
LITS = "```lits\n" + "FFFGG\n" * 5 + "answer: B1 B2 B3 C3 D2 D3 D4 D5\n```\n"
CLUB = f"""\
# Tuesday club

Welcome, *gentle* and **bold** readers. See [our page](https://example.org/club) or type `help`.

![A teapot](teapot.png)

- apples
  - russet
    1. windfall
- pears

> Quoted words.

| Day | Room |
| --- | --- |
| Monday | Hall |

    indented code

---

## Warm up

An easy one.

{FLOOD}
## Main course

{LITS}
## Dessert

{FLOOD}
Goodbye.
"""
