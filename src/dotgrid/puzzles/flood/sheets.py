"""What a flood sheet and its key say."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from dotgrid.document import Block, Grid, Only, Paragraph, heading, item_list, paragraph
from dotgrid.puzzles.flood.board import CORNER, Board
from dotgrid.puzzles.flood.route import Route, route_of
from dotgrid.puzzles.flood.rules import replay
from dotgrid.puzzles.flood.solve.solution import Solution
from dotgrid.puzzles.sheets import SQUARE_NAMES, form, size_in_words, unlike
from dotgrid.words import Letter, Text, in_runs, say

RULES = (
    "Each square holds a letter, which stands for a colour.",
    "Your region is the top left square, with every square of the same letter that is joined "
    "to it side to side. Corners do not join.",
    "To move, name another letter from the grid. Your whole region changes to that letter, and "
    "so takes in each area of that letter which shares a side with it.",
    "You finish when your region covers the grid. Fewer moves are better, and every move "
    "counts, even one that gains nothing.",
)
ROLES = (
    "The chooser names the next letter.",
    "The tracer finds the squares that the region takes in.",
    "The recorder notes the move number, the letter and the region's new size.",
)
# Letters from the end of the alphabet, so that no example reads like a real board's answer.
EXAMPLES = {
    Board(tuple(map(tuple, rows))): route_of(letters)
    for rows, letters in ((("XYY", "XZY"), "YZ"), (("XY", "XY", "ZY"), "YZ"))
}
MOST_LOG_ROWS = 60


def rules(boards: Sequence[Board]) -> list[Block]:
    example = unlike(boards, list(EXAMPLES))
    return [
        heading(2, "Rules"),
        SQUARE_NAMES,
        item_list(map(say, RULES), start=1),
        heading(2, "Example"),
        Grid(example.marks, "example", start=example.start.region),
        _start(example),
        item_list(_moves(example, EXAMPLES[example])),
        heading(2, "Playing together"),
        item_list(map(say, ROLES)),
        paragraph(
            "Agree on the edge of the region before you change a mark. In a pair, the player "
            "chooses and a helper traces. The size never falls: if yours does, a join was missed."
        ),
        Only(
            ("braille",),
            (
                paragraph(
                    "To play from this sheet, dictate your moves to a helper, or put counters on "
                    "the tactile sheet. For a move log, note each move's number, its letter and "
                    "the new size on separate paper."
                ),
            ),
        ),
    ]


def sheet(board: Board) -> list[Block]:
    grid = Grid(board.marks, "puzzle", start=board.start.region)
    letters = say("The letters are {letters}.", letters=map(Letter, board.letters))
    if board.limit is not None:
        letters = say("{letters} Finish in at most {n:move}.", letters=letters, n=board.limit)
    return [
        heading(2, "The puzzle"),
        size_in_words(board.size),
        Paragraph(letters),
        _start(board),
        heading(3, "Grid"),
        grid,
        Only(
            ("print",),
            (
                heading(3, "Working copy"),
                paragraph("Mark your region on this copy, and keep the original clean."),
                replace(grid, role="working copy"),
            ),
        ),
        Only(
            ("print", "speech"),
            (
                heading(3, "Move log"),
                paragraph("Fill in a row for each move. You may need fewer rows, or more."),
                form({"Letter": 8, "New size": 8}, _log_rows(board), "Move"),
            ),
        ),
    ]


def _log_rows(board: Board) -> int:
    """Room for a fair game, judged from the size alone so that it hints at no answer."""
    fair = max(8, sum(board.size) * len(board.letters) // 6)
    return min(board.limit or fair, MOST_LOG_ROWS)


def _start(board: Board) -> Paragraph:
    return Paragraph(
        say(
            "The region starts at {corner} with the letter {letter}. "
            "Its size is {size}: {squares}.",
            corner=CORNER,
            letter=Letter(board.start.letter),
            size=len(board.start.region),
            squares=in_runs(board.start.region),
        )
    )


def _moves(board: Board, route: Route) -> Iterator[Text]:
    for step in replay(board, route):
        yield say(
            "Move {number}: {letter}. Gains {gained}. Size {size} of {area}.",
            number=step.number,
            letter=Letter(step.move.letter),
            gained=step.gained or "nothing",
            size=step.size,
            area=board.size.area,
        )


def key(board: Board, route: Route, solution: Solution | None) -> list[Block]:
    answer = say("{moves:move}: {letters}.", moves=len(route), letters=_letters(route))
    return [
        heading(2, "Answer"),
        Paragraph(answer if route else say("No move is needed: the region covers the grid.")),
        *map(Paragraph, _claims(board, route, solution) if route else ()),
        heading(2, "Move by move"),
        _start(board),
        *([item_list(_moves(board, route))] if route else []),
        heading(2, "The grid that this key is for"),
        Grid(board.marks, "puzzle", start=board.start.region),
    ]


def _letters(route: Route) -> list[Letter]:
    return [Letter(move.letter) for move in route]


def _claims(board: Board, route: Route, solution: Solution | None) -> Iterator[Text]:
    """Whether the route is the shortest, and why. Only what was proved."""
    region = board.start.region
    outside = {board.marks[s.row][s.column] for s in board.size.squares() if s not in region}
    bound = max(len(outside), solution.lower_bound if solution else 0)
    if len(route) == len(outside):
        yield say(
            "This is the minimum: outside the starting region the grid has {n:different letter}, "
            "and each must be named at least once.",
            n=len(outside),
        )
    elif len(route) == bound:
        yield say("This is the minimum: a complete search ruled out every shorter route.")
    elif solution and solution.answer is not None and len(solution.answer) < len(route):
        yield say(
            "A shorter route takes {moves:move}{proof}: {letters}.",
            moves=len(solution.answer),
            proof=", which a complete search proved to be the minimum" if solution.proved else "",
            letters=_letters(solution.answer),
        )
    else:
        yield say("A shorter route may exist. None takes fewer than {n:move}.", n=bound)
    yield say("Any other route that follows the rules and covers the grid is right too.")
