"""Word files, as python-docx reads them and LibreOffice prints them."""

import subprocess
from io import BytesIO
from pathlib import Path

import docx

from dotgrid.grid import column_index
from tests.support import outside
from tests.support.browsing import poppler


def opened(data):
    return docx.Document(BytesIO(data))


def cells(table):
    return [
        ["".join(cell.xpath(".//w:t/text()")) for cell in row.tc_lst] for row in table._tbl.tr_lst
    ]


def grids(data):
    """The rows of each puzzle, put together from its parts by their labels."""
    found = []
    for table in opened(data).tables:
        if table._tbl.tblStyle_val in ("PuzzleGrid", "PuzzlePart"):
            (_, *columns), *rows = cells(table)
            if (columns[0], rows[0][0]) == ("A", "1"):
                found.append({})
            for number, *marks in rows:
                for column, mark in zip(columns, marks, strict=True):
                    place = int(number) - 1, column_index(column)
                    assert place not in found[-1]
                    found[-1][place] = mark or "-"
    return list(map(_rows, found))


def _rows(marks):
    rows, columns = max(marks)
    return tuple(tuple(marks[y, x] for x in range(columns + 1)) for y in range(rows + 1))


def printed(**files):
    """Each file's pages as text, by its name. One run of LibreOffice takes them all."""
    for name, data in files.items():
        Path(f"{name}.docx").write_bytes(data)
    profile = f"-env:UserInstallation={Path('profile').absolute().as_uri()}"
    command = [outside.program("soffice"), profile, "--headless", "--convert-to", "pdf"]
    subprocess.run([*command, *(f"{name}.docx" for name in files)], capture_output=True, check=True)
    return {
        name: poppler("pdftotext", "-layout", f"{name}.pdf", "-").split("\f")[:-1] for name in files
    }
