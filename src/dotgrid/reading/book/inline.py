"""The words of one paragraph, heading or cell, as spans."""

import re
from collections.abc import Iterable
from html import unescape
from itertools import groupby
from typing import Literal

from markdown_it.token import Token

from dotgrid.reading.limits import MAX_NESTING, nested_too_deep
from dotgrid.reading.origin import Origin
from dotgrid.words import LINE_BREAK, Link, Span, Styled, Text, literal, plain, say

COMMENT_LEFT_OUT = say("A comment was left out. To print it, take away the marks round it.")
_COMMENT_PRINTED = say(
    "This comment does not end in its paragraph, so the player will get it. "
    "To hide it, start it on a line of its own and close it with -->."
)
_STYLES: dict[str, Literal["emphasis", "strong", "struck"]] = {
    "em": "emphasis",
    "strong": "strong",
    "s": "struck",
}
_FOOTNOTE = re.compile(r"\[\^([^\]\s]{1,40})\]")
_FOOTNOTE_TEXT = re.compile(rf"{_FOOTNOTE.pattern}:")
_HTML_BREAK = re.compile(r"<br\s*/?>", re.I)
_HTML_PICTURE = re.compile(r"""<img\s(?:.*?\balt=(?:"([^"]+)"|'([^']+)'))""", re.I | re.S)


class InlineReader:
    def __init__(self, origin: Origin, line: int) -> None:
        self._origin = origin
        self._line = line

    def text(self, tokens: list[Token], depth: int = 0) -> Text:
        opened: list[tuple[Token, list[Span]]] = []
        spans: list[Span] = []
        for token in tokens:
            if token.nesting > 0:
                opened.append((token, spans))
                spans = []
            elif token.nesting < 0:
                opener, outer = opened.pop()
                outer += _closed(opener, run_together(spans))
                spans = outer
            else:
                spans += self._leaf(token, depth + len(opened))
            if depth + len(opened) > MAX_NESTING:
                raise nested_too_deep(self._origin.place(self._line))
        return run_together(spans)

    def _leaf(self, token: Token, depth: int) -> list[Span]:
        match token.type:
            case "softbreak" | "hardbreak":
                self._line += 1
                return [" " if token.type == "softbreak" else LINE_BREAK]
            case "code_inline":
                return [Styled("code", literal(token.content))]
            case "image":
                description = self.text(token.children or [], depth + 1)
                return self._picture(description, str(token.attrs.get("title", "")))
            case "html_inline":
                return self._html(token.content)
            case _:
                if "<!--" in token.content:
                    self._origin.doubt(self._line, "comment-printed", _COMMENT_PRINTED)
                return _with_footnotes(token.content)

    def _picture(self, description: Text, title: str) -> list[Span]:
        if plain(description).strip():
            words = Text((*description, f" ({title})")) if title else description
        elif title:
            words = literal(title)
        else:
            text = say("This picture has no description. Write one between its square brackets.")
            self._origin.tell(self._line, "picture-undescribed", text)
            # Translators: it stands on a sheet, in place of the picture.
            return [*say("Picture: no description")]
        # Translators: it stands on a sheet, in place of the picture.
        return [*say("Picture: {description}", description=words)]

    def _html(self, tag: str) -> list[Span]:
        line = self._line
        self._line += tag.count("\n")
        if tag.startswith("<!--"):
            self._origin.tell(line, "comment-left-out", COMMENT_LEFT_OUT)
            return []
        if _HTML_BREAK.fullmatch(tag):
            return [LINE_BREAK]
        if picture := _HTML_PICTURE.match(tag):
            return self._picture(literal(unescape(picture[1] or picture[2])), "")
        text = say("HTML is printed as it was typed. Write it in Markdown instead.")
        self._origin.tell(line, "html-as-typed", text)
        return [tag]


def _with_footnotes(words: str) -> list[Span]:
    """A note stays where it was written, with marks that a voice can say."""
    spans: list[Span] = []
    if opening := _FOOTNOTE_TEXT.match(words):
        # Translators: it opens a book's footnote.
        spans += say("Note {name}:", name=opening[1])
        words = words[opening.end() :]
    for at, part in enumerate(_FOOTNOTE.split(words)):
        # Translators: it points to a book's footnote.
        spans += (" ", *say("(note {name})", name=part)) if at % 2 else (part,)
    return spans


def _closed(opener: Token, text: Text) -> list[Span]:
    if opener.tag in _STYLES:
        return [Styled(_STYLES[opener.tag], text)]
    address, title = str(opener.attrs["href"]), opener.attrs.get("title")
    link = [Link(text or literal(address), address)] if address else text
    return [*link, f" ({title})" if title else ""]


def run_together(spans: Iterable[Span]) -> Text:
    """Neighbouring strings as one, so that braille is contracted across them."""
    together: list[Span] = []
    for are_words, run in groupby(spans, lambda it: isinstance(it, str) and it != LINE_BREAK):
        alike = list(run)
        together += ["".join(map(str, alike))] if are_words else alike
    return Text(filter(None, together))
