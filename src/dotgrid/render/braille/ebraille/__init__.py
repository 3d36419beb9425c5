"""eBraille 1.0: an EPUB of Unicode braille, which the reading device lays out itself."""

import os
from datetime import UTC, datetime
from functools import cache
from uuid import NAMESPACE_OID, uuid5

from dotgrid.render import Job
from dotgrid.render.archive import zipped
from dotgrid.render.braille import tables
from dotgrid.render.braille.cells import BLANK, has_eight_dots
from dotgrid.render.braille.ebraille.content import Content
from dotgrid.render.braille.prose import Prose
from dotgrid.render.html.templates import environment
from dotgrid.words import current_language, plain, printable, say

_PARTS = {
    "META-INF/container.xml": "container.xml",
    "package.opf": "package.xml",
    "index.html": "index.html",
    "ebraille/content.html": "content.html",
    "ebraille/style.css": "style.css",
}


def render(job: Job) -> bytes:
    prose, document = Prose(job.layout, cache(job.notify)), job.document
    content = Content(document, prose, job.layout)
    title = document.title if plain(document.title).strip() else say("Untitled")
    values = {
        "title": printable(plain(title)),
        "braille_title": content.cells(title, document.place) or BLANK,
        "contents_title": content.cells(say("Contents")),
        "content": content,
        "authors": list(map(printable, document.authors)) or [plain(say("Unknown"))],
        "identifier": uuid5(NAMESPACE_OID, content.body).urn,
        "language": _in_braille(current_language().document_tag),
        "day": _today(),
        "cell_type": 8 if has_eight_dots(content.body) else 6,
        "system": _system(prose),
    }
    parts = {
        name: environment.get_template(f"render/braille/ebraille/{part}").render(values)
        for name, part in _PARTS.items()
    }
    return zipped({"mimetype": "application/epub+zip", **parts})


def _in_braille(tag: str) -> str:
    """The script's subtag comes second, in place of any other."""
    language, *others = tag.split("-")
    return "-".join([language, "Brai", *(part for part in others if not part.istitle())])


def _system(prose: Prose) -> str:
    if prose.code.is_ueb and "en-ueb" in prose.table:
        return "UEB grade2" if prose.code.is_contracted else "UEB grade1"
    return tables.describe(prose.table)


def _today() -> str:
    """The format demands dates. A day is the coarsest, so a second export gives the same file."""
    fixed = os.environ.get("SOURCE_DATE_EPOCH", "")
    now = datetime.fromtimestamp(int(fixed), UTC) if fixed.isdecimal() else datetime.now(UTC)
    return now.date().isoformat()
