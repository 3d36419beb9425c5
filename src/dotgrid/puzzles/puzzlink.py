"""What all puzz.link addresses share. The address is the puzzle, so nothing is fetched."""

import re
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import unquote

from dotgrid.errors import InputError
from dotgrid.grid import MAX_SIDE, Size
from dotgrid.puzzles import kinds
from dotgrid.words import Text, all_of, joined, say

_QUERY = r"([\w+-]{1,40}/[^?&#]*)"


class Address(NamedTuple):
    name: str
    size: Size
    body: str
    flags: str = ""

    def __str__(self) -> str:
        return f"https://puzz.link/p?{self.name}/{self.size.columns}/{self.size.rows}/{self.body}"


def address_of(kind: str, text: str) -> Address | None:
    """Read `HOST/p?KIND/FLAGS/COLUMNS/ROWS/BODY`, where the host and flags may be absent."""
    # Sites that pass a link on add their own fields after it.
    text = unquote(text)
    query = re.search(rf"\?(?:type=\w+&)?{_QUERY}", text) or re.match(_QUERY, text)
    name, *parts = query[1].removesuffix("=").split("/") if query else [""]
    if not any(map(str.isdigit, parts)):
        return None
    if re.sub(r"(_edit|_play)$", "", name.lower()) != kind:
        fault = say(
            "This is a {name} puzzle. From puzz.link, dotgrid reads only {kinds}.",
            name=name,
            kinds=all_of(it.name for it in kinds() if it.link and "puzz.link" in it.link.name),
        )
        raise InputError(fault, code="link-kind")
    if any(part.startswith("v:") for part in parts):
        fault = say(
            'The "v:" in this address means that the puzzle has changed rules, which dotgrid '
            "cannot check. Choose a puzzle with the ordinary rules."
        )
        raise InputError(fault, code="link-variant")
    flags = "" if parts[0].isdigit() else parts.pop(0)
    return Address(kind, _size(parts[:2]), "/".join(parts[2:]).rstrip("/"), flags)


def damaged(cause: Text, code: str) -> InputError:
    return InputError(joined([cause, say("Copy the whole address again.")]), code=code)


def _size(parts: Sequence[str]) -> Size:
    if len(parts) < 2 or not all(re.fullmatch("0*[1-9][0-9]*", part) for part in parts):
        raise damaged(say("This address is too short, or its size is damaged."), "link-damaged")
    size = Size(*(int(part.lstrip("0")[:9]) for part in parts))
    if max(size) > MAX_SIDE:
        fault = say(
            "The grid is {size}, and the limit is {limit}. Use a smaller one.",
            size=size,
            limit=Size(MAX_SIDE, MAX_SIDE),
        )
        raise InputError(fault, code="link-size")
    return size
