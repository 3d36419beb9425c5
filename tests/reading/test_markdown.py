"""Books: every block is kept or told, and every puzzle is found."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dotgrid
from dotgrid.document import Divider, Heading, ItemList, Paragraph, Quote, Table, Verbatim
from dotgrid.words import LINE_BREAK, Link, Styled, literal, plain

FENCE = "```flood\nAB\nBA\nanswer: B A\n```\n"


@pytest.fixture
def parts(read):
    return lambda text: read(text, "club.md").parts


def paragraph(words):
    return Paragraph(literal(words))


def test_every_kind_of_block_with_its_line(parts, notices):
    found = parts(
        "# Club\n\nOne\ntwo\n\n3. a\n   - b\n\n> c\n\n---\n\n    x = 1\n\n|h|i|\n|-|-|\n|j|\n"
    )
    assert found == (
        Heading(1, literal("Club")),
        paragraph("One two"),
        ItemList(((paragraph("a"), ItemList(((paragraph("b"),),))),), start=3),
        Quote((paragraph("c"),)),
        Divider(),
        Verbatim(("x = 1",)),
        Table((literal("h"), literal("i")), ((literal("j"), ()),)),
    )
    assert [part.place for part in found] == [
        f"club.md, line {line}" for line in (1, 3, 6, 9, 11, 13, 15)
    ]
    assert notices == []


def test_styles_links_and_breaks(parts):
    (found,) = parts("*a **b*** ~~c~~ `*d*`\\\n[e](http://x.org/é)<br>&amp;\\*")
    assert found.text == (
        Styled("emphasis", ("a ", Styled("strong", ("b",)))),
        *(" ", Styled("struck", ("c",)), " ", Styled("code", ("*d*",)), LINE_BREAK),
        *(Link(("e",), "http://x.org/é"), LINE_BREAK, "&*"),
    )


@pytest.mark.parametrize(
    ("text", "words", "notice"),
    [
        ("![A *lake*](a.png 'At dawn')", "Picture: A lake (At dawn)", None),
        ("one\n![](a.png)", "one Picture: no description", "line 2: This picture"),
        ('<img src="a.png" alt="A lake">', "Picture: A lake", None),
        ("[us](http://x.org 'Our club')", "us (http://x.org) (Our club)", None),
        ("[us][1]\n\n[1]: http://x.org", "us (http://x.org)", None),
        ("us\n\n[1]: http://x.org", "us", "line 3: No link uses"),
        ("us\n\n[//]: # (the answer is C)", "us", "line 3: No link uses"),
        ("Tea[^1].\n\n[^1]: Green", "Tea (note 1).|Note 1: Green", None),
        ("<div>\nTea\n</div>", "<div> Tea </div>", "line 1: HTML"),
        ("<!-- answer: C\n\nD -->\nTea", "Tea", "line 1: A comment"),
        ("<!-- a --> Tea <!-- b -->", "Tea", "line 1: A comment"),
        ("Tea <!-- C D B --> time", "Tea  time", "line 1: A comment"),
        (
            "Tea\n**Answer:** C D B",
            "Tea Answer: C D B",
            "line 2: Please check. This looks like an answer",
        ),
        ("---\ntitle: 'Club'\nauthor: Us\n---\n# Club\nTea", "Club|Author: Us|Tea", None),
        ("---\nauthor:\n - Us\n - You\n---\n# Club", "Club|Author: Us, You", None),
        ("---\ntitle: Club\ntags: en\n...\nTea", "Club|Tea", 'line 3: "tags"'),
    ],
)
def test_nothing_is_dropped_in_silence(parts, notices, text, words, notice):
    assert "|".join(plain(part.text) for part in parts(text)) == words
    assert notice in notices[0] if notice else notices == []


@pytest.mark.parametrize("margin", ["", "> "])
def test_surplus_cells_are_kept(parts, notices, margin):
    (found,) = parts("".join(f"{margin}{line}\n" for line in ("|a|", "|-|", "|b|", "|c|d|e|")))
    assert (found.blocks[0] if margin else found).rows == ((("b",),), (("c | d | e",),))
    assert len(notices) == 1 and "line 4" in notices[0]


def test_one_habit_is_told_a_few_times(parts, notices):
    parts("<b>\n\n" * 100)
    assert len(notices) == 4 and "lines 7, 9" in notices[3] and "77 more" in notices[3]


def test_titles(read):
    titled = FENCE.replace("AB", "title: Own\nAB")
    book = read(f"# Club\n## *One*\nTea\n{FENCE}{FENCE}## Two\n{titled}", "club.md")
    assert [puzzle.about.title for puzzle in book.puzzles] == ["One", "", "Own"]
    assert [puzzle.place for puzzle in book.puzzles][:2] == ["club.md, line 4", "club.md, line 9"]


@pytest.mark.parametrize(
    "opening", ["```Flood", "``` flood ", "```{.flood}", "```Corner flood", "````flood", "~~~flood"]
)
def test_fence_names(read, opening):
    closing = re.match("[`~]+", opening)[0]
    assert len(read(f"{opening}\nAB\nBA\n{closing}", "club.txt").puzzles) == 1


def test_links_and_other_formats_in_fences(read):
    book = read(
        "```lits\nhttps://puzz.link/p?lits/4/4/9q02jg\n```\n```flood\n2x2:0110,2\n```\n"
        "```lits\npzprv3\nlits\n1\n4\n1\n0 0 0 0\n```",
        "club.md",
    )
    assert [str(puzzle.board.size) for puzzle in book.puzzles] == ["4 by 4", "2 by 2", "4 by 1"]


def test_a_puzzle_is_lifted_out_of_a_list_a_quote_or_html(parts):
    indented = "".join(f"   {line}\n" for line in FENCE.splitlines())
    quoted = "".join(f"> {line}\n" for line in FENCE.splitlines())
    found = parts(f"1. a\n{indented}   b\n2. c\n\n> d\n{quoted}> e\n\n<details>\n{FENCE}")
    assert ["puzzle" if isinstance(part, dotgrid.Puzzle) else part for part in found] == [
        *(ItemList(((paragraph("a"),),), 1), "puzzle", paragraph("b")),
        *(ItemList(((paragraph("c"),),), 2), Quote((paragraph("d"),)), "puzzle"),
        *(Quote((paragraph("e"),)), paragraph("<details>"), "puzzle"),
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a\n\n" + FENCE.replace("flood", "flod"), "line 3: This looks like a puzzle"),
        (FENCE.replace("flood", ""), "its answer would be printed"),
        (FENCE.replace("flood", "puzzle"), "its answer would be printed"),
        ("    " + FENCE.replace("\n", "\n    "), "its answer would be printed"),
        (f"```python\nx = 1\n\n{FENCE}", "its answer would be printed"),
        ("```litz\nAAAA\nBBBB\n```", '"litz" is not a kind'),
        (f"<!-- a\n\n{FENCE}", "line 1: This comment never ends"),
        ("---\ntitle: a\n---\n> ```flood\n> AAB\n> AB\n> BBA", "line 6: Row 2"),
        ("a\n```lits\n```", "line 2: This is empty"),
        ("```flood\nAB\nBA\n\n## Two\n\n" + FENCE, "club.md, line"),
        (" \n", "empty"),
    ],
)
def test_refusals(refusal, text, words):
    assert words in refusal(text, "club.md")


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        ("```lisp\n(+ 1 2)\n(list 1 2 3)\n```", None),
        ("```text\nAB\nBA\n```", None),
        ("```\nAB\nBA\n```", "may be a puzzle"),
        (FENCE.replace("flood", "text"), "the player will get it"),
    ],
)
def test_code_stays_code(parts, notices, text, notice):
    assert isinstance(parts(text)[0], Verbatim)
    assert notice in notices[0] if notice else notices == []


def test_a_handout_is_a_book_even_with_a_kind(read, notices):
    book = read("# Club\n\nBring a pencil.", "club.md", "flood")
    assert (book.is_markdown, book.puzzles) == (True, ())
    assert "fence marked flood" in notices[0]


MARKUP = [*"\n\n\n *_`>|-#![]()", "\n\n", "- ", "1. ", "\n|-|-|\n", "~~", "<b>", "]: ", "[^"]


@given(st.lists(st.sampled_from([*MARKUP, *["word"] * 8]), max_size=40))
def test_every_word_is_kept_or_told(parts, notices, pieces):
    notices.clear()
    text = "Club\n\n" + "".join(f" w{n}x " if p == "word" else p for n, p in enumerate(pieces))
    kept = repr(parts(text))
    assert notices or all(word in kept for word in re.findall(r"w\d+x", text))
