"""The chooser and the tutorial, as the page shows them."""

from dotgrid import Book, load
from tests.support.puzzles import make


def typed(page, *lines):
    for line in lines:
        page.fill("#command", line)
        page.press("#command", "Enter")
    return page.text_content("#reply")


def test_the_chooser_tells_what_is_solved_and_begun_and_follows_next(open_game):
    puzzles = tuple(make("flood", [row]) for row in ("AB", "ABC", "ABCD"))
    page = open_game(Book("club", puzzles, is_markdown=True))
    typed(page, "b", "next", "b")
    for _ in range(2):
        labels = page.locator("#chooser option").all_text_contents()
        assert [(", solved" in each, ", begun" in each) for each in labels] == [
            (True, False),
            (False, True),
            (False, False),
        ]
        assert page.eval_on_selector("#chooser", "chooser => chooser.selectedIndex") == 1
        page.reload()


def test_the_tutorial_draws_its_own_board_and_gives_the_game_back(open_game):
    page = open_game(load("lits-starter"))
    typed(page, "b1", "tutorial", "board")
    squares = page.locator("#board td button")
    assert squares.count() == 12
    squares.first.click()
    assert typed(page).startswith("Shaded A1.")
    assert "1 move made" in typed(page, "stop")
    assert squares.count() == 25
