"""A grid as a page shows it. It knows marks, areas and walls, and no kind."""

from collections.abc import Container, Iterable, Mapping, Sequence
from string import ascii_uppercase
from typing import NamedTuple

from markupsafe import Markup

from dotgrid import Puzzle

At = tuple[int, int]
"""Row and column, from 0, as in the API's squares."""

_TINTS = 10
_SIDES = {"top": (-1, 0), "right": (0, 1), "bottom": (1, 0), "left": (0, -1)}
_MOST_LETTERED = 12


class Cell(NamedTuple):
    name: str
    mark: str
    classes: str
    notes: tuple[str, ...]
    """What the classes show, for a screen reader."""
    entry: str
    """What an answer writes there."""


class Grid(NamedTuple):
    columns: list[str]
    rows: list[list[Cell]]

    @property
    def scale(self) -> str:
        columns = len(self.columns)
        return "roomy" if columns <= 6 else "close" if columns <= 12 else "tight"


def column_name(column: int) -> str:
    leading, last = divmod(column, len(ascii_uppercase))
    return (column_name(leading - 1) if leading else "") + ascii_uppercase[last]


def square_name(at: At) -> str:
    return f"{column_name(at[1])}{at[0] + 1}"


def tint(mark: str) -> str:
    """`draw.js` does the same while the helper paints."""
    return f"tint-{sum(map(ord, mark)) % _TINTS}" if mark.isalpha() else "plain"


def grid(
    rows: Sequence[Sequence[str]],
    areas: Iterable[Iterable[At]] = (),
    walls: Iterable[tuple[At, At]] = (),
    states: Mapping[str, Iterable[At]] | None = None,
    entries: Mapping[At, str] | None = None,
) -> Grid:
    """A thick line goes round each area. A state is a word, and the class that shows it."""
    area_at = _area_at(areas)
    extra: dict[At, list[tuple[str, str]]] = {}
    for first, second in walls:
        side = "right" if first[0] == second[0] else "bottom"
        extra.setdefault(first, []).append((f"wall-{side}", f"wall before {square_name(second)}"))
    for state, squares in (states or {}).items():
        for square in set(squares):
            extra.setdefault(square, []).append((state, state))

    def cell(row: int, column: int, mark: str) -> Cell:
        own = area_at.get((row, column))
        beside = {side: (row + down, column + across) for side, (down, across) in _SIDES.items()}
        edges = [side for side, at in beside.items() if area_at.get(at) != own]
        shown = extra.get((row, column), [])
        classes = " ".join([tint(mark), *edges, *(name for name, _ in shown)])
        notes, entry = tuple(note for _, note in shown), (entries or {}).get((row, column), "")
        return Cell(square_name((row, column)), mark, classes, notes, entry)

    cells = [[cell(r, c, mark) for c, mark in enumerate(row)] for r, row in enumerate(rows)]
    return Grid([column_name(column) for column in range(len(rows[0]))], cells)


def of_puzzle(
    puzzle: Puzzle, entries: Mapping[At, str] | None = None, /, **states: Iterable[At]
) -> Grid:
    rows = without_blanks(puzzle.rows, puzzle.kind.marks.blanks)
    holes = squares_with(rows, puzzle.kind.marks.holes)
    return grid(rows, _areas(puzzle), puzzle.walls, {"hole": holes, **states}, entries)


def without_blanks(rows: Sequence[Sequence[str]], blanks: Container[str]) -> list[list[str]]:
    return [["" if mark in blanks else mark for mark in row] for row in rows]


def squares_with(rows: Sequence[Sequence[str]], marks: Container[str]) -> list[At]:
    return [at for at, mark in _squares(rows) if mark in marks]


def areas_by_mark(rows: Sequence[Sequence[str]]) -> Iterable[list[At]]:
    areas: dict[str, list[At]] = {}
    for at, mark in _squares(rows):
        areas.setdefault(mark, []).append(at)
    return (area for mark, area in areas.items() if mark)


def thumbnail(puzzle: Puzzle) -> Markup:
    """A picture for the eye alone. A book shows many, so each is a few paths."""
    rows, marks, area_at = puzzle.rows, puzzle.kind.marks, _area_at(_areas(puzzle))
    width, height = len(rows[0]), len(rows)
    is_lettered = not puzzle.regions and max(width, height) <= _MOST_LETTERED
    fills: dict[str, str] = {}
    borders, letters = f"M0 0h{width}v{height}H0z", Markup()
    for (row, column), mark in _squares(rows):
        fill = "hole" if mark in marks.holes else tint(mark)
        fills[fill] = f"{fills.get(fill, '')}M{column} {row}h1v1h-1z"
        if area_at.get((row, column)) != area_at.get((row, column + 1)):
            borders += f"M{column + 1} {row}v1"
        if area_at.get((row, column)) != area_at.get((row + 1, column)):
            borders += f"M{column} {row + 1}h1"
        if is_lettered and mark not in marks.blanks:
            letters += Markup('<text x="{}.5" y="{}.7">{}</text>').format(column, row, mark)
    paths = "".join(f'<path class="{fill}" d="{path}"/>' for fill, path in fills.items())
    return Markup(
        f'<svg class="thumbnail" viewBox="-.1 -.1 {width}.2 {height}.2" aria-hidden="true">'
        f'{paths}<path class="borders" d="{borders}"/>{letters}</svg>'
    )


def _squares(rows: Sequence[Sequence[str]]) -> Iterable[tuple[At, str]]:
    return (((r, c), mark) for r, row in enumerate(rows) for c, mark in enumerate(row))


def _areas(puzzle: Puzzle) -> Iterable[Iterable[At]]:
    return puzzle.regions.values() or puzzle.boxes


def _area_at(areas: Iterable[Iterable[At]]) -> dict[At, int]:
    return {square: number for number, area in enumerate(areas) for square in area}
