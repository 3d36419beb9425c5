"""How much dotgrid reads. Past a limit it refuses at once, and never drops text."""

from dotgrid.errors import InputError
from dotgrid.grid import MAX_SIDE
from dotgrid.words import Text, say

MAX_BYTES = 10_000_000
MAX_UNPACKED_BYTES = 10 * MAX_BYTES
MAX_PUZZLES = 5_000
MAX_NESTING = 20


def grid_too_large(extent: Text, place: str) -> InputError:
    text = say(
        "The grid has {extent}, and the limit is {most} by {most}. Use a smaller one.",
        extent=extent,
        most=MAX_SIDE,
    )
    return InputError(text, place, code="grid-too-large")


def nested_too_deep(place: str) -> InputError:
    text = say(
        "The Markdown here is nested past the limit of {most} deep. Use fewer levels.",
        most=MAX_NESTING,
    )
    return InputError(text, place, code="nested-too-deep")
