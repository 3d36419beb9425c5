"""Every test here runs for each of dotgrid's kinds, and for each toy in `kinds/`."""

from pathlib import Path

import pytest

import dotgrid
from dotgrid import puzzles

TOYS = Path(__file__).parent / "kinds"
NAMES = [*puzzles.kind_names(), *(file.parent.name for file in TOYS.glob("*/__init__.py"))]


@pytest.fixture(autouse=True)
def toys(monkeypatch):
    """As if their folders lay in `puzzles/`."""
    monkeypatch.setattr(puzzles, "__path__", [*puzzles.__path__, str(TOYS)])


@pytest.fixture(params=NAMES)
def kind(request, toys):
    return puzzles.kind_named(request.param)


@pytest.fixture
def starter(kind):
    return dotgrid.load(f"{kind.name}-starter")
