import pytest


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test may touch the real user's saves."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TABLEGAME_HOME", str(folder))
    return folder
