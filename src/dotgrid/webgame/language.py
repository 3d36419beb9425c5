"""The current language as data for the page's scripts, which word their own messages."""

import re

from dotgrid.grid import Square
from dotgrid.words import ENGLISH, Letter, Text, current_language, plain_span, worded

_STRING = r"""\s*(?:"([^"\\]*)"|'([^'\\]*)')"""
_SAY = re.compile(rf"\bsay\({_STRING}")
_PLURAL = re.compile(rf"\bplural\({_STRING},{_STRING}")
_COUNTS = range(200)
"""Past these, a plural form depends only on a number's last two digits."""


def translations(script: str) -> dict[str, object]:
    """The script's templates that the language changes, and which plural form each count takes."""
    language = current_language()
    singles = sorted(filter(language.has, {a or b for a, b in _SAY.findall(script)}))
    pairs = sorted(
        {(a or b, c or d) for a, b, c, d in _PLURAL.findall(script) if language.has(a or b)}
    )
    changed = [
        pair
        for pair in pairs
        if any(
            language.plural_template(*pair, n) != ENGLISH.plural_template(*pair, n) for n in _COUNTS
        )
    ]
    by_count = [tuple(language.plural_template(*pair, n) for pair in changed) for n in _COUNTS]
    forms = list(dict.fromkeys(by_count))
    return {
        "templates": {each: own for each in singles if (own := language.template(each)) != each},
        "plurals": {one: [form[i] for form in forms] for i, (one, _) in enumerate(changed)},
        "pluralRule": "".join(str(forms.index(form)) for form in by_count),
    }


def handed(text: Text) -> list[object]:
    """A sentence, worded but for its squares and letters, which a player may have spelt out."""
    spans: list[object] = []
    for span in worded(text):
        if isinstance(span, Square):
            spans.append(list(span))
        elif isinstance(span, Letter):
            spans.append({"letter": span.name})
        else:
            spans.append(plain_span(span))
    return spans
