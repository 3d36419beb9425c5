"""Each optional part works where a kind has it, and is a clear error where it has not."""

from typing import get_args

import pytest

import dotgrid
from dotgrid.errors import unheard
from dotgrid.puzzles import parts
from dotgrid.puzzles.kind import Capability


def refusal(call, *arguments, **options):
    with pytest.raises(dotgrid.InputError) as refused:
        call(*arguments, **options)
    return refused.value


@pytest.mark.parametrize("capability", [name for name in get_args(Capability) if name != "target"])
def test_a_part_meets_its_protocol(kind, capability):
    if kind.has(capability):
        assert isinstance(getattr(kind, capability), getattr(parts, capability.capitalize()))
    else:
        assert kind.english_title in str(refusal(getattr, kind, capability))


def test_only_a_kind_with_a_target_gives_one(kind, starter):
    assert bool(kind.target(starter.board)) == kind.has("target")


def test_what_is_declared_has_its_module(kind):
    assert bool(kind.settings) == kind.has("generator")
    assert bool(kind.link) == kind.has("links")
    assert bool(kind.file) == kind.has("files")


def test_solving(kind, starter):
    if not kind.has("solver"):
        assert refusal(dotgrid.solve, starter).code == "no-solver"
        return
    (finding,) = dotgrid.solve(starter)
    assert dotgrid.check(starter, finding.answer).status == "solved"


def test_making(kind):
    if not kind.has("generator"):
        assert refusal(dotgrid.new, kind.name).code == "no-generator"
        return
    defaults = {setting.name: setting.default for setting in kind.settings}
    (made,) = dotgrid.new(kind.name, seed=1).puzzles
    assert dotgrid.new(kind.name, seed=1, **defaults).puzzles == (made,)
    assert kind.board(made.rows, unheard) == made.board


def test_links(kind, starter):
    if not kind.has("links"):
        assert refusal(dotgrid.convert, starter, to="link").code == "no-links"
        return
    read = dotgrid.load(dotgrid.convert(starter, to="link").strip())
    assert (read.kind, read.rows) == (kind, starter.rows)


def test_hints(kind, starter):
    game = dotgrid.Game(starter)
    for _ in range(starter.board.size.area):
        game.send("hint play")
    assert game.verdict.status == ("solved" if kind.has("hints") else "unfinished")
