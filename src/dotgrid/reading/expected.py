"""A kind that something outside a puzzle's text has named."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from dotgrid.errors import Notify, Report
from dotgrid.words import Option, say


class Expected(NamedTuple):
    kind: str
    named_by: Literal["option", "file name", "fence", "heading"]


def mention_overruled(kind: str, expected: Sequence[Expected], notify: Notify) -> None:
    match next((each for each in expected if each.kind != kind), None):
        case Expected(other, "option"):
            text = say(
                "This was read as {kind}, though {option} says {other}.",
                kind=kind,
                option=Option("kind"),
                other=other,
            )
            notify(Report("kind-overruled", text, option="kind"))
        case Expected(other, "file name"):
            text = say(
                "This was read as {kind}, though its name says {other}.", kind=kind, other=other
            )
            notify(Report("kind-overruled", text))
        case Expected(other, "heading"):
            text = say(
                "This was read as {kind}, though its heading says {other}.", kind=kind, other=other
            )
            notify(Report("kind-overruled", text))
        case Expected(other, "fence"):
            text = say(
                "This was read as {kind}, though its fence says {other}.", kind=kind, other=other
            )
            notify(Report("kind-overruled", text))
