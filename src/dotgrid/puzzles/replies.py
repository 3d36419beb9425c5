"""The parts of replies that the families share."""

from collections.abc import Iterable, Iterator, Sequence

from dotgrid.notation import own_words
from dotgrid.puzzles.playing import Move
from dotgrid.puzzles.verdict import Problem, broken, solved
from dotgrid.words import Text, joined, plural, say

NOTHING = Text()
SOLVED = solved({}).text
MOST_LISTED = 8
CUT = Text(("",))
"""In a reply, the lines after this one wait for `more`."""


def sentences(*texts: Text) -> Text:
    return joined(texts)


def ways_to_tell(deeds: Sequence[Text], outcomes: Iterable[Text]) -> Iterator[Text]:
    """Each way to say what was done before each way to say its outcome, then the last alone."""
    outcome = NOTHING
    for outcome in outcomes:
        for deed in deeds:
            yield sentences(deed, outcome)
    yield outcome


def first_few(lines: list[Text]) -> list[Text]:
    more = len(lines) - MOST_LISTED
    if more <= 1:  # The last line is as quick to hear as the news that there is one.
        return lines
    cut = say("And {more} more: type more.", more=more)
    return [*lines[:MOST_LISTED], cut, CUT, *lines[MOST_LISTED:]]


def problems_to_check(count: int) -> Text:
    if not count:
        return NOTHING
    return plural("{n} problem: type check.", "{n} problems: type check.", count)


def judged(problems: Sequence[Problem], unfinished: Text) -> list[Text]:
    """The reply to `check` on a board that is not solved."""
    if not problems:
        return [sentences(unfinished, say("No rule is broken."))]
    return [broken(tuple(problems), {}).text, *first_few([each.text for each in problems])]


def logged(moves: Sequence[Move]) -> list[Text]:
    """Each move as it is typed, so that `check` can read the log back."""
    verbs = {verb: own_words(verb) for verb in {move.verb for move in moves}}
    return [
        say(
            "Move {number}: {verb} {what}.",
            number=number,
            verb=verbs[move.verb],
            what=(*move.squares, *move.marks),
        )
        for number, move in enumerate(moves, start=1)
    ]
