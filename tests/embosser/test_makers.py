import pytest

from dotgrid import InputError, Layout
from dotgrid.embosser.makers import with_settings

FULL, SHORT = b"A\r\n" * 25, b"B\r\n"
BRF = FULL + b"\f" + SHORT + b"\f"


def test_the_default_sends_no_settings():
    assert with_settings(BRF, "generic", Layout()) == BRF


@pytest.mark.parametrize(("interpoint", "sides"), [(False, b"1"), (True, b"2")])
def test_index_has_no_line_end_before_a_page_end(interpoint, sides):
    assert with_settings(BRF, "Index", Layout(interpoint=interpoint)) == (
        b"\x1bDBT0,LS50,TD0,PN0,MC1,DP%s,BI0,CH40,TM0,LP25;" % sides + FULL[:-2] + b"\fB\f\x1a"
    )


@pytest.mark.parametrize(("interpoint", "sides"), [(False, b"A"), (True, b"@")])
def test_enabling_turns_a_full_page_by_itself(interpoint, sides):
    assert with_settings(BRF, "enabling", Layout(interpoint=interpoint)) == (
        b"\x1bA@@\x1bK@\x1bW@\x1bi%s\x1bs@\x1bLA\x1bRh\x1bTK\x1bQY" % sides + FULL + SHORT + b"\f"
    )


@pytest.mark.parametrize(("page", "sizes"), [("40x25", b"A22\x1bB40"), ("32x29", b"A24\x1bB32")])
def test_braillo_is_told_the_paper_in_half_inches(page, sizes):
    assert with_settings(BRF, "braillo", Layout(page=page)) == (
        b"\x1bS1\x1bJ0\x1bN0\x1bR0\x1b%s\x1bC0\x1bH0" % sizes + BRF
    )


@pytest.mark.parametrize(
    ("embosser", "page", "cause"), [("tiger", "40x25", "braillo"), ("braillo", "48x25", "42x35")]
)
def test_what_cannot_be_set_is_refused(embosser, page, cause):
    with pytest.raises(InputError, match=cause):
        with_settings(BRF, embosser, Layout(page=page))
