"""Sheets in a real browser, on screen and on paper."""

import re
import subprocess
from pathlib import Path

from tests.support import outside
from tests.support.puzzles import make
from tests.support.sheets import sheet

HOSTILE = "</script></title><img src=x onerror=alert(1)> {{ 7*7 }} &amp; \"'"
WALLED = make(
    "lits", [*["AAABB"] * 4, "@AABB"], "B1 B2 B3 C3 D2-D5", title="Walled", walls="A2/A3 B4/C4"
)
AWKWARD = f"""\
# Awkward

#### A skipped level

##

{"W" * 200} [](https://example.org/{"x" * 200}) ~~gone~~

| | {" | ".join(["Heading"] * 12)} |
|{"---|" * 13}
| a | {" | ".join(["Wednesday"] * 12)} |

{"".join(f"{'  ' * depth}- deep{chr(10)}" for depth in range(9))}
    {"code " * 60}
"""


def visit(page, source, format="html", /, **options):
    """Open a sheet as a file. Returns every address that the browser then asked for."""
    path = Path("sheet.html").absolute()
    path.write_bytes(sheet(source, format, **options))
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(path.as_uri())
    return [address for address in asked if address != path.as_uri()]


def poppler(program, *arguments):
    command = [outside.program(program), *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout


def printed(page, paper="Letter"):
    """Print to sheet.pdf, and return the text of each page."""
    page.pdf(path="sheet.pdf", format=paper)
    return poppler("pdftotext", "-layout", "sheet.pdf", "-").split("\f")[:-1]


def smallest_type(pdf="sheet.pdf"):
    """In points, after any shrinking by the browser."""
    xml = poppler("pdftohtml", "-xml", "-i", "-zoom", "3", "-stdout", pdf)
    return min(map(int, re.findall(r'<fontspec [^>]*size="(\d+)"', xml))) / 3
