"""What every kind of puzzle has in common."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol, TypeVar

from dotgrid.errors import InputError, Notify
from dotgrid.grid import Size, Square
from dotgrid.words import Text, plain

if TYPE_CHECKING:
    from random import Random

    from dotgrid.document import Block
    from dotgrid.puzzles.playing import Play

Marks = Sequence[Sequence[str]]
Status = Literal["solved", "unfinished", "broken"]


class MarkError(InputError):
    """A fault at one square, which the reader of a file can turn into a line number."""

    def __init__(self, message: str, square: Square) -> None:
        super().__init__(message)
        self.square = square


class Board(Protocol):
    """A puzzle as the player gets it. It has no answer in it, so a sheet cannot leak one."""

    @property
    def size(self) -> Size: ...

    @property
    def marks(self) -> tuple[tuple[str, ...], ...]:
        """The letters as the sheets show them."""


class Problem(NamedTuple):
    """One broken rule, and where."""

    rule: str
    squares: tuple[Square, ...]
    text: Text

    @property
    def message(self) -> str:
        return plain(self.text)


class Verdict(NamedTuple):
    status: Status
    problems: tuple[Problem, ...]
    summary: str
    """One line that starts with the status."""
    details: Mapping[str, object]
    """The kind's own JSON fields, such as `sizes` or `shaded`."""


class Solution(Protocol):
    """What a search found, and what it proved."""

    @property
    def answer(self) -> Any | None: ...

    @property
    def impossible(self) -> bool:
        """Proved to have no answer."""

    @property
    def total(self) -> int | None:
        """How many answers or shortest routes there are, where they were all counted."""

    def details(self) -> dict[str, object]:
        """The JSON fields, but for the count."""

    def describe(self, *, counted: bool) -> list[str]:
        """The result in plain lines. `counted` says that a count was asked for."""


class Wish(NamedTuple):
    """What a new puzzle should be like. None leaves the choice to the kind."""

    size: Size | None = None
    difficulty: Literal["easy", "medium", "hard"] | None = None
    letters: int | None = None


class Hint(NamedTuple):
    """One step, told in three askings."""

    where: Text
    why: Text
    move: Text
    line: str
    """What a player would type to make the step."""


BoardT = TypeVar("BoardT", bound=Board)
AnswerT = TypeVar("AnswerT")
SolutionT = TypeVar("SolutionT", bound=Solution)


class Kind(Protocol[BoardT, AnswerT, SolutionT]):
    """All that the rest of the program knows of a kind."""

    name: str
    fields: tuple[str, ...]
    """The puzzle file's fields that belong to this kind's board."""

    def starter(self) -> Puzzle: ...

    def board(self, marks: Marks, notify: Notify) -> BoardT:
        """Build a board from a rectangle of a user's labels."""

    def with_field(self, board: BoardT, name: str, value: str) -> BoardT: ...

    def field_values(self, board: BoardT) -> dict[str, str]:
        """The fields that `with_field` needs to rebuild this board."""

    def details(self, board: BoardT) -> dict[str, object]:
        """The board's JSON fields beyond its rows."""

    def parse_answer(self, board: BoardT, text: str) -> AnswerT: ...

    def format_answer(self, answer: AnswerT) -> str: ...

    def check(self, board: BoardT, answer: AnswerT) -> Verdict: ...

    def solve(self, board: BoardT, time_limit: float, count: bool) -> SolutionT: ...

    def generate(self, wish: Wish, random: Random) -> BoardT: ...

    def from_link(self, text: str, notify: Notify) -> BoardT | None:
        """The board in another program's link or ID. None where the text is not of that form."""

    def to_link(self, board: BoardT, notify: Notify) -> str: ...

    def play(self, board: BoardT, time_limit: float) -> Play:
        """The board as a game. `time_limit` bounds any search that a reply waits for."""

    def rules(self, boards: Sequence[BoardT]) -> list[Block]:
        """What stands once for all these boards. Here and below, headings start at level 2."""

    def sheet(self, board: BoardT) -> list[Block]: ...

    def key(self, board: BoardT, answer: AnswerT, solution: SolutionT | None) -> list[Block]:
        """The key for a checked answer. It claims only what `solution` proved."""


AnyKind = Kind[Any, Any, Any]


class About(NamedTuple):
    """The fields of a puzzle file that are free text."""

    title: str = ""
    author: str = ""
    source: str = ""
    players: str = ""
    time: str = ""
    materials: str = ""


class SavedLine(NamedTuple):
    """One field of a saved game, left for `play` to interpret."""

    name: str
    value: str
    place: str


@dataclass(frozen=True)
class Puzzle:
    """One board, with whatever its file said of it."""

    kind: AnyKind
    board: Board
    about: About = field(default_factory=About)
    answer: Any | None = None
    saved: tuple[SavedLine, ...] = ()
    place: str = field(default="", compare=False)
    """Where it came from, for messages."""
    number: int = field(default=0, compare=False)
    """Its place in the whole of its book, from 1. A lone puzzle has 0."""

    @property
    def title(self) -> str:
        from dotgrid.puzzles import FULL_NAMES

        return self.about.title or FULL_NAMES[self.kind.name]

    @property
    def rows(self) -> tuple[tuple[str, ...], ...]:
        """The letters as the sheets show them, with `@` for a hole."""
        return self.board.marks
