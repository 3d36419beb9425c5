"""The language that messages are worded in. A public call sets it once, for all that it does."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from dotgrid.words.vocabulary import ENGLISH_VOCABULARY


class Language:
    """English, whose templates are the catalogue's own."""

    tag = "en"
    vocabulary = ENGLISH_VOCABULARY

    def template(self, english: str) -> str:
        return english

    def plural_template(self, one: str, others: str, n: int) -> str:
        return one if n == 1 else others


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
