"""The pages of a job: those chosen by range, their copies, and the test page."""

import re
from collections.abc import Sequence

from dotgrid.errors import Notify, Report, bad_option
from dotgrid.render.layout import PageSize
from dotgrid.words import say

BrfPage = tuple[str, ...]
"""Its lines, as BRF characters."""

_DIGITS = str.maketrans("1234567890", "ABCDEFGHIJ")
_LEAST_TEST_PAGE = PageSize(20, 3)


def chosen_pages(
    pages: Sequence[BrfPage], ranges: str, interpoint: bool, notify: Notify
) -> list[BrfPage]:
    """Read `3`, `3-5`, `3-` or `1,4-6`. Under interpoint a page brings its whole sheet."""
    numbers: set[int] = set()
    for part in ranges.split(","):
        match = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:(-|–|to)\s*([0-9]{1,9})?)?\s*", part)
        first = int(match[1]) if match else 0
        last = int(match[3] or len(pages)) if match and match[2] else first
        if not 1 <= first <= last <= len(pages):
            text = say(
                '"{part}" is not among the pages, which are 1 to {last}. '
                "Give a page or a range, like 3-5.",
                part=part.strip()[:20],
                last=len(pages),
            )
            raise bad_option("pages", "no-such-page", text)
        numbers.update(range(first, last + 1))
    if interpoint:
        other_sides = {number + 1 if number % 2 else number - 1 for number in numbers}
        for number in sorted(other_sides - numbers - {len(pages) + 1}):
            text = say(
                "Page {number} goes too: it is the other side of a chosen sheet.", number=number
            )
            notify(Report("other-side", text))
            numbers.add(number)
    return [pages[number - 1] for number in sorted(numbers)]


def in_copies(pages: Sequence[BrfPage], copies: int, interpoint: bool) -> list[BrfPage]:
    """Made here, since a raw queue ignores a count. Each copy starts on a new sheet."""
    whole_sheets = [*pages, ()] if interpoint and len(pages) % 2 else [*pages]
    return [*whole_sheets * (copies - 1), *pages]


def bordered_page(size: PageSize) -> BrfPage:
    """Full cells along all four edges, which someone who reads no braille can check."""
    if size.cells < _LEAST_TEST_PAGE.cells or size.lines < _LEAST_TEST_PAGE.lines:
        text = say("The least test page is {size}.", size=str(_LEAST_TEST_PAGE))
        raise bad_option("page", "page-too-small", text)
    inside = [f"#{str(line).translate(_DIGITS)}" for line in range(2, size.lines)]
    inside[0] += f"  #{size.cells} BY #{size.lines}".translate(_DIGITS)
    edge = "=" * size.cells
    return (edge, *(f"= {words}".ljust(size.cells - 1) + "=" for words in inside), edge)
