"""A book's notices, gathered so that one habit of its writer is not told hundreds of times."""

from collections.abc import Iterable, Iterator

from dotgrid.errors import Report
from dotgrid.words import Text, plural, say

_TOLD_IN_FULL = 3
_MOST_LINES = 20


def gathered(reports: Iterable[Report], name: str) -> Iterator[Report]:
    by_code: dict[str, list[Report]] = {}
    for report in sorted(set(reports), key=lambda report: (report.line or 0, report)):
        by_code.setdefault(report.code, []).append(report)
    for alike in by_code.values():
        yield from alike[:_TOLD_IN_FULL]
        if lines := [report.line or 0 for report in alike[_TOLD_IN_FULL:]]:
            yield Report("likewise", _likewise(lines), name, level=alike[0].level)


def _likewise(lines: list[int]) -> Text:
    if (more := len(lines) - _MOST_LINES) > 0:
        return say("Likewise at lines {lines} and {n} more.", lines=lines[:_MOST_LINES], n=more)
    return plural(
        "Likewise at line {lines}.", "Likewise at lines {lines}.", len(lines), lines=lines
    )
