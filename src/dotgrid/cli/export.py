from pathlib import Path
from typing import Annotated

import typer

import dotgrid
from dotgrid.cli import options
from dotgrid.cli.console import complain, counted, tell
from dotgrid.cli.layout import with_layout

_DEFAULTS = [format.name for format in dotgrid.formats() if format.default]
_FORMATS = (
    f"{', '.join(format.name for format in dotgrid.formats())} or all. Repeat it, or use commas. "
    f"The default is {','.join(_DEFAULTS)}."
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
        tell(f"{advice}, in {folder}: {', '.join(names)}")
    _sum_up(books, doubts)


def _sum_up(books: list[dotgrid.Book], doubts: set[str]) -> None:
    for book in books:
        for puzzle in book.puzzles:
            complain(_as_read(puzzle))
    advice = " See above before you hand the sheets over." if doubts else ""
    complain(f"{counted(len(doubts), 'doubt', 'doubts')}.{advice}")


def _as_read(puzzle: dotgrid.Puzzle) -> str:
    """Enough to hold against the original: a lost row or a stray column shows in these numbers."""
    marks = puzzle.kind.marks
    squares = [mark for row in puzzle.rows for mark in row]
    if marks.style == "regions":
        content = counted(len(puzzle.regions), "region", "regions")
    elif marks.style == "letters":
        content = counted(len(set(squares)), "letter", "letters")
    else:
        content = counted(sum(mark not in marks.blanks for mark in squares), "clue", "clues")
    facts = [
        puzzle.kind.name,
        counted(len(puzzle.rows[0]), "column", "columns"),
        counted(len(puzzle.rows), "row", "rows"),
        content,
    ]
    if holes := sum(mark in marks.holes for mark in squares):
        facts.append(counted(holes, "hole", "holes"))
    if puzzle.walls:
        facts.append(counted(len(puzzle.walls), "wall", "walls"))
    return f'Read "{puzzle.name}": {", ".join(facts)}.'
