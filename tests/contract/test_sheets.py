"""Every format shows the board square for square, and no player's file tells the answer."""

import re
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest

import dotgrid
from dotgrid.api.formats import EXTENSIONS
from tests.support import brf, ebraille, swell, word_sheets

DIGIT_CELLS = str.maketrans("123456789", "ABCDEFGHI")
"""In a braille grid a digit has no number sign."""


def from_text(data):
    for header, *rows in map(str.splitlines, data.decode().split("\n\n")):
        if re.fullmatch("( +[A-Z]+)+", header):
            places = [name.start() for name in re.finditer(r"\S+", header)]
            yield tuple(tuple(row[at] for at in places) for row in rows if row.strip(" =+"))


def from_markdown(data):
    for table in data.decode().split("\n\n"):
        yield _by_name(re.findall(r"\| ([A-Z])([0-9]+): (\w+)", table))


def from_html(data):
    for table in re.findall(r"<tbody>.*?</tbody>", data.decode(), re.DOTALL):
        yield _by_name(
            re.findall(
                r"\b([A-Z])([0-9]+): (\w+)", re.sub("<.*?>", "", table.replace("<td", " <td"))
            )
        )


def _by_name(squares):
    marks = {(int(row), column): mark.replace("blank", "-") for column, row, mark in squares}
    rows, columns = (sorted({place[axis] for place in marks}) for axis in (0, 1))
    return tuple(tuple(marks[row, column] for column in columns) for row in rows)


def from_unicode(data):
    return brf.grids(brf.from_unicode(data.decode()))


def from_pef(data):
    pages = ElementTree.fromstring(data).iterfind(".//{*}page")
    text = "".join("".join(f"{row.text or ''}\n" for row in page) + "\f" for page in pages)
    return from_unicode(text.encode())


def from_ebraille(data):
    return brf.grids(ebraille.drawings(data))


def from_tactile(data):
    return [swell.grid([page]) for page in swell.pages(data) if page.has_grid]


IN_PRINT = {
    "text": from_text,
    "markdown": from_markdown,
    "html": from_html,
    "docx": word_sheets.grids,
}
IN_BRAILLE = {
    "brf": brf.grids,
    "unicode": from_unicode,
    "pef": from_pef,
    "ebraille": from_ebraille,
    "tactile": from_tactile,
}


@pytest.mark.parametrize("format", IN_PRINT | IN_BRAILLE)
def test_the_grid_reads_back_by_position(kind, starter, format):
    signs = str.maketrans(dict.fromkeys(kind.marks.blanks, "-"))
    if format in IN_BRAILLE:
        signs |= DIGIT_CELLS
    wanted = tuple(tuple(mark.translate(signs) for mark in row) for row in starter.rows)
    grids = (IN_PRINT | IN_BRAILLE)[format](dotgrid.sheet(starter, format=format))
    assert wanted in list(grids)


def test_a_kit_has_every_format_and_the_players_files_ignore_the_answer(kind, starter):
    def kit(puzzle, folder):
        paths = dotgrid.export(puzzle, output=folder, formats="all", time_limit=0)
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}

    answered, bare = kit(starter, Path("a")), kit(replace(starter, answer=None), Path("b"))
    for format, extension in EXTENSIONS.items():
        name = f"player/{kind.name}.{extension}"
        assert answered[name] == bare[name], format
        if format != "game":
            assert answered[f"keys/{kind.name}-key.{extension}"] != answered[name]
    assert dotgrid.load(f"a/player/{kind.name}.{kind.name}").answer is None
