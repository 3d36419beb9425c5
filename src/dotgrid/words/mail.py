"""The words round an answer, in a mail or a message. Each language has its own."""

from collections.abc import Mapping
from typing import NamedTuple


class MailWords(NamedTuple):
    linking: frozenset[str]
    """Words that lead to an answer, join its parts or close it, and change nothing in it."""
    hedges: frozenset[str]
    """Words that may take back or turn round what stands beside them."""
    lone_letters: frozenset[str]
    """Words of one letter."""
    joiners: frozenset[str]
    """Words that join two parts of an answer, and are also letters or their names."""
    near_letters: Mapping[str, str]
    """Everyday words that dictation may write for a letter, too common to be read as it."""
    correction: str
    """A pattern for words that mend or take back what came before them."""
    heading: str
    """A pattern for a line of a mail's heading."""
    greeting: str
    """A pattern for a greeting with its name, which may be a spelling word."""
    ending: str
    """A pattern for the line at which an earlier mail starts, or a signature."""
    closing: str
    """A pattern for the words that come before the sender's name."""
    label: str
    """A pattern for what `send` puts before an answer, with the puzzle's number as a group."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ENGLISH_MAIL = MailWords(
    linking=_words(
        "a after again all am an answer answers are as at be began begin believe bottom by can "
        "cheers choose chose did do done end ended finally finish finished first followed for "
        "found from go goes got guess had has have hello here here's hi hope i i'd i'm i've in is "
        "it it's just last lastly left letters like make makes maybe me mine move moves must my "
        "next now of ok okay on one other our perhaps pick picked piece pieces play played please "
        "reckon region regions right route said say says second see shade shaded should so "
        "solution solved start started starting thank thanks that that's the then these they "
        "think third this those to top try um uh was we well went were which will with would x xx "
        "xxx yes you"
    ),
    hedges=_words(
        "actually backwards blank but can't cannot clear columns didn't don't either empty except "
        "failed instead isn't never no not or reverse sorry tried undo unshade unshaded wait "
        "wasn't without wrong"
    ),
    lone_letters=_words("a i"),
    joiners=frozenset(),
    near_letters={"hey": "A", "eh": "A", "we": "B", "she": "C", "the": "D", "he": "E", "if": "F"},
    correction=r"w?h?oo+ps|correction|swap(?:ped)?|switch|replace|disregard|scra(?:p|tch)|typo"
    r"|(?<!a )change|ignore (?:that|this|the)|i meant?|make that|other way|mixed up|my mistake"
    r"|should (?:be|have been|read|say)(?! (?:right|correct|ok|okay|it|all|the))"
    r"|no,? wait|(?:leave|take) out|remove|(?:is|be|put|really) an? [1-9](?! ?(?:x|by))"
    r"|(?<!if it )(?:is|got it|got that) wrong",
    heading=r"(?:from|to|cc|sent|date|subject):.*",
    greeting=r"^\s*(?:hi|hello|hey|dear) +(?:(?:mr?s?|miss|dr)\.? +\w+|[^\W\d]{2,})(?=[,!]|\s*\n)",
    ending=r"on .{0,200} wrote:|-+ ?original message ?-+|sent from my .*",
    closing=r"(?:many )?thanks|thank you|cheers|best(?: wishes)?|(?:\w+ )?regards|love|yours|from",
    label=r"(?s)\bFrom dotgrid: (?:Puzzle ([0-9]{1,9}):)?.{0,500}?(?=My answer:)",
)
