"""The paper to name to a driver. Left to itself, the Index driver cuts lines at 33 cells."""

import re

from dotgrid.render.layout import PageSize

# The braille drivers' names, with width and height in millimetres. The commonest come first.
_PAPERS = {
    "A4": (210, 297),
    "Letter": (215.9, 279.4),
    "115x110": (292.1, 279.4),
    "110x120": (279.4, 304.8),
    "120x120": (304.8, 304.8),
    "A4TF": (210, 304.8),
    "110x115": (279.4, 292.1),
    "Legal": (215.9, 355.6),
    "A5": (148.5, 210),
    "110x170": (279.4, 431.8),
    "A3": (297, 420),
}
_MARGINS, _CELL, _CELL_GAP, _LINE, _LINE_GAP = 10, 6, 3.5, 10, 5


def paper_for(page: PageSize, queue_default: str) -> str | None:
    """The queue's own paper if it holds the page, since that is what is loaded."""
    fitting = [name for name, size in _PAPERS.items() if _holds(size, page)]
    loaded = (name for name in fitting if _is_named_by(_PAPERS[name], queue_default))
    return next(loaded, None) or next(iter(fitting), None)


def _holds(size: tuple[float, float], page: PageSize) -> bool:
    cells = (size[0] - _MARGINS + _CELL_GAP) // _CELL
    lines = (size[1] - _MARGINS + _LINE_GAP) // _LINE
    return page.cells <= cells and page.lines <= lines


def _is_named_by(size: tuple[float, float], media: str) -> bool:
    """A CUPS media name ends with its size, as in na_letter_8.5x11in."""
    match = re.search(r"_(\d+(?:\.\d+)?)x(\d+(?:\.\d+)?)(mm|in)$", media)
    if not match:
        return False
    scale = 25.4 if match[3] == "in" else 1
    return all(abs(float(match[side + 1]) * scale - size[side]) < 1 for side in (0, 1))
