"""Finding another program's link, game ID or file. Each kind reads its own."""

import re
from urllib.parse import unquote

from dotgrid.errors import InputError, Notify, Report
from dotgrid.puzzles import kinds
from dotgrid.puzzles.kind import Kind
from dotgrid.puzzles.puzzle import Board, Puzzle
from dotgrid.reading.decoding import typed
from dotgrid.reading.origin import Origin
from dotgrid.reading.vocabulary import any_link, from_kinds
from dotgrid.words import either, say

LINK_MARK = re.compile("[/:#]")
"""No link or game ID is without one."""

_IN_MARKDOWN = re.compile(r"\[[^\]]*+\]\((\S+)\)")


@from_kinds
def _link() -> re.Pattern[str]:
    return re.compile(r"https?://|[^\s?]{0,200}\?\S{1,200}/|" + any_link(), re.I)


def link_in(text: str) -> str | None:
    """The link that this text is, without what mail or a spreadsheet puts round it."""
    if not LINK_MARK.search(text):
        return None
    link = text.strip().strip("\t ,;.<>\"'`")
    if wrapped := _IN_MARKDOWN.fullmatch(link):
        link = wrapped[1]
    return link if _link().match(link) else None


def read_link(link: str, notify: Notify) -> tuple[Kind, Board]:
    for kind in sorted(kinds(), key=lambda kind: -_likeness(kind, link)):
        if kind.link and (board := kind.links.from_link(link, notify)) is not None:
            return kind, board
    text = say(
        "This is not a {link}, and dotgrid fetches nothing from the web. "
        "Copy the whole address of the puzzle, or type its grid into a file.",
        link=either(dict.fromkeys(kind.link.name for kind in kinds() if kind.link)),
    )
    raise InputError(text, code="unknown-link")


def _likeness(kind: Kind, link: str) -> int:
    """Kinds share sites and forms of ID, so the one that knows most of a link reads it first."""
    found = kind.link and re.search(kind.link.opening, unquote(link[:2000]), re.IGNORECASE)
    return len(found[0]) if found else 0


def read_foreign_file(text: str, origin: Origin) -> Puzzle | None:
    """None where the text is no other program's. A kind counts lines from the top of the text."""

    def place(report: Report) -> str:
        return origin.place(origin.start + (report.line or 0))

    for kind in kinds():
        if kind.file and re.match(kind.file.opening, text.lstrip(), re.IGNORECASE):
            try:
                board, answer = kind.files.from_file(
                    typed(text), lambda told: origin.notify(told.replace_facts(place=place(told)))
                )
            except InputError as error:
                error.place = place(error.report)
                raise
            return Puzzle(kind, board, answer=answer, place=origin.place())
    return None
