"""Finding another program's link or game ID. Each kind reads its own."""

import re

from dotgrid.errors import InputError, Notify
from dotgrid.puzzles import kinds
from dotgrid.puzzles.kind import Kind
from dotgrid.puzzles.puzzle import Board

LINK_MARK = re.compile("[/:#]")
"""No link or game ID is without one."""

_LINK = re.compile(
    r"https?://|[^\s?]{0,200}\?\S{1,200}/|lits\w*/\S{0,20}\d/\d+/|\d+x\d\w*[:#]", re.I
)
_IN_MARKDOWN = re.compile(r"\[[^\]]*+\]\((\S+)\)")


def link_in(text: str) -> str | None:
    """The link that this text is, without what mail or a spreadsheet puts round it."""
    if not LINK_MARK.search(text):
        return None
    link = text.strip().strip("\t ,;.<>\"'`")
    if wrapped := _IN_MARKDOWN.fullmatch(link):
        link = wrapped[1]
    return link if _LINK.match(link) else None


def read_link(link: str, notify: Notify) -> tuple[Kind, Board]:
    for kind in kinds():
        if kind.link and (board := kind.links.from_link(link, notify)) is not None:
            return kind, board
    raise InputError(
        "This is not a puzz.link address or a game ID, and dotgrid fetches nothing from the web. "
        "Copy the whole address of the puzzle, or type its grid into a file."
    )
