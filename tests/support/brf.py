"""Reads a BRF as a finger would, by position. It shares no code with the renderer."""

import re

OPEN, CLOSE = '""=;;;', '""=;\''


def pages(data):
    assert re.fullmatch(rb"(?:(?:[\x20-\x5f]*\r\n)+\f)+", data), "not plain BRF"
    return [page.split("\r\n")[:-1] for page in data.decode().split("\f")[:-1]]


def number(cells):
    assert re.fullmatch("#[A-J]+", cells), cells
    return int(cells[1:].translate(str.maketrans("ABCDEFGHIJ", "1234567890")))


def column_number(letters):
    return sum((ord(x) - 64) * 26**power for power, x in enumerate(reversed(letters)))


def frames(data):
    """The marks of each grid or part of one by (row, column), counted from 1."""
    for page in pages(data):
        assert page.count(OPEN) == page.count(CLOSE), "a frame crosses a page"
        for at, line in enumerate(page):
            assert line != OPEN or (at > 0 and page[at - 1] == "")
            assert line != CLOSE or page[at + 1] == ""
            if re.fullmatch(" {4,}[A-Z]+( +[A-Z]+)*", line) and (
                marks := _under(line, page[at + 1 :])
            ):
                yield marks


def _under(header, lines):
    places = {name.start(): column_number(name[0]) for name in re.finditer("[A-Z]+", header)}
    marks = {}
    for line in lines:
        if re.fullmatch(' *"?[3W]*', line):  # A blank line, the rule or a box line.
            continue
        label, *squares = re.finditer(r"[^ ']+", line)
        squares = [x for x in squares if x.start() in places or x[0] not in "_W"]
        if label.start() or not re.fullmatch("#[A-J]+", label[0]):
            break
        if [x.span() for x in squares] != [(place, place + 1) for place in places]:
            break
        marks |= {(number(label[0]), places[x.start()]): x[0].replace("=", "@") for x in squares}
    return marks


def grids(data):
    """Whole grids as tuples of rows, with their parts put together."""
    found = []
    for marks in frames(data):
        if (1, 1) in marks:
            found.append({})
        assert not found[-1].keys() & marks.keys()
        found[-1] |= marks
    return [
        tuple(tuple(marks[r + 1, c + 1] for c in range(columns)) for r in range(rows))
        for marks in found
        for rows, columns in [max(marks)]
    ]


def body(page):
    """A page's lines without the last, which on paper holds its name and number."""
    return page[:-1] if len(page) > 12 else page


def name(page):
    return re.sub("   #[A-J]+$", "", page[-1]).strip()


def words(data):
    return " ".join(word for page in pages(data) for line in body(page) for word in line.split())


def from_unicode(text):
    """Pages of Unicode braille as a BRF."""
    cells = " A1B'K2L@CIF/MSP\"E3H9O6R^DJG>NTQ,*5<-U8V.%[$+X!&;:4\\0Z7(_?W]#Y)="
    return text.translate(dict(enumerate(cells, start=0x2800))).replace("\n", "\r\n").encode()


def assert_laid_out(data, cells, lines):
    for count, page in enumerate(pages(data), start=1):
        if page == [""]:
            continue
        assert len(page) == lines
        assert max(map(len, page)) <= cells
        assert any(body(page)), "a page holds only its number"
        if lines > 12:
            assert len(page[-1]) == cells
            assert name(page)
            assert number(re.search("   (#[A-J]+)$", page[-1])[1]) == count
