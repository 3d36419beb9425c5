"""What a new puzzle should be like."""

from typing import Literal, NamedTuple, get_args

from dotgrid.grid import Size

Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)


class Wish(NamedTuple):
    """None leaves the choice to the kind, whose `settings` say which of these it takes."""

    size: Size | None = None
    difficulty: Difficulty | None = None
    letters: int | None = None
