from pathlib import Path

import pytest

import dotgrid
from dotgrid.embosser.brf import format_brf, parse_brf
from dotgrid.embosser.pages import chosen_pages
from dotgrid.render.layout import PageSize

PAGE = PageSize(40, 25)


@pytest.mark.parametrize(
    "data",
    [
        b"A[\r\n\r\nB\r\n\fC\r\n\f",
        b"a{\n\nb\n\fc\n",
        b"A[\r\rB\r\fC\r\f\r\x1a",
        b"\xef\xbb\xbfA[   \r\n\r\nB\fC",
    ],
)
def test_other_programs_files_are_made_plain(data):
    assert format_brf(parse_brf(data, PAGE, "x.brf")) == b"A[\r\n\r\nB\r\n\fC\r\n\f"


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b"A\r\n\fB\r\n\x1bDBT0;\r\n\f", "page 2, line 2: Byte 27"),
        (b"A\tB", "Byte 9"),
        ("⠁⠃".encode(), "not a plain BRF"),
        (b"A\r\n\f" + b"A" * 42, "page 2.*42 cells.*--page 42x1"),
        (b"A\r\n" * 26, "26 lines"),
        (b"\r\n\f", "empty"),
    ],
)
def test_what_an_embosser_would_misread_is_refused(data, says):
    with pytest.raises(dotgrid.InputError, match=says):
        parse_brf(data, PAGE, "x.brf")


@pytest.mark.parametrize(
    ("ranges", "interpoint", "expected"),
    [
        ("3", False, "3"),
        ("2-4", False, "234"),
        ("4-", False, "45"),
        ("5,1 to 2", False, "125"),
        ("2-3", True, "1234"),
        ("5", True, "5"),
    ],
)
def test_page_ranges(ranges, interpoint, expected):
    pages = chosen_pages([[number] for number in "12345"], ranges, interpoint, print)
    assert "".join(page[0] for page in pages) == expected


@pytest.mark.parametrize("ranges", ["0", "6", "4-2", "3-9", "x", ""])
def test_a_range_outside_the_pages_is_refused(ranges):
    with pytest.raises(dotgrid.InputError, match="1 to 5"):
        chosen_pages([["A"]] * 5, ranges, False, print)


def test_the_key_of_a_brf_file_is_refused():
    with pytest.raises(dotgrid.InputError, match="key's own file"):
        dotgrid.emboss("sheet.brf", key=True, dry_run=True)


def test_a_two_sided_file_sent_one_sided_gets_a_warning():
    Path("two.brf").write_bytes(b"A\r\n\f\r\n\fB\r\n\f")
    heard = []
    dotgrid.emboss("two.brf", dry_run=True, notify=heard.append)
    assert "add --interpoint" in heard[0]
