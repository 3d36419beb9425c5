"""An option as a front end needs it, to make a flag or a question of it."""

from typing import Any, NamedTuple


class OptionInfo(NamedTuple):
    keyword: str
    label: str
    help: str
    type: type
    default: Any
    choices: tuple[Any, ...] = ()
    """Empty where any value of the type may do."""
    least: int | None = None
    most: int | None = None
