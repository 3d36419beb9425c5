from functools import partial

import pytest
from flask import Flask
from flask.templating import Environment
from jinja2 import FileSystemBytecodeCache

import dotgrid
from tests.support.helper import Visitor


@pytest.fixture(scope="session")
def compiled_pages(tmp_path_factory):
    """Compiling them again for each test's app would take longer than the tests."""
    return FileSystemBytecodeCache(str(tmp_path_factory.mktemp("pages")))


@pytest.fixture
def app(tmp_path, compiled_pages, monkeypatch):
    monkeypatch.setattr(
        Flask,
        "jinja_environment",
        staticmethod(partial(Environment, bytecode_cache=compiled_pages)),
    )
    with dotgrid.App(folder=tmp_path / "books") as app:
        yield app


@pytest.fixture
def visitor(app):
    return Visitor(app.address)
