"""The language that messages are worded in. A public call sets it once, for all that it does."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from copy import copy
from typing import Self

from dotgrid.words.vocabulary import ENGLISH_VOCABULARY


class UntranslatedError(LookupError):
    """The language lacks a template, so the whole text that holds it stays English."""


class Language:
    """English, whose templates are the catalogue's own."""

    tag = "en"
    vocabulary = ENGLISH_VOCABULARY
    braille_table = ""
    """Empty for Unified English Braille, whose table goes by the grade."""
    host = ""
    """The tag of the book that these words stand in, where that is in another language."""

    def has(self, english: str) -> bool:
        return True

    def template(self, english: str) -> str:
        return english

    def plural_template(self, one: str, others: str, n: int) -> str:
        return one if n == 1 else others

    @property
    def document_tag(self) -> str:
        return self.host or self.tag

    def within(self, tag: str) -> Self:
        """For a book with this tag. One of the same language lends its region: `es-MX`."""
        placed = copy(self)
        if tag.partition("-")[0] != self.tag.partition("-")[0]:
            placed.host = tag
        elif "-" not in self.tag:
            placed.tag = tag
        return placed


ENGLISH = Language()
_spoken: ContextVar[Language] = ContextVar("language", default=ENGLISH)


def current_language() -> Language:
    return _spoken.get()


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)
