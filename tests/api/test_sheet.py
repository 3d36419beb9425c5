from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import dotgrid


@pytest.mark.parametrize("format", dotgrid.formats(), ids=lambda format: format.name)
def test_the_bytes_are_those_of_the_exported_file(format):
    dotgrid.export("flood-starter", formats=format.name)
    sheet = Path(f"output/player/flood-starter.{format.extension}")
    assert dotgrid.sheet("flood-starter", format=format.name) == sheet.read_bytes()
    key = Path(f"output/keys/flood-starter-key.{format.extension}")
    assert key.exists() == format.has_key
    if format.has_key:
        assert dotgrid.sheet("flood-starter", format=format.name, key=True) == key.read_bytes()
    else:
        with pytest.raises(dotgrid.InputError, match="no key"):
            dotgrid.sheet("flood-starter", format=format.name, key=True)


def test_every_option_of_a_layout_is_offered_with_its_default():
    offered = {it.keyword: it.default for format in dotgrid.formats() for it in format.options}
    assert offered == vars(dotgrid.Layout())


def test_threads_get_the_braille_that_one_alone_does():
    def braille(table):
        return dotgrid.sheet("lits-starter", format="brf", layout=dotgrid.Layout(table=table))

    tables = ["en-ueb-g1.ctb", "en-ueb-g2.ctb", "fr-bfu-g2.ctb", "de-g2.ctb"] * 4
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(braille, tables))
    assert together == list(map(braille, tables))
