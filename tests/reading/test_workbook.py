import subprocess
import zipfile
from io import BytesIO
from pathlib import Path

import pytest
from openpyxl import Workbook
from openpyxl.styles import Border, PatternFill, Side

import dotgrid
from tests.support.outside import program
from tests.support.sudokus import how_many

GRID = [[1, 1, 1.0, 2, 2]] * 5
LITS = " ".join(["FFFGG"] * 5)


def workbook(*sheets, top=1, left=1, change=lambda book: None):
    book = Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, start=1):
        sheet = book.create_sheet(f"Sheet{number}")
        for row, cells in enumerate(rows, start=top):
            for column, value in enumerate(cells, start=left):
                sheet.cell(row, column, value)
    change(book)
    book.save(saved := BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize(("top", "left"), [(1, 1), (4, 3), (90_000, 9_000)])
def test_the_grid_may_be_anywhere(rows, top, left):
    assert rows(workbook(GRID, top=top, left=left), "a.xlsx", "lits") == LITS


def test_a_title_fields_and_labels(load):
    cells = [['The "big", one'], ["Kind", "lits"], [], [None, None, *"ABCDE"]]
    cells += [[None, number, *row] for number, row in enumerate(GRID, start=1)]
    cells += [[], ["walls:", "B2/B3"]]
    puzzle = load(workbook(cells, change=lambda book: book.active.merge_cells("A1:G1")), "a.xlsx")
    assert (puzzle.title, len(puzzle.board.walls)) == ('The "big", one', 1)
    assert " ".join(map("".join, puzzle.rows)) == LITS


def test_a_cell_is_one_square_whatever_it_holds(rows):
    cells = [["red, dark"] * 3 + ['blue; "navy"'] * 2] * 5
    assert rows(workbook(cells), "a.xlsx", "lits") == LITS


def test_rows_named_in_cells(rows):
    cells = [[f"Row {number}:", *row] for number, row in enumerate(GRID, start=1)]
    assert rows(workbook(cells), "a.xlsx", "lits") == LITS


def test_an_error_names_the_sheets_row(refusal):
    data = workbook([["A", "B", "A"], ["A", None, "B"]], top=7, left=3)
    assert refusal(data, "a.xlsx", "flood").startswith("a.xlsx, row 8: Square B2 is empty")


def test_the_sheet_with_the_grid_is_chosen(rows, notices):
    assert rows(workbook([["Notes"], ["Bring pencils"]], [], GRID), "a.xlsx", "lits") == LITS
    assert 'the sheet "Sheet3", and not "Sheet1"' in notices[0]


def test_two_grids_are_refused_unless_one_is_hidden(rows, refusal):
    def hide(book):
        book["Sheet2"].sheet_state = "hidden"

    assert '"Sheet1", "Sheet2"' in refusal(workbook(GRID, GRID), "a.xlsx", "lits")
    assert rows(workbook(GRID, GRID, change=hide), "a.xlsx", "lits") == LITS


def test_a_merged_last_column_does_not_vanish(refusal):
    def merge(book):
        for row in range(1, 6):
            book.active.merge_cells(f"D{row}:E{row}")

    assert "D1 is merged" in refusal(workbook(GRID, change=merge), "a.xlsx", "lits")


def test_a_formula_with_no_value_does_not_vanish(refusal):
    assert "formula" in refusal(workbook([["A", "B", "=A1"], ["B", "A", "=A2"]]), "a.xlsx", "flood")


def test_an_empty_workbook(refusal):
    assert "empty" in refusal(workbook([]), "a.xlsx", "lits")


def test_a_stray_cell_far_away_does_not_fill_the_memory(refusal):
    data = workbook(GRID, change=lambda book: book.active.cell(1_000_000, 16_000, "x"))
    assert "100 by 100" in refusal(data, "a.xlsx", "lits")


def archive(members):
    with zipfile.ZipFile(saved := BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as file:
        for name, content in members.items():
            file.writestr(name, content)
    return saved.getvalue()


def test_the_limit_on_unpacked_size(refusal):
    assert "100 MB" in refusal(archive({"xl/worksheets/a.xml": bytes(100_000_001)}), "a.xlsx")


def test_one_long_text_in_many_cells_does_not_fill_the_memory(refusal):
    cells = "".join(f'<c r="A{row}" t="s"><v>0</v></c>' for row in range(1, 500))
    members = {"xl/sharedStrings.xml": f"<si>{'a' * 10**6}</si>", "xl/worksheets/a.xml": cells}
    assert "100 MB" in refusal(archive(members), "a.xlsx")


def test_an_old_excel_workbook(rows):
    assert rows((Path(__file__).parent / "two-regions.xls").read_bytes(), "a.xls", "lits") == LITS


def test_a_word_document_is_not_a_workbook(refusal):
    assert "Word file is damaged" in refusal(archive({"word/document.xml": "<w/>"}), "a.docx")


def open_document(rows):
    content = (
        '<office:document-content xmlns:office="o" xmlns:table="t" xmlns:text="x"><office:body>'
        f'<office:spreadsheet><table:table table:name="S">{rows}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    return archive(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": content,
        }
    )


def repeated(rows, columns):
    return (
        f'<table:table-row table:number-rows-repeated="{rows}"><table:table-cell '
        f'table:number-columns-repeated="{columns}" office:value-type="string">'
        "<text:p>A</text:p></table:table-cell></table:table-row>"
    )


def test_an_open_document_sheet(rows, refusal):
    assert rows(open_document(repeated(2, 3)), "a.ods", "flood") == "AAA AAA"
    assert "100 by 100" in refusal(open_document(repeated(9_000, 9_000)), "a.ods", "flood")


def painted(book):
    for row in range(1, 5):
        for column in range(1, 5):
            colour = "FF0000" if row + column < 5 else "0000FF"
            book.active.cell(row, column).fill = PatternFill("solid", colour)


def ruled(book):
    for row in book.active["B2:E5"]:
        for cell in row:
            cell.border = Border(*[Side("thin")] * 4)


FLOOD = ["AABB", "ACBB", "CCDD", "CDDD"]
LOOKS = {
    "plain": (FLOOD, lambda book: None, []),
    "merged-column": (
        [row[:3] for row in FLOOD[1:]] + ["CCDD"],
        lambda book: book.active.merge_cells("C4:D4"),
        ["merged-cell"],
    ),
    "merged-row": (
        [*FLOOD[:3], "C"],
        lambda book: book.active.merge_cells("A4:D4"),
        ["merged-cell"],
    ),
    "hidden-row": (
        FLOOD,
        lambda book: book.active.row_dimensions.group(4, hidden=True),
        ["hidden-cells"],
    ),
    "hidden-column": (
        FLOOD,
        lambda book: book.active.column_dimensions.group("B", hidden=True),
        ["hidden-cells"],
    ),
    "errors": ([[*row, "=1/0"] for row in FLOOD], lambda book: None, ["formula-without-result"]),
    "colours": ([], painted, ["colours-only"]),
    "letters-on-colours": (FLOOD, painted, []),
}


def saved_again(extension):
    """The folder that holds each workbook as LibreOffice saves it."""
    profile = f"-env:UserInstallation={Path('profile').absolute().as_uri()}"
    command = [program("soffice"), profile, "--headless", "--convert-to", extension]
    subprocess.run([*command, "--outdir", "saved", *Path().glob("*.xlsx")], check=True)
    return Path("saved")


@pytest.mark.parametrize("again", how_many([None], [None, "xlsx", "xls", "ods"]))
def test_what_a_sheet_shows_counts_in_every_format(again, load):
    for name, (rows, change, _) in LOOKS.items():
        Path(f"{name}.xlsx").write_bytes(workbook(rows, change=change))
    # Its blank first row and last column show only by their borders.
    clues = [[], [1, None, 3], [None, 1], [4, None, 2]]
    Path("ruled.xlsx").write_bytes(workbook(clues, top=2, left=2, change=ruled))
    folder, extension = (saved_again(again), again) if again else (Path(), "xlsx")

    def codes(name):
        try:
            puzzle = load((folder / f"{name}.{extension}").read_bytes(), "grid", "flood")
        except dotgrid.InputError as error:
            return [error.code]
        assert puzzle.doubts or list(map("".join, puzzle.rows)) == FLOOD
        return [doubt.code for doubt in puzzle.doubts]

    assert {name: codes(name) for name in LOOKS} == {name: it[2] for name, it in LOOKS.items()}
    puzzle = load((folder / f"ruled.{extension}").read_bytes(), "grid", "sudoku")
    assert list(map("".join, puzzle.rows)) == ["....", "1.3.", ".1..", "4.2."]
    assert "edge-unclear" not in [doubt.code for doubt in puzzle.doubts]


def test_a_binary_workbook_is_refused_as_one(refusal):
    assert "binary" in refusal(archive({"xl/workbook.bin": b"\x83\x01\x00"}), "a.xlsb", "flood")
