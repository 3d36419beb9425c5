"""A Word file in large print, with real headings, lists and tables."""

from dotgrid.render import Job
from dotgrid.render.archive import zipped
from dotgrid.render.docx.blocks import Writer
from dotgrid.render.docx.markup import twips
from dotgrid.render.html.templates import environment
from dotgrid.render.large_print.pages import Pages
from dotgrid.render.large_print.paper import FOOT, MARGIN
from dotgrid.words import current_language, plain

_SHEETS = {"letter": (12240, 15840), "a4": (11906, 16838)}
_TEMPLATES = {
    "[Content_Types].xml": "types.xml",
    "_rels/.rels": "package.xml",
    "docProps/core.xml": "core.xml",
    "word/document.xml": "document.xml",
    "word/_rels/document.xml.rels": "relations.xml",
    "word/styles.xml": "styles.xml",
    "word/numbering.xml": "numbering.xml",
    "word/settings.xml": "settings.xml",
}
_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_MAIN = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def render(job: Job) -> bytes:
    pages = Pages(job.document, job.layout)
    writer = Writer(pages)
    stretches = list(map(writer.stretch, pages.runs()))
    values = {
        "title": plain(job.document.title),
        "is_key": job.document.is_key,
        "language": current_language().document_tag,
        "own_language": current_language().tag,
        "sheet": _SHEETS[job.layout.paper.lower()],
        "margin": twips(MARGIN),
        "foot": twips(FOOT),
        "paper": pages.paper,
        "em": twips(pages.paper.em),
        "colours": pages.colours,
        "is_coloured": pages.colours.paper != "FFFFFF",
        "stretches": stretches,
        "lists": writer.lists,
        "addresses": writer.addresses,
        "main": _MAIN,
        "relations": _RELATIONS,
    }

    def filled(template: str, **more: str) -> str:
        made = environment.get_template(f"render/docx/parts/{template}").render(values, **more)
        return _DECLARATION + made

    parts = {name: filled(template) for name, template in _TEMPLATES.items()}
    for number, stretch in enumerate(stretches, start=1):
        parts[f"word/footer{number}.xml"] = filled("footer.xml", name=stretch.foot)
    return zipped(parts)
