"""From a file's bytes to its text, however it was saved."""

import codecs
import re
import sys
import unicodedata
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from dotgrid.errors import InputError
from dotgrid.reading.limits import MAX_BYTES
from dotgrid.reading.origin import Origin
from dotgrid.words import joined, say

BYTE_ORDER_MARK = "\ufeff"
_SAVE_AS_TEXT = say("Copy its text into a plain text file, and save that as UTF-8.")
# The marks of UTF-32 come first, since one of them opens with a mark of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_NOT_TEXT = {
    (b"%PDF-",): say("This is a PDF, not plain text."),
    (b"{\\rtf",): say("This is a rich text document, not plain text."),
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF89a"): say("This is a picture, not plain text."),
    (b"\x1f\x8b",): say("This is a compressed file, not plain text."),
}
# Joiners and direction marks are not here: some languages need them in a title.
_INVISIBLE = "[\u00ad\u200b\u2060\ufeff]"
_MODIFIERS = "[\u200c-\u200f\u202a-\u202e\u2061-\u2069\ufe00-\ufe0f]"


class Decoded(NamedTuple):
    written: str
    """Exactly as it was saved."""
    encoding: str = "utf-8"

    @property
    def text(self) -> str:
        """With one kind of line end, and without the characters that nobody sees."""
        text = self.written.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
        return text if text.isascii() else re.sub(_INVISIBLE, "", text)


def lines_of(text: str) -> list[str]:
    """With their ends. Unlike `splitlines`, this counts lines as Markdown does."""
    return StringIO(text, newline="").readlines()


def bytes_in(path: Path | None, place: str) -> bytes:
    """A file, or standard input for None. An endless one is read only as far as the limit."""
    try:
        if path is None:
            return sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
        if path.is_dir():
            raise InputError(say("This is a folder. Name a file in it."), place, code="folder")
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (FileNotFoundError, ValueError) as error:
        text = say("There is no such file. Check the name and folder.")
        raise InputError(text, place, code="no-such-file") from error
    except OSError as error:
        text = say(
            "Cannot read this: {reason}. Check the name, and close any program that has the file "
            "open.",
            reason=str(error.strerror),
        )
        raise InputError(text, place, code="cannot-read") from error


def refuse_too_long(content: str | bytes, place: str) -> None:
    if len(content) > MAX_BYTES:
        raise InputError(
            say("This is larger than the limit of {n} MB. Split it up.", n=MAX_BYTES // 10**6),
            place,
            code="file-too-large",
        )


def decode(data: bytes, origin: Origin) -> Decoded:
    for signatures, what in _NOT_TEXT.items():
        if data.startswith(signatures):
            raise origin.error(0, "not-text", joined([what, _SAVE_AS_TEXT]))
    encoding = _declared_encoding(data)
    try:
        decoded = Decoded(data.decode(encoding or "utf-8"), encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding:
            name = encoding.upper().removesuffix("-LE").removesuffix("-BE")
            fault = say(
                "This {encoding} text is damaged or cut short. Save it again.", encoding=name
            )
            raise origin.error(0, "damaged-text", fault) from error
        decoded = _windows_text(data, origin)
    text = decoded.text
    # One stray zero is only a control character. A run of them is damage.
    if "\0\0" in text or text.count("\0") > 2 + len(text) // 10:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise _not_text(origin, line)
    return decoded


def typed(text: str) -> str:
    """One form of each letter, digit and space, for all that is not free text."""
    return text if text.isascii() else unicodedata.normalize("NFKC", re.sub(_MODIFIERS, "", text))


def _declared_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows by the zero in every other byte.
    even, odd = data[:2000:2].count(0), data[1:2000:2].count(0)
    if max(even, odd) * 4 > len(data[:2000]) and min(even, odd) * 8 < max(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _windows_text(data: bytes, origin: Origin) -> Decoded:
    """Line by line, since a file that two programs have saved may hold both encodings."""
    if b"\0" in data:
        raise _not_text(origin, 0)
    lines, first = [], 0
    for number, line in enumerate(data.splitlines(keepends=True), start=1):
        try:
            lines.append(line.decode())
        except UnicodeDecodeError:
            first = first or number
            lines.append(line.decode("cp1252", errors="replace"))
            if "\ufffd" in lines[-1]:
                raise _not_text(origin, number) from None
    doubt = say("This was read as Windows-1252. If its accents are wrong, save the file as UTF-8.")
    origin.tell(first, "windows-1252", doubt)
    text = "".join(lines)
    is_mixed = text.encode("cp1252", errors="replace") != data
    return Decoded(text, "utf-8" if is_mixed else "cp1252")


def _not_text(origin: Origin, line: int) -> InputError:
    text = say("This is not text in UTF-8, UTF-16 or Windows-1252.")
    return origin.error(line, "not-text", joined([text, _SAVE_AS_TEXT]))
