"""A book's notices, gathered so that one habit of its writer is not told hundreds of times."""

from collections.abc import Iterable, Iterator

from dotgrid.errors import Report
from dotgrid.words import Text, plural, say

_TOLD_IN_FULL = 3
_MOST_LINES = 20


def gathered(reports: Iterable[Report], name: str) -> Iterator[Report]:
    """Each doubt is told in full, since each needs a look of its own."""
    by_code: dict[str, list[Report]] = {}
    for report in sorted(dict.fromkeys(reports), key=lambda report: report.line or 0):
        by_code.setdefault(report.code, []).append(report)
    for alike in by_code.values():
        in_full = len(alike) if alike[0].level == "doubt" else _TOLD_IN_FULL
        yield from alike[:in_full]
        if lines := [report.line for report in alike[in_full:] if report.line]:
            yield Report("likewise", _likewise(lines), name)
        elif more := len(alike[in_full:]):
            text = plural("Likewise in {n} more place.", "Likewise in {n} more places.", more)
            yield Report("likewise", text, name)


def _likewise(lines: list[int]) -> Text:
    if (more := len(lines) - _MOST_LINES) > 0:
        return say("Likewise at lines {lines} and {n} more.", lines=lines[:_MOST_LINES], n=more)
    return plural(
        "Likewise at line {lines}.", "Likewise at lines {lines}.", len(lines), lines=lines
    )
