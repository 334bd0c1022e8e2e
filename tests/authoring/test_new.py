import tomllib
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest

import tablegame as api
from commandline import refusal, tablegame
from kit import state


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_new_ruleset_is_valid_and_points_an_editor_to_the_schema():
    assert tablegame("new", "ruleset", "my-game").exit_code == 0
    assert tablegame("validate", "my-game.yaml").stderr == ""
    comment, _, address = Path("my-game.yaml").read_text().splitlines()[0].partition("=")
    assert comment == "# yaml-language-server: $schema"
    assert Path(url2pathname(urlparse(address).path)).is_file()


@pytest.mark.parametrize("parent", ["aquarius-strict", "freecell", "peg-solitaire"])
def test_a_new_variant_plays_as_its_parent(parent):
    Path("sub").mkdir()
    tablegame("new", "ruleset", "no", "--from", parent)
    tablegame("new", "ruleset", "sub/null", "--from", "no.yaml")
    assert state(api.load("sub/null.yaml").deal(1)) == state(api.load(parent).deal(1))


def test_a_new_plugin_has_an_entry_point_that_leads_to_its_module():
    tablegame("new", "plugin", "my-rule")
    project = tomllib.loads(Path("my-rule/pyproject.toml").read_text())["project"]
    assert project["entry-points"] == {"tablegame": {"my-rule": "tablegame_my_rule"}}
    assert Path("my-rule/tablegame_my_rule/my-rule.yaml").is_file()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("ruleset taken", "already exists"),
        ("ruleset a:b", "can't name a ruleset"),
        ("ruleset missing/game", "can't be written"),
        ("ruleset x --from glof", 'Did you mean "golf"?'),
        ("plugin taken", "already exists"),
        ("plugin ../up", "can't name a plugin"),
        ("plugin golf", "already installed"),
    ],
)
def test_a_refusal_writes_nothing(arguments, message):
    Path("taken").mkdir()
    Path("taken.yaml").write_text("mine")
    assert message in refusal("new", *arguments.split())
    assert sorted(map(str, Path().rglob("*"))) == ["taken", "taken.yaml"]
    assert Path("taken.yaml").read_text() == "mine"
