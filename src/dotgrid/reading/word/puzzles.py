"""Which of a Word file's tables and paragraphs are puzzles, and which words go with them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, takewhile
from typing import NamedTuple

from dotgrid.errors import InputError, Report, located
from dotgrid.puzzles import kind_named, kinds
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.reading.book.fences import fence_kind
from dotgrid.reading.book.strays import lone_link
from dotgrid.reading.doubts import solves, with_doubts
from dotgrid.reading.expected import Expected
from dotgrid.reading.origin import Line, Origin
from dotgrid.reading.puzzle_file import parse_puzzle, parse_sheet, puzzle_of_rows
from dotgrid.reading.vocabulary import names_of_kinds, puzzle_fields
from dotgrid.reading.word import own, tables
from dotgrid.reading.word.body import Cell, Item, Para, Tab, paragraphs_beside
from dotgrid.words import joined, plain, say

_LONGEST_CAPTION = 80
_OF_ANSWERS = re.compile(r"(?<!with )(?<!and )\b(?:answers?|solutions?|solved)\b|^key\b", re.I)


class Lifted(NamedTuple):
    puzzle: Puzzle
    caption: str = ""


def kind_in(words: str) -> str | None:
    """The one kind that these words name."""
    names = names_of_kinds() | {plain(kind.title).lower(): kind.name for kind in kinds()}
    named = {kind for name, kind in names.items() if re.search(rf"(?i)\b{name}s?(?![a-z])", words)}
    return named.pop() if len(named) == 1 else None


def lift_puzzles(items: Sequence[Item], kind: str | None, origin: Origin) -> list[Item | Lifted]:
    """Each puzzle in place of its table, its caption and its fields."""
    return _Lifter(items, kind, origin).lifted()


class _Lifter:
    def __init__(self, items: Sequence[Item], kind: str | None, origin: Origin) -> None:
        self._items, self._kind, self._origin = items, kind, origin
        self._taken: set[int] = set()
        self._found: dict[int, Lifted] = {}
        self._headings: dict[int, str] = {}
        """Those above the place that is being read, by level."""

    def lifted(self) -> list[Item | Lifted]:
        for at, item in enumerate(self._items):
            if at in self._taken:
                continue
            if isinstance(item, Tab):
                self._table(at, item)
            elif item.level or item.style == "title":
                above = {n: words for n, words in self._headings.items() if n < item.level}
                self._headings = above | {item.level: item.typed}
            else:
                self._typed(at, item)
        return [
            self._found.get(at, item)
            for at, item in enumerate(self._items)
            if at in self._found or at not in self._taken
        ]

    def _keep(self, at: int, puzzle: Puzzle, used: Sequence[int], caption: str = "") -> None:
        self._found[at] = Lifted(puzzle, " ".join(caption.split()))
        self._taken.update(used)

    def _paragraphs(self, at: int, step: int) -> Iterator[tuple[int, Para]]:
        """As far as one that a puzzle has taken."""
        beside = paragraphs_beside(self._items, at, step)
        return takewhile(lambda pair: pair[0] not in self._taken, beside)

    def _fields(self, at: int, step: int) -> dict[int, Para]:
        return dict(takewhile(lambda pair: _is_field(pair[1]), self._paragraphs(at, step)))

    def _fields_below(self, at: int) -> dict[int, Para]:
        """Between two tables, a kind or a title opens the second."""
        fields = self._fields(at, 1)
        after = max(fields, default=at) + 1
        if not any(isinstance(item, Tab) for item in self._items[after : after + 1]):
            return fields
        opens = re.compile(r"\s*(?:kind|title)", re.I).match
        return dict(takewhile(lambda pair: not opens(pair[1].typed), fields.items()))

    def _typed(self, at: int, first: Para) -> None:
        """A link on its own, or a fence as in Markdown."""
        origin = self._origin._replace(start=first.line)
        if lone_link().fullmatch(first.typed):
            fields = self._fields(at, 1)
            lines = [Line(it.line, it.typed.strip()) for it in (first, *fields.values())]
            self._keep(at, parse_sheet(lines, origin, []), [at, *fields])
            return
        opening = re.match(r"\s*(```|~~~)[`~]*(.*)", first.typed)
        if not opening or not (kind := fence_kind(opening[2].strip(), first.line, origin)):
            return
        lines = []
        for last, para in chain([(at, first)], self._paragraphs(at, 1)):
            lines += [Line(para.line, text) for text in para.typed.strip().split("\n")]
            if len(lines) > 1 and lines[-1].text.strip().startswith(opening[1]):
                puzzle = typed_puzzle(lines[1:-1], [Expected(kind, "fence")], origin)
                self._keep(at, puzzle, range(at, last + 1))
                return
        advice = say("End it with {marks} on a line of its own.", marks=opening[1])
        raise origin.error(0, "open-fence", joined([say("This fence never ends."), advice]))

    def _table(self, at: int, table: Tab) -> None:
        origin = self._origin._replace(start=table.line)
        if table.style == "illustration" or (own.is_grid(table) and self._own(at, origin)):
            return
        above = self._fields(at, -1)
        captions = self._captions(at, min(above, default=at))
        below = self._fields_below(max([at, *captions]))
        fields = [Line(it.line, it.typed.strip()) for it in (*above.values(), *below.values())]
        caption = "".join(para.typed for para in captions.values()).strip().removesuffix(":")
        titles = [row[0].typed for row in table.rows if len(row) == 1]
        headings = list(reversed(self._headings.values()))
        stated = [line.text for line in fields if line.text.lower().startswith("kind")]
        kind = self._named([*stated, caption, table.title, *titles, *self._lead_in(at), *headings])
        if not kind or tables.is_form(table) or self._is_answer(table, [caption, *headings[:1]]):
            return
        if tables.is_of_marks(table) and tables.is_bare(table):
            text = say(
                "This table has no marks typed in it, so it is not read as a puzzle. Colours and "
                "borders alone are not read: type a mark in each square."
            )
            origin.doubt(0, "empty-table", text)
        elif puzzle := _puzzle_in(table, fields, kind, origin):
            self._keep(at, puzzle, [at, *above, *captions, *below], caption)

    def _named(self, candidates: Sequence[str]) -> str | None:
        return next(filter(None, map(kind_in, candidates)), self._kind)

    def _lead_in(self, at: int) -> list[str]:
        """A sentence just above may name the kind, and stays as prose."""
        return [para.typed for _, para in islice(self._paragraphs(at, -1), 1)]

    def _captions(self, at: int, top: int) -> dict[int, Para]:
        """Word's own caption, or a short line above that names a kind and is no sentence."""
        for position, para in islice(self._paragraphs(top, -1), 1):
            words = para.typed.strip()
            is_name = len(words) <= _LONGEST_CAPTION and not words.endswith((".", "!", "?"))
            if para.style == "caption" or (is_name and para.style != "title" and kind_in(words)):
                return {position: para}
        return {n: it for n, it in islice(self._paragraphs(at, 1), 1) if it.style == "caption"}

    def _is_answer(self, table: Tab, names: Sequence[str]) -> bool:
        """It stays in the prose, where it is doubted, and never passes for one more puzzle."""
        if any(map(_OF_ANSWERS.search, names)):
            return True
        if all(cell.typed.isalpha() for row in table.rows for cell in row):
            return False
        rows = "\n".join(" ".join(cell.typed or "." for cell in row) for row in table.rows)
        recent = list(self._found.values())[-100:]
        return any(solves(rows, each.puzzle.kind, each.puzzle.board) for each in recent)

    def _own(self, at: int, origin: Origin) -> bool:
        """Read the tables that dotgrid wrote, by position. False where an edit has spoilt them."""
        parts = own.parts_from(self._items, at)
        cells = tables.labelled_squares(list(parts.values()))
        if cells is None and len(parts) > 1:
            text = say("The parts of this grid do not fit together. Check their labels.")
            raise origin.error(0, "parts-do-not-fit", text)
        facts = own.facts_about(self._items, max(parts), is_first=not self._found)
        headings = list(reversed(self._headings.values()))
        kind = self._named([*own.kind_lines(facts.values()), *headings])
        if cells is None or not kind:
            return False
        fields, used = own.fields_in(facts, kind_named(kind))
        rows = [[cell.typed for cell in row] for row in cells]
        with located(origin.place()):
            puzzle = puzzle_of_rows(rows, kind_named(kind), fields, origin.at(0))
        puzzle = replace(_with_walls(puzzle, cells, origin), place=origin.place())
        self._keep(at, puzzle, [*range(at, max(parts) + 1), *used])
        return True


def typed_puzzle(lines: Sequence[Line], expected: Sequence[Expected], origin: Origin) -> Puzzle:
    """The lines of a puzzle file, several of which may share a paragraph."""
    places = [
        origin.places[number - 1] for number in (origin.start or 1, *(it.number for it in lines))
    ]
    within = origin._replace(start=1, places=places)
    return parse_puzzle("\n".join(line.text for line in lines), within, expected)


def _is_field(para: Para) -> bool:
    name, colon, value = para.typed.partition(":")
    is_filled = colon and value.strip(" \t_.…")
    return bool(is_filled) and name.strip().lower() in (*puzzle_fields(), "solution")


def _puzzle_in(table: Tab, fields: Sequence[Line], kind: str, origin: Origin) -> Puzzle | None:
    """A table of marks must be a puzzle. One of words may be."""
    is_sure = tables.is_of_marks(table)
    if not is_sure and not tables.repeats_words(table):
        return None
    fields = [line._replace(text=re.sub("(?i)^solution", "answer", line.text)) for line in fields]
    told: list[Report] = []
    heard = origin._replace(notify=told.append)
    try:
        lines = sorted([*tables.lines_of(table, heard), *fields], key=lambda line: line.number)
        puzzle = parse_sheet(lines, heard, [Expected(kind, "heading")])
    except InputError as error:
        if is_sure:
            raise
        text = say("This table is printed as words. As a puzzle: {fault}", fault=error.report.text)
        origin.doubt(0, "table-not-a-puzzle", text)
        return None
    if not is_sure:
        text = say(
            "This table of words was read as a puzzle. If it is not one, put it under a heading "
            "that names no kind."
        )
        heard.doubt(0, "words-as-puzzle", text)
    puzzle = with_doubts(puzzle, told, origin.notify)
    squares = [row for row in tables.spread(table) if not any(it.continues for it in row)]
    return _with_walls(puzzle, squares, origin)


def _with_walls(puzzle: Puzzle, cells: Sequence[Sequence[Cell]], origin: Origin) -> Puzzle:
    if not puzzle.kind.marks.walls or not any(cell.doubled for row in cells for cell in row):
        return puzzle
    size = puzzle.board.size
    if (len(cells) - size.rows, len(cells[0]) - size.columns) not in ((0, 0), (1, 1)):
        text = say('Double lines were not read as walls. Name any wall after "Walls:".')
        origin.doubt(0, "double-lines", text)
        return puzzle
    walls = [*(f"{a}/{b}" for a, b in puzzle.walls), *tables.walls_in(cells, puzzle)]
    with located(origin.place()):
        named = " ".join(dict.fromkeys(walls))
        board = puzzle.kind.fields["walls"].parse(puzzle.board, named) if named else puzzle.board
    return replace(puzzle, board=board)
