"""The lines of a typed grid, into a board.

Every character is accounted for, as a square, a label, prose or decoration, and a reading stands
only if it makes a plausible board of its kind. Each rule gives the ways to take one part of
the lines, the likeliest first. The first way that ends in a board is taken, and the next one is
the other reading that its doubt offers.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from dotgrid.errors import InputError, Report, doubt, unheard
from dotgrid.puzzles.kind import Kind
from dotgrid.puzzles.puzzle import Board
from dotgrid.reading.decoding import typed
from dotgrid.reading.grid import edges, labels, marks, plausible, rectangle
from dotgrid.reading.grid.draft import Draft, Rule, Way
from dotgrid.reading.grid.notes import notes_apart
from dotgrid.reading.grid.rows import Row, row_of
from dotgrid.reading.origin import Line, Origin
from dotgrid.reading.prose import title_among

RULES_WITHOUT_DRESS: tuple[Rule, ...] = (
    labels.heading,
    labels.footer,
    edges.margins,
    rectangle.rectangle,
    marks.letter_between,
    edges.top_and_bottom,
    edges.left_edge,
    edges.right_edge,
    plausible.odd_row,
    plausible.moves_as_a_row,
    plausible.doubled,
    plausible.shape,
)
"""The only ones that can find anything where there is nothing but evenly spaced marks."""


class Found(NamedTuple):
    board: Board
    prose: Sequence[Line] = ()
    """The lines round the grid."""
    notices: Sequence[Report] = ()
    """Kept back until it is settled that this is the way to read the lines."""
    others: Sequence[tuple[Report, "Found"]] = ()
    """What the other reading of a doubt gives."""


def read_grid(
    body: Sequence[Line], kind: Kind, origin: Origin, empty: Sequence[Line] = ()
) -> Found:
    """`empty` are the rows of a spreadsheet that hold nothing, which may be rows of blanks."""
    body, notes = notes_apart(body, has_blanks=bool(kind.marks.blanks))
    found = _read(body, kind, origin, empty)
    return found._replace(prose=sorted([*found.prose, *notes])) if notes else found


def _read(body: Sequence[Line], kind: Kind, origin: Origin, empty: Sequence[Line]) -> Found:
    if kind.marks.blanks:
        from dotgrid.reading.grid import blanks
        from dotgrid.reading.grid.rules import RULES_WITH_BLANKS

        rows = blanks.rows_of(sorted([*body, *empty], key=lambda line: line.number), origin)
        return _follow(RULES_WITH_BLANKS, Draft(rows, kind, origin))
    rows = [row for line in body if (row := row_of(line, origin)).cells]
    if not rows:
        raise rectangle.no_grid(origin)
    draft = Draft(rows, kind, origin)
    if draft.has_no_dress:
        return _follow(RULES_WITHOUT_DRESS, draft)
    from dotgrid.reading.grid.rules import RULES

    return _follow(RULES, draft)


def board_of_cells(rows: Sequence[Sequence[str]], kind: Kind, origin: Origin) -> Board:
    """Each cell is one square."""
    if not any(rows):
        raise rectangle.no_grid(origin)
    blank = kind.marks.blanks[0] if kind.marks.blanks else ""
    exact = [Row.of(Line(0, ""), [typed(cell).strip() or blank for cell in row]) for row in rows]
    found = _follow((rectangle.rectangle, marks.spoken), Draft(exact, kind, origin))
    for notice in found.notices:
        origin.notify(notice)
    return found.board


def _follow(rules: Sequence[Rule], draft: Draft) -> Found:
    for position, rule in enumerate(rules):
        if ways := rule(draft):
            return _first_that_stands(ways, rules[position + 1 :])
    return _built(draft)


def _first_that_stands(ways: Sequence[Way], rules: Sequence[Rule]) -> Found:
    faults: list[InputError] = []
    standing = _standing(ways, rules, faults)
    if not (first := next(standing, None)):
        # Numbers out of order are surer than anything that follows from a wrong guess.
        raise max(faults, key=lambda fault: fault.code == "row-out-of-order")
    way, found = first
    if not way.guess:
        return found
    code, text, line, squares = way.guess
    place = way.draft.origin.place(line)
    rivals = (other for _, other in standing if other.board != found.board)
    other = None if way.tell == "notice" else next(rivals, None)
    if other is None and way.tell != "doubt":
        return found._replace(notices=[Report(code, text, place, squares=squares), *found.notices])
    report = doubt(code, text, place, squares=squares)
    others = [(report, other), *found.others] if other else found.others
    return found._replace(notices=[report, *found.notices], others=others)


def _standing(
    ways: Sequence[Way], rules: Sequence[Rule], faults: list[InputError]
) -> Iterator[tuple[Way, Found]]:
    """The ways that end in a board. None is followed until it is asked for."""
    for way in ways:
        try:
            yield way, _follow(rules, way.draft)
        except InputError as fault:
            faults.append(fault)


def _built(draft: Draft) -> Found:
    notices: list[Report] = []
    try:
        board = draft.kind.board(draft.marks, notices.append)
    except InputError as error:
        squares = error.report.squares
        error.place = draft.origin.place(draft.rows[squares[0].row].line if squares else 0)
        error.rows, error.kind = tuple(map(tuple, draft.marks)), draft.kind.name
        quiet = draft.origin._replace(notify=unheard)
        with suppress(InputError):
            if title := title_among(draft.prose, draft.rows[0].line, False, quiet):
                error.fields = {"title": title.text}
        raise
    return Found(board, draft.prose, [notice.at(draft.origin.place()) for notice in notices])
