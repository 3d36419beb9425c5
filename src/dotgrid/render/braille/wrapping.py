"""Braille words into lines. Nothing is ever dropped."""

from collections.abc import Iterable, Iterator

from dotgrid.render.braille.cells import PREFIXES, Line, Word

_LEAST_ROOM = 10


def wrap(
    words: Iterable[Word], width: int, continued: str, first: int = 0, runover: int = 0
) -> list[Line]:
    """`first` and `runover` are the blank cells that lead the first line and the others.

    The cell `continued` ends a line whose last word goes on.
    """
    deepest = max(0, width - _LEAST_ROOM)
    indent, runover = min(first, deepest), min(runover, deepest)
    longest = width - max(indent, runover)
    lines = []
    cells: list[str] = []
    sources: list[str] = []
    room = width - indent + 1
    for word, source in words:
        is_too_long = len(word) > longest
        if cells and (is_too_long or len(word) >= room):
            lines.append(Line(" " * indent + " ".join(cells), " ".join(sources)))
            cells, sources, indent, room = [], [], runover, width - runover + 1
        if is_too_long:
            *pieces, (word, source) = _pieces(word, source, longest)
            for piece in pieces:
                lines.append(Line(" " * indent + piece[0] + continued, piece[1], divided=True))
                indent, room = runover, width - runover + 1
        cells.append(word)
        sources.append(source)
        room -= len(word) + 1
    if cells:
        lines.append(Line(" " * indent + " ".join(cells), " ".join(sources)))
    return lines


def centred(words: Iterable[Word], width: int, continued: str, margin: int) -> list[Line]:
    return [
        line._replace(cells=" " * ((width - len(line.cells)) // 2) + line.cells)
        for line in wrap(words, width - 2 * margin, continued)
    ]


def _pieces(cells: str, source: str, longest: int) -> Iterator[Word]:
    """The print is shared out in proportion, since contractions have no exact middle."""
    start = 0
    while start < len(cells):
        end = len(cells)
        if end - start > longest:
            piece = cells[start : start + longest - 1]
            end = start + len(piece.rstrip(PREFIXES) or piece)
        printed = source[start * len(source) // len(cells) : end * len(source) // len(cells)]
        yield Word(cells[start:end], printed)
        start = end
