"""What a flood sheet and its key say."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from dotgrid.document import (
    Cell,
    Grid,
    Heading,
    Meaning,
    Paragraph,
    Role,
    Section,
    item_list,
    section,
)
from dotgrid.puzzles.flood.board import CORNER, Board
from dotgrid.puzzles.flood.route import Route, route_in_words, route_of
from dotgrid.puzzles.flood.rules import limit_in_words, replay
from dotgrid.puzzles.flood.solve.solution import Solution
from dotgrid.puzzles.passages import (
    SQUARE_NAMES,
    form,
    puzzle_sections,
    rules_section,
    size_in_words,
    unlike,
)
from dotgrid.words import Letter, Text, in_runs, joined, plural, say

RULES = (
    say("Each square holds a letter, which stands for a colour."),
    say(
        "Your region is the top left square, with every square of the same letter that is joined "
        "to it side to side. Corners do not join."
    ),
    say(
        "To move, name another letter from the grid. Your whole region changes to that letter, and "
        "so takes in each area of that letter which shares a side with it."
    ),
    say(
        "You finish when your region covers the grid. Fewer moves are better, and every move "
        "counts, even one that gains nothing."
    ),
)
ROLES = (
    say("The chooser names the next letter."),
    say("The tracer finds the squares that the region takes in."),
    say("The recorder notes the move number, the letter and the region's new size."),
)
# Letters from the end of the alphabet, so that no example reads like a real board's answer.
EXAMPLES = {
    Board(tuple(map(tuple, rows))): route_of(letters)
    for rows, letters in ((("XYY", "XZY"), "YZ"), (("XY", "XY", "ZY"), "YZ"))
}
MOST_LOG_ROWS = 60
_START = Meaning(say("starting region"), say("the starting region"))


def rules_in_words(board: Board) -> list[Text]:
    return [*RULES, SQUARE_NAMES, *_limit(board)]


def _limit(board: Board) -> Iterator[Text]:
    if board.limit is not None:
        yield limit_in_words(board.limit)


def rules(boards: Sequence[Board]) -> list[Section]:
    example = unlike(boards, list(EXAMPLES))
    together = say(
        "Agree on the edge of the region before you change a mark. In a pair, the player "
        "chooses and a helper traces. The size never falls: if yours does, a join was missed."
    )
    with_pencil = say("Mark your region on the working copy, and keep the original clean.")
    without_pencil = say(
        "To play from this sheet, dictate your moves to a helper, or put counters on "
        "the tactile sheet. For a move log, note each move's number, its letter and "
        "the new size on separate paper."
    )
    return [
        rules_section(RULES),
        section(
            "example",
            Heading(2, say("Example")),
            _grid(example, "example"),
            _start(example),
            item_list(_moves(example, EXAMPLES[example])),
        ),
        section(
            "rules", Heading(2, say("Playing together")), item_list(ROLES), Paragraph(together)
        ),
        section("rules", Paragraph(with_pencil), media=("print",)),
        section("rules", Paragraph(without_pencil), media=("braille",)),
    ]


def sheet(board: Board) -> list[Section]:
    grid = _grid(board, "puzzle")
    facts = size_in_words(board.size), _choices(board.letters, *_limit(board)), _start(board)
    return [
        *puzzle_sections(facts, grid),
        section(
            "working copy",
            Heading(3, say("Working copy")),
            replace(grid, role="working copy"),
            media=("print",),
        ),
        _log(_log_rows(board)),
    ]


@lru_cache
def _choices(letters: tuple[str, ...], *limit: Text) -> Paragraph:
    listed = say("The letters are {letters}.", letters=map(Letter, letters))
    return Paragraph(joined([listed, *limit]), repeats_grid=not limit)


@lru_cache
def _log(rows: int) -> Section:
    table = form({say("Letter"): 8, say("New size"): 8}, rows, say("Move"))
    return section("log", Heading(3, say("Move log")), table, media=("print", "speech"))


def _grid(board: Board, role: Role) -> Grid:
    labels = {letter: Cell("label", letter) for letter in board.letters}
    cells = tuple(tuple(map(labels.__getitem__, row)) for row in board.marks)
    return Grid(cells, role, outlined=board.start.region, legend={"outline": _START})


def _log_rows(board: Board) -> int:
    """Room for a fair game, or to cross the grid a square at a time. It takes no search."""
    span = sum(board.size)
    fair = max(8, span - 2, span * (2 * len(board.letters) + 3) // 12)
    return min(board.limit or fair, MOST_LOG_ROWS)


def _start(board: Board) -> Paragraph:
    return Paragraph(
        say(
            "The region starts at square {corner} with the letter {letter}. "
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
            gained=step.gained or say("nothing"),
            size=step.size,
            area=board.size.area,
        )


def key(board: Board, route: Route, solution: Solution | None) -> list[Section]:
    words = [route_in_words(route), *(_claims(board, route, solution) if route else ())]
    moves = [item_list(_moves(board, route))] if route else []
    return [
        section("answer", Heading(2, say("Answer")), *map(Paragraph, words)),
        section("steps", Heading(2, say("Move by move")), _start(board), *moves),
        section("grid", Heading(2, say("Puzzle grid")), _grid(board, "puzzle")),
    ]


def _claims(board: Board, route: Route, solution: Solution | None) -> Iterator[Text]:
    """Whether the route is the shortest, and why. Only what was proved."""
    region = board.start.region
    outside = {board.marks[s.row][s.column] for s in board.size.squares() if s not in region}
    bound = max(len(outside), solution.lower_bound if solution else 0)
    if len(route) == len(outside):
        yield plural(
            "This is the minimum: outside the starting region the grid has {n} different letter, "
            "and each must be named at least once.",
            "This is the minimum: outside the starting region the grid has {n} different letters, "
            "and each must be named at least once.",
            len(outside),
        )
    elif len(route) == bound:
        yield say("This is the minimum: a complete search ruled out every shorter route.")
    elif solution and solution.answer is not None and len(solution.answer) < len(route):
        yield _shorter(solution.answer, solution.proved)
    else:
        yield plural(
            "A shorter route may exist. None takes fewer than {n} move.",
            "A shorter route may exist. None takes fewer than {n} moves.",
            bound,
        )
    yield say("Any other route that follows the rules and covers the grid is right too.")


def _shorter(route: Route, is_proved: bool) -> Text:
    moves = plural("{n} move", "{n} moves", len(route))
    letters = [Letter(move.letter) for move in route]
    if is_proved:
        return say(
            "A shorter route takes {moves}, which a complete search proved to be the minimum: "
            "{letters}.",
            moves=moves,
            letters=letters,
        )
    return say("A shorter route takes {moves}: {letters}.", moves=moves, letters=letters)
