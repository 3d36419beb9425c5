import re

import dotgrid
from tests.support.command import run
from tests.support.outside import ROOT

MANUAL = (ROOT / "docs/sudoku.md").read_text()


def test_every_form_in_the_manual_is_the_starter():
    forms = re.findall(r"(?s)```sudoku\n(.*?)```", MANUAL) + re.findall(r"`(\S{16,})` \|\n", MANUAL)
    boards = [dotgrid.parse(form, kind="sudoku").puzzles[0].board for form in forms]
    assert boards == [dotgrid.load("sudoku-starter").board] * 4


def test_the_commands_print_what_the_manual_shows():
    shown = re.findall(r"(?s)\$ dotgrid (.*?)\n(.*?)```", MANUAL)
    assert len(shown) == 2
    for command, printed in shown:
        assert run(*command.split()).stdout == printed
