"""markdown-it's tokens as document blocks, with each puzzle lifted out of its fence."""

import re
from collections.abc import Iterator
from itertools import groupby

from markdown_it.token import Token

from dotgrid.books.manuscript import Entry
from dotgrid.document import Block, Divider, Heading, ItemList, Paragraph, Quote, Table, Verbatim
from dotgrid.puzzles.puzzle import Puzzle
from dotgrid.reading.book import fences
from dotgrid.reading.book.inline import COMMENT_LEFT_OUT, InlineReader
from dotgrid.reading.book.naming import named
from dotgrid.reading.book.strays import Prose, Role
from dotgrid.reading.expected import Expected
from dotgrid.reading.origin import Origin
from dotgrid.reading.puzzle_file import parse_puzzle
from dotgrid.words import Text, literal, plain, say

Part = Block | Puzzle
_COMMENT = re.compile(r"<!--(?:-?>|.*?-->)", re.S)


class BlockReader:
    def __init__(self, tokens: list[Token], origin: Origin, front_title: Heading | None) -> None:
        self._tokens = iter(tokens)
        self._origin = origin
        self._front_title = front_title
        self._is_at_top = True
        self._heading = ""
        """The nearest heading since the last puzzle."""
        self._heading_lines = range(0)
        """Empty for a heading that cannot move with a puzzle: the book's own, or a nested one."""
        self._is_books_heading = False
        self.title = range(0)
        """The lines of the heading that is the book's title."""
        self.entries: list[Entry] = []
        self.written: list[Prose | Puzzle] = []

    def parts(self) -> list[Part]:
        """Everything up to the end of the list item or quote that is open."""
        parts: list[Part] = []
        for token in self._tokens:
            if token.nesting < 0:
                break
            parts += self._read(token, _lines(token).start + 1)
            self._is_at_top = self._is_at_top and not parts
        return parts

    def _read(self, token: Token, line: int) -> Iterator[Part]:
        place = self._origin.place(line)
        match token.type:
            case "heading_open":
                yield self._heading_at(token, line)
            case "paragraph_open":
                if text := self._text(line):
                    yield Paragraph(text, place=place)
            case "fence" | "code_block":
                yield self._fenced(token, line)
            case "table_open":
                yield self._table(line)
            case "html_block":
                yield from self._beside_comments(token.content, line)
            case "hr":
                yield Divider(place=place)
            case "blockquote_open":
                yield from _quoted(self.parts(), place)
            case _:
                start = int(token.attrs.get("start", 1)) if token.tag == "ol" else None
                yield from self._list(start, place)

    def _text(self, line: int, role: Role = "words") -> Text:
        inline, _ = next(self._tokens), next(self._tokens)
        self._note(_COMMENT.sub(lambda it: "\n" * it[0].count("\n"), inline.content), line, role)
        return InlineReader(self._origin, line).text(inline.children or [])

    def _note(self, text: str, line: int, role: Role) -> None:
        self.written += (Prose(n, words, role) for n, words in enumerate(text.split("\n"), line))

    def _heading_at(self, token: Token, line: int) -> Heading:
        text = self._text(line, "heading")
        heading = Heading(int(token.tag[1]), text, place=self._origin.place(line))
        words = plain(heading.text)
        is_title = self._is_at_top and heading.level == 1 and not token.level
        if is_title and (not self._front_title or plain(self._front_title.text) == words):
            self.title = _lines(token)
        self._is_books_heading = self.title == _lines(token)
        is_fixed = token.level or self._is_books_heading
        self._heading = " ".join(words.split())
        self._heading_lines = range(0) if is_fixed else _lines(token)
        return heading

    def _fenced(self, token: Token, line: int) -> Part:
        origin = self._origin
        kind = fences.fence_kind(token.info, line, origin)
        within = origin._replace(start=line)
        if token.markup:
            is_closed = len(_lines(token)) > len(token.content.splitlines()) + 1
            fences.question_end(token.markup, token.content, is_closed, bool(kind), within)
        if kind is None:
            self._note(token.content, line + bool(token.markup), "code")
            fences.question_code(token.info, token.content, line, origin)
            lines = token.content.removesuffix("\n").split("\n")
            return Verbatim(tuple(lines), place=origin.place(line))
        puzzle = parse_puzzle(token.content, within, [Expected(kind, "fence")])
        title, fence = puzzle.about.title or self._heading, _lines(token)
        if self._heading_lines and title.split() == self._heading.split():
            self.entries.append(Entry(self._heading_lines, fence))
        else:
            self.entries.append(Entry(range(fence.start, fence.start), fence))
        puzzle = named(puzzle, len(self.entries), self._heading, self._is_books_heading, within)
        self.written.append(puzzle)
        self._heading, self._heading_lines = "", range(0)
        return puzzle

    def _table(self, line: int) -> Table:
        place = self._origin.place(line)
        rows: list[list[Text]] = []
        while (token := next(self._tokens)).type != "table_close":
            if token.type == "tr_open":
                line = _lines(token).start + 1
                rows.append([])
            elif token.type in ("th_open", "td_open"):
                rows[-1].append(self._text(line))
            elif token.type == "tr_close":
                cells = " | ".join(map(plain, rows[-1]))
                self.written[-len(rows[-1]) :] = [Prose(line, cells)]
        return Table(tuple(rows[0]), tuple(map(tuple, rows[1:])), place=place)

    def _beside_comments(self, content: str, line: int) -> Iterator[Paragraph]:
        place = self._origin.place(line)
        if content.rfind("<!--") > content.rfind("-->"):
            text = say("This comment never ends. Close it with -->.")
            raise self._origin.error(line, "open-comment", text)
        self._origin.tell(line, "comment-left-out", COMMENT_LEFT_OUT)
        if words := " ".join(_COMMENT.sub(" ", content).split()):
            self._note(words, line, "words")
            yield Paragraph(literal(words), place=place)

    def _list(self, start: int | None, place: str) -> Iterator[Part]:
        """A puzzle stands on its own, so the list breaks off round it and counts on after it."""
        items: list[tuple[Block, ...]] = []
        while next(self._tokens).nesting > 0:
            parts = self.parts()
            blocks = _before_any_puzzle(parts)
            if blocks or not parts or start is not None:
                items.append(blocks)
            if len(blocks) < len(parts):
                if items:
                    yield ItemList(tuple(items), start, place=place)
                yield from parts[len(blocks) :]
                start, items = None if start is None else start + len(items), []
        if items:
            yield ItemList(tuple(items), start, place=place)


def _lines(token: Token) -> range:
    return range(*token.map or (0, 0))


def _before_any_puzzle(parts: list[Part]) -> tuple[Block, ...]:
    blocks = []
    for part in parts:
        if isinstance(part, Puzzle):
            break
        blocks.append(part)
    return tuple(blocks)


def _quoted(parts: list[Part], place: str) -> Iterator[Part]:
    for are_puzzles, run in groupby(parts, lambda part: isinstance(part, Puzzle)):
        alike = list(run)
        yield from alike if are_puzzles else [Quote(_before_any_puzzle(alike), place=place)]
