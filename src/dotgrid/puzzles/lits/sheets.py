"""What a LITS sheet and its key say."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from dotgrid.document import Block, Grid, Only, Paragraph, Role, heading, item_list, paragraph
from dotgrid.grid import HOLE, UNSHADED
from dotgrid.puzzles.lits.board import from_marks
from dotgrid.puzzles.lits.rules import joins, pieces
from dotgrid.puzzles.lits.solve.solution import Solution
from dotgrid.puzzles.shading.answers import parse_shading
from dotgrid.puzzles.shading.board import Board, Shading
from dotgrid.puzzles.shading.rules import Piece
from dotgrid.puzzles.sheets import SQUARE_NAMES, form, size_in_words, unlike
from dotgrid.words import Letter, Text, in_runs, say

RULES = (
    "Shade four squares in every region, joined side to side, and leave the rest of it "
    "unshaded. The four are that region's piece.",
    "Each piece has one of the four shapes below. Turned or mirrored, it is still the same shape.",
    "No 2 by 2 block is all shaded, even across regions.",
    "Pieces that share a side differ in shape.",
    "All the shaded squares form one network, joined side to side. Corners do not join.",
)
HOLE_RULE = "A hole is in no region and is never shaded."
WALL_RULE = (
    "A piece cannot be joined across a wall inside its region. "
    "The network may cross a wall, like any border."
)
SHAPES = {
    "L": "three squares in a line, and a fourth beside one end.",
    "I": "four squares in a line.",
    "T": "three squares in a line, and a fourth beside the middle one.",
    "S": "two pairs side by side, one shifted along by a square, like a step.",
}
EXAMPLES = {
    board: parse_shading(answer, board.size)
    for rows, answer in (
        (("1111", "2112", "2222"), "A1-D1 A2 A3-C3"),
        (("122", "112", "112", "122"), "A1-A4 C2-C4 B4"),
    )
    for board in [from_marks(rows, lambda notice: None)]
}


def rules(boards: Sequence[Board]) -> list[Block]:
    example = unlike(boards, list(EXAMPLES))
    whole = pieces(example, EXAMPLES[example])
    sentences: list[str] = [*RULES]
    sentences += [HOLE_RULE] * any(board.holes for board in boards)
    sentences += [WALL_RULE] * any(board.walls for board in boards)
    return [
        heading(2, "Rules"),
        SQUARE_NAMES,
        paragraph("The grid is divided into regions. Each square shows its region's letter."),
        item_list(map(say, sentences), start=1),
        heading(2, "The four shapes"),
        item_list(
            say("Shape {shape}: {words}", shape=Letter(shape), words=words)
            for shape, words in SHAPES.items()
        ),
        heading(2, "Example"),
        _grid(example, "example"),
        paragraph("Here is one answer to this small example."),
        item_list([*map(_piece, whole), *_joins(example, whole)]),
        paragraph("The two shapes differ, they make one network, and no block is all shaded."),
        Only(
            ("braille",),
            (
                paragraph(
                    "To play from this sheet, dictate your squares to a helper, or put counters "
                    "on the tactile sheet. On separate paper, note the squares that you try and "
                    "the rule that you checked."
                ),
            ),
        ),
    ]


def sheet(board: Board) -> list[Block]:
    regions = (
        say(
            "Region {name}, {count:square}: {squares}.",
            name=region.name,
            count=len(region.squares),
            squares=in_runs(region.squares),
        )
        for region in board.regions
    )
    return [
        heading(2, "The puzzle"),
        size_in_words(board.size),
        Paragraph(say("It has {count:region}.", count=len(board.regions))),
        *_holes_and_walls(board),
        heading(3, "Grid"),
        _grid(board, "puzzle"),
        heading(3, "Regions"),
        item_list(regions),
        Only(
            ("print", "speech"),
            (
                heading(3, "Your tries"),
                form({"Squares tried": 28, "Rule checked": 28}, 6, "Try"),
            ),
        ),
    ]


def _holes_and_walls(board: Board) -> Iterator[Paragraph]:
    if board.holes:
        yield Paragraph(say("Holes: {squares}.", squares=board.holes))
    if board.walls:
        walls = (say("between {a} and {b}", a=a, b=b) for a, b in sorted(board.walls))
        yield Paragraph(say("Walls: {walls}.", walls=walls))


def _grid(board: Board, role: Role) -> Grid:
    return Grid(board.marks, role, tuple(region.squares for region in board.regions), board.walls)


def _answer_grid(board: Board, whole: list[Piece]) -> Grid:
    marks = [[HOLE if mark == HOLE else UNSHADED for mark in row] for row in board.marks]
    for piece in whole:
        for row, column in piece.squares:
            marks[row][column] = piece.shape
    shaded = frozenset(square for piece in whole for square in piece.squares)
    return replace(_grid(board, "answer"), marks=tuple(map(tuple, marks)), shaded=shaded)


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
            "Region {first}, region {second}: joined at {sides}.",
            first=first.region.name,
            second=second.region.name,
            sides=(say("{a} and {b}", a=a, b=b) for a, b in sides),
        )


def key(board: Board, shaded: Shading, solution: Solution | None) -> list[Block]:
    whole = pieces(board, shaded)
    links = list(_joins(board, whole))
    return [
        heading(2, "Answer"),
        paragraph(_other_answers(shaded, solution)),
        item_list(map(_piece, whole)),
        *_holes_and_walls(board),
        heading(2, "Joins"),
        item_list(links) if links else paragraph("There is one piece, so there are no joins."),
        heading(2, "Answer grid"),
        _answer_grid(board, whole),
        Only(
            ("print", "speech"),
            (heading(2, "Host's notes"), form({"Player": 16, "Notes": 40}, 3, "Game")),
        ),
        Only(("braille",), (paragraph("Keep the host's notes on separate paper."),)),
    ]


def _other_answers(shaded: Shading, solution: Solution | None) -> str:
    by_the_rules = "so judge a player's answer by the rules, not by this key."
    if solution and solution.solutions == "one":
        return "This is the only answer: a complete search found no other."
    if solution and (solution.solutions == "several" or solution.answer not in (None, shaded)):
        return f"Other answers exist, {by_the_rules}"
    return f"It is not known whether there is another answer, {by_the_rules}"
