"""A puzzle, a field or an answer in a book's prose is never printed in silence."""

import json
from pathlib import Path

import pytest

import dotgrid
from dotgrid.document import ItemList, Paragraph
from dotgrid.words import plain

ROWS = "A A B B\nA C B B\nC C D D\nC D D D\n"
FLOOD = f"```flood\n{ROWS}```\n"
LITS = "```lits\n" + "F F F G G\n" * 5 + "```\n"
SUDOKU = "```sudoku\n2.43\n.3..\n..2.\n12.4\n```\n"
BOOK = f"# Club\n\n{FLOOD}\n{LITS}\n{SUDOKU}\n"
BELOW = BOOK.count("\n") + 1


def doubts(text):
    heard = []
    dotgrid.parse(text, name="club.md", notify=heard.append)
    return [report for report in heard if report.level == "doubt"]


@pytest.mark.parametrize(
    ("prose", "code"),
    [
        *(
            (f"{marks}flood\n{ROWS}{marks}", "near-fence")
            for marks in ("`", "``", "'''", "‘‘‘", '"""', "´´´", "~~")
        ),
        ("Try this: ```lits", "near-fence"),
        ("```lits https://puzz.link/p?lits/5/5/48h20000```", "near-fence"),
        ("https://puzz.link/p?lits/5/5/48h20000", "link-in-prose"),
        (ROWS, "grid-in-prose"),
        (ROWS.lower().replace(" ", ""), "grid-in-prose"),
        (ROWS.lower(), "grid-in-prose"),
        (ROWS.replace(" ", ""), "grid-in-prose"),
        (ROWS.replace("\n", "\n\n"), "grid-in-prose"),
        ("- A, A, B\n- A, C, B\n- C, C, B", "grid-in-prose"),
        ("Row 1: A, A, B.\nRow 2: A, C, B.\nRow 3: C, C, B.", "grid-in-prose"),
        ("AABB/ACBB/CCDD/CDDD", "grid-in-prose"),
        ("| A | A | B |\n|-|-|-|\n| A | C | B |\n| C | C | B |", "grid-in-prose"),
        ("|2| |4|3|\n|-|-|-|-|\n| |3| | |\n| | |2| |\n|1|2| |4|", "grid-in-prose"),
        ("2 . 4 3\n. 3 . .\n. . 2 .\n1 2 . 4", "grid-in-prose"),
        ("53..7...." * 9, "grid-in-prose"),
        (f"Try {'53..7....' * 9} next", "grid-in-prose"),
        ("🟥🟥🟦\n🟥🟩🟦\n🟩🟩🟦", "grid-in-prose"),
        ("red red blue\nred green blue\ngreen green blue", "grid-in-prose"),
        ("3 . . 1", "row-outside"),
        ("For teachers 2143 4312 3421 1234", "answer-in-prose"),
        (f"```\nflood\n{ROWS}```", "puzzle-as-code"),
        ("    AABB\n    ACBB\n    CCDD", "puzzle-as-code"),
        ("```python\nprint(1)\n\n## Next", "open-fence"),
        (f"```text\nx\n\n{LITS}", "open-fence"),
        ("limit: 5", "field-outside"),
        ("**Walls:** B2/B3", "field-outside"),
        ("title: The lake", "field-outside"),
        ("Hello <!-- note\n\nmore --> there", "comment-printed"),
        ("Answer 7: ask me", "answer-in-prose"),
    ],
)
def test_a_stray_is_doubted_at_its_line(prose, code):
    assert (code, BELOW) in [(each.code, each.line) for each in doubts(f"{BOOK}{prose}\n")]


@pytest.mark.parametrize(
    ("prose", "number"),
    [
        ("Try C, then D, and finally B.", 1),
        ("For the host: **CDB**", 1),
        ("psst, c d b works", 1),
        ("Play C first. I would follow with D. Finish with B.", 1),
        ("1. C\n2. D\n3. B", 1),
        ("| No. | Route |\n|-|-|\n| 1 | C-D-B |", 1),
        ("```text\nC > D > B\n```", 1),
        ("Shade B1 to B3, C3 and D2-D5.", 2),
        ("- Region F: B1, B2, B3, C3\n- Region G: D2, D3, D4, D5", 2),
        ("```text\n. # . . .\n. # . # .\n. # # # .\n. . . # .\n. . . # .\n```", 2),
        ("2143\n4312\n3421\n1234", 3),
        ("|2|1|4|3|\n|-|-|-|-|\n|4|3|1|2|\n|3|4|2|1|\n|1|2|3|4|", 3),
        ("Write B1 1, A2 4, C2 1, D2 2, A3 3, B3 4, D3 1, C4 3.", 3),
    ],
)
def test_an_answer_with_no_label_is_found_by_what_it_is(prose, number):
    found = [each.cause for each in doubts(f"{BOOK}## For later\n\n{prose}\n")]
    assert any(f"an answer to puzzle {number}," in cause for cause in found)


@pytest.mark.parametrize(
    "prose",
    [
        "Start with C. Is D a good second move?",
        "The letters are C, D and B.",
        "Look at B1 and B2 first.",
        "Mark the fence `flood`",
        'We call it "flood"',
        "Time: ten minutes",
        "Answer: ________",
        "## Key\n\nA dash is a blank.",
        "READ\nTHIS\nNOW",
        "WE MEET IN THE HALL AT TEN\nAND WE END AT THE SAME HALL",
        "- apples\n- russet\n- pears",
        "APPLES\nPEARS\nPLUMS\nLEMONS",
        "- yes\n- no\n- maybe",
        "- red\n- tan\n- sky",
        "| Move | Letter | Size |\n|-|-|-|\n| 1 | | |\n| 2 | | |\n| 3 | | |\n| 4 | | |",
        "| Name | Mon | Tue |\n|-|-|-|\n| Al | 3 | 3 |\n| Bo | 3 | 4 |",
        "Source: https://puzz.link/p?lits/5/5/48h20000",
        "Due 12/11/2026.",
        "<!-- C D B -->",
        "Hello <!-- C D B --> there",
        "```text\nX Y\nY Y\n```",
        f"````text\n{LITS}````",
    ],
)
def test_ordinary_prose_is_no_alarm(prose):
    assert not doubts(f"{BOOK}{prose}\n")


def test_a_puzzles_fence_left_open_is_refused_for_that():
    with pytest.raises(dotgrid.InputError, match="line 1: This fence is still open"):
        doubts(f"```flood\n{ROWS}\n## Next\n\n{LITS}")


def outline(parts):
    return [
        [outline(item) for item in part.items] if isinstance(part, ItemList) else plain(part.text)
        for part in parts
        if isinstance(part, Paragraph | ItemList)
    ]


@pytest.mark.parametrize("name", ["club.txt", "club.md", ""])
@pytest.mark.parametrize("bullet", ["•", "\uf0b7", "·"])
def test_text_saved_from_word_keeps_its_paragraphs_and_bullets(name, bullet):
    text = (
        f"Tuesday club\n\tWelcome back, all.\nBring these:\n{bullet}\tA pencil\no\tA sharp one\n"
        f"{bullet}\ta rubber\nThen:\n3.\tSit.\n4.\tPlay.\nGood luck.\n{FLOOD}"
    )
    book = dotgrid.parse(text.replace("\n", "\r\n").encode(), name=name)
    assert outline(book.parts) == [
        "Tuesday club",
        "Welcome back, all.",
        "Bring these:",
        [["A pencil", [["A sharp one"]]], ["a rubber"]],
        "Then:",
        [["Sit."], ["Play."]],
        "Good luck.",
    ]


def test_lists_that_libreoffice_indents():
    text = f"Hi.\n    • One\n        ◦ In\n    a. Alpha\n    1. First\n    2. Next\nBye.\n{FLOOD}"
    assert outline(dotgrid.parse(text, name="club.txt").parts) == [
        "Hi.",
        [["One", [["In"]]]],
        "a. Alpha",
        [["First"], ["Next"]],
        "Bye.",
    ]


def test_wrapped_text_and_markdown_keep_their_lines_together():
    wrapped = "We meet on Tuesday, and anyone who\nlikes puzzles may come along with\nAnn or Ben."
    book = dotgrid.parse(f"{wrapped}\nBring tea.\n{FLOOD}", name="club.txt")
    assert outline(book.parts) == [wrapped.replace("\n", " "), "Bring tea."]
    assert outline(dotgrid.parse(f"One.\nTwo.\n\n{FLOOD}", name="a.md").parts) == ["One. Two."]


PASTED = Path(__file__).parents[1] / "pasted"
PASTED_BOOKS = {
    "apostrophes-2.md": ("near-fence", 13),
    "two-ticks.md": ("near-fence", 3),
    "one-line-link.md": ("near-fence", 3),
    "text-before-fence.md": ("near-fence", 3),
    "kind-next-line.md": ("puzzle-as-code", 3),
    "unclosed-text-noans.md": ("open-fence", 11),
    "walls-outside.md": ("field-outside", 10),
    "the-answer-is.md": ("answer-in-prose", 10),
    "key-heading.md": ("answer-in-prose", 12),
    "answer-1.md": ("answer-in-prose", 10),
    "multi-comment.md": ("comment-printed", 3),
    "unclosed.md": ("open-fence", 3),
}
CASES = map(json.loads, (PASTED / "cases.jsonl").read_text("utf-8").splitlines())


@pytest.mark.parametrize("name", [case["book"] for case in CASES if "book" in case])
def test_each_pasted_book_is_doubted_or_refused_at_its_line(name):
    try:
        first = doubts((PASTED / name).read_text("utf-8"))[0]
    except dotgrid.InputError as error:
        first = error.report
    assert (first.code, first.line) == PASTED_BOOKS[name]
