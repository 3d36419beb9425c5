"""An option as a front end needs it, to make a flag or a question of it."""

from typing import Any, NamedTuple

from dotgrid.errors import bad_option
from dotgrid.words import say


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


def seconds(time_limit: float) -> float:
    if not time_limit >= 0:
        text = say("Give a number of seconds, 0 or more.")
        raise bad_option("time_limit", "bad-time-limit", text)
    return time_limit
