import signal
from collections import Counter

import pytest

from tablegame import extras
from tablegame.ruleset.catalog import bundled_rulesets
from tablegame.solver.native.runtime.library import library
from tablegame.store import settings

SLOW = ("browser", "cluster", "compile", "long")
BUNDLED = frozenset(bundled_rulesets())
SAMPLE = {
    *("aquarius", "lonely-ice", "klondike", "freecell", "spider", "golf", "pyramid", "scoundrel"),
    *("peg-solitaire", "montana"),
}
"""A test of every bundled game takes these by default, and the others in the long run."""


def pytest_configure():
    # A shell's background job starts with Ctrl-C ignored, and would pass that on to every child.
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Before `-m` chooses among them."""
    games = Counter(item.function for item in items if game_of(item))
    for item in items:
        if games[item.function] >= len(BUNDLED) and game_of(item) not in (None, *SAMPLE):
            item.add_marker("long")
        if "chromium" in item.fixturenames:
            item.add_marker("browser")
        if any(map(item.get_closest_marker, SLOW)):
            item.add_marker("slow")
        if item.get_closest_marker("compile") and not extras.offered("solve"):
            item.add_marker(pytest.mark.skip(reason=extras.why_missing("solve")))


@pytest.fixture(autouse=True)
def kernels(request):
    """Or else `solve` would answer from the Python engine while they compile."""
    if request.node.get_closest_marker("compile") and extras.installed("solve"):
        library().load(print)


def game_of(item):
    given = item.callspec.params.values() if hasattr(item, "callspec") else ()
    return next((each for each in given if isinstance(each, str) and each in BUNDLED), None)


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
