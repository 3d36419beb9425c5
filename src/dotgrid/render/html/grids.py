"""A grid as a real table. Whatever is drawn in a square is also said in it."""

from collections.abc import Collection, Mapping
from functools import cache, reduce

from dotgrid.document import Cell, Grid, Medium, Shape, Shapes
from dotgrid.grid import Square, column_name
from dotgrid.render import marks
from dotgrid.render.drawing import SIDES, Around, Part, Stroke, Strokes
from dotgrid.render.html.inline import each_its_own, inline, scrolling, spoken
from dotgrid.render.large_print import ink
from dotgrid.render.large_print.paper import Paper, Printed
from dotgrid.words import Text, all_of, listing, say

_SIDE_WORDS = (say("above"), say("right"), say("below"), say("left"))
_TINTS = 8
"""As many as grid.css has."""


class Drawer:
    def __init__(self, paper: Paper) -> None:
        self._paper = paper
        # A page's squares are mostly alike. The next page may be in another language.
        self._contents = cache(_contents)

    def grid(self, grid: Grid, printed: Printed, media: Collection[Medium]) -> str:
        cells, name = self._cells(grid), ink.GRID_NAMES[grid.role]
        title = inline(say("{name}, {size}", name=name, size=grid.size))
        whole = Part(range(grid.size.rows), range(grid.size.columns))
        caption = f'<caption class="spoken">{title}</caption>\n'
        squares = scrolling(_table(cells, printed, whole, caption), name)
        if len(printed.parts) > 1:
            squares = each_its_own(media, squares, self._in_parts(cells, printed))
        words = inline(ink.grid_legend(grid))
        legend = words and f"<p>{words}</p>\n"
        rows = _rows_in_words(grid) if "speech" in media else ""
        classes = "grid to-shade" if ink.is_to_shade(grid) else "grid"
        classes += " opens-page" if printed.is_overleaf else ""
        return f'<div class="{classes}">\n{squares}\n{legend}{rows}</div>'

    def _in_parts(self, cells: Mapping[Square, str], printed: Printed) -> str:
        """For paper. A real caption would have to keep to its table's width."""
        return "\n".join(
            f'<div class="scrolls"><p class="part">{inline(caption)}</p>'
            f"{_table(cells, printed, part)}</div>"
            for part, caption in self._paper.captioned(printed.parts)
        )

    def _cells(self, grid: Grid) -> dict[Square, str]:
        strokes, tints = Strokes(grid), _tints(grid)
        boxes = {square: n for n, box in enumerate(grid.boxes, start=1) for square in box}
        has_entries, has_regions = "entry" in grid.features, bool(grid.regions)
        cells = {}
        for square in grid.size.squares():
            cell, around = grid.at(square), strokes.around(square)
            outline = grid.meaning("outline").term if square in grid.outlined else None
            said = self._contents(
                cell, around, outline, boxes.get(square), has_entries, has_regions
            )
            classes = _classes(cell.type, around, tints.get(cell, ""))
            cells[square] = f"<td{classes}>{_name(square)} <b>{said}</b></td>"
        return cells


def _table(cells: Mapping[Square, str], printed: Printed, part: Part, caption: str = "") -> str:
    style = (
        f"--columns:{len(part.columns)};"
        f"--printed-side:{printed.side:.2f}mm;--printed-label:{printed.label:.2f}mm"
    )
    column_word, row_word = (spoken(f"{inline(x)} ") for x in (say("Column"), say("Row")))
    header = "".join(
        f'<th scope="col">{column_word}{column_name(column)}</th>' for column in part.columns
    )
    rows = "".join(
        f'<tr><th scope="row">{row_word}{row + 1}</th>'
        f"{''.join([cells[Square(row, column)] for column in part.columns])}</tr>\n"
        for row in part.rows
    )
    return (
        f'<table class="squares" style="{style}">\n{caption}'
        f"<thead><tr><td></td>{header}</tr></thead>\n<tbody>\n{rows}</tbody>\n</table>"
    )


def _rows_in_words(grid: Grid) -> str:
    """To hear a row in one go, where the table is walked square by square."""
    items = "".join(f"<li>{inline(row)}</li>\n" for row in marks.spoken_rows(grid))
    summary = inline(say("The rows in words"))
    return (
        f'<details class="screen-only"><summary>{summary}</summary>\n'
        f"<ul>\n{items}</ul>\n</details>\n"
    )


@cache
def _name(square: Square) -> str:
    return f"<small>{square}{spoken(':')}</small>"


def _contents(
    cell: Cell,
    strokes: Around,
    outline: Text | None,
    box: int | None,
    has_entries: bool,
    has_regions: bool,
) -> str:
    """The mark, then words. Their full stop keeps a lone A from being read as the article."""
    words = [Text() if cell.mark else marks.spoken(cell)]
    if cell.type == "shade" and cell.mark:
        words.append(say("shaded"))
    if cell.type == "clue" and has_entries:
        words.append(say("clue"))
    if outline:
        words.append(outline)
    if box:
        # Translators: one of a square's facts, in a list.
        words.append(say("box {box}", box=box))
    if has_regions and (borders := _sides(strokes, "border")):
        words.append(say("border {sides}", sides=borders))
    if walls := _sides(strokes, "wall"):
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
