"""A language from its folder: the sentences in `messages.po`, and `vocabulary.toml`."""

import gettext
import re
import tomllib
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import Path

import polib

from dotgrid.words.language import Language, UntranslatedError
from dotgrid.words.lexicon import Lexicon
from dotgrid.words.spans import SLOT
from dotgrid.words.vocabulary import Vocabulary

MESSAGES, VOCABULARY = "messages.po", "vocabulary.toml"


class Translated(Language):
    """The file is read as the translator saved it, so there is nothing to compile.

    Raises OSError or ValueError where a file cannot be read.
    """

    def __init__(self, folder: Path) -> None:
        self.tag = folder.name
        self.entries = polib.pofile((folder / MESSAGES).read_text("utf-8-sig"), encoding="utf-8")
        self._count, self._form_for = _plural_rule(self.entries.metadata.get("Plural-Forms", ""))
        self._forms = {
            entry.msgid: _forms(entry)
            for entry in self.entries
            if not entry.obsolete and not self.fault(entry)
        }
        try:
            written = tomllib.loads((folder / VOCABULARY).read_text("utf-8-sig"))
            self._lexicon = Lexicon(written, self._forms)
        except ValueError as error:
            raise ValueError(f"{VOCABULARY}: {error}") from error
        self.braille_table = self._lexicon.braille_table

    @cached_property
    def vocabulary(self) -> Vocabulary:  # type: ignore[override]
        return self._lexicon.vocabulary()

    def has(self, english: str) -> bool:
        return english in self._forms

    def template(self, english: str) -> str:
        return self._translated(english)[0]

    def plural_template(self, one: str, others: str, n: int) -> str:
        forms = self._translated(one)
        return forms[min(self._form_for(n), len(forms) - 1)]

    def _translated(self, english: str) -> Sequence[str]:
        if english not in self._forms:
            raise UntranslatedError(english)
        return self._forms[english]

    def fault(self, entry: polib.POEntry) -> str:
        """Why an entry cannot be used, for its translator. Such a sentence stays English."""
        forms = _forms(entry)
        if not all(forms):
            return "Not translated"
        if entry.fuzzy:
            return "Marked as needing work"
        if entry.msgid_plural and len(forms) != self._count:
            return f"Needs {self._count} plural forms"
        wanted = set(SLOT.findall(entry.msgid + entry.msgid_plural))
        for number, form in enumerate(forms):
            # A form that serves one number alone may say it in a word.
            is_for_one = entry.msgid_plural and len(list(self._counts(number))) == 1
            odd = (set(SLOT.findall(form)) ^ wanted) - ({"n"} if is_for_one else set())
            if odd or re.search("[{}]", SLOT.sub("", form)):
                return "Its words in braces must be those of the English"
        return ""

    def _counts(self, form: int) -> Iterator[int]:
        return (n for n in range(120) if self._form_for(n) == form)


def _forms(entry: polib.POEntry) -> list[str]:
    return [form for _, form in sorted(entry.msgstr_plural.items())] or [entry.msgstr]


def _plural_rule(header: str) -> tuple[int, Callable[[int], int]]:
    rule = re.search(r"nplurals *= *([0-9]+) *; *plural *=([^;]+)", header)
    if not rule:
        raise ValueError(f"{MESSAGES} has no Plural-Forms line")
    return int(rule[1]), gettext.c2py(rule[2].strip())
