"""WordprocessingML's small elements. Word refuses properties that are out of its order."""

from collections.abc import Iterable, Sequence
from html import escape

from dotgrid.words import Text, current_language, plain, printable

KEEP_NEXT = "<w:keepNext/>"


def twips(millimetres: float) -> int:
    return round(millimetres * 1440 / 25.4)


def value(name: str, value: object) -> str:
    return f'<w:{name} w:val="{value}"/>'


def fill(colour: str) -> str:
    return f'<w:shd w:val="clear" w:color="auto" w:fill="{colour}"/>'


def run(words: str, properties: str = "", *, is_own: bool = True) -> str:
    """In a book of another language, dotgrid's own words are marked."""
    if is_own and (language := current_language()).host:
        properties += value("lang", language.tag)
    own = properties and f"<w:rPr>{properties}</w:rPr>"
    text = escape(printable(words), quote=False)
    return f'<w:r>{own}<w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(runs: str, style: str, properties: str = "") -> str:
    return f"<w:p><w:pPr>{value('pStyle', style)}{properties}</w:pPr>{runs}</w:p>"


def cell(content: str, properties: str = "") -> str:
    own = properties and f"<w:tcPr>{properties}</w:tcPr>"
    return f"<w:tc>{own}{content}</w:tc>"


def row(cells: Iterable[str], *, height: float = 0, is_header: bool = False) -> str:
    properties = "<w:cantSplit/>"
    if height:
        properties += f'<w:trHeight w:val="{twips(height)}" w:hRule="exact"/>'
    if is_header:
        properties += "<w:tblHeader/>"
    return f"<w:tr><w:trPr>{properties}</w:trPr>{''.join(cells)}</w:tr>\n"


def table(
    rows: Iterable[str], widths: Sequence[float], style: str, title: Text, about: Text | None = None
) -> str:
    """`title` and `about` are its alternative text."""
    columns = "".join(f'<w:gridCol w:w="{twips(width)}"/>' for width in widths)
    described = value("tblDescription", escape(plain(about))) if about else ""
    return (
        f"<w:tbl><w:tblPr>{value('tblStyle', style)}"
        f'<w:tblW w:w="{sum(map(twips, widths))}" w:type="dxa"/><w:tblLayout w:type="fixed"/>'
        '<w:tblLook w:val="06A0" w:firstRow="1" w:firstColumn="1"/>'
        f"{value('tblCaption', escape(plain(title)))}{described}</w:tblPr>"
        f"<w:tblGrid>{columns}</w:tblGrid>\n{''.join(rows)}</w:tbl>"
    )
