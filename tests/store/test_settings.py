import json

import pytest

from tablegame.errors import TablegameError
from tablegame.store import settings


def test_a_setting_has_its_default_until_it_is_changed():
    assert settings.read()["autoplay"] is True
    settings.change("autoplay", False)
    assert settings.read()["autoplay"] is False


@pytest.mark.parametrize("content", ["", "[]", "{", '{"autoplay": "no"}'])
def test_a_damaged_file_gives_the_defaults(home, content):
    (home / "settings.json").write_text(content)
    assert settings.read()["autoplay"] is True


def test_a_newer_releases_settings_are_kept(home):
    (home / "settings.json").write_text('{"format": 1, "sound": "loud"}')
    settings.change("autoplay", False)
    assert json.loads((home / "settings.json").read_text())["sound"] == "loud"


def test_an_unknown_setting_is_refused():
    with pytest.raises(TablegameError, match="autoplay"):
        settings.change("autopaly", True)
