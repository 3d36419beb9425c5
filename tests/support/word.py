"""Word files as a teacher makes them, written by python-docx."""

import subprocess
from io import BytesIO
from pathlib import Path

import docx
from docx.oxml import parse_xml

import dotgrid
from tests.support.outside import program

NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" '
    'xmlns:v="urn:schemas-microsoft-com:vml"'
)


def markup(text):
    """An element, from markup that declares no namespace."""
    return parse_xml(f"<w:x {NAMESPACES}>{text}</w:x>")[0]


def fill(table, rows):
    for row, marks in zip(table.rows, rows, strict=True):
        for cell, mark in zip(row.cells, marks, strict=True):
            cell.text = mark.replace(".", "")
    return table


def document(*parts):
    """`# Heading`, `Style| words`, words, `<w:p>` markup, or a table's rows with . for empty."""
    made = docx.Document()
    for part in parts:
        if not isinstance(part, str):
            fill(made.add_table(len(part), len(part[0])), part)
        elif part.startswith("<"):
            made.element.body.insert(-1, markup(part))
        elif part.startswith("#"):
            made.add_heading(part.lstrip("# "), part.count("#"))
        else:
            style, _, words = part.rpartition("| ")
            made.add_paragraph(words, style or None)
    return made


def saved(made):
    file = BytesIO()
    made.save(file)
    return file.getvalue()


def read(made, **options):
    """The book, and all that was told of it."""
    told = []
    data = made if isinstance(made, bytes) else saved(made)
    return dotgrid.parse(data, name="club.docx", notify=told.append, **options), told


def through_libreoffice(*files):
    """Each file as LibreOffice saves it again."""
    paths = [Path(f"{number}.docx") for number in range(len(files))]
    for path, data in zip(paths, files, strict=True):
        path.write_bytes(data)
    profile = f"-env:UserInstallation={Path('profile').absolute().as_uri()}"
    command = [program("soffice"), profile, "--headless", "--convert-to", "docx:MS Word 2007 XML"]
    subprocess.run([*command, "--outdir", "again", *paths], check=True, capture_output=True)
    return [("again" / path).read_bytes() for path in paths]
