"""Reports and results in the app's own words, none of which names a flag."""

import re
from collections.abc import Iterable
from typing import NamedTuple

import dotgrid
from dotgrid import DotgridError, Puzzle, Report
from dotgrid.app import grids

_SECONDS_TO_THINK = 1
_OPTION_NAMES = {"pages": "“Pages”", "size": "size"}
_ADD_IT = "If it is a puzzle, take it out of the words and add it with “Paste or open it”."
_WITHOUT_MARKDOWN = {
    "answer-in-prose": "Please check. These words seem to give an answer away, and the player will "
    "get them. If so, take them out: dotgrid puts the answer on the key.",
    "grid-in-prose": f"Please check. This looks like a grid, but is printed as words. {_ADD_IT}",
    "link-in-prose": f"Please check. This link is printed as words. {_ADD_IT}",
}


def told(report: Report) -> str:
    settings = (option for format in dotgrid.formats() for option in format.options)
    names = {each.keyword: f"“{each.label}” in the reader’s settings" for each in settings}
    is_placed = report.line or (report.level == "doubt" and report.place)
    place = f"{re.sub('^line', 'Line', report.place)}: " if is_placed else ""
    cause = _WITHOUT_MARKDOWN.get(report.code, report.cause) if report.line else report.cause
    return f"{place}{cause} {report.advice(names | _OPTION_NAMES)}".strip()


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def labelled(values: Iterable[object]) -> list[tuple[str, str]]:
    """Each as a form sends it, and as a list shows it."""
    return [(str(value), str(value).capitalize()) for value in values]


def facts(puzzle: Puzzle) -> str:
    """Enough to hold against the original."""
    kind = next(kind for kind in dotgrid.kinds() if kind.name == puzzle.kind.name)
    marks = [mark for row in puzzle.rows for mark in row]
    if puzzle.regions:
        content = counted(len(puzzle.regions), "region")
    elif kind.marks.blanks:
        content = counted(sum(mark not in kind.marks.blanks for mark in marks), "clue")
    else:
        content = counted(len(set(marks)), "letter")
    named = "" if puzzle.name.endswith(kind.title) else f"{kind.title}, "
    graded = f", {grade}" if (grade := puzzle.fields.get("difficulty")) else ""
    return f"{named}{len(puzzle.rows[0])} by {len(puzzle.rows)}, {content}{graded}"


class Answers(NamedTuple):
    tone: str
    headline: str
    advice: str = ""
    reports: tuple[Report, ...] = ()


_COMPARE = "If you copied it, compare it with the original."
_UNKNOWN = Answers("note", "A short search found no answer yet.", "The kit searches for longer.")
_WRONG = Answers(
    "fault",
    "The answer that came with it does not solve it.",
    "Compare both with the original. Change the grid to correct either, or to drop the answer.",
)
_BY_SOLUTIONS = {
    "one": Answers("good", "It has exactly one answer."),
    "several": Answers("doubt", "It has several answers.", f"Any of them counts. {_COMPARE}"),
    "undecided": Answers("note", "It has an answer.", "A short search did not rule out others."),
}


def answers(puzzle: Puzzle, seconds: float) -> Answers:
    """Whether it has one, several or none, without giving any away."""
    heard: list[Report] = []
    if "answer" in puzzle.fields and not _is_solved(puzzle, puzzle.fields["answer"]):
        return _WRONG
    try:
        (found,) = dotgrid.solve(puzzle, time_limit=seconds, notify=heard.append)
    except DotgridError as error:
        return Answers("note", error.report.cause)
    details = found.details
    if found.impossible:
        result = Answers("fault", "It has no answer.", f"No kit can be made of it. {_COMPARE}")
    elif found.answer is None:
        result = _UNKNOWN
    elif isinstance(moves := details.get("moves"), int):
        fewest = "No route is shorter." if details.get("proved") else "There may be a shorter way."
        result = Answers("good", f"It can be solved in {counted(moves, 'move')}.", fewest)
    else:
        result = _BY_SOLUTIONS[str(details.get("solutions", "undecided"))]
    return result._replace(reports=tuple(each for each in heard if each.level != "progress"))


def _is_solved(puzzle: Puzzle, answer: str) -> bool:
    return dotgrid.check(puzzle, answer, time_limit=0).status == "solved"


class Seen(NamedTuple):
    """A puzzle as it was read."""

    puzzle: Puzzle
    grid: grids.Grid
    answers: Answers
    doubted: list[grids.At]


def seen(puzzle: Puzzle, seconds: float = _SECONDS_TO_THINK) -> Seen:
    found = answers(puzzle, seconds)
    doubted: list[grids.At] = [
        at for each in (*puzzle.doubts, *found.reports) for at in each.squares
    ]
    return Seen(puzzle, grids.of_puzzle(puzzle, doubt=doubted), found, doubted)
