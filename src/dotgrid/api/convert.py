"""A puzzle in another form."""

from os import PathLike
from pathlib import Path

from dotgrid.api.read import Choice, Source, puzzles_in, read
from dotgrid.books.book import Book
from dotgrid.errors import InputError, Notify, Report, bad_option, located, warn
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.reading.puzzle_file import format_puzzle
from dotgrid.reading.writing import require_text_name
from dotgrid.system.outputs import write_keeping_old
from dotgrid.words import Option, say


def convert(
    source: Source,
    *,
    to: str = "file",
    output: str | PathLike[str] | None = None,
    puzzle: Choice = None,
    kind: str | None = None,
    notify: Notify = warn,
) -> str:
    """The clean puzzle `file`, or the `link` that another program opens.

    `id` is the game ID for Simon Tatham's collection, where the link is not that already.
    A book gives a link on each line, or its puzzles in fences. `output` gets the same text.
    """
    if to.lower() not in ("file", "link", "id"):
        text = say('Cannot convert to "{form}". Use file, link or id.', form=to[:40])
        raise bad_option("to", "unknown-form", text)
    book = read(source, puzzle=puzzle, kind=kind, notify=notify)
    converted = _files(book, notify) if to.lower() == "file" else _links(book, to.lower(), notify)
    if output is not None:
        require_text_name(Path(output))
        write_keeping_old(Path(output), converted.encode(), notify, [book.path])
    return converted


def _file(puzzle: Puzzle) -> str:
    return format_puzzle(puzzle, [(line.name, line.value) for line in puzzle.saved])


def _files(book: Book, notify: Notify) -> str:
    puzzles = puzzles_in(book)
    if len(book.parts) > len(puzzles):
        text = say("Only the puzzles were converted, not the prose.")
        notify(Report("prose-left-out", text, str(book.path or "")))
    if len(puzzles) == 1:
        return _file(puzzles[0])
    return "\n".join(f"```{puzzle.kind.name}\n{_file(puzzle)}```\n" for puzzle in puzzles)


def _links(book: Book, form: str, notify: Notify) -> str:
    puzzles = puzzles_in(book)
    links = "".join(f"{_link(puzzle, form, notify)}\n" for puzzle in puzzles)
    if lost := dict.fromkeys(name for puzzle in puzzles for name in _beyond_the_board(puzzle)):
        text = say("A link holds the board alone. Left out: {fields}.", fields=list(lost))
        notify(Report("fields-left-out", text))
    return links


def _link(puzzle: Puzzle, form: str, notify: Notify) -> str:
    from dotgrid.puzzles.parts import GameIds

    with located(puzzle.place):
        links = puzzle.kind.links
        if form == "link":
            write = links.to_link
        elif isinstance(links, GameIds):
            write = links.to_game_id
        else:
            text = say("There is no game ID for {kind}.", kind=puzzle.kind.title)
            mend = say("Use {option} link.", option=Option("to"))
            raise InputError(text, code="link-cannot-hold", mend=mend, option="to")
        return write(puzzle.board, lambda said: notify(said.at(puzzle.place)))


def _beyond_the_board(puzzle: Puzzle) -> list[str]:
    held = {**puzzle.about._asdict(), "answer": puzzle.answer, "saved game": puzzle.saved}
    return [name for name, value in held.items() if value]
