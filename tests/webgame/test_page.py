"""The game in real Chromium, as a player meets it."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

import dotgrid
from tests.support.games import random_puzzle
from tests.support.puzzles import make
from tests.support.web import axe_violations, scrolls_sideways
from tests.webgame.fillings import filling

RELEASED = Path(__file__).parent / "released"
HOSTILE = "</script><img src=x onerror=alert(1)><!--"
BOOK = """# Club night

Bring a pencil.

## Warm up

```flood
author: The club
A B
B C
```

## Pieces

```lits
A A B B
A A B B
A A B B
```

Tea is at eight.
"""
REFUSE_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Refused", "SecurityError"); },
})"""


def heard(page):
    return page.locator("[aria-live=polite]").text_content().strip()


def typed(page, line):
    page.keyboard.type(line)
    return pressed(page, "Enter")


def pressed(page, *keys):
    for key in keys:
        page.keyboard.press(key)
    return heard(page)


def focused(page):
    return page.evaluate(
        "document.activeElement.id || document.activeElement.lastChild.textContent"
    )


def ready(page):
    page.locator("#command:focus").wait_for()
    return page


def reloaded(page):
    page.reload()
    return ready(page).inner_text("#greeting")


@pytest.fixture
def book(tmp_path):
    (tmp_path / "club.md").write_text(BOOK)
    return tmp_path / "club.md"


def test_flood_starter_by_typing_with_a_reload(open_game):
    page = ready(open_game("flood-starter"))
    assert page.inner_text("#greeting") == dotgrid.Game("flood-starter").greeting
    assert typed(page, "c") == "C. Gained 4. 7 of 16."
    assert typed(page, "b") == "B. Gained 4. 11 of 16."
    assert typed(page, "undo") == "Undid B. Your region: C, 7 of 16."
    assert "Resumed after 1 move. Your region: C, 7 of 16." in reloaded(page)
    assert typed(page, "redo") == "B. Gained 4. 11 of 16."
    assert typed(page, "delta") == "D. Solved in 3 moves, the minimum."
    assert focused(page) == "command"


def test_lits_starter_by_arrow_keys_with_a_reload(open_game):
    page = ready(open_game("lits-starter"))
    assert pressed(page, "Tab", "Tab", "ArrowRight", "Space") == "Shaded B1. Region F: 1 of 4."
    assert focused(page) == "B1: shaded, region F."
    assert pressed(page, "ArrowUp") == "Edge of the grid. Still at square B1."
    pressed(page, "ArrowDown", "Enter", "ArrowDown", "Space")
    assert pressed(page, "ArrowRight", "Space") == "Shaded C3. Region F: L piece."
    assert "Resumed after 4 moves." in reloaded(page)
    pressed(page, "Tab", "Tab", "Control+Home")
    assert pressed(page, "End", "Space", "Space") == "Cleared E1. Region G: 0 of 4."
    last = pressed(page, "ArrowLeft", *["ArrowDown", "Space"] * 4)
    assert last == "Shaded D5. I piece. Solved. Every rule holds."
    assert focused(page) == "D5: shaded, region G. Border left."


def test_the_box_and_the_board_share_the_last_square_looked_at(open_game):
    page = ready(open_game("lits-starter"))
    typed(page, "at c3")
    pressed(page, "Tab", "Tab")
    assert focused(page).startswith("C3:")
    pressed(page, "ArrowDown", "Shift+Tab", "Shift+Tab")
    assert typed(page, "left") == "B4: blank, region F."


def test_pointer_play(open_game):
    page = open_game("lits-starter")
    page.get_by_label("Mark empty").check()
    page.get_by_role("button", name="A2: blank").click()
    assert heard(page) == "Marked empty: A2."
    page = open_game("flood-starter")
    page.get_by_role("button", name="B2: C").click()
    page.get_by_role("button", name="D", exact=True).click()
    assert heard(page) == "D. Gained 5. 12 of 16."
    page.get_by_role("button", name="Undo").click()
    assert heard(page).startswith("Undid D.")


def test_filling_by_digit_keys_with_a_reload(open_game):
    page = ready(open_game(filling(4, lambda row, column: row == 0 and column < 2)))
    assert pressed(page, "Tab", "Tab", "3") == "A1: 3. Row clash: A1 and C1. More in check."
    assert page.locator(".is-broken b").all_text_contents() == ["3", "3", "3"]
    assert pressed(page, "Delete") == "Cleared A1. 2 blanks left."
    assert pressed(page, "ArrowDown", "1") == "A2 is a clue, and cannot be changed."
    pressed(page, "ArrowUp", "1")
    assert focused(page) == "A1: 1, yours. Box 1."
    assert "Resumed after 3 moves. 1 of 2 squares filled." in reloaded(page)
    assert pressed(page, "Tab", "Tab", "ArrowRight", "2") == "B1: 2. Solved. Every rule holds."


def test_filling_by_the_keypad_keeps_notes_and_draws_boxes(open_game):
    page = open_game(filling(4, lambda row, column: row == column))
    page.get_by_role("button", name="B2: blank").click()
    page.get_by_label("Make notes").check()
    for digit in "4121":
        page.get_by_role("button", name=digit, exact=True).click()
    assert heard(page) == "B2: noted 2, 4."
    assert page.text_content(".is-note.border-right.border-below:not(.border-left) b") == "24"
    page.get_by_label("Enter digits").check()
    page.get_by_role("button", name="4", exact=True).click()
    assert page.text_content(".is-entry b") == "4"
    assert page.locator(".is-clue").count() == 12
    for button in page.locator(":is(#shortcuts, #extras) button:visible").all():
        button.click()
        assert "Unknown word" not in heard(page)


def test_progress_stored_by_the_released_page_opens(open_game):
    """`progress.json` is what that page stored for `book.md`, and what it then replied."""
    released = json.loads((RELEASED / "progress.json").read_text("utf-8"))
    page = open_game(RELEASED / "book.md")
    page.evaluate("kept => { Object.assign(localStorage, kept); }", released["storage"])
    assert reloaded(page).splitlines()[1] == released["greeting"].splitlines()[1]
    for index, replies in enumerate(released["replies"]):
        page.select_option("#chooser", index=index)
        page.focus("#command")
        for line, reply in replies.items():
            assert typed(page, line).removesuffix("\nType next for another puzzle.") == reply


def test_released_progress_opens_in_a_lone_puzzle_and_in_one_taken_from_its_book(open_game):
    """The released page kept these two games, the second as "Corner flood, puzzle 2"."""
    taken = replace(make("flood", ["ABC", "BCA"], limit="4"), number=2)
    for source, key, move in [
        ("lits-starter", "dotgrid-1-game-ae8594c611e80364e4b4", "shade B1"),
        (taken, "dotgrid-1-game-04207d7fddf97651c567", "B"),
    ]:
        page = open_game(source)
        saved = json.dumps({"done": [move], "undone": [], "names": "letters"})
        page.evaluate("kept => { Object.assign(localStorage, kept); }", {key: saved})
        assert "Resumed after 1 move." in reloaded(page)
        typed(page, "undo")
        assert "Resumed" not in reloaded(page)


@pytest.mark.parametrize(("starter", "family"), [("lits", "shading"), ("latin", "filling")])
def test_a_page_holds_only_the_family_that_it_needs(starter, family):
    source = dotgrid.sheet(f"{starter}-starter", format="game").decode()
    assert re.findall(r"FAMILIES\.(\w+) =", source) == [family]


def test_the_same_reply_twice_still_changes_the_live_region(open_game):
    page = ready(open_game("flood-starter"))
    texts = [(typed(page, "status"), page.text_content("#reply")) for _ in range(2)]
    assert texts[0][0] == texts[1][0]
    assert texts[0][1] != texts[1][1]


def test_the_hint_button_gives_each_step_in_turn(open_game):
    page, game = ready(open_game("lits-starter")), dotgrid.Game("lits-starter")
    for _ in range(3):
        page.get_by_role("button", name="Hint", exact=True).click()
        assert page.text_content("#reply").strip() == game.send("hint")


def test_play_goes_on_where_storage_is_refused(open_game, page, book):
    page.add_init_script(REFUSE_STORAGE)
    ready(open_game(book))
    assert "will not keep your game" in page.inner_text("#greeting")
    assert typed(page, "b") == "B. Gained 2. 3 of 4."
    page.select_option("#chooser", index=1)
    page.select_option("#chooser", index=0)
    assert "Resumed after 1 move." in heard(page)


@pytest.mark.parametrize("stored", ["{", "null", '{"done":["A"],"undone":[],"names":"letters"}'])
def test_damaged_storage_is_told(open_game, stored):
    page = ready(open_game("flood-starter"))
    typed(page, "c")
    page.evaluate(
        "value => localStorage[Object.keys(localStorage).find(k => k.includes('game'))] = value",
        stored,
    )
    assert "could not be read" in reloaded(page)
    assert typed(page, "c") == "C. Gained 4. 7 of 16."


def test_two_tabs_do_not_overwrite_each_other(open_game):
    first = ready(open_game("flood-starter"))
    second = first.context.new_page()
    second.goto(first.url)
    typed(ready(second), "c")
    first.bring_to_front()
    first.wait_for_function("() => Object.keys(localStorage).some(key => key.includes('game'))")
    assert re.match("Not done.*another tab.*7 of 16", typed(first, "b"))
    assert typed(first, "d") == "D. Gained 5. 12 of 16."


def test_a_book_has_a_chooser_and_keeps_each_game_and_its_own_words(open_game, book):
    page = ready(open_game(book))
    assert re.search("The club\\s+Bring a pencil", page.inner_text("main"))
    typed(page, "b")
    page.focus("#chooser")
    assert pressed(page, "ArrowDown").startswith("Puzzle 2: Pieces: Linked")
    assert "Tea is at eight." in page.inner_text("main")
    assert "Bring a pencil." not in page.inner_text("main")
    assert reloaded(page).startswith("Puzzle 2: Pieces: Linked")
    page.focus("#chooser")
    assert "Resumed after 1 move." in pressed(page, "ArrowUp")


@pytest.mark.parametrize(
    "media", [{}, {"color_scheme": "dark"}, {"forced_colors": "active"}], ids=str
)
def test_axe_finds_nothing_and_nothing_scrolls_sideways(open_game, page, book, media):
    page.emulate_media(**media)
    walled = make("lits", ["AAA@", "ABBB", "ABBB"], walls="B2/B3")
    wide = make("flood", ["ABCDEFGHIJKLMNOPQ"] * 2)
    digits = filling(6, lambda row, column: row == column)
    for source, lines in (
        (book, ["b"]),
        (walled, ["a1 d1", "empty b2"]),
        (wide, ["b"]),
        (digits, ["a1 2", "note b2 1 2"]),
    ):
        ready(open_game(source))
        for line in lines:
            typed(page, line)
        assert not scrolls_sideways(page)
        assert axe_violations(page) == []


def test_shading_and_borders_show_with_forced_colours(open_game, page):
    page.emulate_media(forced_colors="active")
    typed(ready(open_game("lits-starter")), "c1")
    plain, shaded = page.evaluate(
        """[...document.querySelectorAll("#board tbody td")].slice(1, 3).map(getComputedStyle)
        .map((style) => [style.backgroundColor, parseFloat(style.borderRightWidth)])"""
    )
    assert plain[0] != shaded[0]
    assert plain[1] < shaded[1]


def test_a_hostile_title_is_text_and_nothing_is_requested(open_game, page):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    ready(open_game(make("flood", ["AB"], title=HOSTILE)))
    assert page.title() == page.inner_text("h1") == HOSTILE
    assert page.inner_text("#greeting").startswith(HOSTILE)
    assert "Solved" in typed(page, "b")
    assert page.locator("img").count() == 0
    assert requests == [page.url]


@pytest.mark.parametrize(
    ("kind", "rows", "answers"),
    [
        ("flood", ["AB", "CA"], ["B C A", "C B A"]),
        ("lits", ["AAAA", "AAAA"], ["A1-D1", "A2-D2"]),
    ],
)
def test_the_source_does_not_depend_on_the_answer(kind, rows, answers):
    puzzles = [make(kind, rows, answer) for answer in [None, *answers]]
    assert len({dotgrid.sheet(puzzle, format="game") for puzzle in puzzles}) == 1


def test_with_no_time_for_a_search_no_minimum_is_claimed():
    source = dotgrid.sheet(random_puzzle(2), format="game", time_limit=0).decode()
    data = json.loads(re.search('id="data">(.*?)</script>', source)[1])
    assert data["puzzles"][0]["details"]["minimum"] is None


@pytest.mark.parametrize("width", [900, 1100, 1300])
def test_a_board_of_17_columns_is_seen_whole_on_a_laptop(open_game, page, width):
    page.set_viewport_size({"width": width, "height": 800})
    ready(open_game(make("flood", ["ABCDEFGHIJKLMNOPQ"] * 2)))
    assert page.locator("#board").evaluate("board => board.scrollWidth <= board.clientWidth")
