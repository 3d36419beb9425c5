"""Finding another program's link, game ID or file. Each kind reads its own."""

import re
from urllib.parse import unquote

from dotgrid.errors import InputError, Notify, Report, located
from dotgrid.puzzles import kinds
from dotgrid.puzzles.kind import Foreign, Kind
from dotgrid.puzzles.puzzle import Board, Puzzle, SavedLine
from dotgrid.reading.decoding import typed
from dotgrid.reading.origin import Origin
from dotgrid.reading.vocabulary import any_link, from_kinds
from dotgrid.words import all_of, either, say

LINK_MARK = re.compile("[/:#]")
"""No link or game ID is without one."""

_LONGEST = 100_000
_WORD = r"""[^\s<>"“”‘’()\[\]*]++"""
_IN_MARKDOWN = re.compile(r"\[[^\]]*+\]\((\S+)\)")


@from_kinds
def _link() -> re.Pattern[str]:
    return re.compile(r"https?://|[^\s?]{0,200}\?\S{1,200}/|" + any_link(), re.I)


@from_kinds
def _file() -> re.Pattern[str]:
    return re.compile("|".join(kind.file.opening for kind in kinds() if kind.file) or "$^", re.I)


def link_in(text: str) -> str | None:
    """The link that this text is, without what mail or a spreadsheet puts round it."""
    if not LINK_MARK.search(text):
        return None
    link = text.strip().strip("\t ,;.<>\"'`")
    if wrapped := _IN_MARKDOWN.fullmatch(link):
        link = wrapped[1]
    return link if _link().match(link) else None


def links_within(text: str) -> list[str]:
    """The link that this text is, or else those among its words."""
    if not LINK_MARK.search(text):
        return []
    found = [
        link
        for word in re.findall(_WORD, text[:_LONGEST])
        if (link := link_in(word.rstrip("!?)]:")))
    ]
    whole = link_in(text)
    # A game ID may have a space after its comma, and a file in an address has many.
    if whole and (not found or _file_in(whole) or re.fullmatch(r"\S+ ?, ?[0-9]+", whole)):
        return [whole]
    return list(dict.fromkeys(found))


def is_of_a_puzzle(link: str) -> bool:
    """Unlike the address in a mail's signature."""
    return bool(re.search(any_link(), unquote(link), re.IGNORECASE) or _file_in(link))


def opens_a_file(line: str) -> bool:
    return bool(_file().match(line.strip()))


def _file_in(link: str) -> str | None:
    """A duplicated tab of puzz.link has a file in its address, with a slash for each line end."""
    found = re.match(rf"\S*?[?&]((?:{_file().pattern}).*)", link, re.IGNORECASE)
    return unquote(found[1].replace("/", "\n")) if found else None


def read_link(link: str, notify: Notify) -> tuple[Kind, Board]:
    if (file := _file_in(link)) and (puzzle := read_foreign_file(file, Origin("", notify))):
        return puzzle.kind, puzzle.board
    for kind in sorted(kinds(), key=lambda kind: -_likeness(kind.link, link)):
        if kind.link and (board := kind.links.from_link(link, notify)) is not None:
            return kind, board
    text = say(
        "This is not a {link}, and dotgrid fetches nothing from the web. "
        "Copy the whole address of the puzzle, or type its grid into a file.",
        link=either(dict.fromkeys(kind.link.name for kind in kinds() if kind.link)),
    )
    raise InputError(text, code="unknown-link")


def _likeness(form: Foreign | None, text: str) -> int:
    """Kinds share sites, files and forms of ID, so the one that knows most of a text reads it."""
    found = form and re.search(form.opening, unquote(text[:2000]), re.IGNORECASE)
    return len(found[0]) if found else 0


def read_foreign_file(text: str, origin: Origin) -> Puzzle | None:
    """None where the text is no other program's. A kind counts lines from the top of the text."""

    text = text.rstrip()
    if text.lstrip().startswith("SAVEFILE"):
        return _read_save(text, origin)
    in_address = _file_in(text.lstrip()) if "?" in text and "\n" not in text.lstrip() else None
    text = in_address or text
    if not _file().match(text.lstrip()):
        return None

    def place(report: Report) -> str:
        return origin.place(0 if in_address else origin.start + (report.line or 0))

    kind = max(kinds(), key=lambda kind: _likeness(kind.file, text.lstrip()))
    try:
        board, answer, moves = kind.files.from_file(
            typed(text), lambda told: origin.notify(told.replace_facts(place=place(told)))
        )
    except InputError as error:
        error.place = place(error.report)
        raise
    saved = tuple(SavedLine("move", move, origin.place()) for move in moves)
    return Puzzle(kind, board, answer=answer, saved=saved, place=origin.place())


def _read_save(text: str, origin: Origin) -> Puzzle:
    """A save of Simon Tatham's has a line `NAME:LENGTH:VALUE` for each half of the game ID."""
    saved = dict(re.findall(r"^([A-Z]+) *:[0-9]+:(.*?)\s*$", text, re.MULTILINE))
    size, game = saved.get("CPARAMS") or saved.get("PARAMS"), saved.get("GAME", "")
    if not (game and size and "DESC" in saved):
        fault = say("This saved game is cut short. Save it again, or copy its game ID.")
        raise origin.error(0, "bad-save", fault)
    games = {kind.link.game: kind for kind in kinds() if kind.link and kind.link.game}
    with located(origin.place()):
        link = f"{size}:{saved['DESC']}"
        board = games[game].links.from_link(link, origin.at(0)) if game in games else None
    if board is None:
        fault = say(
            'This is a saved game of "{game}". dotgrid reads the ordinary boards of {games}.',
            game=game[:40],
            games=all_of(games),
        )
        raise origin.error(0, "unknown-kind", fault)
    if "MOVE" in saved or "SOLVE" in saved:
        origin.tell(0, "moves-left-out", say("The moves of the saved game were left out."))
    return Puzzle(games[game], board, place=origin.place())
