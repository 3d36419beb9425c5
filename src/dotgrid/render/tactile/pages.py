"""Plates into pages: the braille heading, the part of the grid, and where the words go."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain, count
from typing import NamedTuple

from dotgrid.document import Cutouts, Grid
from dotgrid.errors import Report, bad_option
from dotgrid.render import Job
from dotgrid.render.braille import tables
from dotgrid.render.braille.cells import has_eight_dots
from dotgrid.render.braille.grids import GridTable
from dotgrid.render.braille.prose import Prose
from dotgrid.render.drawing import Part
from dotgrid.render.tactile.contents import Plate
from dotgrid.render.tactile.diagram import LARGEST_SIDE, Diagram, diagrams
from dotgrid.render.tactile.pieces import Laid, in_a_row, packed
from dotgrid.render.tactile.sheet import CELL_HEIGHT, LINE_PITCH, RULER_CM, Paper
from dotgrid.words import Text, joined, literal, say

_MOST_TITLE_LINES = 4
_GAP = 6
"""Millimetres between a heading or a grid and what is under it."""


class Page(NamedTuple):
    header: list[str]
    diagram: Diagram | None
    words: list[str]
    words_top: float
    print_title: Text
    print_part: Text = Text()
    shapes: Sequence[Laid] = ()


class Planner:
    def __init__(self, job: Job, paper: Paper) -> None:
        self._job, self._paper, self._notify = job, paper, cache(job.notify)
        self._prose = Prose(job.layout, self._notify)
        self.grid_table = GridTable()
        self.numeral = self._prose.code.number
        (self.ruler_label,) = self._lines([say("{n} cm", n=RULER_CM)])

    def pages(self, plates: Sequence[Plate]) -> list[Page]:
        """Where there are pieces, all squares are of one size, so that one set fits them all."""
        side: float = LARGEST_SIDE
        if any(isinstance(plate.shapes, Cutouts) for plate in plates):
            natural = (page for plate in plates if plate.grid for page in self._pages(plate, side))
            side = min(page.diagram.side for page in natural if page.diagram)
        return [page for plate in plates for page in self._pages(plate, side)]

    def _pages(self, plate: Plate, side: float) -> list[Page]:
        """Swell paper is dear, so the words get pages of their own only where no part has room."""
        paper = self._paper
        warning = [say("Keep separate.")] if self._job.document.is_key else []
        header = self._lines(warning) + self._title(plate)
        page = Page(header, None, [], self._below(header), joined([*warning, plate.title]))
        drawn = self._drawn(page, plate.grid, side) if plate.grid else []
        words = self._lines(plate.words, plate.place)
        if isinstance(plate.shapes, Cutouts):
            header += words
            pieces = packed(plate.shapes, paper, self._below(header), side)
            return [
                page._replace(header=header, shapes=pieces, print_part=say("cut on the blue lines"))
            ]
        if plate.shapes:
            laid = in_a_row(plate.shapes.shapes, paper, page.words_top)
            drawn = [page._replace(shapes=laid, words_top=max(x.bottom for x in laid) + _GAP)]
        for at, part in enumerate(drawn):
            if len(words) <= paper.lines_from(part.words_top):
                return [*drawn[:at], part._replace(words=words), *drawn[at + 1 :]]
        room = paper.lines_from(page.words_top)
        starts = range(0, len(words), room)
        return [*(page._replace(words=words[start : start + room]) for start in starts), *drawn]

    def _drawn(self, page: Page, grid: Grid, side: float) -> list[Page]:
        """A part's label takes room from the parts, so each length of label is tried in turn."""
        for label_lines in count():
            top = page.words_top + label_lines * LINE_PITCH
            parts = diagrams(grid, self._paper, top, side)
            labels = [
                _label(number, len(parts), diagram.part) for number, diagram in enumerate(parts)
            ]
            braille = [self._lines([label]) for label in labels]
            if max(map(len, braille)) <= label_lines:
                break
        return [
            page._replace(
                header=page.header + lines,
                diagram=diagram,
                words_top=diagram.bottom + _GAP,
                print_part=label,
            )
            for diagram, label, lines in zip(parts, labels, braille, strict=True)
        ]

    def _below(self, header: list[str]) -> float:
        return self._paper.top + (len(header) - 1) * LINE_PITCH + CELL_HEIGHT + _GAP

    def _title(self, plate: Plate) -> list[str]:
        """It heads each page, so a long one keeps its start and its end, which tells it apart."""
        lines = self._lines([plate.title], plate.place, self._paper.cells_beside_mark)
        if len(lines) <= _MOST_TITLE_LINES:
            return lines
        shortened = say(
            "This title is too long for the tactile sheet, which leaves out its middle."
        )
        self._notify(Report("title-shortened", shortened, plate.place))
        return [lines[0], *self._lines([literal("...")]), *lines[-2:]]

    def _lines(self, texts: Iterable[Text], place: str = "", width: int = 0) -> list[str]:
        width = width or self._paper.cells
        wrapped = (self._prose.wrapped(text, place, width, runover=2) for text in texts)
        lines = [line.cells for line in chain.from_iterable(wrapped)]
        if any(map(has_eight_dots, lines)):
            text = say(
                "{table} writes eight-dot braille, for which the tactile sheet has no room.",
                table=self._job.layout.prose_table,
            )
            raise bad_option("table", "eight-dot-table", text, tables.CHOOSE_SIX_DOTS)
        return lines


def _label(number: int, total: int, part: Part) -> Text:
    if total == 1:
        return Text()
    return say(
        "part {number} of {total}: {first} to {last}",
        number=number + 1,
        total=total,
        first=part.first,
        last=part.last,
    )
