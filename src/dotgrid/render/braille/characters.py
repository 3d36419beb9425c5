"""Characters that the chosen table cannot write. liblouis would emboss codes or blanks for them."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby

from dotgrid.errors import InputError, Notify, Report
from dotgrid.render.braille.cells import BLANK, has_eight_dots
from dotgrid.render.braille.liblouis import DEFINED_CELLS, Louis
from dotgrid.words import Option, Text, joined, plain, plural, printable, say

NOTE_START, NOTE_END = "\x02", "\x03"
"""Enclose the words of a transcriber's note. A user's text holds no control characters."""

_SAME_IN_ASCII = {
    **dict.fromkeys("‘’‚‛′ʼʻ", "'"),
    **dict.fromkeys("“”„‟″«»", '"'),
    **dict.fromkeys("‐‑‒–—―−⁃", "-"),
    "•": "-",
    "×": "x",
    "⁄": "/",
}
_BASE_LETTER = re.compile(r"LATIN (SMALL|CAPITAL) (?:LETTER|LIGATURE) (?:DOTLESS )?([A-Z]{1,2})\b")
_INVISIBLE = re.compile("[\u034f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_LIGATURES = frozenset("ﬀﬁﬂﬃﬄﬅﬆ")
"""UEB has a sign for joined letters, but these come from a typeface and mean nothing."""
_MOST_NAMED = 3


class Characters:
    def __init__(self, louis: Louis, table: str, strict: bool, notify: Notify) -> None:
        self._louis, self._table, self._strict, self._notify = louis, table, strict, notify
        self._written = {" "}
        sample = louis.translate(table, "Aa1", mode=DEFINED_CELLS).cells
        self._is_eight_dot = has_eight_dots(sample) or louis.table_info(table, "dots") == "8"

    def mend(self, string: str, place: str) -> str:
        """The string made printable, with a stand-in and a warning for whatever has no braille."""
        if self._written.issuperset(string):
            return string
        pieces: list[str] = []
        pairs = ((cluster, self._same_as(cluster)) for cluster in _clusters(printable(string)))
        for is_lacking, group in groupby(pairs, key=lambda pair: pair[1] is None):
            if is_lacking:
                pieces += self._stand_ins([cluster for cluster, _ in group], place)
            else:
                pieces += [same for _, same in group if same]
        return "".join(pieces)

    def _can_write(self, cluster: str) -> bool:
        if cluster in self._written:
            return True
        whole = self._louis.translate(self._table, cluster).cells
        defined = self._louis.translate(self._table, cluster, mode=DEFINED_CELLS).cells
        works = whole == defined and bool(defined.strip(f" {BLANK}"))
        works = works and (self._is_eight_dot or not has_eight_dots(whole))
        # An accent that can stand alone must still be joined to any letter before it.
        if works and unicodedata.category(cluster[0])[0] != "M":
            self._written.add(cluster)
        return works

    def _same_as(self, cluster: str) -> str | None:
        """A form that the table can write and that loses nothing."""
        if cluster in self._written:
            return cluster
        forms = [cluster, unicodedata.normalize("NFD", cluster), _SAME_IN_ASCII.get(cluster)]
        if cluster in _LIGATURES:
            forms = []
        # A raised 2 is not a plain 2, but a ligature or a wide letter is only typography.
        if unicodedata.decomposition(cluster[0]).startswith(("<compat>", "<wide>", "<noBreak>")):
            forms.append(unicodedata.normalize("NFKC", cluster))
        return next((form for form in forms if form and self._can_write(form)), None)

    def _base(self, cluster: str) -> str:
        """The letter without its accent, or nothing."""
        decomposed = unicodedata.normalize("NFKD", cluster)
        base = "".join(x for x in decomposed if not unicodedata.combining(x))
        if letter := _BASE_LETTER.match(unicodedata.name(cluster[0], "")):
            base = letter[2].lower() if letter[1] == "SMALL" else letter[2]
        return base if base.isalpha() and self._can_write(base) else ""

    def _stand_ins(self, clusters: list[str], place: str) -> Iterator[str]:
        for has_base, group in groupby(clusters, key=lambda cluster: bool(self._base(cluster))):
            run = list(group)
            base = "".join(map(self._base, run))
            codes = ", ".join(f"U+{ord(x):04X}" for x in "".join(run)[:_MOST_NAMED])
            fault = say(
                '"{text}" ({codes}) has no braille in this table.',
                text="".join(run)[:20],
                codes=codes,
            )
            if self._strict:
                mend = say("Reword it, or choose another {table}.", table=Option("table"))
                raise InputError(fault, place, code="no-braille", mend=mend, option="table")
            if has_base:
                instead = say("In its place stands: {letters}.", letters=base)
            else:
                instead = say("A transcriber's note stands in its place.")
            self._notify(Report("no-braille", joined([fault, instead]), place))
            yield base if has_base else f"{NOTE_START}{plain(_described(run))}{NOTE_END}"


def plain_apostrophes(string: str) -> str:
    """Leave a curly mark only where it closes a quotation: liblouis mixes up the two."""
    characters, open_quotes = list(string), 0
    for mark in re.finditer("[‘’]", string):
        if mark[0] == "‘":
            open_quotes += 1
        elif open_quotes and not string[mark.end() : mark.end() + 1].isalnum():
            open_quotes -= 1
        else:
            characters[mark.start()] = "'"
    return "".join(characters)


def _clusters(string: str) -> list[str]:
    """Each visible character together with its combining marks."""
    clusters: list[str] = []
    for character in unicodedata.normalize("NFC", _INVISIBLE.sub("", string)):
        category = unicodedata.category(character)
        if category[0] == "M" and clusters and clusters[-1] != " ":
            clusters[-1] += character
        elif category != "Cf":
            clusters.append(" " if category == "Zs" or character == BLANK else character)
    return clusters


def _described(clusters: list[str]) -> Text:
    """Unicode names its symbols and scripts in English alone."""
    names = [unicodedata.name(cluster[0], "unknown").lower() for cluster in clusters]
    if len(names) <= _MOST_NAMED and not any(cluster[0].isalpha() for cluster in clusters):
        return say("symbol: {names}", names=names)
    n, script = len(clusters), names[0].split()[0]
    if not clusters[0][0].isalpha():
        return plural("{n} print character omitted", "{n} print characters omitted", n)
    if script == "cjk":
        return plural(
            "{n} Chinese or Japanese character omitted",
            "{n} Chinese or Japanese characters omitted",
            n,
        )
    return plural(
        "{n} {script} character omitted", "{n} {script} characters omitted", n, script=script
    )
