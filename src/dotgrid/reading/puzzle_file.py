"""The puzzle file, read and written."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from math import inf
from typing import Any

from dotgrid.errors import InputError, Notify, Report, located, unheard
from dotgrid.puzzles import kind_named, kind_names
from dotgrid.puzzles.kind import Kind
from dotgrid.puzzles.puzzle import About, Board, Puzzle, SavedLine
from dotgrid.reading.decoding import typed
from dotgrid.reading.doubts import solves, with_doubts
from dotgrid.reading.expected import Expected, mention_overruled
from dotgrid.reading.fields import (
    Sorted,
    empty_rows,
    lines_in,
    refuse_missing_colon,
    require_format,
    sort_lines,
)
from dotgrid.reading.grid import Found, board_of_cells, read_grid
from dotgrid.reading.links import (
    LINK_MARK,
    is_of_a_puzzle,
    links_within,
    opens_a_file,
    read_foreign_file,
    read_link,
)
from dotgrid.reading.origin import PADDING, Line, Origin
from dotgrid.reading.prose import has_words, question_whole, title_among
from dotgrid.words import Option, Text, either, joined, printable, say

_MARKS = r"\b[A-Z0-9]++(?:[ ,-]++[A-Z0-9]++\b){2,}+"


def parse_puzzle(text: str, origin: Origin, expected: Sequence[Expected] = ()) -> Puzzle:
    """Read one puzzle. The first of `expected` serves where the text names no kind."""
    told: list[Report] = []
    if puzzle := read_foreign_file(text, origin._replace(notify=told.append)):
        puzzle = with_doubts(puzzle, told, origin.notify)
        mention_overruled(puzzle.kind.name, expected, origin.at(0))
        return puzzle
    require_format(text, origin)
    lines = sort_lines(lines_in(text, origin.start), origin)
    return _puzzle(lines, empty_rows(text, origin.start), origin, expected)


def parse_sheet(rows: Sequence[Line], origin: Origin, expected: Sequence[Expected]) -> Puzzle:
    """The same, from the rows of a workbook or a table."""
    filled = [row for row in rows if typed(row.text).strip(PADDING)]
    for row in filled:
        require_format(row.text, origin._replace(start=row.number - 1))
    numbers = {row.number for row in filled}
    empty = [row for row in rows if row.number not in numbers]
    return _puzzle(sort_lines(filled, origin), empty, origin, expected)


def _puzzle(
    lines: Sorted, empty: Iterable[Line], origin: Origin, expected: Sequence[Expected]
) -> Puzzle:
    told: list[Report] = []
    heard = origin._replace(notify=told.append)
    kind, found = _kind_and_board(lines, empty, expected, heard)
    mention_overruled(kind.name, expected, heard.at(0))
    puzzle = with_doubts(_assembled(kind, found, lines, heard), told, origin.notify)
    if not puzzle.doubts:
        return puzzle
    others = {}
    for report, other in found.others:
        with suppress(InputError):  # Its walls or its answer may not fit that board.
            others[str(report)] = _assembled(kind, other, lines, origin._replace(notify=unheard))
    return replace(puzzle, other_readings=others)


def _assembled(kind: Kind, found: Found, lines: Sorted, origin: Origin) -> Puzzle:
    rows = [line for line in lines.body if line not in found.prose]
    title = title_among(found.prose, rows[0].number, "title" in lines.fields, origin)
    question_whole(found.prose, found.board.size, origin)
    fields = {**lines.fields, "title": title} if title else lines.fields
    about = _about(fields, kind, found.board, origin)
    _require_unbroken_grid(lines, [row.number for row in rows], origin)
    _question_row_under_answer(lines, origin)
    if not any(name == "saved" for name, _ in lines.saved):  # A game writes its grid one way.
        for notice in found.notices:
            origin.notify(notice)
    board = _with_fields(found.board, kind, lines.fields, origin)
    saved = (SavedLine(name, line.text, origin.place(line.number)) for name, line in lines.saved)
    answer = _answer(board, kind, lines.fields.get("answer"), origin)
    return Puzzle(kind, board, about, answer, tuple(saved), origin.place())


def puzzle_of_rows(
    rows: Sequence[Sequence[str]], kind: Kind, fields: Mapping[str, str], notify: Notify
) -> Puzzle:
    origin = Origin("", notify)
    given = {name: Line(0, value.strip()) for name, value in fields.items()}
    board = _with_fields(board_of_cells(rows, kind, origin), kind, given, origin)
    answer = _answer(board, kind, given.get("answer"), origin)
    return Puzzle(kind, board, _about(given, kind, board, origin), answer)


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


def _field(name: str, value: str) -> str:
    return f"{name}: {printable(value)}".rstrip()


def _kind_and_board(
    lines: Sorted, empty: Iterable[Line], expected: Sequence[Expected], origin: Origin
) -> tuple[Kind, Found]:
    if not lines.body:
        cause = say("The grid is missing.") if lines.fields else say("This is empty.")
        advice = say("Type the puzzle's rows, one to a line, or paste its link.")
        raise origin.error(0, "empty", joined([cause, advice]))
    kind = None
    if (named := lines.fields.get("kind")) and named.text:
        with located(origin.place(named.number)):
            kind = kind_named(typed(named.text).strip(" .\"'"))
    if linked := _linked(lines.body, kind, origin):
        return linked
    if kind is None and not expected:
        refuse_missing_colon(lines.body[0], origin)
        raise InputError(
            say("The kind of puzzle is not given."),
            origin.place(),
            code="no-kind",
            option="kind",
            mend=say(
                "Add the line {lines}, or use {options}.",
                lines=either(f'"kind: {name}"' for name in kind_names()),
                options=either(Text((Option("kind"), f" {name}")) for name in kind_names()),
            ),
        )
    kind = kind or kind_named(expected[0].kind)
    blank_rows = _beside(lines, empty) if kind.marks.blanks else ()
    try:
        return kind, read_grid(lines.body, kind, origin, blank_rows)
    except InputError as error:
        if opening := next((line for line in lines.body if opens_a_file(line.text)), None):
            text = say("Another program's file starts here. Take out all that was put round it.")
            raise origin.error(opening.number, "file-not-alone", text) from None
        for line in (lines.body[0], lines.body[-1]):
            refuse_missing_colon(line, origin)
        own = (*About._fields, *kind.fields, "answer")
        given = {name: line.text for name, line in lines.fields.items() if name in own}
        error.fields = {**error.fields, **given}
        raise


def _beside(lines: Sorted, empty: Iterable[Line]) -> list[Line]:
    """The empty rows that no field cuts off from the grid."""
    fields = [line.number for line in lines.fields.values()]
    last = lines.body[-1].number
    top = max((number for number in fields if number < last), default=0)
    foot = min((number for number in fields if number > last), default=inf)
    return [row for row in empty if top < row.number < foot]


def _linked(body: Sequence[Line], named: Kind | None, origin: Origin) -> tuple[Kind, Found] | None:
    """The board of a link that stands in place of the rows, perhaps among words."""
    if not LINK_MARK.search("".join([line.text for line in body])):
        return None
    links = [(line, link) for line in body for link in links_within(typed(line.text))]
    links = [each for each in links if is_of_a_puzzle(each[1])] or (links if len(body) < 3 else [])
    if not links:
        return None
    line, link = links[0]
    prose = [other for other in body if other is not line]
    others = [other for other, _ in links[1:]] + [it for it in prose if not has_words(it)]
    if others:
        text = say(
            "A link takes the place of the rows, so it stands alone and on one line. For a credit, "
            'put "source:" before it. For several puzzles, write a book with a fence for each.'
        )
        raise origin.error(others[0].number, "link-not-alone", text)
    with located(origin.place(line.number)):
        kind, board = read_link(link, origin.at(line.number))
    if named and named is not kind:
        text = say(
            'This is a {kind} puzzle. Correct "kind: {named}" to match.',
            kind=kind.name,
            named=named.name,
        )
        raise origin.error(line.number, "wrong-kind", text)
    return kind, Found(board, prose)


def _about(fields: Mapping[str, Line], kind: Kind, board: Board, origin: Origin) -> About:
    given = {name: fields[name] for name in About._fields if name in fields and fields[name].text}
    values = {}
    for name, line in given.items():
        value = line.text.replace("\t", " ").replace("\u00a0", " ")
        values[name] = printable(value).strip()
        is_labelled = re.search(r"\b(?:answer|solution)\s*:", value, re.IGNORECASE)
        if is_labelled or any(solves(run, kind, board) for run in re.findall(_MARKS, value)):
            text = say(
                "The {field} goes to the player, and it seems to hold an answer.", field=name
            )
            advice = say('To keep it for the key, give it its own line, after "answer:".')
            origin.doubt(line.number, "answer-in-field", joined([text, advice]))
        if values[name] != value:
            text = say("Control characters were taken out of the {field}.", field=name)
            origin.tell(line.number, "control-characters", text)
    return About(**values)


def _require_unbroken_grid(lines: Sorted, rows: Sequence[int], origin: Origin) -> None:
    """What follows a field in the middle may be a wrapped answer, or a second puzzle."""
    for name, line in (*lines.fields.items(), *lines.saved):
        is_inside = rows[0] < line.number < rows[-1]
        if is_inside and lines.saved and rows[-2] < line.number:
            text = say("This line is no part of a saved game. Correct it or take it out.")
            raise origin.error(rows[-1], "field-in-grid", text)
        if is_inside and lines.saved:  # A game wrote the fields, so it is the row that strays.
            stray = next(row for row in rows if row > line.number)
            text = say("This line of the saved game is neither a row of its grid nor a field.")
            raise origin.error(stray, "stray-line", text)
        # Under a bare `answer:`, the lines as far as a gap may be the answer.
        if is_inside or (name == "answer" and not line.text and _opens(rows, line.number)):
            text = say(
                '"{name}:" stands among lines that look like rows. Keep each field on one line, '
                "before or after the whole grid.",
                name=name,
            )
            raise origin.error(line.number, "field-in-grid", text)


def _question_row_under_answer(lines: Sorted, origin: Origin) -> None:
    """Before the grid, a bare `answer:` is either left blank or has its moves on the next line."""
    field, (first, *others) = lines.fields.get("answer"), lines.body
    if not field or field.text or not others or first.number != field.number + 1:
        return
    advice = say('If it is the answer, put it on the same line as "answer:".')
    if (" " in first.text.strip()) != (" " in others[0].text.strip()):
        cause = say("This line is not typed like the rows under it.")
        raise origin.error(first.number, "answer-or-row", joined([cause, advice]))
    cause = say("This line was read as part of the puzzle.")
    origin.doubt(first.number, "answer-as-row", joined([cause, advice]))


def _opens(rows: Sequence[int], field: int) -> bool:
    return rows[0] == field + 1 and any(below - row > 1 for row, below in pairwise(rows))


def _with_fields(board: Board, kind: Kind, fields: dict[str, Line], origin: Origin) -> Board:
    for name, (number, value, _) in fields.items():
        if not value or name in ("kind", "format", "answer", *About._fields):
            continue
        if name not in kind.fields:
            text = say('{kind} has no "{name}". Take the line out.', kind=kind.title, name=name)
            raise origin.error(number, "foreign-field", text)
        linked = kind.field_values(board).get(name)
        with located(origin.place(number)):
            board = kind.fields[name].parse(board, typed(value))
        if linked and linked != kind.field_values(board).get(name):
            text = say('This replaces "{name}: {value}" from the link.', name=name, value=linked)
            origin.tell(number, "link-overruled", text)
    return board


def _answer(board: Board, kind: Kind, line: Line | None, origin: Origin) -> Any:
    if not line or not line.text:
        return None
    with located(origin.place(line.number)):
        return kind.parse_answer(board, line.text)
