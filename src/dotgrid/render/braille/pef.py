"""PEF 1.0, the XML form of embosser pages."""

import hashlib
from html import escape

from dotgrid.render import Job
from dotgrid.render.braille import brf
from dotgrid.render.braille.cells import BLANK
from dotgrid.render.braille.pages import Page
from dotgrid.words import current_language, plain, printable

_FILE = """\
<?xml version="1.0" encoding="UTF-8"?>
<pef version="2008-1" xmlns="http://www.daisy.org/ns/2008/pef">
<head>
<meta xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:format>application/x-pef+xml</dc:format>
<dc:identifier>dotgrid-{identifier}</dc:identifier>
<dc:title>{title}</dc:title>
<dc:language>{language}</dc:language>
</meta>
</head>
<body>
<volume cols="{cells}" rows="{lines}" rowgap="0" duplex="{duplex}">
<section>
{pages}</section>
</volume>
</body>
</pef>
"""


def render(job: Job) -> bytes:
    return _FILE.format(
        identifier=hashlib.sha256(brf.north_american(job)).hexdigest()[:16],
        title=escape(printable(plain(job.document.title))),
        language=current_language().document_tag,
        duplex=str(job.layout.interpoint).lower(),
        pages="".join(map(_page, job.braille_pages)),
        **job.layout.page_size._asdict(),
    ).encode()


def _page(page: Page) -> str:
    rows = "".join(f"<row>{line.cells.replace(' ', BLANK)}</row>\n" for line in page.lines)
    return f"<page>\n{rows}</page>\n"
