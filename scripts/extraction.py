"""The catalogues, from each `say` and `plural` in the Python, the scripts and the pages."""

import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import redirect_stderr
from fnmatch import fnmatch
from io import StringIO
from pathlib import Path
from typing import NamedTuple

import polib
from babel.messages.extract import extract_from_file
from babel.messages.plurals import get_plural

from dotgrid.words.catalogue import MESSAGES, VOCABULARY, Translated

PACKAGE = Path(__file__).parents[1] / "src" / "dotgrid"
LOCALES = PACKAGE / "words" / "locales"
TEMPLATE = LOCALES / "messages.pot"
_METHODS = {".py": "python", ".js": "javascript", ".html": "jinja2.ext:babel_extract"}
_KEYWORDS = {"say": (1,), "plural": (1, 2)}
_OPTIONS = {"silent": "false", "template_string": "true"}
_FRONT_ENDS = ("cli", "app")
# What only the helper is told, of files, options and printers, stays English like the front ends.
# A `Translators:` comment brings a sentence in from anywhere.
_FOR_PLAYERS = ("api/check.py", "reading/answers/*")
_FOR_THE_HELPER = (
    "api/*",
    "embosser/*",
    "errors.py",
    "reading/*",
    "system/*",
    "books/choosing.py",
    "puzzles/__init__.py",
    "puzzles/kind.py",
    "puzzles/puzzlink.py",
    "puzzles/pzprv3.py",
    *(f"puzzles/*/{name}.py" for name in ("files", "generator", "links", "settings")),
    "render/__init__.py",
    "render/layout.py",
    *(f"render/braille/{name}.py" for name in ("adopting", "brf", "*_sets", "liblouis", "table*")),
)


class Entry(NamedTuple):
    forms: tuple[str, ...]
    """The template, or its singular and its plural."""
    path: Path
    line: int
    comments: list[str]

    @property
    def is_translated(self) -> bool:
        def is_in(patterns: tuple[str, ...]) -> bool:
            return any(fnmatch(self.path.as_posix(), pattern) for pattern in patterns)

        return bool(self.comments) or is_in(_FOR_PLAYERS) or not is_in(_FOR_THE_HELPER)


def entries(package: Path = PACKAGE) -> Iterator[Entry]:
    for path in sorted(package.rglob("*")):
        name = path.relative_to(package)
        if path.suffix in _METHODS and name.parts[0] not in _FRONT_ENDS:
            # Babel warns of any f-string in a call, even in a slot. The tests find the real faults.
            with redirect_stderr(StringIO()):
                found = extract_from_file(
                    _METHODS[path.suffix], path, _KEYWORDS, ["Translators:"], _OPTIONS, True
                )
            for line, forms, comments, _ in found:
                yield Entry((forms,) if isinstance(forms, str) else forms, name, line, comments)


def template(package: Path = PACKAGE) -> polib.POFile:
    """With no date or line number, so that it changes only when a sentence does."""
    found: dict[str, polib.POEntry] = {}
    for entry in entries(package):
        if entry.is_translated:
            one, *others = entry.forms
            plural = {"msgid_plural": others[0], "msgstr_plural": {0: "", 1: ""}} if others else {}
            message = found.setdefault(one, polib.POEntry(msgid=one, **plural))
            message.comment = message.comment or "\n".join(entry.comments)
            # Where a sentence first stands is enough, and the web game's twins add nothing.
            message.occurrences = message.occurrences or [(entry.path.as_posix(), "")]
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
    catalogue.extend(found.values())
    return catalogue


def merged(old: polib.POFile, wanted: polib.POFile) -> polib.POFile:
    """The template's entries in its order, with the translations that they had."""
    new = polib.POFile(wrapwidth=0)
    new.header, new.metadata = old.header, old.metadata
    count = int(re.findall("nplurals *= *([0-9]+)", old.metadata["Plural-Forms"])[0])
    known = {(entry.msgid, entry.msgid_plural): entry for entry in old if not entry.obsolete}
    for entry in wanted:
        blank = dict.fromkeys(range(count), "") if entry.msgid_plural else {}
        own = known.get((entry.msgid, entry.msgid_plural)) or polib.POEntry(
            msgid=entry.msgid, msgid_plural=entry.msgid_plural, msgstr_plural=blank
        )
        own.comment, own.occurrences = entry.comment, entry.occurrences
        new.append(own)
    return new


def faults(folder: Path, wanted: polib.POFile) -> Iterator[str]:
    language = Translated(folder)
    own = {(entry.msgid, entry.msgid_plural): entry for entry in language.entries}
    for entry in wanted:
        found = own.pop((entry.msgid, entry.msgid_plural), None)
        if fault := language.fault(found) if found else "Missing":
            yield f"{folder.name}: {fault}: {entry.msgid}"
    yield from (f"{folder.name}: No longer used: {english}" for english, _ in own)


def _begin(folder: Path) -> None:
    """The Spanish vocabulary is the model, since its comments explain each line."""
    folder.mkdir()
    empty = polib.POFile()
    empty.metadata = {
        "Content-Type": "text/plain; charset=UTF-8",
        "Language": folder.name,
        "Plural-Forms": str(get_plural(folder.name.replace("-", "_"))),
    }
    empty.save(str(folder / MESSAGES))
    shutil.copy(LOCALES / "es" / VOCABULARY, folder)


def main(tags: list[str]) -> int:
    """Brings the template and every language up to date, begins any named, and lists what lacks."""
    wanted = template()
    TEMPLATE.write_bytes(str(wanted).encode())
    for tag in tags:
        if not (LOCALES / tag).exists():
            _begin(LOCALES / tag)
    lines = []
    for path in sorted(LOCALES.glob(f"*/{MESSAGES}")):
        path.write_bytes(str(merged(polib.pofile(str(path)), wanted)).encode())
        lines += faults(path.parent, wanted)
    print(*lines, f"{len(wanted)} sentences, {len(lines)} to do.", sep="\n")
    return int(bool(lines))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
