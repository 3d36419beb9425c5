"""The program's own sentences. Each is written where it is used, and worded only when it is shown.

A template is a literal string, so that it can be found for the catalogue.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, TypeAlias

from dotgrid.grid import Size, Square, fewest_runs
from dotgrid.words.spans import Fact, Message, Span, Text

Value: TypeAlias = "Span | Size | int | Text | Iterable[Value]"

_SINGLE = Text | Span | Size | int


def say(template: str, /, **values: Value) -> Text:
    """A whole sentence. A collection is listed with commas, and a set in order."""
    return Text((Message(template, _facts(values)),))


def plural(one: str, others: str, /, n: int, **values: Value) -> Text:
    """A sentence whose form depends on the number in its slot `n`."""
    return Text((Message(one, (("n", n), *_facts(values)), others),))


def _facts(values: dict[str, Any]) -> tuple[tuple[str, Fact], ...]:
    for name, value in values.items():
        if not isinstance(value, _SINGLE):
            values[name] = _fact(value)
    return tuple(values.items())


def _fact(value: Any) -> Fact:
    """Frozen, since a message may be worded later, twice, or in another process."""
    if isinstance(value, _SINGLE):
        return value
    return tuple(map(_fact, sorted(value) if isinstance(value, set | frozenset) else value))


def joined(texts: Iterable[Text], between: str = " ") -> Text:
    """Sentences one after another. Empty ones are left out."""
    return Text([span for text in texts if text for span in (between, *text)][1:])


def either(values: Iterable[Value]) -> Text:
    """`A, B or C`."""
    *others, last = values
    return say("{others} or {last}", others=others, last=last) if others else listing([last])


def all_of(values: Iterable[Value]) -> Text:
    """`A, B and C`."""
    *others, last = values
    return say("{others} and {last}", others=others, last=last) if others else listing([last])


def listing(values: Iterable[Value]) -> Text:
    """`A, B, C`."""
    return say("{items}", items=values)


def in_runs(squares: Iterable[Square]) -> Text:
    """Squares in few words: `A1 to C1, A2, B2`."""
    return joined(map(one_run, fewest_runs(squares)), ", ")


def one_run(squares: list[Square]) -> Text:
    """Squares that lie in an unbroken line."""
    if len(squares) > 2:
        return _from_to(squares[0], squares[-1])
    return Text((squares[0], ", ", squares[1]) if len(squares) == 2 else squares)


@lru_cache(maxsize=4096)
def _from_to(first: Square, last: Square) -> Text:
    """A book of puzzles names the same runs thousands of times."""
    return say("{first} to {last}", first=first, last=last)
