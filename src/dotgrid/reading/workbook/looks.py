"""How a sheet looks, in each format of workbook. calamine gives only its values."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import BytesIO, StringIO
from itertools import product
from xml.etree.ElementTree import Element, fromstring, tostring
from zipfile import ZipFile

from dotgrid.grid import MAX_SIDE, Square, column_index
from dotgrid.reading.workbook.guards import unreadable

# Rows and columns that are formatted alike to the end of the sheet are no part of a grid.
_LONGEST_RUN = 2 * MAX_SIDE
_SOLID_FILL = "{*}patternFill[@patternType='solid']"


@dataclass
class Look:
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    merged: set[Square] = field(default_factory=set)
    """The first cell of each merged range."""
    errors: set[Square] = field(default_factory=set)
    colours: dict[Square, object] = field(default_factory=dict)
    framed: set[Square] = field(default_factory=set)
    """The cells that have borders."""

    def paint(self, cell: Square, colour: object, has_border: bool) -> None:
        if colour:
            self.colours[cell] = colour
        if has_border:
            self.framed.add(cell)


def look_of(data: bytes, sheet: str, place: str) -> Look:
    try:
        if not data.startswith(b"PK"):
            return _of_xls(data, sheet)
        with ZipFile(BytesIO(data)) as archive:
            read = _of_ods if "content.xml" in archive.namelist() else _of_xlsx
            return read(archive, sheet)
    except Exception as error:  # xlrd fails in many ways.
        raise unreadable(place) from error


def _of_xls(data: bytes, name: str) -> Look:
    import xlrd

    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, logfile=StringIO()
    )
    sheet = book.sheet_by_name(name)
    look = Look(
        {row for row, info in sheet.rowinfo_map.items() if info.hidden},
        {column for column, info in sheet.colinfo_map.items() if info.hidden},
        {Square(row, column) for row, _, column, _ in sheet.merged_cells},
    )
    for row in range(sheet.nrows):
        for column, cell in enumerate(sheet.row(row)):
            if cell.ctype == xlrd.XL_CELL_ERROR:
                look.errors.add(Square(row, column))
            if cell.ctype != xlrd.XL_CELL_EMPTY and cell.xf_index < len(book.xf_list):
                style = book.xf_list[cell.xf_index]
                fill, border = style.background, style.border
                colour = fill.fill_pattern and fill.pattern_colour_index + 1
                sides = (
                    border.top_line_style,
                    border.left_line_style,
                    border.bottom_line_style,
                    border.right_line_style,
                )
                look.paint(Square(row, column), colour, any(sides))
    return look


def _attributes(element: Element) -> dict[str, str]:
    """By their names alone, since programs differ in their namespaces."""
    return {name.rpartition("}")[2]: value for name, value in element.items()}


def _part(archive: ZipFile, ending: str) -> Element:
    names = [name for name in archive.namelist() if name.lower().endswith(ending.lower())]
    return fromstring(archive.read(min(names, key=len))) if names else Element("none")


def _square(name: str) -> Square:
    column, row = re.findall("([A-Za-z]+)([0-9]+)", name)[0]
    return Square(int(row) - 1, column_index(column))


def _of_xlsx(archive: ZipFile, name: str) -> Look:
    sheets = map(_attributes, _part(archive, "workbook.xml").iterfind(".//{*}sheet"))
    key = next(sheet["id"] for sheet in sheets if sheet["name"] == name)
    target = next(
        it.attrib["Target"] for it in _part(archive, "workbook.xml.rels") if it.get("Id") == key
    )
    sheet, styles = _part(archive, target.lstrip("/")), _xlsx_styles(_part(archive, "styles.xml"))
    look = Look(merged={_square(it.attrib["ref"]) for it in sheet.iterfind(".//{*}mergeCell")})
    for run in sheet.iterfind(".//{*}col"):
        if run.get("hidden") in ("1", "true"):
            first, last = int(run.attrib["min"]), int(run.attrib["max"])
            look.hidden_columns.update(range(first - 1, last)[:20_000])
    at = Square(-1, -1)
    for row in sheet.iterfind("{*}sheetData/{*}row"):
        at = Square(int(row.get("r", at.row + 2)) - 1, -1)
        if row.get("hidden") in ("1", "true"):
            look.hidden_rows.add(at.row)
        for cell in row:
            at = _square(cell.attrib["r"]) if cell.get("r") else Square(at.row, at.column + 1)
            is_unsaved = cell.find("{*}f") is not None and not cell.findtext("{*}v")
            if cell.get("t") == "e" or (is_unsaved and cell.get("t") != "str"):
                look.errors.add(at)
            look.paint(at, *styles.get(int(cell.get("s", 0)), (None, False)))
    return look


def _xlsx_styles(styles: Element) -> dict[int, tuple[object, bool]]:
    """Each style's colour, and whether it has a border."""
    fills = (it.find(_SOLID_FILL) for it in styles.iterfind("{*}fills/*"))
    colours = {n: tostring(fill) for n, fill in enumerate(fills) if fill is not None}
    lines = (it.find("*[@style]") for it in styles.iterfind("{*}borders/*"))
    borders = {n for n, line in enumerate(lines) if line is not None}
    return {
        n: (colours.get(int(style.get("fillId", 0))), int(style.get("borderId", 0)) in borders)
        for n, style in enumerate(styles.iterfind("{*}cellXfs/*"))
    }


def _of_ods(archive: ZipFile, name: str) -> Look:
    content, look = _part(archive, "content.xml"), Look()
    styles = {
        _attributes(style).get("name"): _attributes(cell)
        for style in content.iterfind(".//{*}style")
        for cell in style.iterfind("{*}table-cell-properties")
    }
    table = next(
        it for it in content.iterfind(".//{*}table") if _attributes(it).get("name") == name
    )
    defaults: dict[int, str | None] = {}
    for columns, _, facts in _runs(table.findall(".//{*}table-column")):
        defaults |= dict.fromkeys(columns, facts.get("default-cell-style-name"))
        if facts.get("visibility", "visible") != "visible":
            look.hidden_columns.update(columns)
    for rows, row, facts in _runs(table.findall(".//{*}table-row")):
        if facts.get("visibility", "visible") != "visible":
            look.hidden_rows.update(rows)
        for columns, element, cell in _runs(list(row)):
            first = Square(rows.start, columns.start)
            if {cell.get(f"number-{it}-spanned", "1") for it in ("rows", "columns")} != {"1"}:
                look.merged.add(first)
            shown = "".join(element.itertext())
            if "error" in element.attrib.values() or (
                "formula" in cell and (re.match("#[A-Z]|Err:", shown) or "value-type" not in cell)
            ):
                look.errors.add(first)
            style = styles.get(cell.get("style-name") or defaults.get(first.column))
            if style and len(look.colours) + len(look.framed) < _LONGEST_RUN**2:
                colour = style.get("background-color", "").replace("transparent", "")
                has_border = any(
                    key.startswith("border") and it != "none" for key, it in style.items()
                )
                for at in product(rows, columns):
                    look.paint(Square(*at), colour, has_border)
    return look


def _runs(elements: list[Element]) -> Iterator[tuple[range, Element, dict[str, str]]]:
    """OpenDocument writes rows, columns or cells that are alike only once."""
    start = 0
    for element in elements:
        facts = _attributes(element)
        count = int(facts.get("number-rows-repeated") or facts.get("number-columns-repeated") or 1)
        yield range(start, start + (count if count <= _LONGEST_RUN else 0)), element, facts
        start += count
