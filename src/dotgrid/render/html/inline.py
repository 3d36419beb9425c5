"""Spans as HTML. Every string is escaped here, so a user's text stays text."""

from collections.abc import Callable, Collection
from html import escape
from itertools import groupby
from operator import itemgetter

from dotgrid.document import Medium
from dotgrid.words import (
    LINE_BREAK,
    Blank,
    Link,
    Styled,
    Text,
    Worded,
    by_writer,
    current_language,
    is_safe_address,
    literal,
    plain,
    plain_span,
    printable,
    say,
    shown_address,
    struck_out,
    worded,
)

ONLY: dict[Medium, str] = {"speech": "screen-only", "print": "print-only"}
"""The class of what is for one medium alone."""
_TAGS = {"emphasis": "em", "strong": "strong", "code": "code"}


def inline(text: Text) -> str:
    return "".join(map(_span, worded(text)))


def writers(text: Text, markup: Callable[[Text], str] = inline) -> str:
    """A heading or a book's prose, with dotgrid's words marked where the languages differ."""
    language = current_language()
    if not language.host:
        return markup(text)
    made = ""
    for is_own, run in groupby(by_writer(text), itemgetter(0)):
        words = markup(Text(span for _, part in run for span in part))
        made += f'<span lang="{language.tag if is_own else language.host}">{words}</span>'
    return made


def _span(span: Worded) -> str:
    match span:
        case str():
            return "<br>" if span == LINE_BREAK else escape(printable(span), quote=False)
        case Styled(style="struck"):
            # Most screen readers say nothing of a line through the words.
            before, after = inline(struck_out(literal(LINE_BREAK))).split("<br>")
            return f"{spoken(before)}<s>{inline(span.text)}</s>{spoken(after)}"
        case Styled():
            return f"<{_TAGS[span.style]}>{inline(span.text)}</{_TAGS[span.style]}>"
        case Link():
            return _link(span)
        case Blank():
            word = spoken(inline(say("blank")))
            return f'<span class="blank" style="width:{span.width}ch">{word}</span>'
        case _:
            return plain_span(span)


def _link(link: Link) -> str:
    address, beside = escape(printable(link.address)), escape(printable(shown_address(link)))
    if not (address.strip() and is_safe_address(link.address)):
        return inline(link.text) + beside
    if not plain(link.text).strip():
        return f'<a href="{address}">{address}</a>'
    printed = beside and f'<span class="print-only">{beside}</span>'
    return f'<a href="{address}">{inline(link.text)}</a>{printed}'


def spoken(markup: str) -> str:
    """The program's own words, for a screen reader alone."""
    return f'<span class="spoken">{markup}</span>'


def each_its_own(media: Collection[Medium], on_screen: str, on_paper: str) -> str:
    forms: dict[Medium, str] = {"speech": on_screen, "print": on_paper}
    return "\n".join(
        f'<div class="{ONLY[medium]}">\n{form}\n</div>'
        for medium, form in forms.items()
        if medium in media
    )


def scrolling(markup: str, label: Text) -> str:
    """A box that scrolls sideways by itself. It takes focus, so that arrow keys can scroll it."""
    attributes = f'class="scrolls" role="group" aria-label="{escape(plain(label))}" tabindex="0"'
    return f"<div {attributes}>\n{markup}\n</div>"
