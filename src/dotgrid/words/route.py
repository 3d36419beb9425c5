"""The words round a route of letters, in a recorder's log or a key. Each language has its own."""

from collections.abc import Mapping
from typing import NamedTuple


class RouteWords(NamedTuple):
    """All are in lower case, and the patterns are matched without regard to case."""

    fillers: frozenset[str]
    """Words that may stand among the moves, and change nothing."""
    headings: Mapping[str, str]
    """The words of a log's headings, by what their column holds. Those under "" tell nothing."""
    move: str
    """A pattern for the word before a move's number."""
    counters: tuple[str, ...]
    """That word, and any others that serve for it."""
    size: str
    """A pattern for what stands before a size."""
    start: str
    """A pattern for the word that opens the line of the starting letter."""
    start_links: str
    """A pattern for a word that may follow it."""
    by: str
    """A pattern for the word before the name of whoever moved."""
    player: str
    """A pattern for the word before the number of a player who gave no name."""
    followed_by: str
    """A pattern for several words that join two moves."""
    out_of: str
    """A pattern for what stands between a size and the board's area."""
    remark: str
    """A pattern for the opening of each sentence that dotgrid says beside a route."""
    gains: str
    """A pattern for what a move is said to gain."""
    ordinal: str
    """A pattern for `2nd move`, with the number as a group."""
    total: str
    """A pattern for `in 3 moves`, with the number as its first group, unless that is 1."""


ENGLISH_ROUTE = RouteWords(
    fillers=frozenset(
        "and then to first second third next last lastly finally solved comma answer route "  # noqa: SIM905
        "solution move moves turn step letter size new square squares".split()
    ),
    headings={
        "move": "move moves no number n turn step",
        "letter": "letter letters colour color chosen choice",
        "size": "size sizes total region squares",
        "other": "gain gains gained player players name names chooser tracer recorder notes who",
        "": "new log by after of the answer route solution",
    },
    move="move",
    counters=("move", "turn", "step"),
    size="(?:new +)?size",
    start="start(?:ing|s)?",
    start_links="at|with|on|from",
    by="by",
    player="player",
    followed_by="followed by",
    out_of="of|out of",
    remark="this is the minimum|not proved|a shorter route may|to search longer|none takes fewer"
    "|any other route|no move is needed|the time ran out|[0-9]{1,30} shortest route"
    "|the region starts at|its size is|solved in|the minimum is",
    gains=r"gain(?:s|ed)(?: +[0-9]+\b|\s+nothing|(?:,?\s+[a-z]{1,2}[0-9]+\b)++)",
    ordinal=r"\b([0-9]{1,9})(?:st|nd|rd|th)\b(?: move\b)?",
    total=r"\b(?:in +)?([0-9]{1,9}) +moves\b|\b(1) +move\b(?! *[0-9])",
)
