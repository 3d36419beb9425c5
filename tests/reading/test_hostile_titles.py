"""A user's text stays text, all the way to the files."""

from itertools import pairwise
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

import dotgrid
from tests.support.command import run

GRID = "AB\nBA\nanswer: B A\n"
CONTROLS = "a\x1b]0;b\x07\x08\x0c\x1b[2J\x9b\x7f\x00\u202ec"
MARKUP = "</script></title><img src=x> *a* [b](javascript:c) `d` | e &amp; {{f}} #"


def test_control_characters_reach_no_terminal_and_no_file():
    Path("a.flood").write_text(f"title: {CONTROLS}\nauthor: {CONTROLS}\n{GRID}", "utf-8")
    Path("b.md").write_text(
        f"# {CONTROLS} &#27;\n\n`{CONTROLS}` [a](<{CONTROLS}>)\n\n    {CONTROLS}\n\n"
        f"```flood\n{GRID}```",
        "utf-8",
    )
    Path("c.flood").write_text(f"{GRID}{CONTROLS}: 1", "utf-8")
    commands = [("show", "a.flood"), ("show", "c.flood"), ("solve", "b.md"), ("convert", "b.md")]
    texts = {command: "".join([(r := run(*command)).stdout, r.stderr]) for command in commands}
    for path in dotgrid.export("a.flood", "b.md", formats="all"):
        if not path.read_bytes().startswith((b"%PDF", b"PK")):
            text = path.read_text("utf-8")
            texts[path] = (
                text.replace("\f", "") if "brf" in path.name or "braille" in path.name else text
            )
    for name, text in texts.items():
        assert not set(text) & set("\x1b\x07\x08\x0c\x9b\x7f\x00\u202e"), name


@pytest.mark.parametrize("key", [False, True])
def test_markup_in_a_title_is_not_obeyed_in_markdown(load, key):
    sheet = dotgrid.show(load(f"title: {MARKUP}\n{GRID}"), format="markdown", key=key)
    tokens = MarkdownIt().enable("table").parse(sheet)
    title = next(after for token, after in pairwise(tokens) if token.tag == "h1")
    assert [(part.type, part.content) for part in title.children] == [
        ("text", "Key: " * key + MARKUP)
    ]


def test_markup_in_a_title_is_not_obeyed_in_html(read):
    books = read(f"title: {MARKUP}\n{GRID}"), read(f"# {MARKUP}\n```flood\n{GRID}```", "b.md")
    paths = dotgrid.export(*books, formats="html,proof,game")
    pages = [path.read_text("utf-8") for path in paths if path.suffix == ".html"]
    assert len(pages) == 10
    assert not any("<img" in page or 'href="javascript' in page for page in pages)


@pytest.mark.parametrize("name", ["..", "../../out", "/etc/out", "C:\\out", "a\0b", "NUL"])
def test_no_title_or_name_leaves_the_output_folder(read, name):
    book = read(f"title: {name}\n{GRID}")._replace(name=name)
    folders = {path.resolve().parent for path in dotgrid.export(book, output="kit", formats="text")}
    assert folders == {Path("kit/player").resolve(), Path("kit/keys").resolve()}
