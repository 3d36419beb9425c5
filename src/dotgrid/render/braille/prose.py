"""Text into braille words, through the reader's literary table."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain

from dotgrid.errors import Notify, Report
from dotgrid.grid import Square
from dotgrid.render.braille import liblouis, tables
from dotgrid.render.braille.cells import BLANK, Line, Word
from dotgrid.render.braille.characters import NOTE_END, NOTE_START, Characters, plain_apostrophes
from dotgrid.render.braille.code import Code
from dotgrid.render.braille.wrapping import wrap
from dotgrid.render.layout import Layout
from dotgrid.words import (
    LINE_BREAK,
    Blank,
    Letter,
    Link,
    Option,
    Styled,
    Text,
    Worded,
    current_language,
    plain,
    say,
    shown_address,
    struck_out,
    worded,
)

# On its way to liblouis a text is one string, in which a tag sets the style of what follows.
# Tags are surrogates, which no user's text holds.
_ITALIC, _BOLD, _CODE, _NAME = 1, 2, 4, 8
_STYLES = {"emphasis": _ITALIC, "strong": _BOLD, "code": _CODE}
_TAGS = [chr(0xD800 + style) for style in range(16)]
_TAG = re.compile("([\ud800-\ud80f])")
_FORMS = {_ITALIC: liblouis.ITALIC, _BOLD: liblouis.BOLD, _CODE: liblouis.NO_CONTRACT}
_TYPEFORMS = [sum(form for bit, form in _FORMS.items() if style & bit) for style in range(16)]
_LOST = {
    "emphasis": say("This table has no sign for italics, so it is plain."),
    "strong": say("This table has no sign for bold, so it is plain."),
}
# Translated apart: two numbers, which a space would join into one, and a word and its closing
# single quote, which would become an apostrophe.
_SEGMENT = re.compile(
    rf"{NOTE_START}[^{NOTE_END}]*{NOTE_END}"
    rf"|[^{NOTE_START} ](?:[^{NOTE_START} ’]|(?<![^\W\d])’|(?<!\d) | (?! *\d))*"
)
_PLAIN = re.compile("[A-Za-z0-9 ]+(?:[.,:;](?: [A-Za-z0-9 ]+|$))*")
_PUZZLE_NUMBER = re.compile("[1-9][0-9]{0,3}:")
"""Often the only new word on a book's page, and not worth a call to liblouis."""
_BRAILLE_WORD = re.compile(f"[^ {BLANK}]+")


class Prose:
    def __init__(self, layout: Layout, notify: Notify) -> None:
        self._louis = liblouis.load()
        self.table = tables.prose_table(layout.prose_table)
        self.notify = notify
        # Only English braille has a sign that tells a lone letter from a word, such as Spanish "y".
        self._keeps_capitals = bool(current_language().braille_table)
        self._characters = Characters(self._louis, self.table, layout.strict, notify)
        # The same few sentences, words and squares come thousands of times.
        self._lines, self._translated = cache(self._make_lines), cache(self._translate)
        self._styles_tried: set[str] = set()
        self.code = Code(self._louis, self.table)

    def lines(self, text: Text, place: str = "") -> Sequence[Sequence[Word]]:
        """The words between one forced line break and the next."""
        # Unworded text is no safe key: a square and a size with the same numbers are equal.
        return self._lines(tuple(worded(text)), place)

    def _make_lines(self, spans: Sequence[Worded], place: str) -> tuple[tuple[Word, ...], ...]:
        tagged = self._tagged(spans, 0, place)
        if Styled not in map(type, spans) and self._words_stand_alone(tagged):
            return (tuple(chain.from_iterable(map(self._translated, tagged.split()))),)
        return tuple(map(self._translated, _lines_with_their_tags(tagged)))

    def _words_stand_alone(self, tagged: str) -> bool:
        """In the program's own sentences they do, and in UEB outside a passage of capitals."""
        if _TAGS[_NAME] in tagged or _TAGS[_NAME | _CODE] in tagged:
            return True
        is_plain = self.code.is_ueb and _PLAIN.fullmatch(tagged)
        return bool(is_plain) and sum(map(str.isupper, tagged.split())) < 2

    def words(self, text: Text, place: str = "") -> list[Word]:
        return list(chain.from_iterable(self.lines(text, place)))

    def wrapped(
        self, text: Text, place: str, width: int, first: int = 0, runover: int = 0
    ) -> list[Line]:
        """As one run of words, whatever line breaks it holds."""
        return wrap(self.words(text, place), width, self.code.continued, first, runover)

    def as_note(self, words: Iterable[Word]) -> list[Word]:
        """The words between the signs that open and close a transcriber's note."""
        noted, (opening, closing) = list(words) or [Word("", "")], self.code.note_signs
        label = plain(say("Note:"))
        noted[0] = Word(opening + noted[0].cells, f"[{label} {noted[0].source}")
        noted[-1] = Word(noted[-1].cells + closing, f"{noted[-1].source}]")
        return noted

    def _tagged(self, spans: Sequence[Worded], style: int, place: str) -> str:
        return "".join([self._span(span, style, place) for span in spans])

    def _span(self, span: Worded, style: int, place: str) -> str:
        if isinstance(span, str):
            return span if span == LINE_BREAK else self._characters.mend(span, place)
        if isinstance(span, Square):
            return _as_name(span, style)
        if isinstance(span, Letter):
            is_capital = len(span.name) == 1 and self._keeps_capitals
            return span.name if is_capital else _as_name(span.name, style)
        if isinstance(span, Blank):
            return self._characters.mend("_", place)
        if isinstance(span, Option):
            return span.flag
        if isinstance(span, Link):
            address = Styled("code", Text((shown_address(span),)))
            return self._tagged([*worded(span.text), address], style, place)
        if span.style == "struck":
            return self._tagged(worded(struck_out(span.text)), style, place)
        self._warn_if_lost(span.style, place)
        inner = style | _STYLES[span.style]
        return _TAGS[inner] + self._tagged(worded(span.text), inner, place) + _TAGS[style]

    def _warn_if_lost(self, style: str, place: str) -> None:
        if style in _LOST and style not in self._styles_tried:
            self._styles_tried.add(style)
            if self._translated(f"{_TAGS[_STYLES[style]]}word") == self._translated("word"):
                self.notify(Report("style-lost", _LOST[style], place))

    def _translate(self, tagged: str) -> tuple[Word, ...]:
        if self.code.is_ueb and _PUZZLE_NUMBER.fullmatch(tagged):
            return (Word(self.code.number(int(tagged[:-1])) + self.code.colon, tagged),)
        source, letters, forms = _untagged(tagged)
        letters = plain_apostrophes(letters) if "’" in letters else letters
        words: list[Word] = []
        for segment in _SEGMENT.finditer(letters):
            part = slice(*segment.span())
            if segment[0].startswith(NOTE_START):
                words += self.as_note(self._translated(segment[0][1:-1]))
                continue
            made = list(self._words(source[part], letters[part], forms[part]))
            if made and segment[0][0] == "’" and letters[part.start - 1].isalnum():
                last = words.pop()
                made[0] = Word(last.cells + made[0].cells, last.source + made[0].source)
            words += made
        return tuple(words)

    def _words(self, source: str, letters: str, forms: list[int]) -> Iterator[Word]:
        cells, positions = self.code.translate(letters, forms)
        found = list(_BRAILLE_WORD.finditer(cells))
        start = 0
        for word in found:
            end = len(source) if word is found[-1] else max(start, positions[word.end()])
            yield Word(word[0], source[start:end].strip())
            start = end


@cache
def _as_name(named: Square | str, style: int) -> str:
    """One letter needs the table's own letter sign, which some drop from uncontracted text."""
    name = str(named)
    inner = _NAME | _CODE if name[1:2].isalpha() else _NAME
    return f"{_TAGS[style | inner]}{name}{_TAGS[style]}"


def _lines_with_their_tags(tagged: str) -> Iterator[str]:
    """A style carries on across a line break."""
    tag = ""
    for line in tagged.split(LINE_BREAK):
        yield tag + line
        tag = [tag, *_TAG.findall(line)][-1]


def _untagged(tagged: str) -> tuple[str, str, list[int]]:
    """The print, the same with names in lower case, and each character's typeform."""
    pieces = [_TAGS[0], *_TAG.split(tagged)]
    letters, forms = [], []
    for tag, piece in zip(pieces[::2], pieces[1::2], strict=True):
        style = _TAGS.index(tag)
        letters.append(piece.lower() if style & _NAME else piece)
        forms += [_TYPEFORMS[style]] * len(piece)
    return "".join(pieces[1::2]), "".join(letters), forms
