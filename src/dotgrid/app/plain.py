"""A file as the text in a box, to be saved again in its own encoding and line ends."""

import codecs
import re
from collections import deque
from contextlib import suppress
from typing import NamedTuple

_MOST_BYTES = 1_000_000
_LINE_END = re.compile(r"\r\n|\r|\n")
_ENCODINGS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (b"", "utf-8"),
    (b"", "cp1252"),
)


class Plain(NamedTuple):
    text: str
    mark: bytes
    encoding: str

    def line(self, number: int | None) -> str:
        """Empty where there is no such line."""
        return "".join(_LINE_END.split(self.text)[number - 1 : number]).strip() if number else ""

    def saved(self, typed: str) -> bytes:
        """A browser sends all line ends alike, so a line that was there gets its own back."""
        ends = _LINE_END.findall(self.text)
        own: dict[str, deque[str]] = {}
        for line, end in zip(_LINE_END.split(self.text), ends, strict=False):
            own.setdefault(line, deque()).append(end)
        usual, (*lines, last) = ends[0] if ends else "\n", _LINE_END.split(typed)
        text = "".join(x + (own[x].popleft() if own.get(x) else usual) for x in lines) + last
        try:
            return self.mark + text.encode(self.encoding)
        except UnicodeEncodeError:
            return text.encode()


def plain_text(content: bytes | None) -> Plain | None:
    """None for what is no text, or too long for a box."""
    if content is None or len(content) > _MOST_BYTES:
        return None
    for mark, encoding in _ENCODINGS:
        with suppress(UnicodeDecodeError):
            if content.startswith(mark):
                text = content[len(mark) :].decode(encoding)
                return None if "\0" in text else Plain(text, mark, encoding)
    return None
