"""The puzzle file, read and written."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from dotgrid.errors import InputError, Notify, located
from dotgrid.puzzles import kind_named
from dotgrid.puzzles.kind import Kind
from dotgrid.puzzles.puzzle import About, Board, Puzzle, SavedLine
from dotgrid.reading import pzprv3
from dotgrid.reading.decoding import typed
from dotgrid.reading.fields import Sorted, refuse_missing_colon, sort_lines
from dotgrid.reading.grid import Found, board_of_cells, read_grid
from dotgrid.reading.grid.titles import title_in
from dotgrid.reading.links import LINK_MARK, link_in, read_link
from dotgrid.reading.origin import Line, Origin, quoted
from dotgrid.words import printable


class Expected(NamedTuple):
    """A kind that something outside the text has named."""

    kind: str
    named_by: str


def parse_puzzle(text: str, origin: Origin, expected: Sequence[Expected] = ()) -> Puzzle:
    """Read one puzzle. The first of `expected` serves where the text names no kind."""
    if pzprv3.SIGNATURE.match(text):
        puzzle = pzprv3.parse_pzprv3(typed(text), origin)
        _mention_overruled(puzzle.kind, expected, origin)
        return puzzle
    lines = sort_lines(text, origin)
    kind, found = _kind_and_board(lines, expected, origin)
    _mention_overruled(kind, expected, origin)
    about = _about(lines.fields, found.title, origin)
    _require_unbroken_grid(lines, found.title, origin)
    _question_row_under_answer(lines, origin)
    for line, notice in found.notices:
        origin.tell(line, notice)
    board = _with_fields(found.board, kind, lines.fields, origin)
    saved = (SavedLine(name, line.text, origin.place(line.number)) for name, line in lines.saved)
    answer = _answer(board, kind, lines.fields.get("answer"), origin)
    return Puzzle(kind, board, about, answer, tuple(saved), origin.place())


def puzzle_of_rows(
    rows: Sequence[Sequence[str]], kind: Kind, fields: Mapping[str, str], notify: Notify
) -> Puzzle:
    origin = Origin.of_file("", notify)
    given = {name: Line(0, value.strip()) for name, value in fields.items()}
    board = _with_fields(board_of_cells(rows, kind, origin), kind, given, origin)
    answer = _answer(board, kind, given.get("answer"), origin)
    return Puzzle(kind, board, _about(given, None, origin), answer)


def format_puzzle(puzzle: Puzzle, saved: Iterable[tuple[str, str]] = ()) -> str:
    """The clean puzzle file, followed by any fields of a saved game."""
    kind = puzzle.kind
    before = [("kind", kind.name), *puzzle.about._asdict().items()]
    after = [*kind.field_values(puzzle.board).items()]
    if puzzle.answer is not None:
        after.append(("answer", kind.format_answer(puzzle.answer)))
    lines = [
        *(_field(name, value) for name, value in before if value),
        *map(" ".join, puzzle.rows),
        *(_field(name, value) for name, value in after if value),
        *(_field(name, value) for name, value in saved),
    ]
    return "".join(f"{line}\n" for line in lines)


def _mention_overruled(kind: Kind, expected: Sequence[Expected], origin: Origin) -> None:
    if other := next((each for each in expected if each.kind != kind.name), None):
        origin.notify(f"This was read as {kind.name}, though {other.named_by} says {other.kind}.")


def _field(name: str, value: str) -> str:
    return f"{name}: {printable(value)}".rstrip()


def _kind_and_board(
    lines: Sorted, expected: Sequence[Expected], origin: Origin
) -> tuple[Kind, Found]:
    if not lines.body:
        what = "The grid is missing" if lines.fields else "This is empty"
        raise origin.error(0, f"{what}. Type the puzzle's rows, one to a line, or paste its link.")
    kind = None
    if (named := lines.fields.get("kind")) and named.text:
        with located(origin.place(named.number)):
            kind = kind_named(typed(named.text).strip(" .\"'"))
    if linked := _linked(lines.body, kind, origin):
        return linked
    if kind is None and not expected:
        refuse_missing_colon(lines.body[0], origin)
        raise origin.error(
            0,
            'The kind of puzzle is not given. Add the line "kind: flood" or "kind: lits", '
            "or use --kind flood or --kind lits.",
        )
    kind = kind or kind_named(expected[0].kind)
    try:
        return kind, read_grid(lines.body, kind, origin)
    except InputError:
        for line in (lines.body[0], lines.body[-1]):
            refuse_missing_colon(line, origin)
        raise


def _linked(body: Sequence[Line], named: Kind | None, origin: Origin) -> tuple[Kind, Found] | None:
    """The board of a link that stands in place of the rows, perhaps under a title."""
    if len(body) > 2 and not LINK_MARK.search("".join([line.text for line in body])):
        return None
    links = [(line, link) for line in body if (link := link_in(typed(line.text)))]
    if not links:
        return None
    line, link = links[0]
    others = [other for other in body if other is not line]
    title = others.pop(0) if others and others[0].number < line.number else None
    if title and (others or not _is_title_for_link(title)):
        others = [line]
    if others:
        raise origin.error(
            others[0].number,
            "A link takes the place of the rows, so it stands alone and on one line. For a credit, "
            'put "source:" before it. For several puzzles, write a book with a fence for each.',
        )
    with located(origin.place(line.number)):
        kind, board = read_link(link, lambda notice: origin.tell(line.number, notice))
    if named and named is not kind:
        raise origin.error(
            line.number, f'This is a {kind.name} puzzle. Correct "kind: {named.name}" to match.'
        )
    return kind, Found(board, title)


def _is_title_for_link(line: Line) -> bool:
    return any(len(word) > 1 and not word.isupper() for word in line.text.split())


def _about(fields: dict[str, Line], title: Line | None, origin: Origin) -> About:
    given = {name: fields[name] for name in About._fields if name in fields and fields[name].text}
    if title:
        refuse_missing_colon(title, origin)
        if "title" in given:
            raise origin.error(
                title.number,
                f"{quoted(title.text)} is not a row of this grid, and the puzzle has a title. "
                "Correct the line or take it out.",
            )
        given["title"] = Line(title.number, title_in(title.text))
        origin.tell(
            title.number, f"{quoted(printable(given['title'].text))} is taken as the title."
        )
    values = {}
    for name, (number, text) in given.items():
        text = text.replace("\t", " ").replace("\u00a0", " ")
        values[name] = printable(text).strip()
        if re.search(r"\b(?:answer|solution)\s*:", text, re.IGNORECASE):
            origin.tell(number, f"The {name} goes to the player, and it seems to hold an answer.")
        if values[name] != text:
            origin.tell(number, f"Control characters were taken out of the {name}.")
    return About(**values)


def _require_unbroken_grid(lines: Sorted, title: Line | None, origin: Origin) -> None:
    """What follows a field in the middle may be a wrapped answer, or a second puzzle."""
    rows = [line.number for line in lines.body if line is not title]
    for name, line in (*lines.fields.items(), *lines.saved):
        is_inside = rows[0] < line.number < rows[-1]
        # Under a bare `answer:`, the lines as far as a gap may be the answer.
        if is_inside or (name == "answer" and not line.text and _opens(rows, line.number)):
            raise origin.error(
                line.number,
                f'"{name}:" stands among lines that look like rows. Keep each field on one line, '
                "before or after the whole grid.",
            )


def _question_row_under_answer(lines: Sorted, origin: Origin) -> None:
    """Before the grid, a bare `answer:` is either left blank or has its moves on the next line."""
    field, (first, *others) = lines.fields.get("answer"), lines.body
    if not field or field.text or not others or first.number != field.number + 1:
        return
    mend = 'If it is the answer, put it on the same line as "answer:".'
    if (" " in first.text.strip()) != (" " in others[0].text.strip()):
        raise origin.error(first.number, f"This line is not typed like the rows under it. {mend}")
    origin.tell(first.number, f"This line was read as part of the puzzle. {mend}")


def _opens(rows: Sequence[int], field: int) -> bool:
    return rows[0] == field + 1 and any(below - row > 1 for row, below in pairwise(rows))


def _with_fields(board: Board, kind: Kind, fields: dict[str, Line], origin: Origin) -> Board:
    for name, (number, value) in fields.items():
        if not value or name in ("kind", "format", "answer", *About._fields):
            continue
        if name not in kind.fields:
            raise origin.error(number, f'{kind.english_title} has no "{name}". Take the line out.')
        linked = kind.field_values(board).get(name)
        with located(origin.place(number)):
            board = kind.fields[name].parse(board, typed(value))
        if linked and linked != kind.field_values(board).get(name):
            origin.tell(number, f'This replaces "{name}: {linked}" from the link.')
    return board


def _answer(board: Board, kind: Kind, line: Line | None, origin: Origin) -> Any:
    if not line or not line.text:
        return None
    with located(origin.place(line.number)):
        return kind.parse_answer(board, line.text)
