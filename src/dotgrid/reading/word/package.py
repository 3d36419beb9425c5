"""The parts of a Word file, as trees whose names have no namespace."""

import posixpath
import zipfile
import zlib
from io import BytesIO
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser

from dotgrid.errors import InputError
from dotgrid.reading.limits import MAX_UNPACKED_BYTES
from dotgrid.words import say

NOTHING = Element("nothing")
_MOST_ELEMENTS = 2_000_000
_DEEPEST = 120
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError, LookupError)


def value(parent: Element, path: str, name: str = "val") -> str:
    found = parent.find(path)
    return "" if found is None else found.get(name, "")


def number(parent: Element, path: str, default: int = 0) -> int:
    digits = value(parent, path)
    return int(digits) if digits.isdecimal() and len(digits) < 10 else default


class Package:
    def __init__(self, data: bytes, place: str) -> None:
        self._place = place
        try:
            self._archive = zipfile.ZipFile(BytesIO(data))
            if sum(member.file_size for member in self._archive.infolist()) > MAX_UNPACKED_BYTES:
                raise _too_large(place)
            self._budget = _MOST_ELEMENTS
            self._main = next(
                link.get("Target", "").lstrip("/")
                for link in self._tree("_rels/.rels")
                if link.get("Type", "").endswith("/officeDocument")
            )
            folder, name = posixpath.split(self._main)
            self._links = list(self._tree(posixpath.join(folder, "_rels", f"{name}.rels")))
        except (*_DAMAGE, StopIteration) as error:
            raise _damaged(place) from error
        self.addresses = {link.get("Id"): link.get("Target", "") for link in self._links}
        self.document = self._tree(self._main)
        self.language = self._tree("docProps/core.xml").findtext("language", "")
        if self.document.find("body") is None:
            raise _damaged(place)

    def parts(self, role: str) -> list[Element]:
        """Those that the document names as its `styles`, its `footnotes` and so on."""
        folder = posixpath.dirname(self._main)
        names = (
            posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/")
            for link in self._links
            if link.get("Type", "").endswith(f"/{role}")
        )
        return [self._tree(name) for name in dict.fromkeys(names)]

    def part(self, role: str) -> Element:
        return next(iter(self.parts(role)), NOTHING)

    def _tree(self, name: str) -> Element:
        if name not in self._archive.namelist():
            return NOTHING
        builder = _Builder(self._budget, self._place)
        try:
            parser = XMLParser(target=builder)
            parser.feed(self._archive.read(name))
            tree: Element = parser.close()
        except (*_DAMAGE, ParseError) as error:
            raise _damaged(self._place) from error
        self._budget = builder.budget
        return tree


class _Builder(TreeBuilder):
    """Strict and transitional files differ in their namespaces alone."""

    def __init__(self, budget: int, place: str) -> None:
        super().__init__()
        self.budget, self._place, self._depth = budget, place, 0

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        self.budget -= 1
        self._depth += 1
        if self.budget < 0 or self._depth > _DEEPEST:
            raise _too_large(self._place)
        named = {name.rpartition("}")[2]: it for name, it in attributes.items()}
        return super().start(tag.rpartition("}")[2], named)

    def end(self, tag: str, /) -> Element:
        self._depth -= 1
        return super().end(tag.rpartition("}")[2])

    def doctype(self, *_: str) -> None:
        """Word writes none, and its entities could fill the memory."""
        raise _damaged(self._place)


def _damaged(place: str) -> InputError:
    text = say("This Word file is damaged. Open it in Word, and save it again as a .docx file.")
    return InputError(text, place, code="bad-word-file")


def _too_large(place: str) -> InputError:
    text = say(
        "This Word file is past the limit of {n} MB unpacked, or has too many parts. Split it up.",
        n=MAX_UNPACKED_BYTES // 10**6,
    )
    return InputError(text, place, code="file-too-large")
