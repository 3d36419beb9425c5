"""The game under a finger: on a phone, zoomed, and on a laptop."""

from functools import cache

import pytest

import dotgrid
from tests.support.puzzles import make

PHONE, LAPTOP = (360, 640), (1280, 650)
# Zoom of 200% halves the screen.
SCREENS = {"phone": PHONE, "zoomed phone": (180, 320), "zoomed": (640, 325), "laptop": LAPTOP}
SIZES = {"flood": 10, "lits": 10, "sudoku": 9}
WIDE = make("flood", ["ABCDABCDABCDABCDA", "CDABCDABCDABCDABC"] * 8)
# In view means on the screen, with nothing drawn over its corners.
IS_IN_VIEW = """(part) => {
  const { left, top, right, bottom } = part.getBoundingClientRect();
  return [[left + 4, top + 4], [right - 4, bottom - 4]].every(
    ([x, y]) => part.contains(document.elementFromPoint(x, y)));
}"""
PLACES = """(parts) => [...document.querySelectorAll(parts)].flatMap(
  (part) => Object.values(part.getBoundingClientRect().toJSON()))"""


@cache
def game_of(kind):
    return dotgrid.sheet(dotgrid.new(kind, size=SIZES[kind], seed=1), format="game")


def book_of(*puzzles):
    return dotgrid.sheet(dotgrid.Book("club", puzzles, is_markdown=True), format="game")


@pytest.fixture
def touch(browser, tmp_path):
    faults = []
    with browser.new_context(has_touch=True, is_mobile=True) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))

        def opened(game, screen=PHONE):
            (tmp_path / "game.html").write_bytes(game)
            page.set_viewport_size({"width": screen[0], "height": screen[1]})
            page.goto((tmp_path / "game.html").as_uri())
            return page

        yield opened
    assert faults == []


def button(page, name):
    return page.locator(f"#buttons button:text-is('{name}'), #buttons span:text-is('{name}')")


def tapped(page, *names):
    for name in names:
        button(page, name).tap()
    return page.text_content("#reply").strip()


def middle(part):
    part.evaluate("part => part.scrollIntoView({block: 'nearest'})")
    box = part.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def all_in_view(page, selector):
    return page.locator(selector).evaluate_all(f"parts => parts.map({IS_IN_VIEW})")


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("kind", SIZES)
def test_each_reply_is_in_view_and_moves_nothing(touch, kind, screen):
    page = touch(game_of(kind), SCREENS[screen])
    squares = page.locator("#board button")
    controls = [button(page, name) for name in ("Play hint", "Hint", "Help", "Undo")]
    for control in (squares.last, *controls, squares.first):
        spot, before = middle(control), page.text_content("#reply")
        # While the finger is on a button, a board that scrolls goes to the square that changed.
        parts = "#said, #buttons button, " + ("#board" if control in controls else "#board td")
        places = page.evaluate(PLACES, parts)
        page.touchscreen.tap(*spot)
        assert page.text_content("#reply") != before
        assert all_in_view(page, "#said") == [True]
        assert page.evaluate(PLACES, parts) == pytest.approx(places, abs=2)
    assert page.evaluate("document.documentElement.scrollWidth") == SCREENS[screen][0]


@pytest.mark.parametrize("screen", [PHONE, LAPTOP], ids=str)
@pytest.mark.parametrize("kind", SIZES)
def test_the_board_its_keys_and_the_reply_share_one_screen(touch, kind, screen):
    page = touch(game_of(kind), screen)
    parts = "#said, #board button, #keypad button, #modes label, #shortcuts button"
    assert all(all_in_view(page, parts))
    assert not page.is_visible("#scrolling")
    assert len(game_of(kind)) < 250_000


def test_a_second_tap_on_undo_lands_on_undo(touch):
    page = touch(game_of("lits"))
    for index in range(3):
        page.locator("#board button").nth(index).tap()
    spot = middle(button(page, "Undo"))
    for _ in range(2):
        page.touchscreen.tap(*spot)
    assert page.locator(".is-shade small").all_text_contents() == ["A1"]


@pytest.mark.parametrize("screen", SCREENS)
def test_next_puzzle_stays_under_the_finger_whatever_the_next_board(touch, screen):
    starters = [dotgrid.load(f"{kind}-starter") for kind in SIZES]
    page = touch(book_of(*starters, make("flood", ["AB"]), WIDE), SCREENS[screen])
    spot = middle(button(page, "Next puzzle"))
    for index in (1, 2, 3, 4, 0):
        page.touchscreen.tap(*spot)
        assert page.eval_on_selector("#chooser", "chooser => chooser.selectedIndex") == index


def test_a_wide_board_says_that_it_scrolls_and_keeps_its_labels(touch):
    page = touch(dotgrid.sheet(WIDE, format="game", time_limit=0))
    assert page.inner_text("#scrolling") == "Board scrolls"
    page.fill("#command", "at q16")
    page.press("#command", "Enter")
    for _ in range(2):
        parts = "#scrolling, th:text-is('Q'), th:text-is('16'), #board [tabindex='0']"
        assert all_in_view(page, parts) == [True] * 4
        assert all_in_view(page, "#board tbody tr:first-child td:first-of-type") == [False]
        page.reload()


def test_a_long_reply_shows_that_there_is_more_and_a_tap_brings_it(touch):
    page = touch(game_of("sudoku"))
    tapped(page, "Help")
    assert page.is_visible(".has-more")
    page.tap("#said")
    assert page.eval_on_selector("#said", "said => said.scrollTop") > 0
    tapped(page, "Undo")
    assert not page.is_visible(".has-more")


def test_a_broken_rule_and_a_win_show_by_marks_and_words(touch):
    def stamp(selector):
        return page.eval_on_selector(selector, "it => getComputedStyle(it, '::after').content")

    page = touch(dotgrid.sheet("lits-starter", format="game"))
    for name in ("A1", "B1", "A2", "B2"):
        page.get_by_role("button", name=f"{name}:").tap()
    assert page.locator(".is-broken small").all_text_contents() == ["A1", "B1", "A2", "B2"]
    assert "!" in stamp(".is-broken button")
    assert page.get_by_role("button", name="Breaks a rule.").count() == 4
    assert page.inner_text("#verdict") == "Rule broken"
    tapped(page, "Restart")
    assert (page.locator(".is-broken").count(), page.inner_text("#verdict")) == (0, "")
    assert any("Solved" in tapped(page, "Play hint") for _ in range(20))
    assert page.inner_text("#verdict") == "Solved"
    assert "✓" in stamp("#board thead td")


def test_a_flood_out_of_moves_says_so_on_the_board(touch):
    page = touch(dotgrid.sheet(make("flood", ["ABC"], limit="2"), format="game"))
    tapped(page, "C", "B")
    assert page.inner_text("#verdict") == "Out of moves"


@pytest.mark.parametrize("kind", SIZES)
def test_the_tutorial_and_sending_an_answer_need_no_typing(touch, kind):
    page, game = (
        touch(dotgrid.sheet(f"{kind}-starter", format="game")),
        dotgrid.Game(f"{kind}-starter"),
    )
    assert tapped(page, "Tutorial") == game.send("tutorial")
    assert tapped(page, "Do this step") == game.send("skip")
    assert tapped(page, "Stop tutorial") == game.send("stop")
    assert tapped(page, "Copy answer") == "There is no answer to send yet."
    while "My answer" not in game.send("send"):
        assert tapped(page, "Play hint") == game.send("hint play")
    assert tapped(page, "Copy answer") == f"Copied. Paste it into a message.\n{game.send('send')}"
    page.focus("#command")
    page.keyboard.press("Control+V")
    assert page.input_value("#command").split() == game.send("send").split()
