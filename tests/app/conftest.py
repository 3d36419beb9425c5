import pytest

import dotgrid
from tests.support.helper import Visitor


@pytest.fixture
def app(tmp_path):
    with dotgrid.App(folder=tmp_path / "books") as app:
        yield app


@pytest.fixture
def visitor(app):
    return Visitor(app.address)
