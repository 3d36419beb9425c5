"""A BRF file from any program as pages, and pages as the bytes that an embosser takes."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from dotgrid.embosser.pages import BrfPage
from dotgrid.errors import InputError, Notify, Report, doubt
from dotgrid.render.braille.character_sets import NORTH_AMERICAN, character_set, recoded
from dotgrid.render.layout import Layout, PageSize
from dotgrid.words import Option, say

MOST_BYTES = 10_000_000
_BOM = b"\xef\xbb\xbf"
_UPPER_CASE = {code: code - 0x20 for code in range(0x60, 0x7F)}


def read_brf(path: Path, layout: Layout, notify: Notify) -> list[BrfPage]:
    place = str(path)
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        text = say("{cause}. Check the file's name.", cause=str(error.strerror))
        raise InputError(text, place, code="cannot-read") from error
    if len(data) > MOST_BYTES:
        text = say("The limit for a file is 10 MB. Split it into volumes.")
        raise InputError(text, place, code="file-too-large")
    pages = parse_brf(_north_american(data, layout, place, notify), layout.page_size, place)
    if not layout.interpoint and not all(map(any, pages)):
        option = Option("interpoint")
        mend = say("To use both sides, add {interpoint}.", interpoint=option)
        text = say("It has blank sides.")
        notify(Report("blank-backs", text, place, mend=mend, option=option.keyword))
    return pages


def _north_american(data: bytes, layout: Layout, place: str, notify: Notify) -> bytes:
    """A file that keeps to the embosser's own characters is taken to be written in them."""
    own, name = character_set(layout.characters), str(layout.characters)
    if own == NORTH_AMERICAN:
        return data
    data = data.removeprefix(_BOM)
    used = set(data) - set(b"\r\n\f\x1a")
    if not used <= set(own):
        text = say(
            "This file is not in {name}, so it is read as North American braille and converted.",
            name=name,
        )
        notify(Report("converted", text, place, option="characters"))
        return data
    if used <= set(NORTH_AMERICAN):
        text = say(
            "This file was taken to be in {name} already. If it is North American, emboss the "
            "puzzle's own file instead.",
            name=name,
        )
        notify(doubt("which-characters", text, place, option="characters"))
    return recoded(data, own, NORTH_AMERICAN)


def parse_brf(data: bytes, size: PageSize, place: str) -> list[BrfPage]:
    """Refuses any byte that is not a cell, since an embosser would obey it."""
    text = data.removeprefix(_BOM).decode("latin-1").rstrip("\x1a\r\n ")
    pages = [
        tuple(line.rstrip(" ") for line in re.split("\r\n?|\n", re.sub(r"(\r\n?|\n)\Z", "", page)))
        for page in text.translate(_UPPER_CASE).removesuffix("\f").split("\f")
    ]
    if not any(map(any, pages)):
        raise InputError(say("This file is empty. Export the sheet again."), place, code="empty")
    for number, page in enumerate(pages, start=1):
        for row, line in enumerate(page, start=1):
            if fault := re.search("[^ -_]", line):
                raise InputError(
                    say(
                        "Byte {byte} is not a braille cell, so this is not a plain BRF file. "
                        "Export the sheet again as brf.",
                        byte=ord(fault[0]),
                    ),
                    f"{place}, page {number}, line {row}",
                    code="not-brf",
                )
    _require_fit(pages, size, place)
    return pages


def format_brf(pages: Iterable[BrfPage], characters: str | None = None) -> bytes:
    data = "".join("\r\n".join(page) + "\r\n\f" for page in pages).encode("ascii")
    return recoded(data, NORTH_AMERICAN, character_set(characters))


def _require_fit(pages: Sequence[BrfPage], size: PageSize, place: str) -> None:
    needs = [PageSize(max(map(len, page)), len(page)) for page in pages]
    for number, need in enumerate(needs, start=1):
        if need.cells > size.cells or need.lines > size.lines:
            raise InputError(
                say(
                    "This page is larger than {size}: it has {cells} cells by {lines} lines.",
                    size=str(size),
                    cells=need.cells,
                    lines=need.lines,
                ),
                f"{place}, page {number}",
                code="page-too-large",
                option="page",
                mend=say(
                    "If the embosser takes it, add {page} {most}. "
                    "Otherwise export it again with {page} {size}.",
                    page=Option("page"),
                    most=str(PageSize(*map(max, zip(*needs, strict=True)))),
                    size=str(size),
                ),
            )
