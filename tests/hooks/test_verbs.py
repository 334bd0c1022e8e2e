"""Plugins that add verbs, effects and scores."""

import importlib
import json
import runpy
import sys
from pathlib import Path

import jsonschema
import pytest
import yaml

import tablegame as api
from commandline import refusal, states, tablegame
from kit import pile, state, written
from tablegame.testing import check

LIGHTS = Path(__file__).parents[2] / "examples" / "tablegame-lights" / "tablegame_lights"


@pytest.fixture
def lights(install):
    source = (LIGHTS / "__init__.py").read_text()
    install("lights", source.replace("Path(__file__).parent", f"Path({str(LIGHTS)!r})"))


def supplying(hook, source):
    return f"{source}\n@hookimpl\ndef tablegame_{hook}():\n    return [mine]"


@pytest.mark.usefixtures("lights")
class TestAVerb:
    def test_is_played_saved_and_checked_with_no_other_code(self):
        check("lights")
        opening, pressed, refused = states("run", "lights", "--seed", 1, typed=["b2", "press box"])
        changed = {
            zone for zone, held in opening["piles"].items() if pressed["piles"][zone] != held
        }
        assert changed == {"b1", "a2", "b2", "c2", "b3"}
        assert refused["error"] == "`press` works only on board."

    def test_is_solved(self):
        (found,) = states("solve", "lights", "--seed", 1)
        game = api.load("lights").deal(1)
        for move in found["moves"]:
            game.play(move)
        assert game.status == "won"

    def test_is_on_the_rule_sheet(self):
        sheet = " ".join(tablegame("rules", "lights").stdout.split())
        assert "Press a place on the board: its light changes" in sheet
        assert "Type: press PLACE" in sheet

    def test_is_in_the_schema(self):
        schema = json.loads(tablegame("schema").stdout)
        ruleset = yaml.safe_load((LIGHTS / "lights.yaml").read_text())
        jsonschema.validate(ruleset, schema)
        ruleset["moves"]["press"]["diagonl"] = True
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate(ruleset, schema)

    @pytest.mark.parametrize(
        ("change", "message"),
        [
            ("diagonl: true", '2:17: unknown key "diagonl". Did you mean "diagonal"?'),
            ("press: box", "2:24: `press` needs a zone with a `grid`."),
            ("press: bord", '2:24: unknown zone "bord"'),
            ("cycle: [lit, of]", 'This is in what "press", of plugin "lights", makes of it.'),
            ("cycle: null", '"cycle" is missing here'),
        ],
    )
    def test_has_its_faults_placed_in_the_ruleset(self, change, message):
        Path("mine.yaml").write_text(f"extends: lights\nmoves: {{press: {{{change}}}}}")
        assert message in refusal("validate", "mine.yaml")

    def test_takes_the_keys_of_any_move(self, tmp_path):
        text = "extends: lights\nmoves: {press: {times: 2, rules: {only: lit}, also: {gain: 5}}}"
        game = written(tmp_path, text).deal(1)
        lit = [f"press {zone}" for zone, held in game.piles.items() if held[0].id == "lit"]
        assert game.legal_moves == lit
        game.play(lit[0])
        assert (game.score, game.counters) == (5, {"press": 1})


def test_a_verb_may_bring_a_rule_and_an_amount_of_its_own(install, tmp_path):
    source = """
def mine(*, zones: Zones, to: Zones, least: int):
    def high_enough(piece):
        "Only high cards."
        return None if piece["rank"] >= least else f"{piece} is too low."
    def squared(piece):
        return piece["rank"] ** 2
    effects = [{"put": "piece", "to": "target"}, {"gain": squared}]
    return {"pick": zones, "onto": to, "rules": [high_enough], "do": effects}
"""
    install("high", supplying("moves", source))
    text = "extends: golf\nmoves: {play: {replace_with: {mine: tableau, to: hole, least: 9}}}"
    game = written(tmp_path, text).deal(1)
    high = [z for z, held in game.piles.items() if "tab" in z and held[-1]["rank"] >= 9]
    assert game.legal_moves == [*(f"{zone} hole" for zone in high), "draw"]
    game.play(game.legal_moves[0])
    assert game.score == game.piles["hole"][-1]["rank"] ** 2
    game.save("game.json")
    assert state(api.resume("game.json")) == state(game)


@pytest.mark.parametrize(
    ("hook", "body", "use", "message"),
    [
        ("moves", "1 / 0", "{replace_with: {mine: {}}}", 'move "mine" .*ZeroDivisionError'),
        ("moves", "[]", "{replace_with: {mine: {}}}", "not a dict"),
        ("moves", "{'do': {'gain': 1.5}}", "{replace_with: {mine: {}}}", "YAML can't say"),
        ("moves", "{'do': {'gian': 1}}", "{replace_with: {mine: {}}}", 'Did you mean "gain"'),
        ("moves", "{'swap': 'hole'}", "{replace_with: {mine: {}}}", "not swap"),
        ("effects", "{}", "{also: mine}", "not a list of effects"),
        ("effects", "['mine']", "{also: mine}", "nest past the limit"),
        ("scores", "'many'", "{also: {gain: mine}}", "not a whole number"),
    ],
)
def test_nonsense_from_a_plugin_is_named(install, tmp_path, hook, body, use, message):
    install("odd", supplying(hook, f"def mine(): return {body}"))
    with pytest.raises(api.TablegameError, match=message):
        written(tmp_path, f"extends: golf\nmoves: {{draw: {use}}}").deal(1)


def test_a_wrong_key_over_the_ruleset_s_zones_is_blamed_on_the_verb(install, tmp_path):
    source = "def mine(*, zones: Zones): return {'do': {'move': 'stock', 'too': zones}}"
    install("odd", supplying("moves", source))
    with pytest.raises(api.RulesetError, match=r'unknown key "too".*"mine", of plugin "odd"'):
        written(tmp_path, "extends: golf\nmoves: {x: {mine: hole}}")


def test_a_score_that_asks_for_what_no_piece_has_gets_a_warning(install):
    install("odd", supplying("scores", "def mine(piece): return piece['value']"))
    Path("mine.yaml").write_text("extends: golf\nmoves: {play: {also: {gain: mine}}}")
    assert 'asks for "value", which no piece has' in tablegame("validate", "mine.yaml").stderr


def test_an_effect_takes_zones_that_depend_on_the_choice(install, tmp_path):
    source = """
def mine(*, zones: Zones):
    "The top of {zones} is hidden."
    return [{"turn_down": zones}]
"""
    install("hide", supplying("effects", source))
    game = written(tmp_path, "extends: golf\nmoves: {play: {also: {mine: source}}}").deal(1)
    source = game.play(game.legal_moves[0]).split()[0]
    assert [each[0] == "~" for each in pile(game, source).split()] == [False] * 3 + [True]
    assert "The top of source is hidden." in tablegame("rules", "game.yaml").stdout


@pytest.mark.parametrize("kind", ["rule", "verb", "effect", "score"])
def test_each_scaffold_passes_its_own_tests(install, monkeypatch, kind):
    tablegame("new", "plugin", "fresh", "--kind", kind)
    monkeypatch.syspath_prepend("fresh")
    monkeypatch.delitem(sys.modules, "tablegame_fresh", raising=False)
    importlib.invalidate_caches()
    install("fresh", "from tablegame_fresh import *")
    tests = runpy.run_path("fresh/tests/test_tablegame_fresh.py")
    assert len([test() for name, test in tests.items() if name.startswith("test_")]) == 2
    assert tablegame("validate", "fresh").stderr == ""


def test_a_rule_can_read_the_position_by_the_zones_that_it_is_given(install, tmp_path):
    source = """
def mine(position, *, zones: Zones):
    by_zone = sum(len(position[zone]) for zone in zones)
    by_name = sum(len(held) for name, held in position.items() if name in zones)
    return f"{by_zone} and {by_name}."
"""
    install("both", supplying("rules", source))
    game = written(tmp_path, "extends: golf\nmoves: {draw: {rules: {mine: tableau}}}").deal(1)
    with pytest.raises(api.IllegalMoveError, match="35 and 35"):
        game.play("draw")


@pytest.mark.parametrize("name", ["leaves", "build-by-base", "build-up-or-down"])
def test_a_listed_plugin_s_rule_wins_over_a_bundled_one_in_that_file_alone(install, tmp_path, name):
    function = name.replace("-", "_")
    install("old", supplying("rules", f"def {function}(piece): return 'Mine.'\nmine = {function}"))
    variant = "extends: golf\nplugins: [old]\n"
    game = written(tmp_path, f"{variant}moves: {{play: {{rules: {name}}}}}")
    assert game.deal(1).legal_moves == ["draw"]
    assert written(tmp_path, variant).deal(1).legal_moves == api.load("golf").deal(1).legal_moves
    assert len(api.load("golf").deal(1).legal_moves) > 1


def test_a_listed_plugin_keeps_a_rule_named_like_a_key(install, tmp_path):
    install(
        "old", supplying("rules", "def counter(piece, *, n: int): return 'No.'\nmine = counter")
    )
    text = "extends: golf\nplugins: [old]\nmoves: {play: {rules: {counter: 3}}}"
    assert written(tmp_path, text).deal(1).legal_moves == ["draw"]


def test_the_ending_gives_a_plugin_goal_s_own_reason(install):
    install(
        "picky",
        supplying("rules", "def mine(score):\n    'Be quick.'\n    return 'Too slow by far.'"),
    )
    Path("mine.yaml").write_text(
        "extends: golf\nfinish: {total: {zones: hole, exactly: 2}}\nwin: mine"
    )
    screen = tablegame("run", "mine.yaml", "--plain", typed=["draw"]).stdout
    assert "only if be quick. Too slow by far." in " ".join(screen.split())
