"""A grid as a real table. Whatever is drawn in a square is also said in it."""

from functools import cache, reduce

from dotgrid.document import Cell, CellType, Grid, Role, Shape, Shapes
from dotgrid.grid import Square, column_name
from dotgrid.render import marks
from dotgrid.render.drawing import SIDES, Part, Stroke, Strokes
from dotgrid.render.html import paper
from dotgrid.render.html.inline import inline, scrolling, spoken
from dotgrid.render.legend import Drawn, legend
from dotgrid.words import Text, all_of, listing, say

_NAMES: dict[Role, Text] = {
    "puzzle": say("Puzzle grid"),
    "example": say("Example grid"),
    "working copy": say("Working copy"),
    "answer": say("Answer grid"),
}
_SIDE_WORDS = {
    "above": say("above"),
    "right": say("right"),
    "below": say("below"),
    "left": say("left"),
}
_Sides = tuple[tuple[str, Stroke], ...]
_TINTS = 8
"""As many as grid.css has."""


class Drawing:
    def __init__(self, grid: Grid) -> None:
        self._grid, self._strokes, self._tints = grid, Strokes(grid), _tints(grid)
        self._boxes = {square: n for n, box in enumerate(grid.boxes, start=1) for square in box}
        self._said = cache(self._words)
        self.printed = paper.fit(grid.size)

    def whole(self) -> str:
        size = self._grid.size
        name = say("{name}, {size}", name=_NAMES[self._grid.role], size=size)
        table = self._table(Part(range(size.rows), range(size.columns)), name, "spoken")
        return scrolling(table, _NAMES[self._grid.role])

    def in_parts(self) -> str:
        tables = []
        for number, part in enumerate(self.printed.parts, start=1):
            name = say(
                "Part {number} of {total}: {first} to {last}",
                number=number,
                total=len(self.printed.parts),
                first=part.first,
                last=part.last,
            )
            tables.append(f'<div class="scrolls">{self._table(part, name, "part")}</div>')
        return "\n".join(tables)

    def legend(self) -> str:
        words = "" if self._grid.role == "working copy" else inline(legend([self._grid], _drawn))
        return words and f"<p>{words}</p>\n"

    def rows_in_words(self) -> str:
        """To hear a row in one go, where the table is walked square by square."""
        items = "".join(f"<li>{inline(row)}</li>\n" for row in marks.spoken_rows(self._grid))
        summary = inline(say("The rows in words"))
        return (
            f'<details class="screen-only"><summary>{summary}</summary>\n'
            f"<ul>\n{items}</ul>\n</details>\n"
        )

    def _table(self, part: Part, caption: Text, caption_class: str) -> str:
        style = (
            f"--columns:{len(part.columns)};"
            f"--printed-side:{self.printed.side:.2f}mm;--printed-label:{self.printed.label:.2f}mm"
        )
        column_word, row_word = (spoken(f"{inline(x)} ") for x in (say("Column"), say("Row")))
        header = "".join(
            f'<th scope="col">{column_word}{column_name(column)}</th>' for column in part.columns
        )
        rows = "".join(
            f'<tr><th scope="row">{row_word}{row + 1}</th>'
            f"{''.join(self._cell(Square(row, column)) for column in part.columns)}</tr>\n"
            for row in part.rows
        )
        return (
            f'<table class="squares" style="{style}">\n'
            f'<caption class="{caption_class}">{inline(caption)}</caption>\n'
            f"<thead><tr><td></td>{header}</tr></thead>\n<tbody>\n{rows}</tbody>\n</table>"
        )

    def _cell(self, square: Square) -> str:
        cell = self._grid.at(square)
        strokes = tuple((side, self._strokes.at(square, side)) for side in SIDES)
        classes = [*_line_classes(strokes)]
        if cell.type in ("hole", "shade"):
            classes.append("hole" if cell.type == "hole" else "shaded")
        if self._tints:
            classes.append(self._tints[cell])
        attribute = f' class="{" ".join(classes)}"' if classes else ""
        mark = f"<i>{cell.mark}</i>" if cell.type == "entry" else cell.mark
        outlined = square in self._grid.outlined
        words = self._said(cell.type, bool(cell.mark), outlined, self._boxes.get(square), strokes)
        return f"<td{attribute}><small>{square}{spoken(':')}</small> <b>{mark}{words}</b></td>"

    def _words(
        self, type: CellType, has_mark: bool, outlined: bool, box: int | None, strokes: _Sides
    ) -> str:
        """What follows the mark. Its full stop keeps a lone A from being read as the article."""
        words = [Text() if has_mark else marks.spoken(Cell(type))]
        if type == "shade" and has_mark:
            words.append(say("shaded"))
        if type == "clue" and "entry" in self._grid.features:
            words.append(say("clue"))
        if outlined:
            words.append(self._grid.meaning("outline").term)
        if box:
            words.append(say("box {number}", number=box))
        if self._grid.regions and (borders := _sides(strokes, "border")):
            words.append(say("border {sides}", sides=borders))
        if walls := _sides(strokes, "wall"):
            words.append(say("wall {sides}", sides=walls))
        return spoken(f"{inline(listing(words))}.")


def shapes_markup(block: Shapes) -> str:
    """A screen reader has the words beside them."""
    return f'<div class="shapes" aria-hidden="true">{"".join(map(_shape, block.shapes))}</div>'


def _shape(shape: Shape) -> str:
    squares = (f'<i style="grid-area:{r + 1}/{c + 1}"></i>' for r, c in sorted(shape.squares))
    return f"<div><b>{shape.mark}</b><div>{''.join(squares)}</div></div>"


@cache
def _line_classes(strokes: _Sides) -> tuple[str, ...]:
    return tuple(
        f"{'wall' if stroke == 'wall' else 'border'}-{side}"
        for side, stroke in strokes
        if stroke != "thin"
    )


@cache
def _sides(strokes: _Sides, wanted: Stroke) -> Text:
    """Joined by "and" throughout, since commas part the other facts of a square."""
    sides = [_SIDE_WORDS[side] for side, stroke in strokes if stroke == wanted]
    return reduce(lambda before, side: all_of([before, side]), sides) if sides else Text()


def _tints(grid: Grid) -> dict[Cell, str]:
    """Where labels alone make the pattern. Two labels never share a tint."""
    labels = sorted(grid.distinct_cells)
    if grid.features - {"label", "outline"} or grid.role == "working copy" or len(labels) > _TINTS:
        return {}
    return {label: f"tint-{number}" for number, label in enumerate(labels)}


def _drawn(grid: Grid) -> Drawn:
    return {
        "outline": say("A thick line goes round {area}.", area=grid.meaning("outline").phrase),
        "border": say("Thick lines are {borders}.", borders=grid.meaning("border").phrase),
        "box": say("Thick lines go round the boxes."),
        "wall": say("A double line is a wall."),
        "hole": say("A solid square is a hole."),
        "shade mark": say("A square with a letter is shaded."),
        "shade": say("A grey square is shaded."),
        "entry": say("Clues are upright, and entries slant."),
    }
