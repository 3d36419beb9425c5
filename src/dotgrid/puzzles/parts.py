"""What the modules of a kind's folder offer. Each protocol has its module's name."""

from collections.abc import Sequence
from random import Random
from typing import Any, Protocol, runtime_checkable

from dotgrid.document import Section
from dotgrid.errors import Notify
from dotgrid.puzzles.lessons import Lesson
from dotgrid.puzzles.playing import HINT_SECONDS, Hint, Move
from dotgrid.puzzles.results import Solution
from dotgrid.puzzles.wish import Wish
from dotgrid.words import Text


@runtime_checkable
class Sheets(Protocol):
    def rules_in_words(self, board: Any) -> list[Text]:
        """The rules as a game tells them."""

    def rules(self, boards: Sequence[Any]) -> list[Section]:
        """What stands once for all these boards. Here and below, headings start at level 2."""

    def sheet(self, board: Any) -> list[Section]: ...

    def key(self, board: Any, answer: Any, solution: Any | None) -> list[Section]:
        """The key for a checked answer. It claims only what `solution` proved."""


@runtime_checkable
class Solver(Protocol):
    def solve(self, board: Any, time_limit: float, count: bool) -> Solution: ...


@runtime_checkable
class Generator(Protocol):
    def generate(self, wish: Wish, random: Random) -> Any: ...


@runtime_checkable
class Grader(Protocol):
    """A generator that has no default difficulty may tell that of what it made."""

    def grade(self, board: Any) -> str: ...


@runtime_checkable
class Links(Protocol):
    def from_link(self, text: str, notify: Notify) -> Any | None:
        """The board in another program's link or ID. None where the text is not of that form."""

    def to_link(self, board: Any, notify: Notify) -> str: ...


@runtime_checkable
class GameIds(Protocol):
    """What `links` adds for a kind that is in Simon Tatham's collection."""

    def to_game_id(self, board: Any, notify: Notify) -> str: ...


@runtime_checkable
class Files(Protocol):
    def from_file(self, text: str, notify: Notify) -> tuple[Any, Any | None, Sequence[str]]:
        """The board in another program's file, any answer, and the moves of an unfinished game.

        An error or a notice gives its line in the text as `Place.of("", line)`.
        """


class Hinter(Protocol):
    """For one board. `answer` is as the kind's `check` takes it, and may be unfinished or wrong."""

    def hint(self, answer: Any, moves: Sequence[Move] = ()) -> Hint:
        """The next step. `moves` led to the answer, where they are known: its order and notes."""

    def can_finish(self, answer: Any) -> bool | None:
        """Whether it can be finished with nothing taken back. None where time ran out."""


@runtime_checkable
class Follower(Protocol):
    """A `Hinter` may be one, where its own search is slow or could lead to another answer."""

    def follow(self, answer: Any, solution: Any | None) -> None:
        """Lead to this checked answer, which a key gives."""


@runtime_checkable
class Hints(Protocol):
    def Hinter(self, board: Any, time_limit: float = HINT_SECONDS) -> Hinter:  # noqa: N802
        """`time_limit` bounds each question."""


@runtime_checkable
class Tutorial(Protocol):
    LESSONS: Sequence[Lesson]
