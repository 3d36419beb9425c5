"""CUPS as it comes with cups-filters 2, which knows nothing of braille."""

from pathlib import Path

import pytest

from tests.support.command import run
from tests.support.cups import server


@pytest.fixture(scope="module")
def cups():
    with server(has_braille_filters=False) as cups:
        cups.add_queue("raw")
        cups.add_queue("ink", "-P", cups.driver("sample.drv", "generic.ppd"))
        yield cups


def test_a_raw_queue_takes_the_pages(cups):
    Path("one.brf").write_bytes(b"A\r\n\f")
    result = run("emboss", "one.brf", "--printer", "raw", env=cups.env)
    assert cups.take() == [b"A\r\n\f"], result.stderr


def test_a_queue_with_another_driver_is_named_and_gets_nothing(cups):
    result = run("emboss", "flood-starter", "--printer", "ink", env=cups.env)
    assert (result.returncode, cups.take()) == (2, [])
    assert "ink has no braille driver" in result.stderr
    assert "no braille driver: ink." in run("doctor", env=cups.env).stdout
