import pytest

import dotgrid
from dotgrid.webgame import page as game_page


@pytest.fixture
def open_game(page, tmp_path):
    """Opens a game as a mailed file would be. An error in the page fails the test."""
    faults = []
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))

    def opened(source):
        path = tmp_path / "game.play.html"
        path.write_bytes(game_page(dotgrid.read(source), print))
        page.goto(path.as_uri())
        return page

    yield opened
    assert faults == []
