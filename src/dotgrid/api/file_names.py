"""The names of a kit's files."""

import re
from collections.abc import Iterator, Sequence

from dotgrid.api.formats import EXTENSIONS
from dotgrid.books.book import Book
from dotgrid.words import printable

_LONGEST_NAME_BYTES = 200
_WINDOWS_DEVICE = re.compile(r"^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)", re.IGNORECASE)


def file_names(books: Sequence[Book]) -> Iterator[str]:
    """Names that stay inside the folder, and differ even where case does not count."""
    taken: set[str] = set()
    for book in books:
        stem = safe_name(book.name)
        name = stem = stem.replace(".", "-") if _ends_like_a_format(stem) else stem
        number = 1
        while name.casefold() in taken:
            number += 1
            name = f"{stem}-{number}"
        taken.add(name.casefold())
        yield name


def safe_name(words: str) -> str:
    """For a file or a folder, on any system."""
    name = re.sub(r'[<>:"/\\|?*]', "-", printable(words)).strip(". ") or "puzzle"
    name = name.encode()[:_LONGEST_NAME_BYTES].decode(errors="ignore")
    return _WINDOWS_DEVICE.sub(r"\1-puzzle", name)


def _ends_like_a_format(stem: str) -> bool:
    """The web page of `club.proof` would take the place of the proof of `club`."""
    endings = tuple(f".{name.split('.')[0]}" for name in EXTENSIONS.values() if "." in name)
    return stem.lower().endswith(endings)
