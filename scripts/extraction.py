"""The catalogue's template, from each `say` and `plural` in the Python, scripts and pages."""

from collections.abc import Iterator
from contextlib import redirect_stderr
from io import BytesIO, StringIO
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

PACKAGE = Path(__file__).parents[1] / "src" / "dotgrid"
TEMPLATE = PACKAGE / "words" / "locales" / "dotgrid.pot"
_METHODS = {".py": "python", ".js": "javascript", ".html": "jinja2.ext:babel_extract"}
_KEYWORDS = {"say": (1,), "plural": (1, 2)}
_OPTIONS = {"silent": "false", "template_string": "true"}
_ENGLISH_ONLY = ("cli", "app")


class Entry(NamedTuple):
    forms: tuple[str, ...]
    """The template, or its singular and its plural."""
    path: Path
    line: int
    comments: list[str]


def entries(package: Path = PACKAGE) -> Iterator[Entry]:
    for path in sorted(package.rglob("*")):
        name = path.relative_to(package)
        if path.suffix in _METHODS and name.parts[0] not in _ENGLISH_ONLY:
            # Babel warns of any f-string in a call, even in a slot. The tests find the real faults.
            with redirect_stderr(StringIO()):
                found = extract_from_file(
                    _METHODS[path.suffix], path, _KEYWORDS, ["Translators:"], _OPTIONS, True
                )
            for line, forms, comments, _ in found:
                yield Entry((forms,) if isinstance(forms, str) else forms, name, line, comments)


def template(package: Path = PACKAGE) -> bytes:
    """With no date or line number, so that it changes only when a sentence does."""
    catalogue = Catalog()
    for forms, path, _, comments in entries(package):
        message = forms if len(forms) > 1 else forms[0]
        catalogue.add(message, locations=[(path.as_posix(), 0)], auto_comments=comments)
    file = BytesIO()
    file.write(b'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n')
    write_po(file, catalogue, width=100, omit_header=True, include_lineno=False)
    return file.getvalue()


if __name__ == "__main__":
    TEMPLATE.parent.mkdir(exist_ok=True)
    TEMPLATE.write_bytes(template())
    print(TEMPLATE)
