"""A book that a word processor saved as text: a line to a paragraph, and signs for its bullets."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

_BULLET = re.compile(r"[ \t]*+(?:([•●·\uf0b7◦○▪■‣➢✓\uf0a7\uf0d8\uf0fc])[ \t]++|([o§?–])\t++)")
_DEPTHS = {"o": 1, "◦": 1, "○": 1, "§": 2, "▪": 2, "\uf0a7": 2}
_ITEM = r"[ \t]*+(?:[-*+]|[0-9]+[.)])[ \t]"
_FENCE = re.compile(r"[ \t>*+.)0-9-]*+(`{3,}(?!.*`)|~{3,})")
_INDENTED_WORDS = r"\s+(?:[A-Z][a-z'’]*,? [a-z]+|\(?\w{1,4}[.)]\s)"
_WIDEST_WRAP = 100


def is_from_word(text: str, written: str) -> bool:
    """Markdown has other bullets, and parts its blocks with empty lines."""
    lines = text.split("\n")
    has_bullets = any(_BULLET.match(lines[number]) for number in _outside_fences(lines))
    return has_bullets or ("\r\n" in written and "\n\n" not in text.strip())


def as_markdown(text: str) -> tuple[str, frozenset[int]]:
    """With the same lines, and those of them that start a paragraph though no gap is above."""
    lines = text.split("\n")
    prose = list(_outside_fences(lines))
    depth, margin = -1, 0
    for number in prose:
        line = lines[number]
        if bullet := _BULLET.match(line):
            depth = min(depth + 1, _DEPTHS.get(bullet[1] or bullet[2], 0))
            lines[number] = f"{'    ' * depth}- {line[bullet.end() :]}"
        elif line.strip():
            is_item = bool(re.match(_ITEM, line))
            is_outside = depth < 0 or _indent(line) <= margin
            if is_outside and (is_item or re.match(_INDENTED_WORDS, line)):
                lines[number] = line.lstrip()
            if is_outside:
                depth = 0 if is_item else -1
        if line.strip() and depth == 0 and not lines[number][0].isspace():
            margin = _indent(line)
    pairs = {b: (lines[a].rstrip(), lines[b].strip()) for a, b in pairwise(prose) if a + 1 == b}
    width = max((len(lines[number]) for number in prose), default=0)
    is_wrapped = width <= _WIDEST_WRAP and any(_runs_on(*pair) for pair in pairs.values())
    starts = frozenset(
        number
        for number, (above, line) in pairs.items()
        if not _runs_on(above, line)
        and not (is_wrapped and len(above) + len(line.partition(" ")[0]) >= width)
    )
    return "\n".join(lines), starts


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _runs_on(above: str, line: str) -> bool:
    return bool(re.match(r"[a-z]+\b(?![.)]\s|:)", line) and re.search(r"[\w,;]$", above[-1:]))


def _outside_fences(lines: Sequence[str]) -> Iterator[int]:
    opened = ""
    for number, line in enumerate(lines):
        fence = _FENCE.match(line)
        if opened:
            opened = "" if fence and fence[1].startswith(opened) else opened
        elif fence:
            opened = fence[1]
        else:
            yield number
