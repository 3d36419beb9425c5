"""A Markdown book, as document blocks and puzzles in their order."""

from dotgrid.books.manuscript import Manuscript
from dotgrid.errors import Notify, Report
from dotgrid.reading.book.blocks import BlockReader, Part
from dotgrid.reading.book.fences import refuse_too_many
from dotgrid.reading.book.front_matter import split_front_matter
from dotgrid.reading.book.leaks import question_leaks
from dotgrid.reading.book.notices import gathered
from dotgrid.reading.book.plain_text import as_markdown, is_from_word
from dotgrid.reading.book.strays import question_strays
from dotgrid.reading.book.syntax import tokens_of
from dotgrid.reading.decoding import BYTE_ORDER_MARK, Decoded, lines_of
from dotgrid.reading.origin import Origin
from dotgrid.reading.vocabulary import puzzle_fence


def read_book(
    decoded: Decoded, name: str, notify: Notify, *, is_plain: bool = False
) -> tuple[tuple[Part, ...], Manuscript]:
    """`is_plain` text was not saved as Markdown, so a line of it may be a whole paragraph."""
    text = decoded.text
    notices: list[Report] = []
    origin = Origin(name, notices.append)
    refuse_too_many(len(puzzle_fence().findall(text)), origin)
    front, body = split_front_matter(text, origin)
    is_plain = is_plain or is_from_word(body, decoded.written)
    body, starts = as_markdown(body) if is_plain else (body, frozenset())
    tokens = tokens_of(body, origin, starts)
    reader = BlockReader(tokens, origin, front.title)
    parts = reader.parts()
    question_strays(reader.written, origin)
    question_leaks(reader.written, origin)
    for notice in gathered(notices, name):
        notify(notice)

    # The book's own top heading stays first, unless the front matter gives another title.
    top: list[Part] = [front.title] if front.title else []
    if reader.title:
        top, parts = parts[:1], parts[1:]
    mark = BYTE_ORDER_MARK if decoded.written.startswith(BYTE_ORDER_MARK) else ""
    manuscript = Manuscript(
        lines=tuple(lines_of(decoded.written.removeprefix(mark))),
        title_field=front.title_lines,
        title_heading=reader.title or range(front.length, front.length),
        entries=tuple(reader.entries),
        encoding=decoded.encoding,
        byte_order_mark=mark,
        is_plain=is_plain,
        language=front.language,
    )
    return (*top, *front.others, *parts), manuscript
