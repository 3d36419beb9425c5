from collections import Counter
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

import dotgrid
from dotgrid.cli import options
from dotgrid.cli.console import complain, counted, tell
from dotgrid.cli.layout import with_layout

_MOST_TO_HEAR = 20
_KNOWN = dotgrid.formats()
_FORMATS = (
    f"{', '.join(format.name for format in _KNOWN)} or all. Repeat it, or use commas. "
    f"The default is {','.join(format.name for format in _KNOWN if format.default)}."
)


@with_layout()
def export(
    puzzles: options.PuzzlesArgument,
    output: Annotated[
        str, typer.Option(metavar="FOLDER", help="Gets the folders player and keys.")
    ] = "output",
    formats: Annotated[
        list[str] | None, typer.Option("--format", metavar="NAME", help=_FORMATS)
    ] = None,
    choice: options.ChoiceOption = None,
    kind: options.KindOption = None,
    time_limit: options.TimeLimitOption = 10,
    *,
    layout: dotgrid.Layout,
    readers: list[dotgrid.Reader],
) -> None:
    """Write player sheets and keys."""
    doubts: set[str] = set()

    def notify(report: dotgrid.Report) -> None:
        complain(report)
        if report.level == "doubt":
            doubts.add(report)

    books = [dotgrid.read(source, puzzle=choice, kind=kind, notify=notify) for source in puzzles]
    try:
        paths = dotgrid.export(
            *books,
            output=output,
            formats=formats or None,
            for_=readers,
            layout=layout,
            time_limit=time_limit,
            notify=notify,
        )
    except dotgrid.MissingComponentError:  # The other formats were written.
        _sum_up(books, doubts)
        raise
    folders: dict[Path, list[str]] = {}
    for path in paths:
        folders.setdefault(path.parent, []).append(path.name)
    for folder, names in folders.items():
        advice = "Keep separate" if folder.name == "keys" else "For the player"
        files = ", ".join(names) if len(names) <= _MOST_TO_HEAR else f"{len(names)} files"
        tell(f"{advice}, in {folder}: {files}")
    _sum_up(books, doubts)


def _sum_up(books: list[dotgrid.Book], doubts: set[str]) -> None:
    puzzles = [puzzle for book in books for puzzle in book.puzzles]
    alike: dict[object, list[dotgrid.Puzzle]] = {}
    for place, puzzle in enumerate(puzzles):
        shape = puzzle.kind.name, len(puzzle.rows[0]), len(puzzle.rows)
        alike.setdefault(place if len(puzzles) <= _MOST_TO_HEAR else shape, []).append(puzzle)
    for group in alike.values():
        complain(_as_read(group))
    advice = " See above before you hand the sheets over." if doubts else ""
    complain(f"{counted(len(doubts), 'doubt', 'doubts')}.{advice}")


def _as_read(alike: list[dotgrid.Puzzle]) -> str:
    """Enough to hold against the original: a lost row or a stray column shows in these numbers.

    Among many puzzles, one of an odd size is then named on a line of its own.
    """
    tallies = list(map(_tally, alike))
    facts = [alike[0].kind.name]
    for noun in tallies[0]:
        least, most = (bound(tally[noun] for tally in tallies) for bound in (min, max))
        if least < most:
            facts.append(f"{least} to {most} {noun}s")
        elif most or noun not in ("hole", "wall"):
            facts.append(counted(most, noun, f"{noun}s"))
    name = f'"{alike[0].name}"' if len(alike) == 1 else f"{len(alike)} puzzles"
    return f"Read {name}: {', '.join(facts)}."


def _tally(puzzle: dotgrid.Puzzle) -> dict[str, int]:
    marks = puzzle.kind.marks
    squares = Counter(chain.from_iterable(puzzle.rows))
    tally = {"column": len(puzzle.rows[0]), "row": len(puzzle.rows)}
    if marks.style == "regions":
        tally["region"] = len(puzzle.regions)
    elif marks.style == "letters":
        tally["letter"] = len(squares)
    else:
        tally["clue"] = sum(n for mark, n in squares.items() if mark not in marks.blanks)
    holes = sum(n for mark, n in squares.items() if mark in marks.holes)
    return tally | {"hole": holes, "wall": len(puzzle.walls)}
