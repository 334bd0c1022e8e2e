"""Third-party plugins, found as pip would leave them."""

import json
from pathlib import Path

import pytest

import tablegame as api
from commandline import refusal, states, tablegame
from kit import state, written
from tablegame.testing import check

RULE = """
    def mine(piece):
        {body}

    @hookimpl
    def tablegame_rules():
        return [mine]
"""
USES_IT = "extends: golf\nmoves: {play: {rules: [mine]}}"


def described(name):
    return next(each for each in states("plugins")[0] if each["name"] == name)


def test_installing_is_all_it_takes(install):
    Path("odd.yaml").write_text(USES_IT)
    source = RULE.format(body='return None if piece["rank"] % 2 else "Odd cards only."')
    install("odd", source + "\n    @hookimpl\n    def tablegame_rulesets(): return ['odd.yaml']")
    opening, refused = states("run", "odd", "--seed", 1, typed=["tableau2 hole"])
    assert opening["legal"][:2] == ["tableau1 hole", "tableau4 hole"]
    assert refused["error"] == "Odd cards only."
    found = described("odd")
    assert (found["version"], found["rules"], found["rulesets"]) == ("2.5", ["mine"], ["odd"])
    assert '"mine"' in tablegame("schema").stdout


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import no_such_thing", "No module named 'no_such_thing'"),
        ("raise SystemExit(3)", "SystemExit"),
        ("def (", "SyntaxError"),
        ("@hookimpl\ndef tablegame_rules(extra): ...", "extra"),
        ("@hookimpl\ndef tablegame_rule(): ...", 'Did you mean "tablegame_rules"?'),
        ("def tablegame_rules(): ...", "needs the decorator"),
        ("@hookimpl\ndef tablegame_rules(): return 7", "must return a list"),
        ("@hookimpl\ndef tablegame_rules(): return [7]", "must be a named function"),
        (
            "def r(peice): ...\n@hookimpl\ndef tablegame_rules(): return [r]",
            'Did you mean "piece"?',
        ),
    ],
)
def test_a_broken_plugin_is_named_and_harms_no_other_game(install, source, cause):
    install("broken", source)
    assert cause in described("broken")["error"]
    assert "failed to load" in tablegame("plugins").stdout
    assert tablegame("--help").exit_code == tablegame("list").exit_code == 0
    assert states("run", "golf")[0]["status"] == "playing"
    Path("needs.yaml").write_text("extends: golf\nplugins: [broken]")
    assert 'plugin "broken" failed to load' in refusal("run", "needs.yaml")


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("1 / 0", "ZeroDivisionError.*third_shaky.py:4"),
        ("False", "False"),
        ("piece.rank", "not piece.rank"),
    ],
)
def test_a_rule_that_fails_in_play_loses_no_game(install, tmp_path, fault, cause):
    install("shaky", RULE.format(body=f'return {fault} if piece.id == "7D" else None'))
    game = written(tmp_path, USES_IT).deal(1)
    before = state(game)
    with pytest.raises(api.PluginError, match=f'rule "mine" of plugin "shaky".*{cause}'):
        game.play("tableau1 hole")
    assert state(game) == before
    assert game.play("draw") == "draw"


def test_two_plugins_that_claim_a_name_get_a_message(install, tmp_path):
    install("yes", RULE.format(body="return None"))
    install("nay", RULE.format(body="return 'Never.'"))
    with pytest.raises(api.RulesetError, match="Write nay:mine or yes:mine"):
        written(tmp_path, USES_IT)
    assert 'nay and yes each have a rule "mine"' in tablegame("plugins").stderr
    assert written(tmp_path, USES_IT.replace("mine", "'nay:mine'")).deal(1).legal_moves == ["draw"]


def test_two_packages_that_claim_a_plugin_get_a_message(install):
    install("one", "", plugin="twin")
    install("two", "", plugin="twin")
    assert "third-one and third-two both claim" in described("twin")["error"]


def test_a_save_keeps_its_plugin_when_a_rival_arrives(install, tmp_path):
    install("first", RULE.format(body="return None"))
    game = written(tmp_path, USES_IT).deal(1)
    game.save("game.json")
    install("rival", RULE.format(body="return 'Never.'"))
    assert state(api.resume("game.json")) == state(game)


def test_what_a_plugin_prints_stays_out_of_json(install):
    Path("loud.yaml").write_text(USES_IT)
    install("loud", RULE.format(body="print('asked')") + "\n    print('loaded')")
    assert [each["ok"] for each in states("run", "loud.yaml", typed=["draw"])] == [True, True]


@pytest.mark.parametrize("mark", ["tryfirst", "trylast", "wrapper", "hookwrapper"])
def test_a_mark_that_orders_hooks_is_warned_of_and_the_plugin_works(install, mark):
    Path("marked.yaml").write_text(USES_IT)
    body = "return (yield)" if "wrapper" in mark else "return []"
    marked = f"\n    @hookimpl({mark}=True)\n    def tablegame_faces(): {body}"
    install("marked", RULE.format(body="return None") + marked)
    assert (described("marked")["rules"], described("patience")["warnings"]) == (["mine"], [])
    assert f"warning: `{mark}` on tablegame_faces() has no effect" in tablegame("plugins").stdout
    with pytest.warns(UserWarning, match=f'Plugin "marked": `{mark}`'):
        check("marked.yaml", games=1, moves=2)


def test_a_package_s_ruleset_wins_over_a_bundled_one_of_its_name(install):
    for name in ("spider", "freecell"):
        Path(f"{name}.yaml").write_text(f"extends: {name}\nname: Mine\nzones: {{spare: {{}}}}")
    install("old", "@hookimpl\ndef tablegame_rulesets(): return ['spider.yaml', 'freecell.yaml']")
    names = ("spider", "tablegame:spider", "freecell", "tablegame:freecell")
    assert [api.load(name).name for name in names] == ["Mine", "Spider", "Mine", "FreeCell"]
    assert "spare" not in api.load("bakers-game").deal(1).piles
    assert set(names) <= set(api.rulesets())
    assert len(api.load("simple-simon").deal(1).piles) == 11
    assert "own spider hides the short one" in " ".join(tablegame("list").stdout.split())


def test_a_writer_that_takes_the_counters_is_trusted_to_keep_them(install):
    source = """
    def tally(counters):
        "Only the counters."
        return str(counters)

    @hookimpl
    def tablegame_writers(): return [tally]
    """
    install("tally", source)
    position = states("run", "klondike", "--seed", 1, "--set", "redeals=2", "--reveal")[0]
    typed = [json.dumps(position | {"redeals": 1})]
    written = tablegame("export", "klondike", "--deal", "-", "--format", "tally", typed=typed)
    assert written.stdout == "{'redeals': 1}"
