"""One command makes each player's own kit."""

from pathlib import Path

import pytest

import dotgrid
from tests.support.command import run

FILE = """# Our pupils
[Ann]
format = ["brf", "game"]
grade = 1
spacing = 2

[Ben]
format = ["html"]
type-size = 28
colours = "yellow-on-black"
"""


@pytest.fixture(autouse=True)
def readers_file(private_folders):
    Path("readers.toml").write_text(FILE)


def sheet(format, **layout):
    return dotgrid.sheet("flood-starter", format=format, layout=dotgrid.Layout(**layout))


def test_each_reader_gets_a_folder_and_the_keys_come_once():
    paths = dotgrid.export("flood-starter", for_="all")
    assert {f"{path.parent.name} {path.name.partition('.')[2]}" for path in paths} == {
        *("Ann brf", "Ann play.html", "Ann flood", "Ben html", "Ben flood"),
        *("keys txt", "keys brf", "keys html"),
    }
    ann, ben = Path("output/player/Ann/flood-starter.brf"), Path("output/player/Ben")
    assert ann.read_bytes() == sheet("brf", grade=1, spacing=2)
    large = sheet("html", type_size=28, colours="yellow-on-black")
    assert (ben / "flood-starter.html").read_bytes() == large


def test_a_typed_option_wins_even_at_its_default():
    assert run("export", "flood-starter", "--for", "ann", "--grade", 2).returncode == 0
    assert Path("output/player/Ann/flood-starter.brf").read_bytes() == sheet("brf", spacing=2)


def test_show_gives_a_braille_reader_braille():
    shown = dotgrid.show("flood-starter", for_="Ann")
    assert shown.encode() == sheet("unicode", grade=1, spacing=2)


@pytest.mark.parametrize("command", ["export", "show", "emboss", "play"])
def test_an_unknown_name_is_refused_with_the_nearest(command):
    result = run(command, "flood-starter", "--for", "Anne")
    assert (result.returncode, 'The nearest is "Ann"' in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("right", "wrong", "line", "says"),
    [
        ("spacing = 2", "spaceing = 2", 5, 'nearest is "spacing"'),
        ("grade = 1", "grade = 3", 4, ""),
        ("grade = 1", 'grade = "1"', 4, "whole number"),
        ('["html"]', '["htlm"]', 8, "html"),
        ('"yellow-on-black"', "yellow-on-black", 10, ""),
        ("[Ben]", '["../Ben"]', 7, "folder"),
        ("[Ben]", "[ann]", 7, "already"),
        ("# Our pupils", "grade = 1", 1, "no reader"),
    ],
)
def test_a_bad_file_is_refused_by_line(right, wrong, line, says):
    with pytest.raises(dotgrid.InputError, match=f"line {line}: .*{says}"):
        dotgrid.Readers(FILE.replace(right, wrong))


def test_a_change_keeps_the_comments():
    readers = dotgrid.Readers.read().renamed("Ann", "Anna").without("Ben")
    readers = readers.changed("Cy", formats=["text"], layout=dotgrid.Layout(brief=True))
    again = dotgrid.Readers(bytes(readers))
    assert (list(again), again["Anna"].layout.spacing) == (["Anna", "Cy"], 2)
    assert again["Cy"].layout.brief
    assert bytes(readers).startswith(b"# Our pupils")
