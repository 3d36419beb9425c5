"""A book's words as a helper types them: a line is a paragraph, and a dash starts a list's item.

Words that were written with more of Markdown than that are edited as they stand in the file.
"""

import re
from typing import NamedTuple

_ITEM = re.compile(r"(?:[-*•]|[0-9]{1,9}[.)]) +")
_MARKUP = re.compile(r"[\\`*_\[\]<~|]|&(?=#?\w+;)|^[#>+=-]|(?<=^[0-9])[.)](?= |$)")
_ESCAPED = re.compile(r"\\([!-/:-@\[-`{-~])")
_SOFT_BREAK = re.compile(rf"(?<=[^\s\\]) ?\n(?!\s|[#>+=-]|{_ITEM.pattern})")


class Words(NamedTuple):
    text: str
    is_markdown: bool

    def as_markdown(self, typed: str) -> str | None:
        """None where nothing was changed."""
        typed = typed.replace("\r\n", "\n")
        if typed.strip() == self.text.strip():
            return None
        return typed if self.is_markdown else _markdown(typed)


def to_edit(markdown: str) -> Words:
    markdown = markdown.replace("\r\n", "\n")
    unwrapped = _SOFT_BREAK.sub(" ", markdown)
    text = _ESCAPED.sub(r"\1", unwrapped)
    return Words(text, False) if _markdown(text) == unwrapped else Words(markdown, True)


def _markdown(text: str) -> str:
    written, in_list = "", False
    for line in map(str.strip, text.splitlines()):
        item = _ITEM.match(line)
        bullet = item[0].replace("•", "-") if item else ""
        if line:
            written += "\n" if item and in_list else "\n\n"
            written += bullet + _MARKUP.sub(r"\\\g<0>", line[len(bullet) :])
        in_list = bool(item)
    return written.lstrip()
