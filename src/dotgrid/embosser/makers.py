"""The settings that each maker's embossers take at the start of a job."""

from collections.abc import Callable
from math import ceil

from dotgrid.errors import bad_option
from dotgrid.render.layout import Layout, PageSize
from dotgrid.words import either, say

GENERIC = "generic"
_LINE_END, _PAGE_END = b"\r\n", b"\f"
_SHORTEST_PAPER_INCHES, _INCHES_A_LINE = 11, 10 / 25.4


def with_settings(brf: bytes, embosser: str, layout: Layout) -> bytes:
    """Each page of `brf` ends with a line end and a form feed, and its copies are in it."""
    if embosser.lower() == GENERIC:
        return brf
    if embosser.lower() not in _MAKERS:
        text = say(
            '"{name}" is not an embosser that dotgrid can set. Use {known}.',
            name=embosser[:40],
            known=either(NAMES),
        )
        raise bad_option("embosser", "unknown-embosser", text)
    job, most = _MAKERS[embosser.lower()]
    if layout.page_size.cells > most.cells or layout.page_size.lines > most.lines:
        text = say("These settings can name a page of at most {size}.", size=str(most))
        raise bad_option("page", "page-too-large", text)
    return job(brf.split(_PAGE_END)[:-1], layout)


def _escaped(*commands: str) -> bytes:
    return "".join(f"\x1b{command}" for command in commands).encode()


def _paper_inches(layout: Layout) -> int:
    """Folded paper is 11 or 12 inches long, and the embosser must feed it to the fold."""
    return max(_SHORTEST_PAPER_INCHES, ceil(layout.page_size.lines * _INCHES_A_LINE))


def _index(pages: list[bytes], layout: Layout) -> bytes:
    cells, lines = layout.page_size
    sides = 2 if layout.interpoint else 1
    settings = _escaped(f"DBT0,LS50,TD0,PN0,MC1,DP{sides},BI0,CH{cells},TM0,LP{lines};")
    return settings + b"".join(page.removesuffix(_LINE_END) + _PAGE_END for page in pages) + b"\x1a"


def _enabling(pages: list[bytes], layout: Layout) -> bytes:
    """A full page turns by itself."""
    cells, lines = layout.page_size
    sizes = {"R": cells, "T": _paper_inches(layout), "Q": lines}
    settings = _escaped(
        *("A@@", "K@", "W@", "i@" if layout.interpoint else "iA", "s@", "LA"),
        *(name + chr(64 + number) for name, number in sizes.items()),
    )
    turned = (page if page.count(_LINE_END) == lines else page + _PAGE_END for page in pages)
    return settings + b"".join(turned)


def _braillo(pages: list[bytes], layout: Layout) -> bytes:
    paper, cells = f"A{2 * _paper_inches(layout):02}", f"B{layout.page_size.cells:02}"
    sides = "C1" if layout.interpoint else "C0"
    settings = _escaped("S1", "J0", "N0", "R0", paper, cells, sides, "H0")
    return settings + b"".join(page + _PAGE_END for page in pages)


_MAKERS: dict[str, tuple[Callable[[list[bytes], Layout], bytes], PageSize]] = {
    "index": (_index, PageSize(99, 99)),
    "enabling": (_enabling, PageSize(59, 59)),
    "braillo": (_braillo, PageSize(42, 35)),
}
NAMES = (GENERIC, *_MAKERS)
