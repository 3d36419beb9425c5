"""The package against eBraille 1.0, and against epubcheck for what it takes from EPUB."""

import os
import re
import subprocess
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_STORED, ZipFile

import pytest

import dotgrid
from tests.support import brf, ebraille, outside
from tests.support.browsing import HOSTILE
from tests.support.puzzles import make
from tests.support.sheets import CLUB, book, sheet

DATE = r"\d{4}(-\d\d){0,2}"
REQUIRED = {
    "title": ".+",
    "creator": ".+",
    "identifier": "urn:uuid:.+",
    "date": DATE,
    "format": r"eBraille 1\.0",
    "language": "en-Brai",
    "dcterms:modified": r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ",
    "dcterms:dateCopyrighted": DATE,
    "a11y:brailleCellType": "6",
    "a11y:brailleSystem": "UEB grade2",
    "a11y:completeTranscription": "true",
    "a11y:producer": ".+",
    "a11y:tactileGraphics": "none",
}


def metadata(data):
    elements = ebraille.part(data, "package.opf").find("{*}metadata")
    found = {x.get("property") or x.tag.partition("}")[2]: x.text for x in elements}
    assert len(found) == len(elements)
    return found


@pytest.fixture(params=["book", "key", "hostile"])
def data(request):
    source = make("flood", ["AB"], title=HOSTILE) if request.param == "hostile" else book(CLUB)
    return sheet(source, "ebraille", key=request.param == "key")


def test_the_files_are_where_a_reader_looks(data):
    archive = ZipFile(BytesIO(data))
    assert data[30:58] == b"mimetypeapplication/epub+zip"
    assert archive.infolist()[0].compress_type == ZIP_STORED
    root = ebraille.part(data, "META-INF/container.xml").find(".//{*}rootfile")
    assert root.get("full-path") == "package.opf"
    items = ebraille.part(data, "package.opf").findall(".//{*}item")
    assert {item.get("href") for item in items} == set(archive.namelist()[3:])
    assert [item.get("href") for item in items if item.get("properties") == "nav"] == ["index.html"]


def test_the_required_metadata(data):
    found = metadata(data)
    assert [name for name in REQUIRED if not re.fullmatch(REQUIRED[name], found[name])] == []


def test_the_entry_page_links_to_the_package_and_to_real_headings(data):
    index, content = (ebraille.part(data, x) for x in ("index.html", "ebraille/content.html"))
    link = index.find(".//{*}link[@rel='publication']")
    assert (link.get("href"), link.get("type")) == ("package.opf", "application/oebps-package+xml")
    entries = index.findall(".//{*}nav[@role='doc-toc']//{*}a")
    assert entries
    for entry in entries:
        assert content.find(f".//*[@id='{entry.get('href').partition('#')[2]}']").text == entry.text


def test_all_text_is_braille_and_no_style_assumes_a_font(data):
    for name in ("index.html", "ebraille/content.html"):
        assert re.fullmatch("[\u2800-\u283f \n]+", "".join(ebraille.part(data, name).itertext()))
    style = ZipFile(BytesIO(data)).read("ebraille/style.css").decode()
    assert not re.search(r"font|color|-epub-|@media|\d(px|pt|mm|cm|in)", style)


def test_a_books_structure_and_words_are_kept():
    content = ebraille.part(sheet(book(CLUB), "ebraille", grade=1), "ebraille/content.html")

    def words(path):
        return [brf.from_unicode(x.text).decode() for x in content.iterfind(path)]

    assert words(".//{*}h1") == [",TUESDAY CLUB"]
    assert words(".//{*}ul/{*}li/{*}ul/{*}li/{*}ol/{*}li") == ["#A4 WINDFALL"]
    assert words(".//{*}th") + words(".//{*}td") == [",DAY", ",ROOM", ",MONDAY", ",HALL"]
    assert words(".//{*}blockquote/{*}p") == [",QUOTED WORDS4"]


@pytest.mark.parametrize(("page", "room"), [("40x25", ("43", "21")), ("32x10", ("23", "9"))])
def test_it_says_the_room_that_its_grids_need(page, room):
    puzzle = dotgrid.parse("author: Ann\n" + ("ABCD" * 5 + "\n") * 20, kind="flood")
    data = sheet(puzzle, "ebraille", page=page)
    found = metadata(data)
    assert (found["a11y:minimumCells"], found["a11y:minimumLines"]) == room
    assert found["creator"] == "Ann"
    assert brf.grids(ebraille.drawings(data))[-1] == (tuple("ABCD" * 5),) * 20


def test_the_date_can_be_fixed(monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "86400")
    assert metadata(sheet("flood-starter", "ebraille"))["date"] == "1970-01-02"


@pytest.mark.skipif(not os.environ.get("DOTGRID_TEST_ALL"), reason="slow; runs under --all")
def test_epubcheck_objects_only_to_what_ebraille_adds():
    Path("club.epub").write_bytes(sheet(book(CLUB), "ebraille"))
    command = [outside.program("java"), "-jar", outside.program("epubcheck"), "club.epub"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert "Messages: 0 fatals" in result.stdout
    complaints = re.findall("(?m)^(?:ERROR|WARNING).*", result.stdout + result.stderr)
    assert [x for x in complaints if not re.search('OPF-027.*"a11y:|HTM-014', x)] == []
