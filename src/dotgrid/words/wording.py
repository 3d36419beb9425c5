"""Messages into words, in the current language."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from dotgrid.grid import Size, Square
from dotgrid.words.language import ENGLISH, Language, UntranslatedError, current_language
from dotgrid.words.messages import say
from dotgrid.words.spans import (
    LINE_BREAK,
    SLOT,
    Blank,
    Letter,
    Link,
    Message,
    Option,
    Styled,
    Text,
    Worded,
    printable,
)

_WORDED = frozenset((str, Square, Letter))


def worded(text: Text) -> list[Worded]:
    """The text's spans, with each message filled in. It is never half in each language."""
    spans: list[Worded] = []
    try:
        _add(text, spans, current_language())
    except UntranslatedError:
        spans = []
        _add(text, spans, ENGLISH)
    return spans


def settled(text: Text) -> Text:
    """Worded now, for a result that outlives the call and its language."""
    return Text(worded(text))


def by_writer(text: Text) -> Iterator[tuple[bool, Text]]:
    """A heading or a book's prose in runs, each with whether its words are dotgrid's own."""
    for span in text:
        if not isinstance(span, Message):
            yield False, Text((span,))
            continue
        written = [(name, fact) for name, fact in span.facts if type(fact) in (str, Text)]
        stand_ins = tuple((name, Option(name)) for name, _ in written)
        for part in worded(Text((span._replace(facts=span.facts + stand_ins),))):
            fact: Any = dict(written).get(part.keyword) if isinstance(part, Option) else None
            if fact is None:
                yield True, Text((part,))
            else:
                yield from by_writer(fact if isinstance(fact, Text) else Text((fact,)))


def _add(fact: Any, spans: list[Worded], language: Language) -> None:
    """By exact type, since a large board is thousands of these."""
    kind = type(fact)
    if kind is Text:
        for span in fact:
            if type(span) is Message:
                _fill(span, spans, language)
            else:
                spans.append(span)
    elif kind is Message:
        _fill(fact, spans, language)
    elif kind is tuple:
        for position, item in enumerate(fact):
            if position:
                spans.append(", ")
            _add(item, spans, language)
    elif kind is Size:
        _add(say("{columns} by {rows}", columns=fact.columns, rows=fact.rows), spans, language)
    else:
        spans.append(str(fact) if kind is int else fact)


def _fill(message: Message, spans: list[Worded], language: Language) -> None:
    template, pairs, plural = message
    facts: dict[str, Any] = dict(pairs)
    if plural:
        template = language.plural_template(template, plural, facts["n"])
    else:
        template = language.template(template)
    for words, name in _slots(template):
        if words:
            spans.append(words)
        if not name:
            break
        if type(fact := facts[name]) in _WORDED:
            spans.append(fact)
        else:
            _add(fact, spans, language)


@cache
def _slots(template: str) -> tuple[tuple[str, str], ...]:
    """Each run of words, with the name of the slot after it."""
    pieces = [*SLOT.split(template), ""]
    return tuple(zip(pieces[::2], pieces[1::2], strict=True))


def shown_address(link: Link) -> str:
    """What follows a link's words where it cannot be clicked."""
    words = plain(link.text)
    return "" if link.address in (words, f"mailto:{words}") else f" ({link.address})"


def struck_out(text: Text) -> Text:
    """For a format that cannot strike words out."""
    return say("(struck out: {words})", words=text)


def plain(text: Text) -> str:
    """The text as print, with no markup."""
    return "".join(
        [
            span if type(span) is str and span.isprintable() else plain_span(span)
            for span in worded(text)
        ]
    )


def plain_span(span: Worded) -> str:
    match span:
        case str():
            return span if span == LINE_BREAK else printable(span)
        case Square():
            return str(span)
        case Letter():
            return span.name
        case Option():
            return span.flag
        case Styled(style="struck"):
            return plain(struck_out(span.text))
        case Styled():
            return plain(span.text)
        case Link():
            return plain(span.text) + printable(shown_address(span))
        case Blank():
            return "_" * span.width
