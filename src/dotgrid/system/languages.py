"""The languages there are, each a folder of `words/locales`, and the one that a call speaks."""

import re
from functools import cache
from pathlib import Path

from dotgrid import words
from dotgrid.errors import InputError, bad_option
from dotgrid.words import ENGLISH, Language, current_language, either, say

FOLDER = Path(words.__file__).with_name("locales")


def language_tags() -> tuple[str, ...]:
    own = sorted(path.parent.name for path in FOLDER.glob("*/messages.po"))
    return (ENGLISH.tag, *filter(as_tag, own))


def as_tag(written: str) -> str:
    """`es_mx` as `es-MX`. Empty for anything that is no language tag."""
    if not re.fullmatch(r"(?ai)[a-z]{2,3}(?:[-_][a-z0-9]{2,8}){0,4}", written.strip()):
        return ""
    language, *others = re.split("[-_]", written.strip().lower())
    cased = {2: str.upper, 4: str.title}
    return "-".join([language, *(cased.get(len(part), str.lower)(part) for part in others)])


def language_for(tag: str) -> Language | None:
    """A region with no folder of its own takes its language's."""
    folders = {as_tag(name): name for name in language_tags()}
    name = folders.get(tag) or folders.get(tag.partition("-")[0])
    if name is None:
        return None
    return (ENGLISH if name == ENGLISH.tag else _read(FOLDER / name)).within(tag)


def language_named(written: str) -> Language:
    language = language_for(as_tag(written))
    if language is None:
        text = say(
            'dotgrid has no language "{name}". Use {known}.',
            name=written[:40],
            known=either(language_tags()),
        )
        raise bad_option("language", "unknown-language", text)
    return language


def chosen_language(asked: str | None, book: str = "") -> Language:
    """The one asked for, or else the book's own where dotgrid has it."""
    if asked is not None:
        language = language_named(asked)
    else:
        language = (language_for(book) if book else None) or current_language()
    return language.within(book) if book else language


@cache
def _read(folder: Path) -> Language:
    from dotgrid.words.catalogue import Translated

    try:
        return Translated(folder)
    except (OSError, ValueError) as error:
        text = say("This language cannot be read. {cause}.", cause=str(error).rstrip("."))
        raise InputError(text, str(folder), code="bad-language", option="language") from error
