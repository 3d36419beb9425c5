"""Sections into pages: the braille heading, the part of the grid, and where the words go."""

from collections.abc import Iterable
from functools import cache
from itertools import count
from typing import NamedTuple

from dotgrid.document import Grid
from dotgrid.errors import InputError, placed
from dotgrid.render import Job
from dotgrid.render.braille import liblouis, tables
from dotgrid.render.braille.cells import has_eight_dots
from dotgrid.render.braille.prose import Prose
from dotgrid.render.braille.wrapping import wrap
from dotgrid.render.drawing import Part
from dotgrid.render.tactile.diagram import Diagram, diagrams
from dotgrid.render.tactile.sections import Section
from dotgrid.render.tactile.sheet import CELL_HEIGHT, LINE_PITCH, RULER_CM, Paper
from dotgrid.words import Text, plain, say

_MOST_TITLE_LINES = 4
_GAP = 6
"""Millimetres between a heading or a grid and what is under it."""


class Page(NamedTuple):
    header: list[str]
    diagram: Diagram | None
    words: list[str]
    words_top: float
    print_title: str
    print_part: str = ""


class Planner:
    def __init__(self, job: Job, paper: Paper) -> None:
        self._job, self._paper, self._notify = job, paper, cache(job.notify)
        self._prose = Prose(job.layout, self._notify)
        louis, table = liblouis.load(), tables.grid_table()
        self.grid_cells = cache(lambda name: louis.translate(table, name).cells)
        self.numeral = self._prose.number
        (self.ruler_label,) = self._lines([say("{n} cm", n=RULER_CM)])

    def pages(self, section: Section) -> list[Page]:
        """Swell paper is dear, so the words get pages of their own only where no part has room."""
        is_key, paper = self._job.document.is_key, self._paper
        header = self._lines([say("Keep separate.")] * is_key) + self._title(section)
        print_title = "Keep separate. " * is_key + plain(section.title)
        page = Page(header, None, [], self._below(header), print_title)
        drawn = self._drawn(page, section.grid) if section.grid else []
        words = self._lines(section.words, section.place)
        for at, part in enumerate(drawn):
            if len(words) <= paper.lines_from(part.words_top):
                return [*drawn[:at], part._replace(words=words), *drawn[at + 1 :]]
        room = paper.lines_from(page.words_top)
        starts = range(0, len(words), room)
        return [*(page._replace(words=words[start : start + room]) for start in starts), *drawn]

    def _drawn(self, page: Page, grid: Grid) -> list[Page]:
        """A part's label takes room from the parts, so each length of label is tried in turn."""
        for label_lines in count():
            top = page.words_top + label_lines * LINE_PITCH
            parts = diagrams(grid, self._paper, top)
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
                print_part=f"{plain(label)}, " if label else "",
            )
            for diagram, label, lines in zip(parts, labels, braille, strict=True)
        ]

    def _below(self, header: list[str]) -> float:
        return self._paper.top + (len(header) - 1) * LINE_PITCH + CELL_HEIGHT + _GAP

    def _title(self, section: Section) -> list[str]:
        """It heads each page, so a long one keeps its start and its end, which tells it apart."""
        lines = self._lines([section.title], section.place, self._paper.cells_beside_mark)
        if len(lines) <= _MOST_TITLE_LINES:
            return lines
        shortened = "This title is too long for the tactile sheet, which leaves out its middle."
        self._notify(placed(section.place, shortened))
        return [lines[0], *self._lines([say("...")]), *lines[-2:]]

    def _lines(self, texts: Iterable[Text], place: str = "", width: int = 0) -> list[str]:
        lines = [
            line.cells
            for text in texts
            for line in wrap(self._prose.words(text, place), width or self._paper.cells, 0, 2)
        ]
        if any(map(has_eight_dots, lines)):
            raise InputError(
                f"{self._job.layout.prose_table} writes eight-dot braille, for which the tactile "
                "sheet has no room. Choose a six-dot table from: dotgrid tables",
                "--table",
            )
        return lines


def _label(number: int, total: int, part: Part) -> Text:
    if total == 1:
        return Text()
    template = "part {number} of {total}: {first} to {last}"
    return say(template, number=number + 1, total=total, first=part.first, last=part.last)
