"""A grid as a real table. Whatever is drawn in a square is also said in it."""

from functools import cache, reduce
from typing import NamedTuple

from dotgrid.document import Cell, Grid, Shape, Shapes
from dotgrid.grid import Square, column_name
from dotgrid.render import marks
from dotgrid.render.drawing import SIDES, Around, Part, Stroke, Strokes
from dotgrid.render.html.inline import inline, scrolling, spoken
from dotgrid.render.large_print import ink
from dotgrid.render.large_print.paper import Paper, Printed
from dotgrid.words import Text, all_of, listing, say

_SIDE_WORDS = (say("above"), say("right"), say("below"), say("left"))
_TINTS = 8
"""As many as grid.css has."""


class Facts(NamedTuple):
    """What is said of a square besides its mark."""

    cell: Cell
    is_beside_entries: bool
    outline: Text
    box: int | None
    has_regions: bool
    strokes: Around


class Drawing:
    def __init__(self, grid: Grid, printed: Printed, said: dict[Facts, str]) -> None:
        """`said` is shared by the grids of a page, whose squares are mostly alike."""
        self._grid, self._printed, self._said = grid, printed, said
        self._strokes, self._tints = Strokes(grid), _tints(grid)
        self._boxes = {square: n for n, box in enumerate(grid.boxes, start=1) for square in box}
        self._outline, self._has_entries = grid.meaning("outline").term, "entry" in grid.features

    def whole(self) -> str:
        size = self._grid.size
        everything = Part(range(size.rows), range(size.columns))
        caption = f'<caption class="spoken">{inline(ink.grid_name(self._grid))}</caption>\n'
        return scrolling(self._table(everything, caption), ink.GRID_NAMES[self._grid.role])

    def in_parts(self, paper: Paper) -> str:
        """For paper. A real caption would have to keep to its table's width."""
        parts = self._printed.parts
        return "\n".join(
            f'<div class="scrolls"><p class="part">{inline(caption)}</p>{self._table(part)}</div>'
            for part, caption in zip(parts, paper.captions(parts), strict=True)
        )

    def legend(self) -> str:
        words = inline(ink.grid_legend(self._grid))
        return words and f"<p>{words}</p>\n"

    def rows_in_words(self) -> str:
        """To hear a row in one go, where the table is walked square by square."""
        items = "".join(f"<li>{inline(row)}</li>\n" for row in marks.spoken_rows(self._grid))
        summary = inline(say("The rows in words"))
        return (
            f'<details class="screen-only"><summary>{summary}</summary>\n'
            f"<ul>\n{items}</ul>\n</details>\n"
        )

    def _table(self, part: Part, caption: str = "") -> str:
        side, label = self._printed.side, self._printed.label
        style = (
            f"--columns:{len(part.columns)};"
            f"--printed-side:{side:.2f}mm;--printed-label:{label:.2f}mm"
        )
        column_word, row_word = (spoken(f"{inline(x)} ") for x in (say("Column"), say("Row")))
        header = "".join(
            f'<th scope="col">{column_word}{column_name(column)}</th>' for column in part.columns
        )
        rows = "".join(
            f'<tr><th scope="row">{row_word}{row + 1}</th>'
            f"{''.join([self._cell(Square(row, column)) for column in part.columns])}</tr>\n"
            for row in part.rows
        )
        return (
            f'<table class="squares" style="{style}">\n{caption}'
            f"<thead><tr><td></td>{header}</tr></thead>\n<tbody>\n{rows}</tbody>\n</table>"
        )

    def _cell(self, square: Square) -> str:
        grid = self._grid
        cell, strokes = grid.at(square), self._strokes.around(square)
        outline = self._outline if square in grid.outlined else Text()
        box = self._boxes.get(square)
        facts = Facts(cell, self._has_entries, outline, box, bool(grid.regions), strokes)
        if facts not in self._said:
            self._said[facts] = _contents(facts)
        classes = _classes(cell.type, strokes, self._tints.get(cell, ""))
        return f"<td{classes}>{_name(square)} <b>{self._said[facts]}</b></td>"


@cache
def _name(square: Square) -> str:
    return f"<small>{square}{spoken(':')}</small>"


def _contents(facts: Facts) -> str:
    """The mark, then words. Their full stop keeps a lone A from being read as the article."""
    cell = facts.cell
    words = [Text() if cell.mark else marks.spoken(cell)]
    if cell.type == "shade" and cell.mark:
        words.append(say("shaded"))
    if cell.type == "clue" and facts.is_beside_entries:
        words.append(say("clue"))
    if facts.outline:
        words.append(facts.outline)
    if facts.box:
        # Translators: one of a square's facts, in a list.
        words.append(say("box {box}", box=facts.box))
    if facts.has_regions and (borders := _sides(facts.strokes, "border")):
        words.append(say("border {sides}", sides=borders))
    if walls := _sides(facts.strokes, "wall"):
        words.append(say("wall {sides}", sides=walls))
    mark = f"<i>{cell.mark}</i>" if cell.type == "entry" else cell.mark
    return mark + spoken(f"{inline(listing(words))}.")


@cache
def _classes(type: str, strokes: Around, tint: str) -> str:
    classes = [
        f"{'wall' if stroke == 'wall' else 'border'}-{side}"
        for side, stroke in zip(SIDES, strokes, strict=True)
        if stroke != "thin"
    ]
    classes += filter(None, [{"hole": "hole", "shade": "shaded"}.get(type), tint])
    return f' class="{" ".join(classes)}"' if classes else ""


@cache
def _sides(strokes: Around, wanted: Stroke) -> Text:
    """Joined by "and" throughout, since commas part the other facts of a square."""
    sides = [word for word, stroke in zip(_SIDE_WORDS, strokes, strict=True) if stroke == wanted]
    return reduce(lambda before, side: all_of([before, side]), sides) if sides else Text()


def _tints(grid: Grid) -> dict[Cell, str]:
    """Where labels alone make the pattern. Two labels never share a tint."""
    labels = sorted(grid.distinct_cells)
    if grid.features - {"label", "outline"} or grid.role == "working copy" or len(labels) > _TINTS:
        return {}
    return {label: f"tint-{number}" for number, label in enumerate(labels)}


def shapes_markup(block: Shapes) -> str:
    """A screen reader has the words beside them."""
    return f'<div class="shapes" aria-hidden="true">{"".join(map(_shape, block.shapes))}</div>'


def _shape(shape: Shape) -> str:
    squares = (f'<i style="grid-area:{r + 1}/{c + 1}"></i>' for r, c in sorted(shape.squares))
    return f"<div><b>{shape.mark}</b><div>{''.join(squares)}</div></div>"
