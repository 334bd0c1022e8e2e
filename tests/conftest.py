import signal

import pytest

from tablegame import extras
from tablegame.store import settings

SLOW = ("browser", "cluster", "compile")


def pytest_configure():
    # A shell's background job starts with Ctrl-C ignored, and would pass that on to every child.
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Before `-m` chooses among them."""
    for item in items:
        if "chromium" in item.fixturenames:
            item.add_marker("browser")
        if any(map(item.get_closest_marker, SLOW)):
            item.add_marker("slow")
        if item.get_closest_marker("compile") and not extras.offered("solve"):
            item.add_marker(pytest.mark.skip(reason=extras.why_missing("solve")))


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test may touch the real user's saves."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TABLEGAME_HOME", str(folder))
    return folder


@pytest.fixture
def by_hand(home):
    """No piece goes home by itself, so that a recorded line can be played move for move."""
    settings.change("autoplay", False)
