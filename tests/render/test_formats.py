"""What formats and the layout declare is true, and all their words are the language's."""

import re
from dataclasses import fields

import pytest

from dotgrid.embosser.brf import format_brf
from dotgrid.render import FORMATS
from dotgrid.render.layout import SETTINGS, Layout
from dotgrid.words import Language, speaking
from tests.support.puzzles import make
from tests.support.sheets import CLUB, book, job, sheet

OTHER = {
    "language": "es",
    "brief": True,
    "spacing": 2,
    "region_lists": True,
    "characters": "de-eurobrl6.dis",
    "page": "30x10",
    "grade": 1,
    "table": "es-g1.ctb",
    "interpoint": True,
    "paper": "a4",
    "type_size": 28,
    "colours": "yellow-on-black",
}


def test_every_field_of_the_layout_is_a_setting():
    assert list(SETTINGS) == [field.name for field in fields(Layout)]
    assert Layout(**{name: setting.default for name, setting in SETTINGS.items()}) == Layout()
    assert set(SETTINGS) == {*OTHER, "strict", "no_hints"}


@pytest.mark.parametrize("name", FORMATS)
def test_a_format_heeds_just_the_settings_that_it_declares(name):
    puzzle = make("lits", ["AAAABBBBCCCC"] * 6 + ["DDDDEEEEFFFF"] * 14)
    usual = sheet(puzzle, name)
    heeded = {key for key in OTHER if sheet(puzzle, name, **{key: OTHER[key]}) != usual}
    if sheet(puzzle, name, brief=True) != sheet(puzzle, name, brief=True, interpoint=True):
        heeded.add("interpoint")  # It moves a grid in two parts only off a right-hand page.
    assert heeded == set(FORMATS[name].heeds) - {"strict"}


def test_the_pages_for_an_embosser_are_those_of_the_brf():
    made = job(book(CLUB), interpoint=True)
    assert format_brf(made.embosser_pages()) == made.render("brf")


class Masked(Language):
    """Turns every word of the catalogue into `zz`."""

    tag = "zz"

    def template(self, english):
        return re.sub(r"(\{\w+\})|[A-Za-z]+", lambda match: match[1] or "zz", english)

    def plural_template(self, one, others, n):
        return self.template(others)


@pytest.mark.parametrize("name", ["text", "markdown", "html", "proof"])
@pytest.mark.parametrize("key", [False, True])
def test_a_document_made_in_one_language_is_worded_in_that_of_its_rendering(name, key):
    lits = "```lits\n" + "FFFGG\n" * 5 + "answer: B1 B2 B3 C3 D2 D3 D4 D5\n```\n"
    flood = "```flood\nAB\nBC\nanswer: B C\n```\n"
    made = job(book(f"# Z\n\n## Z\n\n{lits}\n## Z\n\n{flood}"), key, page="22x16")
    with speaking(Masked()):
        page = made.render(name).decode()
    if name in ("html", "proof"):
        assert '<html lang="zz">' in page
        labels = " ".join(re.findall('(?:aria-label=|content: )"(.*?)"', page))
        page = labels + re.sub("<style>.*</style>|<.*?>", " ", page, flags=re.S)
    liblouis_says = {"Unified", "English", "contracted", "braille"}
    assert set(re.findall("[A-Za-z][a-y]+", page)) <= liblouis_says
