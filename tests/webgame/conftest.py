import pytest

import dotgrid
from tests.contract.conftest import toys  # noqa: F401  The filling family's only kind is a toy.


@pytest.fixture
def open_game(page, tmp_path):
    """Opens a game as a mailed file would be. An error in the page fails the test."""
    faults = []
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))

    def opened(source):
        path = tmp_path / "game.play.html"
        path.write_bytes(dotgrid.sheet(source, format="game", notify=print))
        page.goto(path.as_uri())
        return page

    yield opened
    assert faults == []
