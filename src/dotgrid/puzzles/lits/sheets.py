"""What a LITS sheet and its key say."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from dotgrid.document import (
    Cell,
    Cutouts,
    Described,
    Feature,
    Grid,
    Heading,
    ItemList,
    Meaning,
    Paragraph,
    Role,
    Section,
    Shape,
    Shapes,
    item_list,
    section,
)
from dotgrid.grid import HOLE, Square
from dotgrid.notation import parse_squares
from dotgrid.puzzles.lits.board import from_marks
from dotgrid.puzzles.lits.rules import joins, pieces
from dotgrid.puzzles.lits.shapes import DRAWINGS
from dotgrid.puzzles.passages import (
    SQUARE_NAMES,
    form,
    puzzle_sections,
    rules_section,
    size_in_words,
    unlike,
)
from dotgrid.puzzles.results import Tally, other_answers
from dotgrid.puzzles.shading.board import Board, Region, Shading
from dotgrid.puzzles.shading.rules import Piece
from dotgrid.words import Letter, Text, all_of, in_runs, plural, say

RULES = (
    say(
        "Shade four squares in every region, joined side to side, and leave the rest of it "
        "unshaded. The four are that region's piece."
    ),
    say(
        "Each piece has one of the four shapes below. "
        "Turned or mirrored, it is still the same shape."
    ),
    say("No 2 by 2 block is all shaded, even across regions."),
    say("Pieces that share a side differ in shape."),
    say("All the shaded squares form one network, joined side to side. Corners do not join."),
)
HOLE_RULE = say("A hole is in no region and is never shaded.")
WALL_RULE = say(
    "A piece cannot be joined across a wall inside its region. "
    "The network may cross a wall, like any border."
)
SHAPES = (
    say("Shape {shape}: three squares in a line, and a fourth beside one end.", shape=Letter("L")),
    say("Shape {shape}: four squares in a line.", shape=Letter("I")),
    say(
        "Shape {shape}: three squares in a line, and a fourth beside the middle one.",
        shape=Letter("T"),
    ),
    say(
        "Shape {shape}: two pairs side by side, one shifted along by a square, like a step.",
        shape=Letter("S"),
    ),
)
_DRAWN = {
    name: Shape(
        name,
        frozenset(
            Square(row, column)
            for row, line in enumerate(drawing)
            for column, mark in enumerate(line)
            if mark == "#"
        ),
    )
    for name, drawing in DRAWINGS.items()
}
EXAMPLES = {
    board: frozenset(parse_squares(answer, board.size))
    for rows, answer in (
        (("1111", "2112", "2222"), "A1-D1 A2 A3-C3"),
        (("122", "112", "112", "122"), "A1-A4 C2-C4 B4"),
    )
    for board in [from_marks(rows, lambda notice: None)]
}
_TRIES = section(
    "log",
    Heading(3, say("Your tries")),
    form({say("Squares tried"): 28, say("Rule checked"): 28}, 4, say("Try")),
    media=("print", "speech"),
)
_LEGEND: dict[Feature, Meaning] = {
    "label": Meaning(say("the region's letter"), say("its region's letter")),
    "shade mark": Meaning(say("the shape's letter"), say("its shape's letter")),
}


def rules_in_words(board: Board) -> list[Text]:
    return [*_rules_for([board]), *SHAPES, SQUARE_NAMES]


def _rules_for(boards: Sequence[Board]) -> Iterator[Text]:
    yield from RULES
    if any(board.holes for board in boards):
        yield HOLE_RULE
    if any(board.walls for board in boards):
        yield WALL_RULE


def rules(boards: Sequence[Board]) -> list[Section]:
    example = unlike(boards, list(EXAMPLES))
    whole = pieces(example, EXAMPLES[example])
    divided = say("The grid is divided into regions. Each square shows its region's letter.")
    solved = say("The two shapes differ, they make one network, and no block is all shaded.")
    without_pencil = say(
        "To play from this sheet, dictate your squares to a helper, or put counters "
        "on the tactile sheet. On separate paper, note the squares that you try and "
        "the rule that you checked."
    )
    return [
        rules_section(_rules_for(boards), divided),
        section(
            "rules",
            Heading(2, say("The four shapes")),
            Shapes(tuple(_DRAWN.values())),
            item_list(SHAPES),
        ),
        section(
            "example",
            Heading(2, say("Example")),
            _grid(example, "example"),
            Paragraph(say("Here is one answer to this small example.")),
            item_list([*map(_piece, whole), *_joins(example, whole)]),
            Paragraph(solved),
        ),
        section("rules", Paragraph(without_pencil), media=("braille",)),
        section("pieces", _cutouts(boards), media=("swell",)),
    ]


def _cutouts(boards: Sequence[Board]) -> Cutouts:
    """Only one face of a piece is raised, so an L and an S come both ways round."""
    regions = max(len(board.regions) for board in boards)
    shapes = [*_DRAWN.values(), _DRAWN["L"].mirrored(), _DRAWN["S"].mirrored()]
    return Cutouts(say("Pieces to cut out"), tuple((shape, regions) for shape in shapes))


def _region(region: Region) -> Text:
    return plural(
        "Region {name}, {n} square: {squares}.",
        "Region {name}, {n} squares: {squares}.",
        len(region.squares),
        name=region.name,
        squares=in_runs(region.squares),
    )


def sheet(board: Board) -> list[Section]:
    regions = ItemList(Described(board.regions, _region), repeats_grid=True)
    count = plural("It has {n} region.", "It has {n} regions.", len(board.regions))
    facts = size_in_words(board.size), Paragraph(count, repeats_grid=True), *_holes_and_walls(board)
    return [
        *puzzle_sections(facts, _grid(board, "puzzle")),
        section("regions", Heading(3, say("Regions")), regions),
        _TRIES,
    ]


def _holes_and_walls(board: Board) -> Iterator[Paragraph]:
    if board.holes:
        yield Paragraph(say("Holes: {squares}.", squares=board.holes))
    if board.walls:
        walls = (say("between {a} and {b}", a=a, b=b) for a, b in sorted(board.walls))
        yield Paragraph(say("Walls: {walls}.", walls=walls))


def _grid(board: Board, role: Role) -> Grid:
    cell = {mark: Cell("label", mark) for mark in set().union(*board.marks)} | {HOLE: Cell("hole")}
    cells = tuple(tuple(map(cell.__getitem__, row)) for row in board.marks)
    regions = tuple(region.squares for region in board.regions)
    return Grid(cells, role, regions, walls=board.walls, legend=_LEGEND)


def _answer_grid(board: Board, whole: list[Piece]) -> Grid:
    cells = [[Cell("hole" if mark == HOLE else "unshaded") for mark in row] for row in board.marks]
    for piece in whole:
        for row, column in piece.squares:
            cells[row][column] = Cell("shade", piece.shape)
    return replace(_grid(board, "answer"), cells=tuple(map(tuple, cells)))


def _piece(piece: Piece) -> Text:
    return say(
        "Region {name}, shape {shape}: {squares}.",
        name=piece.region.name,
        shape=Letter(piece.shape),
        squares=piece.squares,
    )


def _joins(board: Board, whole: list[Piece]) -> Iterator[Text]:
    for (first, second), sides in joins(board, whole).items():
        yield say(
            "Region {first}, region {second}: joined by {sides}.",
            first=first.region.name,
            second=second.region.name,
            sides=map(all_of, sides),
        )


def key(board: Board, shaded: Shading, solution: Tally[Shading] | None) -> list[Section]:
    whole = pieces(board, shaded)
    links = list(_joins(board, whole))
    no_joins = Paragraph(say("There is one piece, so there are no joins."))
    notes = form({say("Player"): 16, say("Notes"): 40}, 3, say("Game"))
    return [
        section(
            "answer",
            Heading(2, say("Answer")),
            Paragraph(other_answers(shaded, solution)),
            item_list(map(_piece, whole), repeats_grid=True),
            *_holes_and_walls(board),
        ),
        section(
            "steps",
            Heading(2, say("Joins")),
            item_list(links, repeats_grid=True) if links else no_joins,
        ),
        section("grid", Heading(2, say("Answer grid")), _answer_grid(board, whole)),
        section("notes", Heading(2, say("Host's notes")), notes, media=("print", "speech")),
    ]
